"""The list of replays."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from pygame import Rect, Surface

from battlecry.content.bindings import Control
from battlecry.content.terrain import WIDTH
from battlecry.replay.file import Head
from battlecry.replay.shelf import KEPT
from battlecry.ui import colours
from battlecry.ui.battle.names import name_of
from battlecry.ui.battle.party_strip import clock_text
from battlecry.ui.battle.viewer import ViewerScene
from battlecry.ui.stage import Stage
from battlecry.ui.widgets.boxes import halo, panel
from battlecry.ui.widgets.buttons import Widget, back_button
from battlecry.ui.widgets.menu import Menu
from battlecry.ui.widgets.page import draw_page

_ROWS, _ROW_PX = 10, 38
_VIEW = Rect(14, 64, WIDTH - 30, _ROWS * _ROW_PX)
_STAR_PX = 34
_PARTY_PX = 6 * 26 + 4


@dataclass(eq=False)
class ReplayRow(Widget):
    stage: Stage
    path: Path
    head: Head

    def toggle_mark(self) -> None:
        self.path = self.stage.shelf.toggle_mark(self.path)
        self.stage.audio.play("item_taken")

    def clicked(self, at: tuple[int, int]) -> bool:
        if on_star := at[0] < self.box.x + _STAR_PX:
            self.toggle_mark()
        return on_star

    def is_at(self, point: tuple[int, int]) -> bool:
        return self.box.clip(_VIEW).collidepoint(point)

    def draw(self, screen: Surface, stage: Stage, focused: bool, age: int) -> None:
        box, pen, say, head = self.box.inflate(0, -2), stage.pen, stage.say, self.head
        if not _VIEW.contains(box):
            return
        if focused:
            halo(screen, box, age)
        screen.fill(colours.SLATE if focused else colours.NIGHT, box)
        screen.blit(
            stage.art.picture("menu/mark_on" if stage.shelf.is_marked(self.path) else "menu/mark_off"), box.move(2, 2)
        )
        x, date = box.x + _STAR_PX + 6, stage.shelf.date_of(self.path)
        pen.write(screen, say.name("level", head.billing.level), (x, box.y + 5), colours.GOLD, most_px=136)
        parts = {name: f"{getattr(date, name, 0):02}" for name in ("year", "month", "day", "hour", "minute")}
        pen.write(
            screen,
            say("replays.date", **parts) if date else self.path.stem,
            (x, box.y + 19),
            colours.SILVER,
            most_px=136,
        )
        winner = head.ended.winner if head.ended else None
        for party, members in enumerate(head.parties, 1):
            tray = Rect(x + 140 + (party - 1) * (_PARTY_PX + 4), box.y + 5, _PARTY_PX, 26)
            screen.fill(colours.LIVERIES[party].deep if winner == party else colours.LIVERIES[party].dark, tray)
            for index, who in enumerate(members[:6]):
                bust = stage.art.sheet(who.sprite).bust(left=party == 2)
                at = tray.right - 28 - 26 * index if party == 1 else tray.x + 4 + 26 * index, tray.y + 8
                screen.blit(stage.art.faded(bust) if winner == 3 - party else bust, at)
                if who.arms and len(members) == 1:
                    beside = (tray.right - 32, tray.y + 7) if party == 1 else (tray.x + 32, tray.y + 7)
                    pen.write(screen, name_of(say, who), beside, align="right" if party == 1 else "left", most_px=124)
        won = f"{'duel' if any(who.arms for who in head.parties[0]) else 'result'}.winner_{winner}"
        outcome = "replays.broken_off" if winner is None else won if winner in (1, 2) else "result.draw"
        colour = colours.LIVERIES[winner].light if winner in (1, 2) else colours.SILVER
        pen.write(screen, say(outcome), (box.right - 52, box.y + 5), colour, "centre", most_px=98)
        pen.write(screen, clock_text(stage, head.ticks), (box.right - 52, box.y + 19), align="centre")


class ReplaysScene:
    def __init__(self, stage: Stage, leave: Callable[[], object]) -> None:
        self._stage = stage
        self.rows = [
            ReplayRow(Rect(), self._watch, stage, path, head)
            for path in stage.shelf.paths()
            if (head := stage.shelf.head(path))
        ]
        self._widgets: list[Widget] = [*self.rows, back_button(leave)]
        self._menu = Menu(stage, self._widgets, back=leave)
        self._top = 0
        self._lay_out()
        stage.audio.music("plot")

    def tick(self) -> None:
        focus, anyone = self._menu.focus, self._stage.devices.anyone
        if isinstance(focus, ReplayRow) and Control.MAGIC in anyone.pressed:
            focus.toggle_mark()
        self._menu.tick()
        self._lay_out()

    def draw(self, screen: Surface) -> None:
        stage = self._stage
        draw_page(screen, stage, stage.say("menu.replays"))
        panel(screen, _VIEW.inflate(16, 12).move(1, 0))
        if not self.rows:
            stage.pen.paragraph(screen, stage.say("replays.none"), _VIEW.inflate(-80, -330), colours.SILVER, "centre")
        if len(self.rows) > _ROWS:
            share = _VIEW.height / len(self.rows)
            screen.fill(colours.GOLD, (_VIEW.right + 3, _VIEW.y + self._top * share, 2, _ROWS * share + 1))
        self._menu.draw(screen)
        stage.pen.write(screen, stage.say("replays.kept", kept=KEPT), (WIDTH // 2, 451), colours.STEEL, "centre")
        self._menu.draw_hint(screen, text="replays.hint" if self.rows else "")

    def _lay_out(self) -> None:
        if isinstance(focus := self._menu.focus, ReplayRow):
            self._top = min(max(self._top, self.rows.index(focus) - _ROWS + 1), self.rows.index(focus))
        for index, row in enumerate(self.rows):
            row.box = Rect(_VIEW.x, _VIEW.y + (index - self._top) * _ROW_PX, _VIEW.width, _ROW_PX)

    def _watch(self) -> None:
        stage, row = self._stage, self._menu.focus
        if not isinstance(row, ReplayRow):
            return
        if replay := stage.shelf.open(row.path):
            stage.show(ViewerScene(stage, replay, self._come_back))
        else:
            self._menu.focus = self._widgets[self._widgets.index(row) + 1]
            self.rows.remove(row)
            self._widgets.remove(row)

    def _come_back(self) -> None:
        self._stage.show(self)
        self._stage.audio.music("plot")
