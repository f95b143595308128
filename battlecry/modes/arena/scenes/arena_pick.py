"""Choosing where to fight."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import pygame
from pygame import Rect, Surface

from battlecry.content.folders import is_users
from battlecry.content.level import Level
from battlecry.content.level_file import level_paths
from battlecry.content.terrain import WIDTH
from battlecry.content.watch import Watch
from battlecry.modes.arena.arenas import PREVIEW_SIZE, preview
from battlecry.modes.arena.venue import Venue
from battlecry.ui import colours
from battlecry.ui.stage import Stage
from battlecry.ui.widgets.boxes import halo, panel, wallpaper
from battlecry.ui.widgets.buttons import Widget
from battlecry.ui.widgets.menu import Menu

_COLUMNS, _ROWS = 5, 3
_CELL = 126, 90
_VIEW = Rect(5, 186, _COLUMNS * _CELL[0], _ROWS * _CELL[1])
_LARGE = Rect((10, 8), PREVIEW_SIZE)
_READING_TICKS = 3


@dataclass(eq=False)
class ArenaCell(Widget):
    name: str
    """Empty for the king's choice."""
    picture: Surface | None = None

    def draw(self, screen: Surface, stage: Stage, focused: bool, age: int) -> None:
        tile = self.box.inflate(-8, -8)
        if not _VIEW.contains(tile):
            return
        if focused:
            halo(screen, tile, age)
        panel(screen, tile, colours.NEUTRAL if self.name else colours.ARCANE)
        if self.picture:
            screen.blit(self.picture, tile.move(3, 3))
        elif not self.name:
            dice = stage.art.doubled(stage.art.picture("menu/dice"))
            screen.blit(dice, dice.get_rect(center=tile.center))

    def is_at(self, point: tuple[int, int]) -> bool:
        return self.box.clip(_VIEW).collidepoint(point)


class ArenaPickScene:
    """The arenas are pictured one after another, so that the screen is there at once."""

    def __init__(self, venue: Venue, go_on: Callable[[Level], object], back: Callable[[], object]) -> None:
        self._venue, self._stage, self._go_on = venue, venue.stage, go_on
        self._cells: list[ArenaCell] = []
        self._levels: dict[str, Level] = {}
        self._top_row = self._age = 0
        self._list_arenas()
        self._menu = Menu(venue.stage, self._cells, back)
        self._watch = Watch(self._users_files)
        self._lay_out()

    @property
    def loaded(self) -> bool:
        return not self._unread

    @property
    def focus(self) -> ArenaCell:
        return next(cell for cell in self._cells if cell is self._menu.focus)

    def tick(self) -> None:
        self._menu.tick()
        self._age += 1
        if self._unread and self._age % _READING_TICKS == 0:
            self._read(self.focus if self.focus in self._unread else self._unread[0])
        self._lay_out()

    def reload(self) -> None:
        if self._watch.changed():
            self._list_arenas()
            if self._menu.focus not in self._cells:
                self._menu.focus = self._cells[0]
            self._lay_out()

    def draw(self, screen: Surface) -> None:
        stage, say, name = self._stage, self._stage.say, self.focus.name
        wallpaper(screen)
        panel(screen, _LARGE.inflate(6, 6), colours.ARCANE)
        if level := self._levels.get(name):
            screen.blit(preview(level), _LARGE)
        elif not name:
            king = stage.art.doubled(stage.art.picture("court/king"))
            screen.blit(king, (_LARGE.centerx - 48, _LARGE.bottom - 128), (0, 0, 96, 128))
        text = Rect(_LARGE.right + 12, 0, WIDTH - _LARGE.right - 22, 0)
        stage.pen.headline(screen, say("arenas.title"), (text.centerx, 8), colours.GOLDEN, zoom=4, most_px=text.width)
        panel(screen, Rect(text.x - 4, 76, text.width + 8, _LARGE.bottom - 73))
        title = say.name("level", name) if name else say("arenas.any")
        idea = say.texts.get(f"level_help.{name.casefold()}", "") if name else say("arenas.any_help")
        stage.pen.headline(screen, title, (text.centerx, 92), colours.SILVERY, most_px=text.width - 8)
        stage.pen.paragraph(screen, idea, Rect(text.x + 16, 128, text.width - 32, 48), colours.SAND, "centre")
        self._menu.draw(screen)
        rows = -(-len(self._cells) // _COLUMNS)
        if rows > _ROWS:
            screen.fill(
                colours.GOLD, (WIDTH - 4, _VIEW.y + _VIEW.height * self._top_row / rows, 2, _VIEW.height * _ROWS / rows)
            )
        self._menu.draw_hint(screen)

    def _list_arenas(self) -> None:
        """One that is there already keeps its picture until it has been read again."""
        known = {cell.name: cell for cell in self._cells}
        names = "", *level_paths()
        self._cells[:] = [known.get(name) or ArenaCell(Rect(), partial(self._choose, name), name) for name in names]
        self._unread = sorted(self._cells[1:], key=lambda cell: cell.picture is not None and not self._is_users(cell))

    def _is_users(self, cell: ArenaCell) -> bool:
        return is_users(self._levels[cell.name].path)

    def _users_files(self) -> list[Path]:
        sources = (path for level in self._levels.values() if is_users(level.path) for path in level.sources)
        return [*filter(is_users, level_paths().values()), *sources]

    def _read(self, cell: ArenaCell) -> None:
        self._unread.remove(cell)
        if level := self._venue.pictured(cell.name):
            self._levels[cell.name] = level
            cell.picture = pygame.transform.smoothscale(preview(level), (_CELL[0] - 14, _CELL[1] - 14))
            return
        if cell is self._menu.focus:
            self._menu.focus = self._cells[self._cells.index(cell) - 1]
        self._cells.remove(cell)

    def _lay_out(self) -> None:
        row = self._cells.index(self.focus) // _COLUMNS
        self._top_row = min(max(self._top_row, row - _ROWS + 1), row)
        for index, cell in enumerate(self._cells):
            row, column = divmod(index, _COLUMNS)
            cell.box = Rect((_VIEW.x + column * _CELL[0], _VIEW.y + (row - self._top_row) * _CELL[1]), _CELL)

    def _choose(self, name: str) -> None:
        if level := self._venue.arena(name) if name else self._venue.any_arena():
            self._go_on(level)
        else:
            self._stage.audio.play("refused")
