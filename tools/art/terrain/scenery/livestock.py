"""Hens, ducks and sheep. They stay where they are put, and feed."""

from tools.art.canvas import Canvas
from tools.art.palette import COLOUR_INDEX as COLOUR
from tools.art.raster import blit
from tools.art.terrain.scenery.standing import oval, shadowed, stand
from tools.art.terrain.tile import Tile

PECKS = (0, 0, 0, 0, 0, 1, 0, 1)
FLEECE = ((7, 11), (12, 9), (17, 10), (8, 15), (18, 15), (13, 14))


def hen(plumage: str, flip: bool) -> Tile:
    """She stops nobody. One that is flipped pecks out of step with the others."""
    frames = []
    for pecks in PECKS[::-1] if flip else PECKS:
        canvas = Canvas(22, 20, flip)
        x, y = (15, 12) if pecks else (13, 6)
        canvas.limb(plumage, (7, 11, 2.6), (4, 6, 1.3))
        canvas.limb(plumage, (9, 12, 3.6), (x, y, 2.3), edge=0)
        canvas.line(plumage, 1, (7, 11), (8, 12), (10, 12))
        canvas.line("red", 2, (x - 1, y - 3), (x + 1, y - 3), (x, y - 4))
        canvas.line("gold", 2, (x + 2, y), (x + 3, y))
        canvas.line("ink", 0, (x, y - 1))
        for leg in (8, 10):
            canvas.line("gold", 2, (leg, 16))
        frames.append(shadowed(canvas, 12, 17, 6, 2))
    return stand(frames, None)


def duck(flip: bool) -> Tile:
    """Bobs in a ring of ripples."""
    frames = []
    for dip in (0, 0, 0, 0, 1, 1, 1, 1):
        canvas = Canvas(24, 18, flip)
        canvas.limb("snow", (5, 8, 1.2), (9, 11, 3), (13, 11, 3))
        canvas.ball("snow", 15, 5.5 + dip, 2.6, edge=0)
        canvas.line("fire", 2, (17, 6 + dip), (19, 6 + dip))
        canvas.line("ink", 0, (15, 4 + dip))
        ripple = abs(((canvas.x - 12) / (9 + dip)) ** 2 + ((canvas.y - 13) / 3.5) ** 2 - 1) < 0.25
        image = ripple * COLOUR["wa3"]
        blit(image, canvas.image(), 0, 0)
        frames.append(image)
    return stand(frames, None)


def sheep(flip: bool, grazing: bool) -> Tile:
    """Black-faced, and chewing."""
    frames = []
    for chews in PECKS[::-1] if flip else PECKS:
        canvas = Canvas(32, 28, flip)
        for x in (7, 11, 16, 19):
            canvas.line("raven", 3, (x, 17), (x, 22))
        for x, y in FLEECE:
            canvas.ball("bone", x, y, 4.6, edge=0)
        canvas.tone += canvas.ramp == canvas.ramp[12, 12]
        y = (17 if grazing else 10) + chews
        canvas.limb("iron", (22, y, 3), (24, y + 3, 2))
        canvas.line("iron", 1, (17, y), (19, y - 1))
        canvas.ball("snow", 22, y - 3, 2.8, 1.8, edge=0)
        canvas.line("white", 3, (23, y))
        frames.append(shadowed(canvas, 17, 23, 11, 3))
    return stand(frames, oval(16, 20, 8, 3))
