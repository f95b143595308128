"""Entering a name, or another short text: typed, or picked letter by letter."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from pygame import Rect, Surface

from battlecry.content.terrain import WIDTH
from battlecry.ui import colours
from battlecry.ui.stage import Stage
from battlecry.ui.widgets.boxes import dim, halo, panel
from battlecry.ui.widgets.buttons import Choice, Widget, button_row
from battlecry.ui.widgets.menu import Menu

_BOX = Rect(100, 76, WIDTH - 200, 320)
_FIELD = Rect(_BOX.x + 40, _BOX.y + 44, _BOX.width - 80, 34)
_COLUMNS, _ROWS, _KEY_PX = 13, 4, 30
_REPEAT_AFTER_TICKS = 24


@dataclass(eq=False)
class Letter(Widget):
    letter: str

    def draw(self, screen: Surface, stage: Stage, focused: bool, age: int) -> None:
        if focused:
            halo(screen, self.box, age)
        screen.fill(colours.SLATE if focused else colours.NIGHT, self.box)
        stage.pen.write(screen, self.letter.replace(" ", "_"), (self.box.centerx, self.box.y + 7), align="centre")


class NamingScene:
    def __init__(
        self, stage: Stage, title: str, name: str, longest: int, done: Callable[[str], object], letters: str = ""
    ) -> None:
        """`letters` are those to pick from, if it is not a name. What is typed then replaces the old text."""
        self._stage, self._title, self._longest, self._done = stage, title, longest, done
        self.name, self._age, self._erasing_ticks = name, 0, 0
        self._as_picked, letters = bool(letters), letters or stage.say("menu.letters")[: _COLUMNS * _ROWS - 1] + " "
        self._selected = self._as_picked and bool(name)
        left = _BOX.centerx - _COLUMNS * _KEY_PX // 2 + 2
        keys = [
            Letter(
                Rect(left + number % _COLUMNS * _KEY_PX, _FIELD.bottom + 14 + number // _COLUMNS * _KEY_PX, 26, 26),
                partial(self._pick, letter),
                letter,
            )
            for number, letter in enumerate(letters)
        ]
        choices = [Choice("erase", self._erase), Choice("go", self._finish, "named")]
        buttons = button_row(choices, (_BOX.centerx, _BOX.bottom - 94))
        self._menu = Menu(stage, [*keys, *buttons], back=self._close)
        self._menu.focus = buttons[-1]
        stage.devices.take_text(True)

    def tick(self) -> None:
        devices = self._stage.devices
        self._age += 1
        self._add(devices.typed)
        self._erasing_ticks = self._erasing_ticks + 1 if "backspace" in devices.keys.down else 0
        if self._erasing_ticks == 1 or (self._erasing_ticks > _REPEAT_AFTER_TICKS and self._erasing_ticks % 3 == 0):
            self._erase()
        self._menu.tick()

    def draw(self, screen: Surface) -> None:
        stage = self._stage
        dim(screen, 0.7)
        panel(screen, _BOX)
        stage.pen.headline(screen, self._title, (_BOX.centerx, _BOX.y + 10), colours.GOLDEN, most_px=_BOX.width - 20)
        panel(screen, _FIELD, colours.LIVERIES[1])
        if self._selected:
            width = min(stage.pen.width(self.name, zoom=2) + 8, _FIELD.width - 8)
            screen.fill(colours.ARCANE.deep, Rect(0, 0, width, _FIELD.height - 8).move_to(center=_FIELD.center))
        written = stage.pen.headline(
            screen, self.name, (_FIELD.centerx, _FIELD.y + 4), colours.SILVERY, most_px=_FIELD.width - 20
        )
        if self._age // 30 % 2 == 0:
            screen.fill(colours.GOLD, (written.right, _FIELD.y + 7, 2, 20))
        self._menu.draw(screen)
        self._menu.draw_hint(
            screen, (_BOX.centerx, _BOX.bottom + 6), "menu.hint_entering" if self._as_picked else "menu.hint_naming"
        )

    def _pick(self, letter: str) -> None:
        """Only a word's first letter is a capital."""
        self._add(letter.lower() if self.name[-1:].isalpha() and not self._as_picked else letter)

    def _add(self, text: str) -> None:
        if text and self._selected:
            self.name, self._selected = "", False
        self.name = (self.name + "".join(filter(str.isprintable, text))).lstrip()[: self._longest]

    def _erase(self) -> None:
        self.name, self._selected = self.name[:-1], False

    def _finish(self) -> None:
        self._close()
        self._done(self.name.strip())

    def _close(self) -> None:
        self._stage.devices.take_text(False)
        self._stage.close(self)
