"""What can be seen, struck and walked across. Everything here is in pixels."""

from battlecry.content.terrain import WIDTH, Terrain
from battlecry.core.geometry import Point

WALLS = 1 << Terrain.OBSTACLE
WATER = 1 << Terrain.WATER
FIRE = 1 << Terrain.FIRE
ALL_BUT_GROUND = WALLS | WATER | FIRE
BARRIERS = (WALLS, WALLS | WATER, WALLS | FIRE, ALL_BUT_GROUND)
"""Sets of terrains, as bits, that may stop a walker or a shot."""

CLEARANCE_PX = 6
"""How far feet keep from an obstacle."""

_MOST_ROOM_PX = 24


class Ground:
    """The terrain, and for each barrier the *room* at each pixel: the distance to the nearest barred one.

    With that, a line is checked in a few long strides and not pixel by pixel.
    """

    def __init__(self, terrain: bytes) -> None:
        self.terrain = terrain
        self.present = sum(1 << kind for kind in Terrain if kind in terrain)
        measured = {barred: _room(terrain, barred) for barred in {barred & self.present for barred in BARRIERS}}
        self.room = {barred: measured[barred & self.present] for barred in BARRIERS}

    def at(self, point: Point) -> int:
        return self.terrain[point[1] * WIDTH + point[0]]

    def room_at(self, point: Point, barred: int) -> int:
        return self.room[barred][point[1] * WIDTH + point[0]]

    def first_barred(self, start: Point, end: Point, barred: int, margin_px: int = 1) -> Point | None:
        """The first pixel of a line with less room than the margin. The end may lie off the field."""
        room = self.room[barred]
        x, y = start
        dx, dy = end[0] - x, end[1] - y
        steps = max(abs(dx), abs(dy), 1)
        half, step = steps >> 1, 0
        while step <= steps:
            at_x, at_y = x + (dx * step + half) // steps, y + (dy * step + half) // steps
            spare = room[at_y * WIDTH + at_x] - margin_px
            if spare < 0:
                return at_x, at_y
            step += spare + 1
        return None

    def is_clear(self, start: Point, end: Point, barred: int) -> bool:
        return self.first_barred(start, end, barred) is None

    def blow_reaches(self, start: Point, end: Point) -> bool:
        """Blows cross neither fire nor water, but two who stand in the same one can fight."""
        here = self.at(start)
        shared = 1 << here if here == self.at(end) else 0
        return self.first_barred(start, end, ALL_BUT_GROUND & ~shared) is None

    def can_walk(self, start: Point, end: Point, barred: int) -> bool:
        """Whether a straight walk keeps clear. One who starts or ends on a shore may walk along it."""
        margin = min(self.room_at(start, barred), self.room_at(end, barred))
        if margin >= CLEARANCE_PX:
            return self.first_barred(start, end, barred, CLEARANCE_PX) is None
        return (
            margin > 0
            and self.first_barred(start, end, barred, margin) is None
            and self.first_barred(start, end, WALLS, CLEARANCE_PX) is None
        )


def _room(terrain: bytes, barred: int) -> bytes:
    """Wear the free area down a pixel at a time, and count how many rounds each pixel lasts.

    The field is one huge integer with a byte for each pixel, so a round is a handful of shifts.
    """
    is_free = bytes(kind < len(Terrain) and not barred >> kind & 1 for kind in range(256))
    free = int.from_bytes(terrain.translate(is_free), "little")
    rounds = 0
    for _ in range(_MOST_ROOM_PX):
        rounds += free
        free &= free >> 8 & free << 8
        free &= free >> 8 * WIDTH & free << 8 * WIDTH
    return rounds.to_bytes(len(terrain), "little")
