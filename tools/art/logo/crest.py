"""The crest: a crowned shield with a war horn, on crossed swords, between the parties' banners.

Words cover its middle, so what matters is at the top and the bottom.
"""

import math

import numpy as np

from tools.art.canvas import Canvas, Point
from tools.art.logo.metal import GRIDS, bevel, curve, distance
from tools.art.palette import COLOUR_INDEX as COLOUR
from tools.art.raster import Image, Mask, blit, grow, shift

WIDTH, HEIGHT = 440, 170
MIDDLE = WIDTH // 2
SHIELD = "0,34 ~30,42 56,30 66,44 ~62,60 63,90 ~62,146 0,167"
CROWN = "0,5 9,24 19,9 25,26 38,14 31,38 ~16,36 0,36"
BORDER = 7


def crest() -> Image:
    canvas = Canvas(WIDTH, HEIGHT)
    _banner(canvas, -1, "navy")
    _banner(canvas, 1, "wine")
    for side in (-1, 1):
        _sword(canvas, (MIDDLE + side * 118, 158), (MIDDLE - side * 128, 3))
    _shield(canvas, _mirrored(canvas, SHIELD))
    for x, y in ((55, 36), (59, 62), (59, 88), (54, 115), (40, 139), (20, 154), (38, 40)):
        for side in (-1, 1):
            canvas.ball("steel", MIDDLE + side * x, y, 2.1)
    _crown(canvas)
    _horn(canvas)
    image: Image = grow(grow(canvas.ramp > 0)) * COLOUR["ink"]
    blit(image, canvas.image(outline=False), 0, 0)
    return image


def icon() -> Image:
    """The shield and the horn alone."""
    canvas = Canvas()
    shield = _mirrored(canvas, "0,1 ~7,4 14,2 14,15 ~14,26 0,31")
    _cast(canvas, shield, "gold", 1)
    for half, material in ((canvas.x < 16, "navy"), (canvas.x > 16, "wine")):
        canvas.put(~grow(grow(~shield)) & half, material, 2 + (canvas.y < 17), edge=0)
    canvas.grid(GRIDS["horn"], 5, 7, {"b": "snow", "w": "umber"}, edge=3)
    return canvas.image()


def _mirrored(canvas: Canvas, right_half: str) -> Mask:
    middle = canvas.x.shape[1] / 2
    mask = canvas.inside([(middle + x, y) for x, y in curve(right_half)])
    return mask | mask[:, ::-1]


def _cast(canvas: Canvas, mask: Mask, material: str, width: int, face: int = 2) -> None:
    rim, facing = bevel(mask, width)
    canvas.put(mask, material, np.where(rim, 1 + np.digitize(facing, (-0.3, 0.1, 0.75)), face), edge=4)


def _banner(canvas: Canvas, side: int, material: str) -> None:
    out = (canvas.x - MIDDLE) * side
    phase = out / 13 + canvas.y / 45
    down = canvas.y - 86 - 7 * np.sin(out / 13 + 2.2) * np.minimum(out / 150, 1)
    reach = 40 + out / 13
    cloth = (out > 0) & (abs(down) < reach) & (out < 176 + abs(down) * 0.76)
    dither = np.indices(cloth.shape).sum(0) % 2 * 0.2 - 0.1
    fold = np.digitize(-side * np.cos(phase + 0.4) + dither, (-0.72, 0.45))
    canvas.put(cloth, material, 1 + fold)
    inset = distance(~(cloth | (out <= 0)), 9)
    canvas.put(cloth & (inset > 3.5) & (inset < 4.6), material, 0, edge=0)
    canvas.put(cloth & (inset <= 3.5), "gold", 1 + fold, edge=0)
    canvas.put(cloth & (inset > 6.5) & (inset < 8.1), material, 2 + fold, edge=0)


def _sword(canvas: Canvas, pommel: Point, tip: Point) -> None:
    length = math.dist(pommel, tip)
    dx, dy = (tip[0] - pommel[0]) / length, (tip[1] - pommel[1]) / length
    along = (canvas.x - pommel[0]) * dx + (canvas.y - pommel[1]) * dy
    above = ((canvas.x - pommel[0]) * dy - (canvas.y - pommel[1]) * dx) * np.sign(dx)
    half = np.minimum(10, (length - along) * 0.42)
    gleam = (along + above * 1.5 - length) % 62
    tone = np.where(above > 0, 3, 1) + ((gleam < 9) | (abs(gleam - 14) < 1.5))
    tone = np.select([above > half - 1.6, above < 1.4 - half, abs(above) < 0.7], [4, 2, 4], tone)
    canvas.put((along > 34) & (abs(above) < half), "steel", tone, edge=4)
    grip = (along > 0) & (along < 34) & (abs(above) < 4.4)
    canvas.put(grip, "wood", np.where((along + above * 0.6) % 5 < 1.3, 0, 1 + np.digitize(above, (-2, 1))), edge=4)
    guard = np.hypot(along - 34 - above**2 / 75, np.maximum(abs(above) - 21, 0)) < 3.4 + abs(above) / 16
    _cast(canvas, guard | (abs(along - 36) + abs(above) < 10), "gold", 2, 3)
    canvas.ball("scarlet", pommel[0] + dx * 36, pommel[1] + dy * 36, 3.6, edge=2)
    canvas.ball("gold", *pommel, 7.5, edge=4)


def _shield(canvas: Canvas, shape: Mask) -> None:
    field = shape & (distance(~shape, BORDER + 1) > BORDER)
    _cast(canvas, shape, "gold", 2)
    across = canvas.x - MIDDLE
    rays = np.cos(np.arctan2(across, canvas.y - 128) * 14) > 0.1
    tone = np.where(shift(field, 3, 4), 1 + rays, 1)
    canvas.put(field & (across < 0), "navy", tone, edge=0)
    canvas.put(field & (across > 0), "wine", tone, edge=0)
    canvas.tone[grow(field) & ~field] = 0


def _crown(canvas: Canvas) -> None:
    canvas.ball("wine", MIDDLE, 28, 28, 14, edge=4)
    _cast(canvas, _mirrored(canvas, CROWN), "gold", 2, 3)
    _cast(canvas, _mirrored(canvas, "0,31 ~18,31 33,34 32,44 ~18,41 0,41"), "gold", 2)
    for x, y, material in ((0, 36, "teal"), (14, 36.5, "scarlet"), (26, 38, "ice")):
        for side in (-1, 1):
            canvas.ball(material, MIDDLE + side * x, y, 2.9, edge=1)
    for x, y in ((0, 6), (19, 9), (38, 14)):
        for side in (-1, 1):
            canvas.ball("snow", MIDDLE + side * x, y, 3.4, edge=2)


def _horn(canvas: Canvas) -> None:
    """An ox's horn with gold bands, its bell to the right."""
    spine = curve("-52,112 ~-8,164 40,119")
    joints = [(MIDDLE + x, y, 3 + 11.5 * (index / (len(spine) - 1)) ** 1.7) for index, (x, y) in enumerate(spine)]
    body = canvas.limb("bone", *joints, edge=4)
    canvas.tone[body] += 1
    for index in (1, 4, 7):
        (x, y, _), (next_x, next_y, _) = joints[index : index + 2]
        along = ((canvas.x - x) * (next_x - x) + (canvas.y - y) * (next_y - y)) / math.hypot(next_x - x, next_y - y)
        canvas.put(grow(body) & (abs(along) < 2.6), "gold", np.where(body, canvas.tone, 1), edge=1)
    canvas.ball("gold", *joints[0][:2], 4, edge=2)
    x, y, _ = joints[-1]
    along, across = (canvas.x - x - canvas.y + y) * 0.707 - 5, (canvas.x - x + canvas.y - y) * 0.707
    _cast(canvas, np.hypot(along / 10, across / 18) < 1, "gold", 2, 3)
    canvas.put(np.hypot((along - 1) / 5.5, across / 13) < 1, "umber", 1 + (along < -1.5), edge=1)
