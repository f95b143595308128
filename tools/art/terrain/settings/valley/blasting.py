"""The miners' powder, and the rock that has come down."""

from collections.abc import Sequence

from tools.art.canvas import Canvas
from tools.art.terrain.scenery.rocks import Lump
from tools.art.terrain.scenery.standing import planted
from tools.art.terrain.stamps import GRIDS
from tools.art.terrain.tile import Tile

RUBBLE = ((22, 13, 8, 7), (12, 20, 7, 6), (31, 21, 8, 6), (21, 24, 7, 5), (7, 28, 4, 3), (38, 28, 4, 3), (15, 30, 4, 3))
FALLEN = ((23, 20, 17, 16), (38, 31, 8, 7), (9, 34, 6, 4), (27, 38, 4, 3))


def kegs() -> Tile:
    """Three, one on top of the others."""
    canvas = Canvas(44, 42)
    for x, top in ((10, 18), (25, 19), (17, 4)):
        _keg(canvas, x, top)
    return planted(canvas, 18, 32, 15, 5)


def powder_cart() -> Tile:
    """An ore cart that is loaded with kegs."""
    canvas = Canvas(42, 46)
    for x, top in ((17, 4), (11, 12), (23, 13)):
        _keg(canvas, x, top)
    canvas.grid(GRIDS["cart"], 5, 26, {"m": "iron", "w": "rust"})
    return planted(canvas, 17, 38, 12, 4)


def rubble() -> Tile:
    """A heap of broken rock, with a snapped pit prop in it."""
    canvas = Canvas(54, 40)
    canvas.limb("wood", (26, 18, 2), (38, 5, 2))
    _pile(canvas, RUBBLE)
    return planted(canvas, 22, 27, 19, 6)


def fallen_rock(flip: bool) -> Tile:
    """As high as a man, and cracked by its fall."""
    canvas = Canvas(56, 48, flip)
    _pile(canvas, FALLEN)
    canvas.line("slate", 0, (25, 6), (22, 13), (26, 18), (23, 25))
    return planted(canvas, 31 if flip else 24, 33, 19, 8)


def _pile(canvas: Canvas, lumps: Sequence[Lump]) -> None:
    for index, lump in enumerate(lumps):
        canvas.texture(canvas.rock("slate", *lump, index + 2), GRIDS["pitting"])


def _keg(canvas: Canvas, x: int, top: int) -> None:
    across, down = canvas.x - x, canvas.y - top
    level = down + across**2 / 24
    body = (abs(across) < 7.4 - (down - 8) ** 2 / 36) & (down > 1) & (level < 17)
    tone = 3 - (across > -3) - (across > 3)
    canvas.put(body, "red", tone, edge=2)
    canvas.put(body & (abs(abs(level - 10) - 4.5) < 0.8), "iron", tone, edge=0)
    canvas.put((across / 6) ** 2 + ((down - 1.5) / 2.4) ** 2 < 1, "wood", 3, edge=0)
    canvas.grid(".*. *** .*.", x - 2, top + 8, {"e": "gold"}, edge=0)
