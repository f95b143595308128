"""Every race at a glance, and a card for the one in focus."""

from collections.abc import Callable
from dataclasses import dataclass

from pygame import Rect, Surface

from battlecry.content.catalogue import Catalogue
from battlecry.content.races import Mind, Race
from battlecry.content.terrain import HEIGHT, WIDTH
from battlecry.front.race_card import LIVERIES, SHOW_TICKS, draw_race_card
from battlecry.ui import colours
from battlecry.ui.art import WALK, Pose
from battlecry.ui.stage import Stage
from battlecry.ui.widgets.boxes import halo, panel, wallpaper
from battlecry.ui.widgets.buttons import Widget, back_button
from battlecry.ui.widgets.menu import Menu

_COLUMNS, _CELL_PX, _HEADING_PX = 11, 36, 20
_SHELF = Rect(6, 56, _COLUMNS * _CELL_PX + 12, HEIGHT - 76)
_VIEW = _SHELF.inflate(-6, -6)
_CARD = Rect(_SHELF.right + 4, 6, WIDTH - _SHELF.right - 10, _SHELF.bottom - 6)


@dataclass(eq=False)
class RaceCell(Widget):
    race: Race

    def draw(self, screen: Surface, stage: Stage, focused: bool, age: int) -> None:
        livery, tile = LIVERIES[self.race.mind], self.box.inflate(-2, -2)
        if not _VIEW.colliderect(tile):
            return
        screen.set_clip(_VIEW)
        if focused:
            halo(screen, tile, age)
        screen.fill(livery.light if focused else colours.SLATE, tile)
        screen.fill(livery.bright if focused else livery.deep, (tile.x, tile.bottom - 7, tile.width, 7))
        pose = WALK[age // 7 % 4] if focused else Pose.STAND
        screen.blit(stage.art.sheet(self.race.file).pose(pose, left=False), tile.move(1, 1))
        screen.set_clip(None)

    def is_at(self, point: tuple[int, int]) -> bool:
        return self.box.clip(_VIEW).collidepoint(point)


class BestiaryScene:
    def __init__(self, stage: Stage, catalogue: Catalogue, leave: Callable[[], object]) -> None:
        self._stage, self._catalogue = stage, catalogue
        self._cells: list[RaceCell] = []
        self._heading_over: dict[Mind, RaceCell] = {}
        top = _VIEW.top
        for mind in Mind:
            races = [race for race in {**catalogue.races, **catalogue.created_races}.values() if race.mind is mind]
            for index, race in enumerate(races):
                row, column = divmod(index, _COLUMNS)
                box = Rect(_VIEW.x + 3 + column * _CELL_PX, top + _HEADING_PX + row * _CELL_PX, _CELL_PX, _CELL_PX)
                self._cells.append(RaceCell(box, self._next_pose, race))
                self._heading_over.setdefault(mind, self._cells[-1])
            top = self._cells[-1].box.bottom + 2 if races else top
        self._menu = Menu(stage, [*self._cells, back_button(leave)], back=leave)
        self.shown = self._cells[0]
        self._show_ticks = 0
        stage.audio.music("plot")

    def tick(self) -> None:
        self._show_ticks += 1
        self._menu.tick()
        focus = self._menu.focus
        if isinstance(focus, RaceCell) and focus is not self.shown:
            self.shown, self._show_ticks = focus, 0
            self._scroll_to(focus)

    def draw(self, screen: Surface) -> None:
        stage = self._stage
        wallpaper(screen)
        stage.pen.headline(
            screen, stage.say("menu.bestiary"), (_SHELF.centerx + 44, 2), colours.GOLDEN, zoom=4, most_px=290
        )
        panel(screen, _SHELF)
        screen.set_clip(_VIEW)
        for mind, cell in self._heading_over.items():
            x, y = cell.box.x + 1, cell.box.y - 17
            screen.blit(stage.art.icon(f"mind_{mind}"), (x, y))
            stage.pen.write(screen, stage.say(f"bestiary.{mind}"), (x + 20, y + 2), LIVERIES[mind].light)
        screen.set_clip(None)
        self._menu.draw(screen)
        self._draw_scroll_bar(screen)
        draw_race_card(screen, stage, self._catalogue, self.shown.race, _CARD, self._show_ticks)
        self._menu.draw_hint(screen, (WIDTH // 2, HEIGHT - 16), "bestiary.hint")

    def _draw_scroll_bar(self, screen: Surface) -> None:
        top = self._cells[0].box.top - _HEADING_PX
        share = _VIEW.height / (self._cells[-1].box.bottom - top)
        if share < 1:
            screen.fill(colours.GOLD, (_VIEW.right - 2, _VIEW.top + (_VIEW.top - top) * share, 2, _VIEW.height * share))

    def _next_pose(self) -> None:
        self._show_ticks += SHOW_TICKS - self._show_ticks % SHOW_TICKS

    def _scroll_to(self, cell: RaceCell) -> None:
        """A modder's roster may be longer than the shelf."""
        wanted = cell.box.union(cell.box.move(0, -_HEADING_PX))
        shift = wanted.clamp(_VIEW).y - wanted.y
        for other in self._cells:
            other.box.y += shift
