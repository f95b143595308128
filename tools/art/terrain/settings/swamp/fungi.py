"""Toadstools, and the fireflies that dance round them."""

import math
import random

import numpy as np

from tools.art.canvas import Canvas
from tools.art.raster import blit, stamp
from tools.art.terrain.ground.patches import Patch
from tools.art.terrain.scenery.standing import planted, stand
from tools.art.terrain.stamps import GRIDS, stamps
from tools.art.terrain.tile import FRAMES, SIZE, Tile

SPOTS = ((-0.55, -0.35, 0.17), (-0.05, -0.7, 0.14), (0.15, -0.2, 0.19), (0.65, -0.35, 0.12), (-0.3, 0.02, 0.09))


def toadstool(material: str, radius: int, height: int, lean: int) -> Tile:
    """A spotted cap over its gills, on a stalk with a frill."""
    canvas, girth = Canvas(60, 68), radius / 5 + 0.6
    x, y = 27 + lean, 60 - height
    canvas.limb("bone", (27, 58, girth * 1.3), (27 - lean / 3, 58 - height / 3, girth), (x, y, girth * 0.8))
    canvas.ball("bone", 27 + lean / 3, y + height * 0.42, girth * 1.5, 1.8)
    canvas.texture(canvas.ball("tan", x, y + 2, radius * 0.88, radius * 0.33, dim=1, edge=2), GRIDS["boards"])
    u, v = (canvas.x - x) / radius, (canvas.y - y - (canvas.x - x) * lean / 40) / (radius * 0.8)
    cap = u * u + np.where(v < 0, v, v * 4) ** 2 < 1
    canvas.put(cap, material, canvas.light(u * 0.9, v * 0.9 + 0.15, material), edge=1)
    for across, down, size in SPOTS:
        canvas.put(cap & (np.hypot(u - across, v - down) < size), "cream", 3 - (across > 0.5), edge=0)
    canvas.grid(GRIDS["small_toadstool"], 29 + girth, 54, {"c": material})
    return planted(canvas, 28, 60, round(girth + 4), 3)


def fairy_ring() -> Patch:
    """Small caps in a circle."""
    image, caps = np.zeros((2 * SIZE, 2 * SIZE), int), stamps("cap", "mo1 ro3 pu3 pink")
    for step in range(13):
        angle = step * math.tau / 13
        blit(image, caps[step % len(caps)], round(29 + 27 * math.cos(angle)), round(29 + 18 * math.sin(angle)))
    return Patch([image])


def fireflies(seed: int) -> Tile:
    """Each circles and winks at its own time."""
    chance = random.Random(seed)
    swarm = [
        (column * 10 + chance.randint(2, 7), chance.randint(2, 30), chance.randrange(FRAMES)) for column in range(5)
    ]
    frames = []
    for frame in range(FRAMES):
        image = np.zeros((40, 56), int)
        for x, y, lag in swarm:
            stage = (frame + lag) % FRAMES
            light = stamp(GRIDS[f"glint-{(1, 2, 2, 1)[stage]}"], "go3 white")
            blit(image, light, x + (0, 1, 2, 1)[stage], y + (0, -1, 0, 1)[stage])
        frames.append(image)
    return stand(frames, None)
