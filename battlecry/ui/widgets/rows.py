"""A line of a list: a name on the left, and on the right a value that left and right change."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from pygame import Rect, Surface

from battlecry.ui import colours
from battlecry.ui.stage import Stage
from battlecry.ui.widgets.boxes import bar, halo
from battlecry.ui.widgets.buttons import Widget

T = TypeVar("T")

ROW_PX = 22
_VALUE_PX = 190


@dataclass(eq=False)
class Row(Widget):
    icon: str
    name: Callable[[], str]
    help: Callable[[], str]
    value: Callable[[], str] = lambda: ""
    step: Callable[[int], object] | None = None
    share: Callable[[], float] | None = None
    """With it, the value has a bar."""
    lit: Callable[[], bool] = lambda: False

    def adjust(self, step: int) -> bool:
        if self.step:
            self.step(step)
        return True

    def clicked(self, at: tuple[int, int]) -> bool:
        """On the arrow that points left, a click goes back."""
        return self.step is not None and abs(at[0] - (self.box.right - _VALUE_PX)) < 16 and self.adjust(-1)

    def draw(self, screen: Surface, stage: Stage, focused: bool, age: int) -> None:
        pen, box = stage.pen, self.box.inflate(0, -2)
        if focused:
            halo(screen, box, age)
        screen.fill(colours.SLATE if focused else colours.NIGHT, box)
        if self.icon:
            screen.blit(stage.art.icon(self.icon), (box.x + 4, box.centery - 8))
        y, value = box.centery - 6, Rect(box.right - _VALUE_PX, box.y, _VALUE_PX - 10, box.height)
        pen.write(screen, self.name(), (box.x + 26, y), most_px=(value.x if self.value() else box.right) - box.x - 32)
        colour = colours.MINT if self.lit() else colours.GOLD if focused else colours.SILVER
        if self.share:
            shades = (colours.GOLD, colours.AMBER) if focused else (colours.SILVER, colours.STEEL)
            bar(screen, Rect(value.x + 14, y + 4, value.width - 64, 5), self.share(), shades)
            pen.write(screen, self.value(), (value.right - 12, y), colour, "right")
        else:
            pen.write(screen, self.value(), (value.centerx, y), colour, "centre", most_px=value.width - 20)
        if focused and self.step:
            pen.write(screen, "←", (value.x, y), colours.GOLD, "centre")
            pen.write(screen, "→", (value.right, y), colours.GOLD, "centre")


def row_boxes(box: Rect, count: int, height_px: int = ROW_PX) -> list[Rect]:
    return [Rect(box.x, box.y + index * height_px, box.width, height_px) for index in range(count)]


def next_of(values: Sequence[T], now: T, step: int) -> T:
    """Round again at either end."""
    return values[(values.index(now) + step) % len(values)] if now in values else values[0]
