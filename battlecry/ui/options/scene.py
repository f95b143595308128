"""The options."""

from collections.abc import Callable, Sequence
from dataclasses import fields
from typing import Any

from pygame import Rect, Surface

from battlecry.content.language.files import BY_MODEL, language_names
from battlecry.content.settings import SPEEDS, VOLUMES, Scaling, Settings
from battlecry.content.skills import Skill
from battlecry.content.terrain import WIDTH
from battlecry.ui import colours
from battlecry.ui.options.controls import ControlsScene
from battlecry.ui.stage import Stage
from battlecry.ui.widgets.boxes import panel
from battlecry.ui.widgets.buttons import Choice, back_button
from battlecry.ui.widgets.menu import Menu
from battlecry.ui.widgets.page import draw_page
from battlecry.ui.widgets.question import QuestionScene
from battlecry.ui.widgets.rows import ROW_PX, Row, next_of, row_boxes

_ROWS = 15
_BOX = Rect(90, 58, WIDTH - 180, _ROWS * ROW_PX + 16)
_HELP = Rect(40, _BOX.bottom + 6, WIDTH - 80, 46)
_KEPT_ON_RESET = ("language", "offer_tutorial")
"""One who cannot read English should not be thrown into it."""


class OptionsScene:
    def __init__(self, stage: Stage) -> None:
        self._stage, self._languages = stage, language_names()
        self._boxes = iter(row_boxes(_BOX.inflate(-20, -16), _ROWS))
        rows = [
            self._action("controls", "pad", lambda: stage.open(ControlsScene(stage))),
            self._choice("difficulty", "computer", list(Skill), lambda skill: stage.say(f"skill.{skill}")),
            self._slider("speed", "clock", SPEEDS),
            self._switch("aiming_aid", "aim"),
            self._switch("sound", "sound"),
            self._slider("sound_volume", "sound", VOLUMES),
            self._switch("music", "music"),
            self._slider("music_volume", "music", VOLUMES),
            self._switch("fullscreen", "screen"),
            self._choice("zoom", "screen", range(stage.largest_zoom + 1), self._zoom_text),
            self._choice("scaling", "screen", list(Scaling), lambda scaling: stage.say(f"value.{scaling}")),
            self._switch("shake", "shake"),
            self._switch("flashes", "flash"),
            self._language(),
            self._action("defaults", "undo", self._ask_to_reset),
        ]
        self._menu = Menu(stage, [*rows, back_button(self._leave)], back=self._leave)

    def tick(self) -> None:
        self._menu.tick()

    def draw(self, screen: Surface) -> None:
        draw_page(screen, self._stage, self._stage.say("menu.options"))
        panel(screen, _BOX)
        self._menu.draw(screen)
        panel(screen, _HELP, colours.LIVERIES[1])
        if isinstance(row := self._menu.focus, Row):
            self._stage.pen.paragraph(screen, row.help(), _HELP.inflate(-24, -22).move(0, 5), align="centre")
        self._menu.draw_hint(screen, text="options.hint")

    def _action(self, key: str, icon: str, act: Callable[[], object]) -> Row:
        stage = self._stage
        return Row(
            next(self._boxes), act, icon, lambda: stage.say(f"option.{key}"), lambda: stage.say(f"option_help.{key}")
        )

    def _choice(self, key: str, icon: str, values: Sequence[Any], text: Callable[[Any], str]) -> Row:
        def turn(step: int) -> None:
            self._set(key, next_of(values, self._now(key), step))

        row = self._action(key, icon, lambda: turn(1))
        row.value, row.step = lambda: text(self._now(key)), turn
        return row

    def _switch(self, key: str, icon: str) -> Row:
        return self._choice(key, icon, (False, True), lambda on: self._stage.say("value.on" if on else "value.off"))

    def _slider(self, key: str, icon: str, values: range) -> Row:
        """Left and right stop at its ends. A number from the file may lie between its steps."""

        def slide(step: int) -> None:
            beyond = [value for value in values[::step] if (value - self._now(key)) * step > 0]
            self._set(key, beyond[0] if beyond else self._now(key))

        row = self._choice(key, icon, values, lambda percent: self._stage.say("value.percent", percent=percent))
        row.step, row.share = slide, lambda: self._now(key) / values[-1]
        return row

    def _language(self) -> Row:
        stage = self._stage
        row = self._choice("language", "language", list(self._languages), lambda code: self._languages.get(code, code))
        row.help = lambda: stage.say(
            "options.by_model" if stage.say.manner.origin == BY_MODEL else "option_help.language"
        )
        return row

    def _zoom_text(self, zoom: int) -> str:
        return self._stage.say("value.zoom", zoom=zoom) if zoom else self._stage.say("value.largest")

    def _now(self, key: str) -> Any:
        """The language in use may be one from the command line."""
        return self._stage.say.manner.code if key == "language" else getattr(self._stage.settings, key)

    def _set(self, key: str, value: object) -> None:
        if value != self._now(key):
            self._stage.change(**{key: value})
            self._stage.audio.play("menu_move")

    def _ask_to_reset(self) -> None:
        usual = {it.name: getattr(Settings(), it.name) for it in fields(Settings) if it.name not in _KEPT_ON_RESET}
        answers = [
            Choice("back", lambda: None, "keep"),
            Choice("rematch", lambda: self._stage.change(**usual), "defaults"),
        ]
        self._stage.open(QuestionScene(self._stage, "defaults", answers))

    def _leave(self) -> None:
        self._stage.close(self)
