"""Path finding, in pixels."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice

from battlecry.battle.flood import Flood
from battlecry.battle.ground import BARRIERS, CLEARANCE_PX, Ground
from battlecry.content.terrain import HEIGHT, WIDTH, Terrain
from battlecry.core.geometry import Point

CELL_PX = 16

_COLUMNS, _ROWS = WIDTH // CELL_PX, HEIGHT // CELL_PX
_CELLS = _COLUMNS * _ROWS
_LINK_MARGIN_PX = CLEARANCE_PX + 1
"""A pixel more than a walker needs, so that one who strays a little still sees the next post."""
_COMFORT_PX = 10
_LOOK_AHEAD = 8
_MOST_HIDDEN = 2
"""How many posts out of sight it looks past, for a farther one that is in sight."""
_ARRIVED_PX = 3
_STRAIGHT, _DIAGONAL = 2, 3
_POST_OFFSETS = sorted(
    ((dx, dy) for dx in range(-8, 8, 2) for dy in range(-8, 8, 2)), key=lambda at: at[0] ** 2 + at[1] ** 2
)
_AROUND = (0, -1, 1, -_COLUMNS, _COLUMNS, -_COLUMNS - 1, -_COLUMNS + 1, _COLUMNS - 1, _COLUMNS + 1)


class Routes:
    """The ways round one barrier.

    Each cell has a *post* at its roomiest spot, linked to those neighbours that can be walked to.
    Posts need not be centred, so a narrow gap is found wherever it lies on the grid.
    """

    def __init__(self, ground: Ground, barred: int) -> None:
        self._ground, self._barred = ground, barred
        found = ((cell, self._find_post(cell)) for cell in range(_CELLS))
        self.posts = {cell: post for cell, post in found if post}
        self._links: dict[int, list[tuple[int, int]]] = {cell: [] for cell in self.posts}
        self._corners: dict[tuple[int, int], Point] = {}
        for cell in self.posts:
            self._link_onward(cell)
        self._floods: dict[int, Flood] = {}
        self.region: dict[int, int] = {}
        """The same number for all cells that are joined."""
        for first in self.posts:
            if first not in self.region:
                self.region |= dict.fromkeys(sorted(self._flood(first).nearest(_CELLS)), first)
        self.landmarks = [cell for cell in self.posts if self._is_landmark(cell)]
        """A thin spread of cells, for choosing where to run."""
        hidden = [cell for cell, post in self.posts.items() if ground.at(post) != Terrain.GROUND]
        self.hideouts = hidden[:: len(hidden) // 24 + 1]
        """Some cells in whichever of fire and water is not barred."""

    def waypoint(self, start: Point, end: Point) -> Point | None:
        """Where to walk next, in a straight line, on the way to `end`. None if there is no way."""
        can_walk, barred = self._ground.can_walk, self._barred
        if can_walk(start, end, barred):
            return end
        cell, goal = self.cell_seen_from(start), self.cell_seen_from(end)
        if cell is None or goal is None or self.region[cell] != self.region[goal]:
            return None
        best, hidden = self.posts[cell], 0
        for point in islice(self._way(cell, goal, end), _LOOK_AHEAD):
            arrived = abs(best[0] - start[0]) <= _ARRIVED_PX and abs(best[1] - start[1]) <= _ARRIVED_PX
            if arrived or can_walk(start, point, barred):
                best = point
            elif (hidden := hidden + 1) > _MOST_HIDDEN:
                break
        return best

    def whole_way(self, start: Point, end: Point) -> list[Point]:
        """`start`, and one waypoint after another from there. It stops short of `end` if there is no way."""
        way = [start]
        while (point := self.waypoint(way[-1], end)) and point not in way:
            way.append(point)
        return way

    def posts_round(self, point: Point) -> list[Point]:
        """Those of the five by five cells round a point."""
        own = _cell_of(point)
        cells = (own + row * _COLUMNS + column for row in range(-2, 3) for column in range(-2, 3))
        return [self.posts[cell] for cell in cells if cell in self.posts]

    def cell_seen_from(self, point: Point) -> int | None:
        """The point's own cell or a neighbour, whose post can be walked to."""
        own = _cell_of(point)
        for step in _AROUND:
            post = self.posts.get(own + step)
            if post and self._ground.can_walk(point, post, self._barred):
                return own + step
        return None

    def joined_cell(self, point: Point) -> int:
        """A cell that is seen from the point, or else the nearest."""
        cell = self.cell_seen_from(point)
        return self.nearest(point, list(self.posts)) if cell is None else cell

    def cells_joined_to(self, point: Point, most: int = _CELLS) -> list[int]:
        """The cells that can be walked to from there, nearest first."""
        return self._flood(self.joined_cell(point)).nearest(most)

    def posts_joined_to(self, point: Point, cells: list[int]) -> list[Point]:
        """Those of some cells that can be walked to from there."""
        region = self.region[self.joined_cell(point)]
        return [self.posts[cell] for cell in cells if self.region[cell] == region]

    def nearest(self, point: Point, cells: list[int]) -> int:
        x, y = point
        return min(cells, key=lambda cell: (self.posts[cell][0] - x) ** 2 + (self.posts[cell][1] - y) ** 2)

    def _flood(self, source: int) -> Flood:
        if source not in self._floods:
            self._floods[source] = Flood(self._links, _CELLS, source)
        return self._floods[source]

    def _find_post(self, cell: int) -> Point | None:
        row, column = divmod(cell, _COLUMNS)
        x, y = column * CELL_PX + CELL_PX // 2, row * CELL_PX + CELL_PX // 2
        room = self._ground.room[self._barred]
        best, most = None, _LINK_MARGIN_PX - 1
        for dx, dy in _POST_OFFSETS:
            here = room[(y + dy) * WIDTH + x + dx]
            if here > most:
                best, most = (x + dx, y + dy), here
                if most >= _COMFORT_PX:
                    break
        return best

    def _link_onward(self, cell: int) -> None:
        onward = (1, _STRAIGHT), (_COLUMNS, _STRAIGHT), (_COLUMNS - 1, _DIAGONAL), (_COLUMNS + 1, _DIAGONAL)
        for step, cost in onward:
            post = self.posts.get(cell + step)
            if post and self._connect(cell, cell + step):
                self._links[cell].append((cell + step, cost))
                self._links[cell + step].append((cell, cost))

    def _connect(self, one: int, other: int) -> bool:
        """Straight, or else round one corner, as at the mouth of a narrow gap."""

        def clear(start: Point, end: Point) -> bool:
            return not self._ground.first_barred(start, end, self._barred, _LINK_MARGIN_PX)

        start, end = self.posts[one], self.posts[other]
        if clear(start, end):
            return True
        for corner in ((start[0], end[1]), (end[0], start[1])):
            if clear(start, corner) and clear(corner, end):
                self._corners[one, other] = self._corners[other, one] = corner
                return True
        return False

    def _way(self, cell: int, goal: int, end: Point) -> Iterator[Point]:
        distances = self._flood(goal).reach(cell)
        while cell != goal:
            onward = next(near for near, cost in self._links[cell] if distances[near] + cost == distances[cell])
            if corner := self._corners.get((cell, onward)):
                yield corner
            yield self.posts[onward]
            cell = onward
        yield end

    @staticmethod
    def _is_landmark(cell: int) -> bool:
        row, column = divmod(cell, _COLUMNS)
        return column % 4 == 2 and row % 4 == 1


def _cell_of(point: Point) -> int:
    return point[1] // CELL_PX * _COLUMNS + point[0] // CELL_PX


@lru_cache(maxsize=4)
def survey(terrain: bytes) -> tuple[Ground, dict[int, Routes]]:
    """The ground and its routes for each barrier. Battles on one level share them, and what they have cached."""
    ground = Ground(terrain)
    distinct = {barred & ground.present: barred for barred in BARRIERS}
    routes = {key: Routes(ground, barred) for key, barred in distinct.items()}
    return ground, {barred: routes[barred & ground.present] for barred in BARRIERS}
