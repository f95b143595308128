"""What armies bring along: fires and banners. All of it is animated."""

import math
import random

import numpy as np

from tools.art.canvas import Canvas
from tools.art.palette import COLOUR_INDEX as COLOUR
from tools.art.raster import blit
from tools.art.terrain.flames import BANDS, Tongue, flames
from tools.art.terrain.scenery.standing import oval, shadowed, stand
from tools.art.terrain.stamps import GRIDS
from tools.art.terrain.tile import FRAMES, Tile, rectangle


def campfire(scale: float, stones: str = "stone") -> Tile:
    """Flames in a ring of stones."""
    size = round(34 * scale)
    canvas, x, y = Canvas(size, size), size // 2, round(26 * scale)
    canvas.ball("wine", x, y, 10 * scale, 4 * scale, dim=2)
    count = round(9 * scale)
    for angle in sorted((0.15 + math.tau * stone / count for stone in range(count)), key=math.sin):
        place = x + 11 * scale * math.cos(angle), y - 1 + 4.5 * scale * math.sin(angle)
        canvas.rock(stones, *place, 2.8, 2.3, round(angle * 3))
    coals = np.hypot((canvas.x - x) / 9.5, (canvas.y - y + 1) / 3.4) < scale
    canvas.texture(canvas.put(coals, "wine", 2, edge=0), GRIDS["grain"])
    tongues = [
        (x + dx * scale, y + 1, height * scale, width * scale)
        for dx, height, width in ((0, 22, 6), (-5.5, 13, 4.2), (5.5, 15, 4.2))
    ]
    frames = []
    for frame in range(FRAMES):
        image = canvas.image()
        blit(image, flames(canvas.x, canvas.y, tongues, frame), 0, 0)
        image[8 - frame * 2, x - 6 + frame] = image[11 - frame * 2, x + 6 + frame] = COLOUR["go3"]
        frames.append(image)
    return stand(frames, oval(x, y - 1, round(11 * scale), round(6 * scale)), "fire")


def flare(height: int, seed: int, bands: str = BANDS) -> Tile:
    """A tall clump of flames, to stand on burning ground."""
    chance, canvas = random.Random(seed), Canvas(2 * height, height * 3 // 2)
    x, y = height, height * 3 // 2 - 2
    tongues: list[Tongue] = [(x, y, height, height * 0.32)]
    for side in (-0.14, 0.17, -0.28, 0.3):
        tall = height * (1 - 1.6 * abs(side)) * chance.uniform(0.8, 1.1)
        tongues.append((x + side * height, y - abs(side) * 10, tall, height * 0.19))
    frames = [flames(canvas.x, canvas.y, tongues, frame + seed, bands) for frame in range(FRAMES)]
    for frame, image in enumerate(frames):
        for side, lag in ((-0.3, 0), (0.25, 2)):
            stage = (frame + lag) % FRAMES
            image[y - height * 3 // 4 - stage * 3, round(x + side * height) + stage] = COLOUR["go3"]
    return stand(frames, oval(x, y - 4, height // 3, 4), "fire")


def banner(material: str, pole: str = "wood", foot: str = "stone", trim: str = "gold") -> Tile:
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
        canvas.put(cloth & ((abs(down) + abs(out - 8) < 3.6) | (out < 2)), trim, np.maximum(tone, 2), edge=0)
        canvas.poly(pole, 2 + (canvas.x < 7), *rectangle(6, 5, 2, 40))
        canvas.grid(GRIDS["finial"], 5, 1, {"g": trim})
        canvas.rock(foot, 7, 45, 4.5, 3, 2)
        frames.append(shadowed(canvas, 11, 47, 8, 3))
    return stand(frames, oval(7, 45, 4, 3))
