"""A painter that lights and outlines shapes. A pixel holds (ramp, tone); its colour is looked up last."""

import math
import random
from collections.abc import Mapping, Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from tools.art.palette import COLOUR_INDEX, GLOSSY, RAMP_COLOURS, RAMP_INDEX
from tools.art.raster import Cells, Field, Grid, Image, Mask, as_grid, grow, shift

Point = tuple[float, float]
Joint = tuple[float, float, float]  # x, y, radius
Tones = NDArray[np.int_]  # 0 outline, 1 shade, 2 body, 3 light, 4 glint

# The ramp that each letter of a grid stands for, unless the caller says otherwise.
LEGEND = {
    "s": "skin",
    "h": "wood",
    "m": "steel",
    "c": "blue",
    "g": "gold",
    "b": "bone",
    "w": "wood",
    "r": "red",
    "e": "fire",
}
UNLIT_MARKS = ["#", "o", "*"]


def double(grid: Cells) -> Cells:
    """Twice the size with rounded corners; eyes and teeth stay square."""
    padded = np.pad(grid, 1, constant_values=".")
    up, down, left, right = padded[:-2, 1:-1], padded[2:, 1:-1], padded[1:-1, :-2], padded[1:-1, 2:]
    roundable = (up != down) & (left != right) & ~np.isin(grid, UNLIT_MARKS)
    doubled = grid.repeat(2, 0).repeat(2, 1)
    for row, vertical in enumerate((up, down)):
        for column, horizontal in enumerate((left, right)):
            doubled[row::2, column::2] = np.where(roundable & (vertical == horizontal), vertical, grid)
    return doubled


class Canvas:
    """Paint back to front, facing right. `flip` mirrors the shape but not the light.

    `zoom` (1 or 2) multiplies the resolution and leaves coordinates alone. Painting methods return the
    mask they covered. `dim` darkens a part by that many tones, `edge` darkens what it touches.
    """

    def __init__(self, width: int = 32, height: int = 32, flip: bool = False, zoom: int = 1) -> None:
        self.flip = flip
        self.zoom = zoom
        self.ramp: NDArray[np.int_] = np.zeros((height * zoom, width * zoom), int)
        self.tone: Tones = np.zeros_like(self.ramp)
        centres = (np.indices(self.ramp.shape) + 0.5) / zoom
        self.y: Field = centres[0]
        self.x: Field = centres[1]

    def light(
        self, nx: Field | float, ny: Field | float, material: str, cuts: Sequence[float] = (0.12, 0.56, 0.9)
    ) -> Tones:
        """The tone of a surface with normal (nx, ny), lit from the upper left."""
        nz = np.sqrt(np.clip(1 - nx * nx - ny * ny, 0, 1))
        brightness = (0.48 if self.flip else -0.48) * nx - 0.68 * ny + 0.55 * nz
        tones: Tones = np.minimum(1 + np.digitize(brightness, cuts), 4 if material in GLOSSY else 3)
        return tones

    def put(self, mask: Mask, material: str | NDArray[np.int_], tone: Tones | int, edge: int = 1) -> Mask:
        """Paint a part. What lies behind it gets a contact line, darker still below and to the right."""
        if edge:
            rim = grow(mask) & ~mask
            cast = rim & (shift(mask, 0, 1) | shift(mask, -1 if self.flip else 1, 0))
            self.tone = np.maximum(self.tone - rim * edge - cast, 0)
        self.ramp = np.where(mask, RAMP_INDEX[material] if isinstance(material, str) else material, self.ramp)
        self.tone = np.where(mask, np.clip(tone, 0, 4), self.tone)
        return mask

    def ball(
        self,
        material: str,
        x: float,
        y: float,
        rx: float,
        ry: float | None = None,
        dim: int = 0,
        edge: int = 1,
    ) -> Mask:
        """A lit ellipsoid."""
        nx, ny = (self.x - x) / rx, (self.y - y) / (ry or rx)
        tone = np.maximum(self.light(nx, ny, material) - dim, 1)
        return self.put(nx * nx + ny * ny <= 1, material, tone, edge)

    def limb(self, material: str, *joints: Joint, dim: int = 0, edge: int = 1) -> Mask:
        """A lit, tapered tube through the joints."""
        nearest = np.full(self.x.shape, 9.0)
        nx, ny = np.zeros_like(nearest), np.zeros_like(nearest)
        for start, end in pairwise(joints):
            for x, y, radius in np.linspace(start, end, 16):
                u, v = (self.x - x) / radius, (self.y - y) / radius
                distance = u * u + v * v
                nx, ny = np.where(distance < nearest, u, nx), np.where(distance < nearest, v, ny)
                nearest = np.minimum(distance, nearest)
        return self.put(nearest <= 1, material, np.maximum(self.light(nx, ny, material) - dim, 1), edge)

    def inside(self, points: Sequence[Point]) -> Mask:
        """The mask of a polygon; nothing is painted."""
        mask = np.zeros(self.x.shape, bool)
        for (x0, y0), (x1, y1) in pairwise([*points, points[0]]):
            if y0 != y1:
                crossing = (x1 - x0) * (self.y - y0) / (y1 - y0) + x0
                mask ^= ((y0 > self.y) != (y1 > self.y)) & (self.x < crossing)
        return mask

    def poly(self, material: str, tone: Tones | int, *points: Point, edge: int = 1) -> Mask:
        """A flat polygon."""
        return self.put(self.inside(points), material, tone, edge)

    def line(self, material: str, tone: Tones | int, *points: Point, edge: int = 0) -> Mask:
        """A one-pixel line through the points, or a dot if there is only one."""
        mask = np.zeros(self.x.shape, bool)
        corners = np.floor(np.array(points) * self.zoom)
        for start, end in pairwise([corners[0], *corners]):
            for x, y in np.linspace(start, end, int(abs(start - end).max()) + 1).round().astype(int):
                mask[max(y, 0) : max(y + self.zoom, 0), max(x, 0) : max(x + self.zoom, 0)] = True
        return self.put(mask, material, tone, edge)

    def rock(self, material: str, x: float, y: float, rx: float, ry: float, seed: int = 0, dim: int = 0) -> Mask:
        """A chiselled lump: one flat top and a ring of seven flat facets."""
        chance = random.Random(seed)
        angles = [(corner + chance.uniform(-0.25, 0.25)) * math.tau / 7 for corner in range(7)]
        rim = [(x + rx * 1.1 * math.cos(angle), y + ry * 1.1 * math.sin(angle)) for angle in angles]
        tone = np.full(self.x.shape, 2)
        for start, end in pairwise([*rim, rim[0]]):
            nx, ny = ((start[0] + end[0]) / 2 - x) / rx, ((start[1] + end[1]) / 2 - y) / ry
            tone[self.inside([start, end, (x, y)])] = self.light(nx * 0.8, ny * 0.8, material, (0.1, 0.5, 0.9))
        tone[self.inside([(x + (u - x) * 0.55, y - ry * 0.15 + (v - y) * 0.55) for u, v in rim])] = 3
        return self.put(self.inside(rim), material, np.maximum(tone - dim, 1), 2)

    def texture(self, mask: Mask, pattern: str | Cells | Grid, depth: int = 1) -> None:
        """Repeat a small grid over a painted part: x is darker, + is lighter."""
        tile = as_grid(pattern).cells
        marks = tile[self.y.astype(int) % tile.shape[0], self.x.astype(int) % tile.shape[1]]
        change = depth * ((marks == "+") * 1 - (marks == "x"))
        self.tone = np.where(mask, np.clip(self.tone + change, 1, 4), self.tone)

    def grid(
        self,
        picture: str | Cells | Grid,
        x: float,
        y: float,
        legend: Mapping[str, str] | None = None,
        pivot: tuple[int, int] | None = None,
        turn: float = 0,
        edge: int = 1,
        fine: bool = False,
    ) -> Mask:
        """A typed part, its pivot on (x, y), turned clockwise by `turn` degrees.

        A letter is a material from the legend, lit automatically; its capital is one tone darker.
        `+` is a glint on the material to its left, `#` ink, `o` white, `*` a glow in the ramp of `e`.
        A `fine` grid is typed at the zoomed resolution.
        """
        legend = {**LEGEND, **(legend or {})}
        grid = as_grid(picture)
        typed = double(grid.cells) if self.zoom == 2 and not fine else grid.cells
        across, down = ((place + 0.5) / self.zoom - 0.5 if fine else place for place in pivot or grid.pivot)
        lowered = np.char.lower(typed)
        for row, column in zip(*np.nonzero(typed == "+"), strict=True):
            lowered[row, column] = lowered[row, column - 1]
        marks, letters = (self._place(part, x, y, (across, down), turn) for part in (typed, lowered))

        ramp, tone = np.zeros_like(self.ramp), np.zeros_like(self.ramp)
        unlit = np.isin(marks, UNLIT_MARKS)
        for letter in set(letters.flat) - {".", *UNLIT_MARKS}:
            patch, material = letters == letter, legend[letter]
            lit = self._light_patch(patch, unlit, material)
            ramp[patch] = RAMP_INDEX[material]
            tone[patch] = np.maximum(lit - np.char.isupper(marks), 1)[patch]
        tone[marks == "+"] = 4
        for mark, material in (("#", "ink"), ("o", "white"), ("*", legend["e"])):
            ramp[marks == mark], tone[marks == mark] = RAMP_INDEX[material], 3
        return self.put(marks != ".", ramp, tone, edge)

    def image(self, outline: bool = True) -> Image:
        """Palette indexes. The outline is a part's own darkest tone above and left, ink elsewhere."""
        ramp, tone = (layer[:, ::-1] if self.flip else layer for layer in (self.ramp, self.tone))
        image: Image = RAMP_COLOURS[ramp, tone]
        if outline:
            rim = grow(ramp > 0) & (ramp == 0)
            image[rim] = COLOUR_INDEX["ink"]
            for dx, dy in ((-1, 0), (0, -1)):
                neighbour = shift(ramp, dx, dy)
                image = np.where(rim & (neighbour > 0), RAMP_COLOURS[neighbour, 0], image)
        return image

    def _place(self, typed: Cells, x: float, y: float, pivot: Point, turn: float) -> Cells:
        """The cell that falls on each pixel of the canvas."""
        u, v = self.x - round(x) - 0.5, self.y - round(y) - 0.5
        cos, sin = math.cos(math.radians(turn)), math.sin(math.radians(turn))
        columns = np.floor((u * cos + v * sin + pivot[0] + 0.5) * self.zoom).astype(int)
        rows = np.floor((v * cos - u * sin + pivot[1] + 0.5) * self.zoom).astype(int)
        within = (columns >= 0) & (rows >= 0) & (columns < typed.shape[1]) & (rows < typed.shape[0])
        return np.where(within, typed[rows * within, columns * within], ".")

    def _light_patch(self, patch: Mask, unlit: Mask, material: str) -> Tones:
        """Light one material of a grid as a cushion with a bevelled rim."""
        if material == "skin":  # Faces stay flat, or the eyes drown.
            return np.full(patch.shape, 3)
        solid = (patch | unlit) * 1.0
        nx = (self.x - self.x[patch].mean()) / (np.ptp(self.x[patch]) / 2 + 1) * 0.55
        ny = (self.y - self.y[patch].mean()) / (np.ptp(self.y[patch]) / 2 + 1) * 0.45
        nx += 0.35 * (shift(solid, 1, 0) - shift(solid, -1, 0))
        ny += 0.35 * (shift(solid, 0, 1) - shift(solid, 0, -1))
        return np.minimum(self.light(nx, ny, material, (-0.05, 0.45, 2)), 3)
