"""Host or join."""

import string
from collections.abc import Callable
from typing import Any, Protocol, get_args

from pygame import Rect, Surface

from battlecry.content.terrain import WIDTH
from battlecry.content.textfile import whole_number
from battlecry.net.address import HIGHEST_PORT, LONGEST_ADDRESS, LONGEST_CODE, USUAL_PORT, plain_code
from battlecry.net.habits import Habits
from battlecry.net.messages import Mode
from battlecry.net.trouble import TroubleError
from battlecry.ui import colours
from battlecry.ui.company.signs import words_of
from battlecry.ui.stage import Stage
from battlecry.ui.widgets.boxes import panel
from battlecry.ui.widgets.buttons import back_button
from battlecry.ui.widgets.menu import Menu
from battlecry.ui.widgets.naming import NamingScene
from battlecry.ui.widgets.page import draw_page
from battlecry.ui.widgets.rows import ROW_PX, Row, next_of, row_boxes

_HOST = Rect(40, 70, WIDTH - 80, 144)
_JOIN = _HOST.move(0, _HOST.height + 14)
_HELP = Rect(40, _JOIN.bottom + 14, WIDTH - 80, 64)
_PICTURE_PX = 100
_ADDRESS_LETTERS = f"{string.digits}.:-{string.ascii_lowercase}[]%"
_FOCUS = {
    "address": "address",
    "unknown_name": "address",
    "code": "code",
    "port_taken": "port",
    "cannot_listen": "port",
}
"""The row in which a trouble is mended."""


class Errands(Protocol):
    habits: Habits
    code: str

    def remember(self, **habits: Any) -> None: ...

    def host(self) -> None: ...

    def join(self) -> None: ...


class NetworkScene:
    def __init__(
        self, stage: Stage, errands: Errands, back: Callable[[], object], trouble: TroubleError | None
    ) -> None:
        self._stage, self._errands, self._trouble = stage, errands, trouble
        self._boxes = (box for part in (_HOST, _JOIN) for box in row_boxes(_rows_in(part), 3, ROW_PX + 8))
        self._rows: dict[str, Row] = {}
        self._add("host", "play", errands.host)
        self._add("mode", "flag", lambda: self._turn_mode(1), lambda: stage.say(f"net_mode.{errands.habits.mode}"))
        self._add("port", "key", self._ask_port, lambda: str(errands.habits.port))
        self._add("join", "play", self._join)
        self._add("address", "scroll", self._ask_address, lambda: errands.habits.address or stage.say("net.unset"))
        self._add("code", "key", self._ask_code, lambda: errands.code or stage.say("net.unset"))
        self._rows["mode"].step = self._turn_mode
        self._menu = Menu(stage, [*self._rows.values(), back_button(back)], back)
        usual = "join" if errands.habits.joins else "host"
        self._menu.focus = self._rows[_FOCUS.get(trouble.kind, usual) if trouble else usual]

    def tick(self) -> None:
        focus = self._menu.focus
        self._menu.tick()
        if self._menu.focus is not focus:
            self._trouble = None

    def draw(self, screen: Surface) -> None:
        stage, focus = self._stage, self._menu.focus
        draw_page(screen, stage, stage.say("menu.network"))
        if stage.scenes[-1] is not self:
            return
        for party, box, name in ((1, _HOST, "host"), (2, _JOIN, "join")):
            panel(screen, box, colours.LIVERIES[party])
            title, rows = stage.say(f"net.{name}"), _rows_in(box)
            stage.pen.headline(screen, title, (rows.centerx, box.y + 10), colours.GOLDEN, most_px=rows.width)
            picture = stage.art.doubled(stage.art.picture(f"menu/{name}"))
            screen.blit(picture, picture.get_rect(center=(box.x + _PICTURE_PX // 2 + 2, box.centery + 4)))
        self._menu.draw(screen)
        panel(screen, _HELP, colours.ARCANE if self._trouble else colours.NEUTRAL)
        text = words_of(stage, self._trouble) if self._trouble else focus.help() if isinstance(focus, Row) else ""
        words = Rect(0, _HELP.y + 15, 428, 36).move_to(centerx=_HELP.centerx)
        words.y += 6 * (3 - min(len(stage.pen.wrap(text, words.width)), 3))
        stage.pen.paragraph(screen, text, words, colours.CREAM if self._trouble else colours.WHITE, "centre")
        if self._trouble:
            screen.blit(stage.art.icon("warning"), (_HELP.x + 26, _HELP.centery - 8))
        self._menu.draw_hint(screen, text="options.hint" if focus is self._rows["mode"] else "")

    def _add(self, key: str, icon: str, act: Callable[[], object], value: Callable[[], str] = lambda: "") -> None:
        stage = self._stage
        name, about = f"net_option.{key}", f"net_option_help.{key}"
        self._rows[key] = Row(next(self._boxes), act, icon, lambda: stage.say(name), lambda: stage.say(about), value)

    def _turn_mode(self, step: int) -> None:
        self._errands.remember(mode=next_of(get_args(Mode), self._errands.habits.mode, step))
        self._stage.audio.play("menu_move")

    def _join(self) -> None:
        """A newcomer is asked for what is missing."""
        if self._errands.habits.address:
            self._errands.join()
        else:
            self._ask_address(then=self._ask_code)

    def _ask_port(self) -> None:
        def done(typed: str) -> None:
            port = whole_number(typed or str(USUAL_PORT))
            if port is not None and 0 < port <= HIGHEST_PORT:
                self._errands.remember(port=port)
                self._menu.focus = self._rows["host"]
            else:
                self._trouble = TroubleError("cannot_listen", address=typed)
                self._stage.audio.play("refused")

        self._ask("port", str(self._errands.habits.port), len(str(HIGHEST_PORT)), string.digits, done)

    def _ask_address(self, then: Callable[[], object] = lambda: None) -> None:
        def done(typed: str) -> None:
            self._errands.remember(address=typed)
            if typed:
                self._menu.focus = self._rows["join"]
                then()

        self._ask("address", self._errands.habits.address, LONGEST_ADDRESS, _ADDRESS_LETTERS, done)

    def _ask_code(self) -> None:
        def done(typed: str) -> None:
            self._errands.code = plain_code(typed)[:LONGEST_CODE]
            self._menu.focus = self._rows["join"]
            self._join()

        self._ask("code", "", LONGEST_CODE, string.ascii_uppercase + string.digits, done)

    def _ask(self, key: str, text: str, longest: int, letters: str, done: Callable[[str], object]) -> None:
        self._trouble = None
        self._stage.open(NamingScene(self._stage, self._stage.say(f"net_option.{key}"), text, longest, done, letters))


def _rows_in(part: Rect) -> Rect:
    return Rect(part.x + _PICTURE_PX + 6, part.y + 42, 440, 0)
