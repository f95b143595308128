"""The field, one byte for each pixel, and the shapes that are painted on it."""

import re
from collections.abc import Iterator, Sequence
from enum import IntEnum
from itertools import pairwise
from math import ceil
from operator import add

WIDTH, HEIGHT = 640, 480
BORDER = 16
FLOOR = HEIGHT - 48
"""Below this lies the status bar."""

Outline = Sequence[tuple[float, float]]


class Terrain(IntEnum):
    GROUND = 0
    OBSTACLE = 1
    WATER = 2
    FIRE = 3


def spans(outline: Outline) -> Iterator[tuple[int, int]]:
    """The runs of pixels whose centres lie in a polygon, each as a start and an end in the field's bytes."""
    crossings: list[int] = []
    for start, end in pairwise([*outline, outline[0]]):
        (x0, y0), (x1, y1) = (start, end) if start[1] < end[1] else (end, start)
        rows = range(max(ceil(y0 - 0.5), 0), min(ceil(y1 - 0.5), HEIGHT))
        if x0 == x1:
            x = min(max(ceil(x0 - 0.5), 0), WIDTH)
            crossings += range(rows.start * WIDTH + x, rows.stop * WIDTH + x, WIDTH)
        elif rows:
            xs = [ceil(x0 + (x1 - x0) * (y + 0.5 - y0) / (y1 - y0) - 0.5) for y in rows]
            if not (0 <= x0 <= WIDTH and 0 <= x1 <= WIDTH):
                xs = [min(max(x, 0), WIDTH) for x in xs]
            crossings += map(add, xs, range(rows.start * WIDTH, rows.stop * WIDTH, WIDTH))
    crossings.sort()  # each row has an even number of them
    return zip(crossings[::2], crossings[1::2], strict=True)


def edge_rows(outline: Outline) -> float:
    """At most how many crossings `spans` has to work out."""
    ys = [y for _, y in outline]
    return sum(min(abs(y1 - y0), HEIGHT) for y0, y1 in pairwise([*ys, ys[0]]))


def paint(field: bytearray, outline: Outline, terrain: Terrain) -> None:
    byte = bytes([terrain])
    for start, end in spans(outline):
        field[start:end] = byte * (end - start)


def rectangle(x: float, y: float, width: float, height: float) -> Outline:
    return (x, y), (x + width, y), (x + width, y + height), (x, y + height)


def middle_of(outline: Outline) -> tuple[int, int]:
    xs, ys = zip(*outline, strict=True)
    return round((min(xs) + max(xs)) / 2), round((min(ys) + max(ys)) / 2)


def paint_border(field: bytearray) -> None:
    wall = bytes([Terrain.OBSTACLE])
    field[: BORDER * WIDTH] = wall * (BORDER * WIDTH)
    field[FLOOR * WIDTH :] = wall * ((HEIGHT - FLOOR) * WIDTH)
    for x in (*range(BORDER), *range(WIDTH - BORDER, WIDTH)):
        field[x::WIDTH] = wall * HEIGHT


def sketch(field: bytes, cell_px: int = 16) -> list[str]:
    """The field as text: one character for the centre of each cell."""
    half = cell_px // 2
    return [
        "".join(".#~^"[byte] for byte in field[y * WIDTH + half : (y + 1) * WIDTH : cell_px])
        for y in range(half, HEIGHT, cell_px)
    ]


def nearest_ground(field: bytes, x: int, y: int) -> tuple[int, int]:
    """To within a few pixels; the point itself if it is ground, or if there is none."""
    spots = [(x, y), *((u, v) for v in range(2, HEIGHT, 4) for u in range(2, WIDTH, 4))]
    ground = (spot for spot in spots if field[spot[1] * WIDTH + spot[0]] == Terrain.GROUND)
    return min(ground, key=lambda spot: (spot[0] - x) ** 2 + (spot[1] - y) ** 2, default=(x, y))


def open_area(field: bytes, x: int, y: int) -> bytes:
    """1 for each pixel of ground that is joined to (x, y) without fire or water between."""
    unvisited = bytearray(field)
    reached = bytearray(len(field))
    ground = re.compile(b"\0+")
    seeds = [y * WIDTH + x]
    while seeds:
        run = ground.match(unvisited, seeds.pop())
        if run is None:
            continue
        start, end = run.span()
        while not unvisited[start - 1]:
            start -= 1
        unvisited[start:end] = reached[start:end] = b"\1" * (end - start)
        for step in (-WIDTH, WIDTH):
            seeds += (near.start() for near in ground.finditer(unvisited, start + step, end + step))
    return bytes(reached)
