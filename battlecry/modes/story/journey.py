"""The way through a campaign: map, level, reward or defeat, and at last the ending."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from battlecry.content.campaign import Campaign
from battlecry.content.campaign_file import load_campaign
from battlecry.content.catalogue import Catalogue
from battlecry.content.skills import Skill
from battlecry.core.errors import InputError
from battlecry.modes.story.rules.attempt import Attempt, Outcome
from battlecry.modes.story.rules.progress import Progress
from battlecry.modes.story.rules.saves import Slot
from battlecry.modes.story.rules.site import Site
from battlecry.modes.story.scenes.defeat import DefeatScene
from battlecry.modes.story.scenes.ending import EndingScene
from battlecry.modes.story.scenes.journey import JourneyScene
from battlecry.modes.story.scenes.level import LevelScene
from battlecry.modes.story.scenes.refusal import refuse
from battlecry.modes.story.scenes.reward import RewardScene
from battlecry.ui.stage import Stage
from battlecry.ui.widgets.buttons import Choice
from battlecry.ui.widgets.rows import next_of


class Journey:
    def __init__(
        self,
        stage: Stage,
        catalogue: Catalogue,
        campaign: Campaign,
        slot: Slot | None,
        progress: Progress,
        leave: Callable[[], object],
    ) -> None:
        self._stage, self._catalogue, self._campaign, self._slot, self._leave = stage, catalogue, campaign, slot, leave
        self.progress = progress
        self._tries = 0

    def show_map(self) -> None:
        stage, campaign, level = self._stage, self._campaign, self.progress.next_level(self._campaign)
        del stage.couch.players[1:]
        if level == len(campaign.episodes):
            stage.show(EndingScene(stage, campaign, self.progress, self._leave))
            return
        choices = [
            Choice("go", self.set_out, "set_out"),
            Choice(lambda: f"story_{self.progress.difficulty}", self._turn_difficulty),
            Choice("title", self._leave),
        ]
        stage.show(JourneyScene(stage, campaign, level, choices, self._leave))

    def set_out(self) -> None:
        try:
            self.begin_level()
        except InputError as error:
            self.show_map()
            refuse(self._stage, error)

    def begin_level(self) -> None:
        """From its starting state."""
        stage, progress = self._stage, self.progress
        level = progress.next_level(self._campaign)
        luck, self._tries = progress.luck(level, self._tries), self._tries + 1
        ways_out = [Choice("rematch", self.set_out, "level_again"), Choice("journey", self.show_map)]
        site = Site(self._campaign.episodes[level])
        attempt = Attempt(self._catalogue, self._campaign, site, progress.difficulty, luck)
        stage.show(LevelScene(stage, attempt, ways_out, partial(self._ended, attempt), self._reload))

    def _reload(self) -> None:
        """The level begins again as it has just been saved. If that has a fault, the attempt goes on."""
        stage, before = self._stage, self._campaign
        stage.notices.forget("skipped")
        try:
            self._campaign = load_campaign(before.name, self._catalogue)
            stage.speak(stage.say.manner.code)  # the plot may have new lines
            if self.progress.next_level(self._campaign) < len(self._campaign.episodes):
                self.begin_level()
                stage.couch.disturbed = False  # the editor has the focus, and a pause would hide the map
            else:
                self.show_map()
        except InputError as error:
            self._campaign = before
            stage.notices.skipped(error)

    def _turn_difficulty(self) -> None:
        self.progress = replace(self.progress, difficulty=next_of(list(Skill), self.progress.difficulty, 1))
        self._save()

    def _ended(self, attempt: Attempt) -> None:
        stage, title = self._stage, Choice("title", self._leave)
        if attempt.outcome is Outcome.WON:
            self.progress, self._tries = self.progress.after_victory(self._campaign, attempt.ticks), 0
            stage.show(RewardScene(stage, self._catalogue, attempt, self._save(), self.show_map))
            return
        self.progress = self.progress.after_defeat(attempt.ticks)
        if attempt.outcome is Outcome.RETREAT:
            choices = [Choice("rematch", self.set_out, "level_again"), Choice("journey", self.show_map), title]
        else:
            choices = [Choice("save", self._load, "last_save"), title]
        stage.open(DefeatScene(stage, attempt.outcome or Outcome.RETREAT, self.progress.defeats, choices))

    def _save(self) -> str:
        """Returns what to tell the player."""
        if self._slot and self._slot.write(self.progress):
            return self._stage.say("reward.saved", slot=self._slot.number)
        return self._stage.say("reward.not_saved")

    def _load(self) -> None:
        """The defeats and the time still count. Levels that could not be saved are not taken away."""
        saved = self._slot.read().progress if self._slot else None
        if saved and saved.won >= self.progress.won:
            self.progress = replace(saved, defeats=self.progress.defeats, ticks=self.progress.ticks)
        self.show_map()
