"""What is laid on a square, and the signs of the two sides."""

import math

import numpy as np

from tools.art.board.parts import grids, inked
from tools.art.board.squares import SIDE
from tools.art.canvas import Canvas
from tools.art.palette import COLOUR_INDEX
from tools.art.raster import Image, blit, grow, stamp

EMBLEM = 32
# The sigil's rim, line and heart in each frame.
PULSE = ("pu0 pu2 pu3", "pu1 pu3 pink", "pu1 pink white", "pu1 pu3 white")


def power_point() -> Image:
    """A ring and a star, and four flames that reach into the corners, where no creature covers them."""
    frames = []
    for colours in PULSE:
        quarter = stamp(grids()["sigil"], colours)
        blit(quarter, quarter.T.copy(), 0, 0)
        half = np.hstack([quarter, quarter[:, -2::-1]])
        sigil = np.pad(np.vstack([half, half[-2::-1]]), (0, 1))
        sigil[grow(sigil > 0) & (sigil == 0)] = COLOUR_INDEX[colours.split()[0]]
        frames.append(sigil)
    return np.hstack(frames)


def prison() -> Image:
    """A cage, with no bar before the face."""
    image = np.zeros((SIDE, SIDE), int)
    bar, rail = inked("bar"), inked("rail")
    for x in (13, 29):
        blit(image, inked("thin-bar").repeat(32, 0), x, 7)
    for x in (4, 36):
        blit(image, bar.repeat([1, 1, 1, 36], 0), x, 1)
    for y in (5, 37):
        blit(image, rail, 2, y)
    blit(image, inked("padlock"), 16, 31)
    return image


def sun() -> Image:
    """Eight long rays, and eight short ones between them."""
    canvas, middle = Canvas(EMBLEM, EMBLEM), EMBLEM / 2
    for first, reach, spread, material in ((1, 14.6, 0.3, "amber"), (0, 16.2, 0.33, "gold")):
        for ray in range(first, 16, 2):
            angle = ray * math.tau / 16
            corners = (9, angle - spread), (reach, angle), (9, angle + spread)
            points = [(middle + far * math.cos(turn), middle + far * math.sin(turn)) for far, turn in corners]
            canvas.poly(material, 3 - first, *points, edge=0)
    canvas.ramp[[0, -1]] = canvas.ramp[:, [0, -1]] = 0
    image = canvas.image()
    blit(image, inked("sun"), 6, 6)
    return image


def moon() -> Image:
    """A crescent in profile, on the dark of its disc."""
    return inked("moon")
