"""One frame of an effect, and the strip that the frames make."""

import math
from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from tools.art.palette import COLOUR_INDEX
from tools.art.raster import Field, Image, Mask, blit, grow

# Heights on the character that an effect is centred on.
FEET = 13
CROWN = -13


class Frame:
    """A square picture with (0, 0) at its centre, which knows its place in the animation."""

    def __init__(self, side: int, index: int, count: int) -> None:
        self.index = index
        self.count = count
        self.progress = index / (count - 1) if count > 1 else 0.0
        # One full turn over the strip, so that whatever follows it loops without a jump.
        self.phase = math.tau * index / count
        self.image: Image = np.zeros((side, side), int)
        centres = np.indices((side, side)) + 0.5 - side / 2
        self.y: Field = centres[0]
        self.x: Field = centres[1]

    def key(self, *values: float) -> float:
        """The value for this frame, of keys spread evenly from the first frame to the last."""
        return float(np.interp(self.progress, np.linspace(0, 1, len(values)), values))

    def beat(self, first: int, *values: float) -> float:
        """The value for this frame, of one for each frame from `first` on; 0 before and after them."""
        return values[self.index - first] if 0 <= self.index - first < len(values) else 0

    def age(self, first: float, frames: float) -> float:
        """The age, above 0 and below 1, of something that shows for some frames; 0 while it does not."""
        age = (self.index - first + 1) / (frames + 1)
        return age if 0 < age < 1 else 0

    def ages(self, alive: int, offset: float = 0) -> Iterator[float]:
        """The ages, 0 to 1, of a looping stream's particles: each takes the next one's place in a loop."""
        for particle in range(alive):
            yield (particle + offset + self.index / self.count) / alive % 1

    def fill(self, mask: Mask, colour: str, rim: str | None = None) -> None:
        """Paint a mask, and a line round it if `rim` names a colour."""
        if rim:
            self.image[grow(mask)] = COLOUR_INDEX[rim]
        self.image[mask] = COLOUR_INDEX[colour]

    def bands(self, field: Field, colours: str, rim: str | None = None) -> None:
        """Paint where a field is positive, in even bands from the first colour at 0 to the last at 1."""
        names = colours.split()
        for step, name in enumerate(names):
            self.fill(field > step / len(names), name, None if step else rim)

    def pass_behind(self) -> None:
        """Effects lie over the character, so erase what is painted so far from where its body is."""
        self.image[abs(self.x / 9) ** 3 + abs(self.y / 13.5) ** 3 < 1] = 0

    def place(self, picture: Image, x: float, y: float) -> None:
        """Lay a picture with its centre on (x, y)."""
        height, width = picture.shape
        half = len(self.image) / 2
        blit(
            self.image,
            picture,
            math.floor(half + x - width / 2 + 0.5),
            math.floor(half + y - height / 2 + 0.5),
        )


class Effect(NamedTuple):
    """How to draw a frame, its side in pixels, and the number of frames."""

    draw: Callable[[Frame], None]
    side: int
    frames: int

    def strip(self) -> Image:
        """All the frames, left to right."""
        frames = [Frame(self.side, index, self.frames) for index in range(self.frames)]
        for frame in frames:
            self.draw(frame)
        return np.hstack([frame.image for frame in frames])
