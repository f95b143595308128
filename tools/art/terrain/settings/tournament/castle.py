"""The castle where no stands hide it: walls, a gatehouse, stairs and turrets."""

import numpy as np

from tools.art.canvas import Canvas
from tools.art.terrain.flames import kindle
from tools.art.terrain.scenery.masonry import archway
from tools.art.terrain.scenery.standing import over_shadow
from tools.art.terrain.settings.tournament.parts import GRIDS, beam, masonry, obstacle, outer_wall, slab
from tools.art.terrain.settings.tournament.stands import HEIGHT, WIDTH
from tools.art.terrain.settings.tournament.towers import battlements
from tools.art.terrain.tile import FRAMES, SIZE, Tile, rectangle

WALL_TOP = 62


def wall(banner: bool) -> Tile:
    """A length of curtain wall, as wide as a stand. It has a red banner or a torch."""
    frames = []
    for frame in range(1 if banner else FRAMES):
        canvas = _curtain(WIDTH)
        if banner:
            _banner(canvas, 32, 75)
        else:
            for x in (12, 52):
                canvas.grid(GRIDS["loophole"], x, 84)
            canvas.limb("iron", (32, 92, 2.4), (32, 101, 1))
            kindle(canvas, 32, 91, 15, frame)
        frames.append(canvas.image())
    return obstacle(frames, rectangle(0, 0, WIDTH, HEIGHT))


def gatehouse() -> Tile:
    """Two stands wide, with its portcullis half raised."""
    canvas = _curtain(2 * WIDTH)
    masonry(canvas, 3, (24, 46, 80, HEIGHT - 46))
    battlements(canvas, 24, 39, 80)
    angle = np.arctan2(np.minimum(canvas.y - 90, 0), canvas.x - 64)
    joints = np.where(canvas.y < 90, angle * 5 % 1 < 0.15, canvas.y % 7 < 1)
    canvas.put(archway(canvas, 64, 59, HEIGHT, 31), "stone", 4 - 2 * joints)
    way = canvas.put(archway(canvas, 64, 65, HEIGHT, 25), "raven", 1 + (canvas.y > 104) + (canvas.y > 111))
    canvas.put(way & (canvas.y < 90) & (canvas.y % 6 < 1), "iron", 2, 0)
    canvas.put(way & (canvas.y < 94) & (canvas.x % 6 < 1), "iron", 3, 0)
    for left in (0, 100):
        masonry(canvas, 3 - (canvas.x > left + 21), (left, 36, 28, HEIGHT - 36))
        battlements(canvas, left + 2, 29, 24)
        _banner(canvas, left + 14, 52)
    return obstacle([canvas.image()], rectangle(0, 0, 2 * WIDTH, HEIGHT))


def stairs() -> Tile:
    """Two stands wide: a carpeted flight up through the wall."""
    canvas = _curtain(2 * WIDTH)
    canvas.put(archway(canvas, 64, 20, WALL_TOP, 25), "stone", 3)
    canvas.put(archway(canvas, 64, 24, WALL_TOP, 21), "raven", 1)
    out, tread = abs(canvas.x - 64), 3 - 2 * (canvas.y % 7 > 4) + (canvas.y % 7 < 1)
    half = 24 + (canvas.y - 56) / 5
    canvas.put((canvas.y > 56) & (out < half + 7), "stone", 4 - 2 * (out > half + 4), 2)
    flight = canvas.put((canvas.y > 56) & (out < half), "stone", tread)
    canvas.put(flight & (out < 16), "gold", np.minimum(tread, 2), 0)
    canvas.put(flight & (out < 14), "wine", np.minimum(tread, 2) + 1, 0)
    for x in (12, 116):
        _banner(canvas, x, 75)
    return obstacle([canvas.image()], rectangle(0, 0, 2 * WIDTH, HEIGHT))


def side_wall() -> Tile:
    """A length of wall-walk seen from above, from top to bottom."""
    canvas = Canvas(36, SIZE)
    masonry(canvas, 2, (1, 0, 28, SIZE))
    for x in (1, 23):
        slab(canvas, "stone", 3 + (canvas.y % 8 < 2) - 2 * (canvas.y % 8 > 5), (x, 0, 6, SIZE))
    return obstacle([over_shadow(canvas, canvas.x > 20)], rectangle(0, 0, 30, SIZE))


def turret() -> Tile:
    """Square, to end a wall or flank a gate."""
    canvas = Canvas(50, 72)
    masonry(canvas, 3 - (canvas.x > 34), (3, 22, 38, 44))
    battlements(canvas, 2, 2, 40)
    slab(canvas, "stone", 1 + (canvas.y > 13), (4, 10, 36, 14))
    for x in (2, 38):
        slab(canvas, "stone", 4 - (canvas.y % 6 > 3), (x, 8, 4, 16))
    battlements(canvas, 2, 19, 40)
    _banner(canvas, 22, 32)
    return obstacle([over_shadow(canvas, canvas.inside(rectangle(8, 30, 40, 40)))], rectangle(2, 24, 40, 42))


def _curtain(width: int) -> Canvas:
    canvas = Canvas(width, HEIGHT)
    outer_wall(canvas, 0, width, HEIGHT)
    for x in range(32, width, WIDTH):
        canvas.put(archway(canvas, x, 36, 52, 5), "ash", 3)
        canvas.put(archway(canvas, x, 38, 50, 3), "gold", 2 + (canvas.y > 43))
    masonry(canvas, 3, (0, WALL_TOP + 6, width, HEIGHT - WALL_TOP - 6))
    masonry(canvas, 2, (0, HEIGHT - 10, width, 10))
    slab(canvas, "stone", 0, (0, HEIGHT - 1, width, 1))
    battlements(canvas, 0, WALL_TOP, width)
    return canvas


def _banner(canvas: Canvas, x: int, top: int) -> None:
    out, down = abs(canvas.x - x), canvas.y - top
    cloth = canvas.put((out < 8) & (down > 0) & (down < 23 + out * 0.8), "red", 2 - (canvas.x > x + 5))
    canvas.put(cloth & (abs(out * 1.4 + abs(down - 12) - 5) < 1.3), "gold", 3, 0)
    beam(canvas, "wood", x - 10, top, 20, 2)
