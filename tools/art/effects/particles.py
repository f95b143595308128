"""The small typed pictures that effects scatter, and the ways they move."""

import math
from pathlib import Path

import numpy as np

from tools.art.effects.frame import Frame
from tools.art.icons.inks import read_pictures
from tools.art.raster import Image

PICTURES = {
    name: picture
    for path in sorted(Path(__file__).with_name("grids").glob("*.txt"))
    for name, picture in read_pictures(path).items()
}


def spread(number: int, salt: int = 0) -> float:
    """A fixed value from 0 to 1. Successive numbers fall far apart, where chance would clump them."""
    return (0.5 + (number + 1) * (0.618034, 0.414214, 0.732051)[salt]) % 1


def sized(family: str, size: float) -> Image:
    """One of the pictures family_0, family_1 and so on, from the smallest at 0 to the largest at 1."""
    sizes = [picture for name, picture in PICTURES.items() if name.rpartition("_")[0] == family]
    return sizes[min(max(int(size * len(sizes)), 0), len(sizes) - 1)]


def mirrored(name: str) -> Image:
    """A symmetrical picture, of which the left half is typed."""
    return np.hstack([PICTURES[name], PICTURES[name][:, ::-1]])


def radiate(frame: Frame, family: str, count: int, radius: float, size: float, turn: float = 0.4) -> None:
    """Particles on a ragged circle round the centre."""
    for number in range(count):
        angle = turn + number * math.tau / count
        reach = radius * (0.75 + 0.25 * spread(number))
        frame.place(sized(family, size - 0.2 * (number % 2)), reach * math.cos(angle), reach * math.sin(angle))


def fountain(frame: Frame, family: str, count: int, base: float, reach: float, height: float, age: float) -> None:
    """Particles thrown up from (0, base), which have fallen back at age 1."""
    if not 0 < age < 1:
        return
    for number in range(count):
        across = (2 * number / (count - 1) - 1) * reach * (0.25 + 0.75 * age**0.7)
        up = height * (0.45 + 0.55 * spread(number)) * 4 * age * (1 - age)
        frame.place(
            sized(family, spread(number, 1) + 0.35 - age * 0.6),
            across,
            base - up + age * 9 * (spread(number, 2) - 0.5),
        )


def scatter(frame: Frame, family: str, count: int, reach: float, age: float, fall: float = 0) -> None:
    """Particles that burst from the centre at all speeds, slow down, sink by `fall` and shrink."""
    for number in range(count if age else 0):
        angle, out = number * 2.4 + 0.5, reach * (0.5 + 0.5 * spread(number, 1)) * (1 - 0.7 * (1 - age) ** 2.5)
        size = 0.85 + 0.5 * spread(number, 2) - age
        frame.place(sized(family, size), out * math.cos(angle), out * math.sin(angle) + fall * age**2)


def rise(frame: Frame, family: str, count: int, reach: float, base: float, height: float) -> None:
    """Particles that start one after another, float up, swell and shrink away."""
    for number in range(count):
        age = (frame.progress + 0.1 - 0.5 * number / (count - 1)) / 0.65
        if 0 < age < 1:
            up = height * (0.4 * spread(number, 1) + 0.6 * age)
            frame.place(sized(family, math.sin(age * math.pi) - 0.1), (2 * spread(number) - 1) * reach, base - up)
