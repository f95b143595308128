"""The words of the title: bevelled letters that glow like iron in a forge, on a deep slab."""

import tomllib
from pathlib import Path

import numpy as np

from tools.art.canvas import Canvas
from tools.art.logo.metal import GRIDS, bands, bevel, curve, distance
from tools.art.palette import COLOUR_INDEX as COLOUR
from tools.art.raster import Image, Mask, blit, grow, shift, stamp

WIDTH, HEIGHT = 438, 100
TOP = 16
CAPITAL_HEIGHT = 60  # in the units of letters.toml
DEPTH = 7
GLINTS = (("large", 20, 13), ("small", 138, 17), ("large", 327, 11), ("small", 415, 14), ("small", 221, 52))


def lettering() -> Image:
    """The baseline is an arch, which leaves room for the crest's horn."""
    canvas = Canvas(WIDTH, HEIGHT)
    height = 52 + 10 * (canvas.x / WIDTH * 2 - 1) ** 2
    canvas.y = (canvas.y - TOP) / height * CAPITAL_HEIGHT
    letters = _letters(canvas)

    image = _slab(letters)
    dither = np.indices(letters.shape).sum(0) % 2 * 2.2 - 1.1
    face = bands(canvas.y + dither, "go4 go3 go2 fi re2", (10, 28, 40, 54))
    rim, facing = bevel(letters, 2)
    lit = bands(canvas.y, "white go4 go3", (24, 44))
    side = bands(canvas.y, "go2 fi cl2", (24, 44))
    shade = bands(canvas.y, "go1 cl1 re1", (30, 44))
    image[letters] = np.select([rim & (facing > 0.25), rim & (facing > -0.3), rim], [lit, side, shade], face)[letters]

    for size, x, y in GLINTS:
        glint = GRIDS[f"glint-{size}"]
        blit(image, stamp(glint, "white go4 go3"), x - glint.pivot[0], y - glint.pivot[1])
    return image


def _letters(canvas: Canvas) -> Mask:
    mask = np.zeros(canvas.x.shape, bool)
    for letter in tomllib.loads(Path(__file__).with_name("letters.toml").read_text("utf-8"))["letter"]:
        shapes = [canvas.inside([(x + letter["x"], y) for x, y in curve(line)]) for line in letter["outlines"]]
        mask |= np.logical_xor.reduce(shapes)
    return mask


def _slab(letters: Mask) -> Image:
    """The letters' sides, seen from below and the right, inside a thick line of ink."""
    layers = [shift(grow(letters), step // 3, step) for step in range(DEPTH + 1)]
    image: Image = (distance(np.logical_or.reduce(layers), 4) < 2.9) * COLOUR["ink"]
    for step in range(DEPTH, 0, -1):
        image[layers[step]] = COLOUR["re1" if step < 5 else "re0"]
    image[distance(letters, 2) < 1.5] = COLOUR["ink"]
    return image
