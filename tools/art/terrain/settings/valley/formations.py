"""What stands in the valley by nature: crystals, spires, an arch, a pine. And cairns."""

import random

import numpy as np

from tools.art.canvas import Canvas
from tools.art.raster import Field, shift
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


def _prism(canvas: Canvas, material: str, root: Field, axis: Field, radius: float) -> None:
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
    x, y = canvas.x - 57, canvas.y
    outer = [(3, 85), (6, 66), (11, 60), (9, 44), (14, 37), (12, 22), (22, 11), (44, 7), (58, 12), (76, 13)]
    outer += [(84, 19), (98, 22), (104, 34), (102, 46), (107, 58), (105, 68), (111, 84), (98, 88), (84, 86)]
    inner = [(86, 70), (83, 58), (84, 49), (74, 38), (60, 33), (45, 33), (34, 42), (33, 56), (29, 66), (31, 85)]
    rock = canvas.inside([*outer, *inner, (18, 88)])
    bed = (y + x * 0.12 + 2 * np.sin(x / 7)).astype(int)
    lit, dark = ~shift(rock, 6, 2) & (x < 40), ~shift(rock, -7, -5) & (y < 80) | ~shift(rock, -7, 0)
    tone = 2 + lit - dark - (bed % 12 == 0) + (bed % 12 == 1) - ((x + bed // 12 * 7 + y // 5).astype(int) % 19 == 0)
    canvas.put(rock, "slate", np.clip(tone, 0, 3))
    cap = rock & (y < 30) & ~shift(rock, 0, 7)
    canvas.put(cap, "slate", 3)
    canvas.put(cap & ~shift(rock, 0, 4) & (abs(x + 12) < 26 + y % 3 * 2), "white", 3, edge=0)
    for index, (across, down, radius) in enumerate(((9, 85, 6), (27, 87, 4), (102, 86, 6))):
        canvas.rock("slate", across, down, radius, radius * 0.7, index)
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
