"""Turns a mask into collision polygons with few enough points to edit in Tiled."""

import math
from itertools import pairwise

import numpy as np

from tools.art.raster import Mask
from tools.art.terrain.tile import Polygon

TOLERANCE = 1.2
SMALLEST_AREA = 6


def outline(mask: Mask) -> tuple[Polygon, ...]:
    """One polygon for each patch of the mask. Holes are filled and specks dropped."""
    height, width = mask.shape
    polygons = []
    for loop in _boundaries(mask):
        if _area(loop) < SMALLEST_AREA:
            continue
        # Points on the border stay put, or a crack would open between neighbouring tiles.
        fixed = [index for index, (x, y) in enumerate(loop) if x in (0, width) or y in (0, height)]
        fixed = sorted({0, *(fixed if len(fixed) > 1 else [len(loop) // 2]), len(loop)})
        closed = [*loop, loop[0]]
        polygon = [point for start, end in pairwise(fixed) for point in _simplify(closed[start : end + 1])]
        if len(polygon) > 2:
            polygons.append(polygon)
    return tuple(polygons)


def _boundaries(mask: Mask) -> list[Polygon]:
    """The turning points of each boundary: clockwise round a patch, anticlockwise round a hole."""
    padded = np.pad(mask, 1)
    steps: dict[tuple[int, int], Polygon] = {}
    for y, x in np.argwhere(mask).tolist():
        corners = [(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1), (x, y)]
        for side, (dx, dy) in enumerate(((0, -1), (1, 0), (0, 1), (-1, 0))):
            if not padded[y + dy + 1, x + dx + 1]:
                steps.setdefault(corners[side], []).append(corners[side + 1])
    loops = []
    for start in sorted(steps):
        while steps[start]:
            loop = [start]
            while (point := steps[loop[-1]].pop()) != start:
                loop.append(point)
            neighbours = zip([loop[-1], *loop], loop, [*loop[1:], start], strict=False)
            loops.append([here for a, here, b in neighbours if a[0] != b[0] and a[1] != b[1]])
    return loops


def _area(loop: Polygon) -> float:
    """Negative for a hole."""
    return sum(a[0] * b[1] - b[0] * a[1] for a, b in zip(loop, [*loop[1:], loop[0]], strict=True)) / 2


def _simplify(line: Polygon) -> Polygon:
    """Douglas-Peucker. The last point is left off, for the next line starts with it."""
    (x0, y0), (x1, y1) = line[0], line[-1]
    length = math.hypot(x1 - x0, y1 - y0) or 1
    errors = [abs((x1 - x0) * (y - y0) - (y1 - y0) * (x - x0)) / length for x, y in line]
    worst = errors.index(max(errors))
    if errors[worst] <= TOLERANCE:
        return line[:1]
    return _simplify(line[: worst + 1]) + _simplify(line[worst:])
