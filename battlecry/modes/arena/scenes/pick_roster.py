"""The grid of races that parties are picked from."""

from collections.abc import Mapping, Sequence

import pygame
from pygame import Rect, Surface

from battlecry.content.races import Mind, Race
from battlecry.content.terrain import WIDTH
from battlecry.core.geometry import Point
from battlecry.modes.arena.rules.draft import Draft
from battlecry.ui import colours
from battlecry.ui.art import WALK, Pose
from battlecry.ui.stage import Stage
from battlecry.ui.widgets.boxes import panel

_BOX = Rect(4, 26, WIDTH - 8, 188)
_MOST_COLUMNS, _MOST_ROWS = 17, 5
_ROOMY = 14, 3
"""A roster that fits in this has larger cells."""


class Roster:
    def __init__(self, races: Sequence[Race]) -> None:
        self.races = races
        roomy = len(races) <= _ROOMY[0] * _ROOMY[1]
        self._columns, self._cell = (min(_ROOMY[0], len(races)), (44, 58)) if roomy else (_MOST_COLUMNS, (36, 36))
        self._portraits = roomy
        self._rows = -(-len(races) // self._columns)
        self._view = Rect(0, 0, self._columns * self._cell[0], min(self._rows, _MOST_ROWS) * self._cell[1])
        self._view.center = _BOX.center
        self._top_row = 0

    def start(self, number: int, party: int) -> int:
        """Each cursor begins on its own side."""
        row = self._columns * (number > 2)
        return min(row + (self._columns - 1) * (party == 2), len(self.races) - 1)

    def neighbour(self, number: int, direction: Point) -> int | None:
        """Round again at the sides, and None above and below."""
        row, column = divmod(number, self._columns)
        if direction[0]:
            return row * self._columns + (column + direction[0]) % min(
                self._columns, len(self.races) - row * self._columns
            )
        row += direction[1]
        return min(row * self._columns + column, len(self.races) - 1) if 0 <= row < self._rows else None

    def at_edge(self, x: int, top: bool) -> int:
        column = min(max((x - self._view.x) // self._cell[0], 0), self._columns - 1)
        return min((0 if top else self._rows - 1) * self._columns + column, len(self.races) - 1)

    def number_at(self, point: Point) -> int | None:
        if self._view.collidepoint(point):
            return next((number for number in self._seen() if self._box(number).collidepoint(point)), None)
        return None

    def show(self, number: int) -> None:
        """A modder's roster may be longer than the grid."""
        row = number // self._columns
        self._top_row = min(max(self._top_row, row - _MOST_ROWS + 1), row)

    def scroll(self, rows: int) -> None:
        self._top_row = max(min(self._top_row + rows, self._rows - _MOST_ROWS), 0)

    def draw(
        self, screen: Surface, stage: Stage, drafts: Mapping[int, Draft], cursors: list[tuple[int, int]], age: int
    ) -> None:
        """`cursors` are each a player's number, and the number of the race that it is on."""
        panel(screen, _BOX)
        under = {number for _, number in cursors}
        for number in self._seen():
            self._draw_cell(screen, stage, number, drafts, age if number in under else None)
        for player, number in cursors:
            if number in self._seen():
                _draw_cursor(screen, stage, self._box(number), player, age)
        if self._rows > _MOST_ROWS:
            share = self._view.height / self._rows
            screen.fill(colours.GOLD, (_BOX.right - 7, self._view.y + self._top_row * share, 2, _MOST_ROWS * share + 1))

    def _draw_cell(
        self, screen: Surface, stage: Stage, number: int, drafts: Mapping[int, Draft], age: int | None
    ) -> None:
        race, tile = self.races[number], self._box(number).inflate(-2, -2)
        sheet, livery = stage.art.sheet(race.file), colours.NEUTRAL if race.mind is Mind.GOOD else colours.ARCANE
        places = [(party, draft.picks.index(race) + 1) for party, draft in drafts.items() if race in draft.picks]
        screen.fill(
            colours.STEEL if age is not None else colours.SLATE if race.mind is Mind.GOOD else livery.deep, tile
        )
        for party, _ in places:
            half = tile.width * (len(places) - 1) // 2
            screen.fill(
                colours.LIVERIES[party].bright, (tile.x + half * (party - 1), tile.y, tile.width - half, tile.height)
            )
        pose = Pose.STAND if age is None else WALK[age // 7 % 4]
        picture = sheet.portrait(left=False) if self._portraits else sheet.pose(pose, left=False)
        screen.blit(picture, picture.get_rect(midbottom=tile.midbottom))
        for party, place in places:
            badge = Rect(tile.x if party == 1 else tile.right - 9, tile.bottom - 12, 9, 12)
            screen.fill(colours.LIVERIES[party].dark, badge)
            stage.pen.write(screen, str(place), (badge.centerx + 1, badge.y), align="centre")

    def _seen(self) -> range:
        return range(self._top_row * self._columns, min((self._top_row + _MOST_ROWS) * self._columns, len(self.races)))

    def _box(self, number: int) -> Rect:
        row, column = divmod(number, self._columns)
        return Rect(
            (self._view.x + column * self._cell[0], self._view.y + (row - self._top_row) * self._cell[1]), self._cell
        )


def _draw_cursor(screen: Surface, stage: Stage, box: Rect, player: int, age: int) -> None:
    """Each player's tag has a corner of its own, so that all show on one cell."""
    colour, frame = colours.PLAYER_COLOURS[player], box.inflate(2 + age // 15 % 2 * 2, 2 + age // 15 % 2 * 2)
    pygame.draw.rect(screen, colours.INK, frame.inflate(2, 2), 4)
    pygame.draw.rect(screen, colour, frame, 2)
    tag = Rect(box.x - 3 if player % 2 else box.right - 7, box.y - 4 + 12 * (player > 2), 10, 12)
    screen.fill(colours.INK, tag.inflate(2, 2))
    screen.fill(colour, tag)
    stage.pen.write(screen, str(player), (tag.centerx, tag.y), colours.INK, "centre")
