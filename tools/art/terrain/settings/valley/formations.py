"""What stands in the valley by nature: crystals, spires, an arch, a pine. And cairns."""

import random

import numpy as np

from tools.art.canvas import Canvas
from tools.art.terrain.foliage import foliage
from tools.art.terrain.scenery.standing import animated, oval, over_shadow, planted, stand
from tools.art.terrain.stamps import GRIDS
from tools.art.terrain.tile import Tile

# Where each is rooted, its tip, and half its width; back to front.
PRISMS = ((-5, -14, 21, 3.4), (5, 12, 25, 3.6), (0, -2, 35, 5), (8, 18, 11, 2.8), (-6, -16, 8, 2.4), (2, 5, 14, 3))


def crystals(material: str, scale: float, flip: bool = False) -> Tile:
    """A cluster of prisms. A sparkle leaps from tip to tip."""

    def draw(frame: int) -> Canvas:
        canvas = Canvas(64, 60, flip)
        for root, out, height, radius in PRISMS:
            _prism(
                canvas,
                material,
                np.array([32 + root * scale, 51]),
                np.array([out - root, -height]) * scale,
                radius * scale**0.7,
            )
        for index, (x, radius) in enumerate(((-9, 4), (9, 3.6), (-1, 3.4))):
            canvas.rock("slate", 32 + x * scale, 51 + index / 2, radius * scale**0.5, 2.6, index)
        _, out, height, _ = PRISMS[frame]
        if frame < 3:
            canvas.grid(GRIDS["sparkle"], 32 + out * scale * 0.8, 51 - height * scale * 0.72, edge=0)
        return canvas

    return animated(draw, 32, 50, round(11 * scale), round(4.5 * scale))


def _prism(canvas: Canvas, material: str, root: np.ndarray, axis: np.ndarray, radius: float) -> None:
    length = float(np.hypot(*axis))
    (u, v), x, y = axis / length, canvas.x - root[0], canvas.y - root[1]
    along, across = x * u + y * v, (y * u - x * v) / radius * (-1 if canvas.flip else 1)
    point = (length - along) / (radius * 1.6)
    mask = (along > -1) & (abs(across) < np.minimum(point, 0.75 + 0.25 * along / length))
    facet = across / np.clip(point, 0.1, 1)
    tone = 3 - (facet > -0.3) - (facet > 0.4) + (point < 1) * (facet < 0.4)
    canvas.put(mask, material, np.where((abs(facet + 0.3) < 0.13) & (along > length * 0.4), 4, tone), edge=2)


def spire(height: int, seed: int) -> Tile:
    """A needle of rock with two lesser ones."""
    canvas, chance = Canvas(52, 88), random.Random(seed)
    for x, foot, tall, radius in ((31, 76, height * 0.6, 8), (21, 78, height, 11), (11, 80, height * 0.35, 6)):
        rows = np.arange(88)
        left, right, ridge = (
            np.repeat([chance.uniform(-1.4, 1.4) for _ in range(22)], run)[:88, None] for run in (7, 9, 5)
        )
        rise = ((foot - rows) / tall)[:, None]
        reach = radius * np.clip(1 - rise, 0, 1) ** 0.6
        across = canvas.x - x - rise * 2
        mask = (across > left * (reach > 3) - reach) & (across < reach + right * (reach > 3)) & (reach > 0)
        mask &= canvas.y < foot + 2 - abs(across) / 3
        ledge = ((canvas.y + across * 0.5 + seed * 3) % 13).astype(int)
        tone = 3 - (across > ridge - reach * 0.4) - (across > ridge + reach * 0.2)
        canvas.put(mask, "slate", np.clip(tone - (ledge == 0) + (ledge == 1) + (rise > 0.85), 1, 4), edge=2)
    canvas.rock("slate", 30, 80, 4, 3, seed)
    return planted(canvas, 21, 77, 15, 5)


def arch() -> Tile:
    """Characters pass under it, between two feet that are 52 pixels apart."""
    canvas = Canvas(124, 96)
    half = ((39, 77, 13, 10), (39, 64, 10, 10), (38, 51, 9, 10), (35, 39, 11, 10), (27, 28, 13, 10), (13, 21, 13, 8))
    for index, (x, y, rx, ry) in enumerate(half):
        for side in (1, -1):
            lump = canvas.rock(
                "slate", 57 + side * x, y + (side > 0) * (index > 2) * 3, rx + 1, ry + 1, index * 2 + side
            )
            canvas.texture(lump, GRIDS["pitting"])
    canvas.texture(canvas.rock("slate", 56, 18, 12, 9, 5), GRIDS["pitting"])
    for x, y in ((28, 19), (49, 9), (72, 17), (10, 70)):
        canvas.grid(GRIDS["moss"], x, y, {"h": "willow"}, edge=0)
    shadow = np.hypot((abs(canvas.x - 62) - 39) / 18, (canvas.y - 85) / 6) < 1
    shadow |= (abs(canvas.x - 62) < 30) & (abs(canvas.y - 87) < 2)
    return stand([over_shadow(canvas, shadow)], oval(18, 82, 13, 6), also=[oval(96, 82, 13, 6)])


def cairn() -> Tile:
    """Flat stones, and a stick with a rag that marks the way."""

    def draw(frame: int) -> Canvas:
        canvas = Canvas(38, 50)
        canvas.line("wood", 3, (15, 20), (15, 5))
        flutter = (0, 1, 2, 1)[frame]
        canvas.poly("gold", 3, (16, 5), (21, 7 - flutter), (27, 6 + flutter), (21, 11 - flutter), (16, 10), edge=0)
        stones = ((10, 39, 7, 4), (21, 40, 6, 4), (15, 34, 9, 3.5), (16, 29, 7, 3), (15, 24, 5.5, 3), (15, 20, 4, 2.5))
        for index, stone in enumerate(stones):
            canvas.rock(("slate", "bone")[index % 2], *stone, index)
        return canvas

    return animated(draw, 15, 40, 11, 4)


def bent_pine() -> Tile:
    """The wind has combed it to the right."""
    canvas = Canvas(68, 68)
    for bough in (
        ((17, 56, 2.6), (9, 61, 1)),
        ((18, 56, 2.6), (27, 61, 1)),
        ((19, 42, 2), (32, 41, 1.5), (44, 37, 1)),
        ((21, 35, 1.6), (12, 29, 1)),
        ((18, 58, 4), (16, 47, 3.2), (23, 33, 2.6), (26, 22, 2), (35, 14, 1.2)),
    ):
        canvas.texture(canvas.limb("rust", *bough, edge=0), GRIDS["bark"])
    for x, y, count in ((38, 35, 3), (10, 27, 2), (36, 23, 3), (24, 13, 4)):
        foliage(
            canvas,
            "spruce",
            [(x + 7 * step, y + step % 2, 6.5 - step * 0.5, step * 0.2 - 0.3) for step in reversed(range(count))],
            x,
        )
    return planted(canvas, 18, 58, 7, 4)
