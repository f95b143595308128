"""The end of a campaign."""

from collections.abc import Callable

from pygame import Rect, Surface

from battlecry.content.campaign import Campaign
from battlecry.content.terrain import WIDTH
from battlecry.modes.story.rules.progress import Progress
from battlecry.modes.story.scenes.journey import journey_picture
from battlecry.modes.story.scenes.words import role_name
from battlecry.ui import colours
from battlecry.ui.art import Pose
from battlecry.ui.battle.party_strip import clock_text
from battlecry.ui.stage import Stage
from battlecry.ui.text.fonts import LINE_PX
from battlecry.ui.widgets.boxes import dim, panel
from battlecry.ui.widgets.menu import draw_hint, goes_back, goes_on

DEAF_TICKS = 60
_TALE = Rect(100, 126, WIDTH - 200, 108)
_STEP_PX = 96


class EndingScene:
    def __init__(self, stage: Stage, campaign: Campaign, progress: Progress, go_on: Callable[[], object]) -> None:
        self._stage, self._campaign, self._progress, self._go_on = stage, campaign, progress, go_on
        self._picture = journey_picture(stage, campaign)
        dim(self._picture, 0.6)
        self._age = 0
        stage.audio.music("title")

    def tick(self) -> None:
        self._age += 1
        if self._age > DEAF_TICKS and (goes_on(self._stage) or goes_back(self._stage)):
            self._go_on()

    def draw(self, screen: Surface) -> None:
        stage, pen, say, progress = self._stage, self._stage.pen, self._stage.say, self._progress
        screen.blit(self._picture)
        pen.headline(screen, say("story.the_end"), (WIDTH // 2, 6), colours.GOLDEN, zoom=8)
        tale = say(self._campaign.text("ending"))
        text = _TALE.inflate(0, min(len(pen.wrap(tale, _TALE.width)) * LINE_PX - _TALE.height, 0))
        panel(screen, text.inflate(28, 32), colours.ARCANE)
        pen.paragraph(screen, tale, text, align="centre")
        party = self._campaign.episodes[-1].after.party
        for index, who in enumerate(party):
            role, x = self._campaign.roles[who], WIDTH // 2 + (2 * index + 1 - len(party)) * _STEP_PX // 2
            if role.race:
                beat = (self._age + 9 * index) % 54
                hop = max(beat * (22 - beat) // 8, 0)
                pose = stage.art.sheet(role.race.file).pose(Pose.CAST if hop else Pose.STAND, left=x > WIDTH // 2)
                screen.blit(stage.art.doubled(pose), (x - 32, 270 - hop))
                pen.write(
                    screen, role_name(say, role), (x, 340), colours.GOLD, "centre", outline=True, most_px=_STEP_PX
                )
        time, difficulty = clock_text(stage, progress.ticks), say(f"skill.{progress.difficulty}")
        summary = say("story.summary", difficulty=difficulty, time=time, defeats=progress.defeats)
        pen.write(screen, summary, (WIDTH // 2, 400), colours.SILVER, "centre", outline=True)
        draw_hint(screen, stage, "court.hint_end")
