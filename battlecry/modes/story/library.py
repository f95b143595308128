"""The way into a story: campaign, slot and difficulty."""

from collections.abc import Callable
from functools import partial

from battlecry.content import folders
from battlecry.content.campaign import Campaign
from battlecry.content.campaign_file import load_campaign
from battlecry.content.catalogue import Catalogue
from battlecry.content.language.loading import campaign_english
from battlecry.content.skills import Skill
from battlecry.core.chance import Chance
from battlecry.core.errors import InputError
from battlecry.modes.story.journey import Journey
from battlecry.modes.story.rules.progress import Progress
from battlecry.modes.story.rules.saves import SLOTS, Slot
from battlecry.modes.story.rules.site import Site
from battlecry.modes.story.scenes.campaigns import CampaignsScene
from battlecry.modes.story.scenes.refusal import refuse
from battlecry.modes.story.scenes.slots import SlotsScene
from battlecry.ui.stage import Stage
from battlecry.ui.widgets.buttons import Choice
from battlecry.ui.widgets.question import QuestionScene


class Library:
    def __init__(self, stage: Stage, catalogue: Catalogue, seed: int, leave: Callable[[], object]) -> None:
        self._stage, self._catalogue, self._leave = stage, catalogue, leave
        self._chance = Chance(seed, stream=11)

    def begin(self) -> None:
        names = folders.campaigns()
        if len(names) == 1:
            self.open(names[0])
        else:
            self._stage.show(CampaignsScene(self._stage, names, self.open, self._leave))

    def open(self, name: str) -> None:
        """Shows its slots. The user's own maps are all read now, so that a fault is not met halfway through."""
        stage = self._stage
        try:
            campaign = load_campaign(name, self._catalogue)
            if not campaign_english(name).keys() <= stage.say.texts.keys():  # it has only just gained them
                stage.speak(stage.say.manner.code)
            for episode in campaign.episodes:
                if episode.map_path.is_relative_to(folders.user_folder()):
                    Site(episode)
        except InputError as error:
            if not stage.scenes:
                raise
            refuse(stage, error)
            return
        slots = [Slot(stage.keeper, name, number) for number in SLOTS]
        back = self._leave if len(folders.campaigns()) == 1 else self.begin
        stage.show(
            SlotsScene(stage, campaign, slots, partial(self._play, campaign), partial(self._restart, campaign), back)
        )

    def try_level(self, campaign: Campaign, progress: Progress) -> None:
        """Without a slot."""
        Journey(self._stage, self._catalogue, campaign, None, progress, self._leave).set_out()

    def _play(self, campaign: Campaign, slot: Slot) -> None:
        contents = slot.read()
        if contents.locked:
            self._stage.audio.play("refused")
        elif progress := contents.progress or contents.previous:
            self._go(campaign, slot, progress)
        else:
            self._ask_difficulty(campaign, slot)

    def _restart(self, campaign: Campaign, slot: Slot) -> None:
        again = Choice("discard", partial(self._ask_difficulty, campaign, slot), "story_restart")
        self._stage.open(QuestionScene(self._stage, "story_restart", [Choice("back", lambda: None, "keep"), again]))

    def _ask_difficulty(self, campaign: Campaign, slot: Slot) -> None:
        seed = self._chance.below(1_000_000)
        answers = [
            Choice(f"story_{skill}", partial(self._go, campaign, slot, Progress(skill, seed))) for skill in Skill
        ]
        self._stage.open(QuestionScene(self._stage, "story_difficulty", answers, usual=1))

    def _go(self, campaign: Campaign, slot: Slot, progress: Progress) -> None:
        if slot.read().progress != progress:
            slot.write(progress)
        Journey(self._stage, self._catalogue, campaign, slot, progress, self._leave).show_map()
