"""A party's portraits, side by side."""

from collections.abc import Sequence

from pygame import Rect, Surface

from battlecry.content.races import Race
from battlecry.ui import colours
from battlecry.ui.stage import Stage
from battlecry.ui.widgets.boxes import panel

PORTRAIT_STEP_PX = 40


def draw_portraits(
    screen: Surface, stage: Stage, races: Sequence[Race], party: int, top_centre: tuple[int, int], grey: bool = False
) -> None:
    left = top_centre[0] - len(races) * PORTRAIT_STEP_PX // 2 + 1
    for index, race in enumerate(races):
        frame = Rect(left + index * PORTRAIT_STEP_PX, top_centre[1], 38, 54)
        portrait = stage.art.sheet(race.file).portrait(left=party == 2)
        panel(screen, frame, colours.NEUTRAL if grey else colours.LIVERIES[party])
        screen.blit(stage.art.faded(portrait) if grey else portrait, frame.move(3, 3))
