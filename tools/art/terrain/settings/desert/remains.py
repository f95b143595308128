"""What the wind has laid bare: a monster's bones, and a pillar of rock."""

from tools.art.canvas import Canvas
from tools.art.terrain.scenery.standing import oval, planted, shadowed, stand
from tools.art.terrain.stamps import GRIDS
from tools.art.terrain.tile import Tile


def rib_cage() -> Tile:
    """A backbone held up by its ribs, with the tail sinking into the sand on the left."""
    canvas = Canvas(112, 68)
    ribs = ((30, 22), (42, 32), (55, 39), (68, 42), (81, 38))
    for x, height in ribs:
        top = 54 - height
        canvas.limb(
            "bone",
            (x, top, 1.8),
            (x + 8, top + height * 0.2, 2),
            (x + 11, top + height * 0.5, 1.8),
            (x + 9, 49, 1.2),
            dim=2,
        )
    spine = [(5, 54), (11, 49), (17, 43), (23, 37), *((x, 54 - height) for x, height in ribs), (91, 24), (98, 33)]
    canvas.limb("bone", *((x, y, 1.2 + min(x / 30, 1.4)) for x, y in spine), dim=1)
    for x, height in ribs:
        top = 54 - height
        bend = (x - 6, top + height * 0.3, 2.6), (x - 8, top + height * 0.65, 2.4), (x - 6, top + height * 0.95, 1.9)
        canvas.limb("bone", (x, top + 1, 2.2), *bend, (x - 2, 60, 1), edge=2)
    for x, y in spine:
        size = 1.9 + min(x / 30, 1.5)
        canvas.limb("bone", (x, y, size * 0.6), (x - 2, y - size * 2.3, 0.6))
        canvas.ball("bone", x, y, size, size * 0.85)
    return stand([shadowed(canvas, 60, 56, 42, 7)], oval(57, 54, 36, 7))


def giant_skull() -> Tile:
    """Horned, and as high as a man."""
    canvas = Canvas(72, 60)
    for side in (-1, 1):
        horn = ((11, 26, 4.6), (22, 24, 4), (27, 15, 2.8), (25, 7, 1.7), (20, 3, 0.6))
        canvas.texture(canvas.limb("marble", *((33 + side * x, y, r) for x, y, r in horn), dim=1), GRIDS["log"])
    canvas.grid(GRIDS["giant_skull"], 17, 18)
    return planted(canvas, 33, 47, 13, 6)


def hoodoo() -> Tile:
    """Soft beds worn thin under a hard cap."""
    canvas = Canvas(48, 66)
    beds = ((54, 13, 7), (46, 10, 6), (39, 8, 5), (32, 6, 5), (25, 5, 5), (19, 7, 4))
    for index, (y, rx, ry) in enumerate(beds):
        canvas.rock("clay", 20 + index % 2, y, rx, ry, index, dim=index % 2)
    canvas.texture(canvas.rock("adobe", 20, 12, 13, 7, 8), GRIDS["pitting"])
    return planted(canvas, 20, 56, 13, 5)
