"""The things that a menu's focus moves between."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from pygame import Rect, Surface

from battlecry.content.terrain import WIDTH
from battlecry.core.geometry import Point
from battlecry.ui import colours
from battlecry.ui.stage import Stage
from battlecry.ui.widgets.boxes import halo, panel

BUTTON_PX = 46
_GAP_PX = 10
_LABEL_HEIGHT_PX = 26
_FOCUS = colours.Livery(colours.SLATE, colours.STEEL, colours.GOLD, colours.GOLD)


@dataclass(eq=False)
class Widget(ABC):
    box: Rect
    act: Callable[[], object]

    @abstractmethod
    def draw(self, screen: Surface, stage: Stage, focused: bool, age: int) -> None:
        """`age` is the ticks since the focus last moved."""

    def adjust(self, step: int) -> bool:
        """Take a press of left (-1) or right (1), instead of letting the focus move. False if it has no use for it."""
        return False

    def clicked(self, at: Point) -> bool:
        """Take a click that is not meant to choose it. False for any other."""
        return False

    def is_at(self, point: Point) -> bool:
        return self.box.collidepoint(point)


@dataclass(frozen=True)
class Choice:
    name: str | Callable[[], str]
    """Of its picture in data/menu, and of its text under [menu]. A switch gives the one that holds just now."""
    act: Callable[[], object]
    text: str = ""
    """The name of another text under [menu]."""


@dataclass(eq=False)
class Button(Widget):
    """A picture, which gains its text when in focus."""

    name: str | Callable[[], str]
    label: Rect
    """Where its text goes. The buttons of a row share the place."""
    text: str = ""

    def draw(self, screen: Surface, stage: Stage, focused: bool, age: int) -> None:
        name = self.name() if callable(self.name) else self.name
        box = self.box.move(0, -min(age + 1, 3) * focused)
        if focused:
            halo(screen, box, age)
            stage.pen.headline(
                screen,
                stage.say(f"menu.{self.text or name}"),
                self.label.midtop,
                colours.GOLDEN,
                most_px=self.label.width,
            )
        panel(screen, box, _FOCUS if focused else colours.NEUTRAL)
        picture = stage.art.picture(f"menu/{name}")
        screen.blit(picture, picture.get_rect(center=box.center))


def button_row(choices: Sequence[Choice], top_centre: Point, label_px: int = 420) -> list[Button]:
    step = min(BUTTON_PX + _GAP_PX, (WIDTH - _GAP_PX) // len(choices))
    left = top_centre[0] - (step * (len(choices) - 1) + BUTTON_PX) // 2
    label = Rect(top_centre[0] - label_px // 2, top_centre[1] + BUTTON_PX + 2, label_px, _LABEL_HEIGHT_PX)
    return [
        Button(
            Rect(left + index * step, top_centre[1], BUTTON_PX, BUTTON_PX), choice.act, choice.name, label, choice.text
        )
        for index, choice in enumerate(choices)
    ]


def back_button(back: Callable[[], object]) -> Button:
    """In the upper left corner of a page."""
    return Button(Rect(6, 6, BUTTON_PX, BUTTON_PX), back, "back", Rect(BUTTON_PX + 8, 16, 62, 26))
