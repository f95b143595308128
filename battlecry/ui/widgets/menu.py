"""A focus that pad, keyboard and mouse move over widgets, however those are laid out."""

from collections.abc import Callable, Sequence
from typing import TypeVar

import pygame
from pygame import Surface

from battlecry.content.bindings import Control
from battlecry.content.terrain import HEIGHT, WIDTH
from battlecry.core.geometry import Point, sign
from battlecry.ui import colours
from battlecry.ui.devices.controls import DIRECTIONS, Controls
from battlecry.ui.stage import Stage
from battlecry.ui.widgets.buttons import Widget

_BACK = {Control.PAUSE, Control.CHARACTER}

Placed = TypeVar("Placed", bound=Widget)


class Menu:
    def __init__(self, stage: Stage, widgets: Sequence[Widget], back: Callable[[], object] | None = None) -> None:
        self._stage, self._widgets, self._back = stage, widgets, back
        self.focus = widgets[0]
        self.age = 0
        """Ticks since the focus last moved."""

    def tick(self, controls: Controls | None = None) -> None:
        """Given one player's controls, the others can only go back."""
        self.age += 1
        anyone, mouse = controls or self._stage.devices.anyone, self._stage.devices.mouse
        for control, direction in DIRECTIONS.items():
            if control in anyone.stepped and not (direction[0] and self.focus.adjust(direction[0])):
                self.move(neighbour(self._widgets, self.focus, direction))
        for _ in range(abs(mouse.wheel)):
            self.move(neighbour(self._widgets, self.focus, (0, sign(mouse.wheel))))
        under_mouse = next((widget for widget in self._widgets if widget.is_at(mouse.at)), None)
        clicked = under_mouse is not None and pygame.BUTTON_LEFT in mouse.buttons.pressed
        if under_mouse and (mouse.moved or clicked):
            self.move(under_mouse)
        if clicked and self.focus.clicked(mouse.at):
            return
        if clicked or Control.ATTACK in anyone.pressed:
            self.choose()
        elif self._back and goes_back(self._stage):
            self._stage.audio.play("menu_back")
            self._back()

    def move(self, widget: Widget) -> None:
        if widget is not self.focus:
            self.focus, self.age = widget, 0
            self._stage.audio.play("menu_move")

    def choose(self) -> None:
        self._stage.audio.play("menu_choose")
        self.focus.act()

    def draw(self, screen: Surface) -> None:
        for widget in sorted(self._widgets, key=lambda widget: widget is self.focus):
            widget.draw(screen, self._stage, widget is self.focus, self.age)

    def draw_hint(self, screen: Surface, top_centre: Point = (WIDTH // 2, HEIGHT - 16), text: str = "") -> None:
        """Which buttons work it, on the device that was touched last. `text` names a hint of the scene's own."""
        draw_hint(screen, self._stage, text or ("menu.hint_back" if self._back else "menu.hint"), top_centre)


def draw_hint(screen: Surface, stage: Stage, text: str, top_centre: Point = (WIDTH // 2, HEIGHT - 16)) -> None:
    hint = stage.say(text, **stage.labels.for_menus())
    x = min(top_centre[0], WIDTH - 2 - min(stage.pen.width(hint), WIDTH - 4) // 2)
    stage.pen.write(screen, hint, (x, top_centre[1]), colours.SILVER, "centre", outline=True)


def goes_back(stage: Stage) -> bool:
    return bool(stage.devices.anyone.pressed & _BACK) or pygame.BUTTON_RIGHT in stage.devices.mouse.buttons.pressed


def goes_on(stage: Stage) -> bool:
    return Control.ATTACK in stage.devices.anyone.pressed or pygame.BUTTON_LEFT in stage.devices.mouse.buttons.pressed


def neighbour(widgets: Sequence[Placed], focus: Placed, direction: Point) -> Placed:
    """The nearest that way, straight ahead before sideways. At the edge, the focus goes round."""
    here = focus.box

    def place(widget: Widget) -> tuple[bool, bool, int, int]:
        dx, dy = widget.box.centerx - here.centerx, widget.box.centery - here.centery
        ahead, aside = dx * direction[0] + dy * direction[1], abs(dx * direction[1] + dy * direction[0])
        # Left and right keep to their row.
        return bool(direction[0] and aside), ahead <= 0, ahead, aside

    return min(widgets, key=place)
