"""What a traveller meets by the road."""

import numpy as np

from tools.art.canvas import Canvas
from tools.art.palette import COLOUR_INDEX as COLOUR
from tools.art.terrain.scenery.masonry import archway, block
from tools.art.terrain.scenery.standing import footed, oval, over_shadow, planted, stand
from tools.art.terrain.stamps import GRIDS
from tools.art.terrain.tile import Tile, rectangle

NOTE = "...ee.. ...eee. ...e.ee ...e..e ...e... .eee... eeee... .ee...."
SPARKS = ((3, 12), (29, 17), (2, 25), (27, 7))


def jar() -> Tile:
    """Corked, with a glowing note afloat in it."""
    frames = []
    for frame, rise in enumerate((0, 1, 2, 1)):
        canvas = Canvas(36, 42)
        canvas.poly("wood", 3 - (canvas.x > 18), (10, 3), (22, 3), (21, 10), (11, 10))
        body = abs((canvas.x - 16) / 11) ** 3 + abs((canvas.y - 24) / 12) ** 3
        canvas.put((body < 1) | canvas.inside(rectangle(10, 9, 12, 5)), "ice", 3 - (canvas.x > 22))
        canvas.put(body < 0.62, "sea", 1 + (np.hypot(canvas.x - 16, canvas.y - 25 + rise) < 6 + rise / 2), edge=0)
        canvas.limb("ice", (10, 10, 1.5), (22, 10, 1.5))
        canvas.line("white", 3, (10, 16), (8, 19), (8, 25))
        canvas.grid(NOTE.replace("e", "*"), 13, 21 - rise, {"e": "lemon"}, edge=0)
        image = footed(canvas, 16, 33, 10, 4)
        x, y = SPARKS[frame]
        image[y, x - 1 : x + 2] = image[y - 1 : y + 2, x] = COLOUR["go4"]
        frames.append(image)
    return stand(frames, oval(16, 33, 9, 4))


def signpost() -> Tile:
    """It points both ways."""
    canvas = Canvas(36, 42)
    canvas.limb("wood", (16, 4, 1.8), (16, 36, 1.8))
    canvas.poly("wood", 4, (6, 7), (26, 7), (31, 11), (26, 15), (6, 15))
    canvas.poly("wood", 3, (26, 18), (7, 18), (2, 22), (7, 25), (26, 25))
    for y in (11, 21):
        canvas.put(canvas.inside(rectangle(9, y, 15, 1)) & (canvas.x % 5 > 1), "wood", 1, edge=0)
    return planted(canvas, 16, 35, 4, 3)


def toll_gate() -> Tile:
    """A sentry box, and its striped boom raised to the left."""
    canvas = Canvas(76, 72)
    canvas.poly("bone", 3, *rectangle(38, 30, 28, 34))
    box = canvas.inside(rectangle(38, 30, 28, 34))
    canvas.put(box & ((canvas.y + abs(canvas.x - 52)) % 10 < 5), "red", 2, edge=0)
    canvas.put(archway(canvas, 52, 38, 64, 8), "wood", 2)
    canvas.put(archway(canvas, 52, 40, 64, 6), "umber", 1, edge=0)
    canvas.texture(canvas.poly("slate", 2 - (canvas.x > 52), (52, 13), (71, 34), (33, 34)), GRIDS["shingles"])
    canvas.ball("gold", 52, 12, 2.4)
    block(canvas, "wood", 25, 46, 8, 18, 3)
    boom = canvas.limb("snow", (31, 55, 2.4), (23.3, 38.3, 2.2), (15.7, 21.7, 2), (8, 5, 1.8))
    canvas.put(boom & ((canvas.y + canvas.x / 2) % 14 < 7), "red", np.minimum(canvas.tone, 2), edge=0)
    canvas.ball("iron", 32, 57, 4)
    return stand([over_shadow(canvas, canvas.inside(rectangle(29, 50, 44, 18)))], rectangle(25, 50, 41, 14))


def fallen_trunk() -> Tile:
    """Mossy, with toadstools on it."""
    canvas = Canvas(56, 30)
    canvas.texture(canvas.limb("wood", (9, 17, 6), (43, 18, 6.5), dim=1), GRIDS["log"])
    canvas.limb("green", (13, 12, 1.5), (20, 13, 2.6), (29, 12, 1.4), edge=0)
    canvas.ball("sand", 45, 18, 4, 5.6)
    canvas.ball("wood", 45, 18, 1.6, 2.6, edge=0)
    for x, y in ((33, 8), (38, 10)):
        canvas.line("bone", 3, (x, y), (x, y + 3))
        canvas.ball("red", x + 0.5, y, 2.8, 1.8)
        canvas.line("white", 3, (x - 1, y - 1))
    return planted(canvas, 26, 20, 22, 5)
