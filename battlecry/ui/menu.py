"""A row of pictures to choose from. The one in focus gains its text."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import Rect, Surface

from battlecry.core.geometry import Point
from battlecry.ui import colours
from battlecry.ui.devices.controls import Control
from battlecry.ui.stage import Stage
from battlecry.ui.widgets import panel

_BUTTON_PX, _GAP_PX = 44, 10
_FOCUS = colours.Livery(colours.SLATE, colours.STEEL, colours.GOLD, colours.GOLD)


class Choice(NamedTuple):
    name: str
    """Of its icon, and of its text under [menu]."""
    act: Callable[[], object]


class Menu:
    def __init__(self, stage: Stage, choices: Sequence[Choice]) -> None:
        self._stage, self._choices = stage, choices
        self._focus = 0

    def tick(self) -> None:
        pressed = self._stage.devices.pressed
        forward, back = pressed & {Control.RIGHT, Control.DOWN}, pressed & {Control.LEFT, Control.UP}
        self._focus = (self._focus + bool(forward) - bool(back)) % len(self._choices)
        if Control.ATTACK in pressed:
            self._choices[self._focus].act()

    def draw(self, screen: Surface, top_centre: Point) -> None:
        stage, step = self._stage, _BUTTON_PX + _GAP_PX
        left = top_centre[0] - (step * len(self._choices) - _GAP_PX) // 2
        for index, choice in enumerate(self._choices):
            box, focused = Rect(left + index * step, top_centre[1], _BUTTON_PX, _BUTTON_PX), index == self._focus
            if focused:
                screen.fill(colours.GOLD, box.inflate(4, 2))
                screen.fill(colours.GOLD, box.inflate(2, 4))
                label = stage.say(f"menu.{choice.name}")
                stage.pen.write(screen, label, (box.centerx, box.bottom + 4), colours.GOLD, "centre")
            panel(screen, box, _FOCUS if focused else colours.NEUTRAL)
            screen.blit(stage.art.icon(choice.name, zoom=2), box.move(6, 6))
