"""What armies bring along: fires and banners. All of it is animated."""

import math

import numpy as np

from tools.art.canvas import Canvas
from tools.art.palette import COLOUR_INDEX as COLOUR
from tools.art.raster import blit
from tools.art.terrain.flames import flames
from tools.art.terrain.scenery.standing import oval, shadowed, stand
from tools.art.terrain.stamps import GRIDS
from tools.art.terrain.tile import FRAMES, Tile, rectangle


def campfire(scale: float) -> Tile:
    """Flames in a ring of stones."""
    size = round(34 * scale)
    canvas, x, y = Canvas(size, size), size // 2, round(26 * scale)
    canvas.ball("wine", x, y, 10 * scale, 4 * scale, dim=2)
    count = round(9 * scale)
    for angle in sorted((0.15 + math.tau * stone / count for stone in range(count)), key=math.sin):
        place = x + 11 * scale * math.cos(angle), y - 1 + 4.5 * scale * math.sin(angle)
        canvas.rock("stone", *place, 2.8, 2.3, round(angle * 3))
    tongues = [
        (x + dx * scale, y + 1, height * scale, width * scale)
        for dx, height, width in ((0, 22, 6), (-4.5, 13, 3.6), (4.5, 15, 3.6))
    ]
    frames = []
    for frame in range(FRAMES):
        image = canvas.image()
        blit(image, flames(canvas.x, canvas.y, tongues, frame), 0, 0)
        image[8 - frame * 2, x - 6 + frame] = image[11 - frame * 2, x + 6 + frame] = COLOUR["go3"]
        frames.append(image)
    return stand(frames, oval(x, y - 1, round(11 * scale), round(6 * scale)), "fire")


def banner(material: str) -> Tile:
    """A swallow-tailed flag that streams to the right."""
    frames = []
    for frame in range(FRAMES):
        canvas = Canvas(36, 52)
        out = canvas.x - 8
        phase = out / 3.2 - frame * math.tau / FRAMES
        down = canvas.y - 14 - np.sin(phase) * np.minimum(out / 7, 1.7) - out / 12
        cloth = (out > 0) & (abs(down) < 6.5 - out / 12) & (out < 17 + abs(down) * 1.6)
        tone = 2 + (np.cos(phase) > 0.6) - (np.cos(phase) < -0.6)
        canvas.put(cloth, material, tone)
        canvas.put(cloth & ((abs(down) + abs(out - 8) < 3.6) | (out < 2)), "gold", np.maximum(tone, 2), edge=0)
        canvas.poly("wood", 2 + (canvas.x < 7), *rectangle(6, 5, 2, 40))
        canvas.grid(GRIDS["finial"], 5, 1)
        canvas.rock("stone", 7, 45, 4.5, 3, 2)
        frames.append(shadowed(canvas, 11, 47, 8, 3))
    return stand(frames, oval(7, 45, 4, 3))
