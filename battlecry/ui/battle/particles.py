"""Sparks, snow and confetti. Their chance is their own, and never the battle's."""

import math
import random
from collections.abc import Sequence
from typing import NamedTuple

from pygame import Surface

from battlecry.content.terrain import FLOOR, WIDTH
from battlecry.core.geometry import Point
from battlecry.ui.clock import PictureClock
from battlecry.ui.colours import Colour

_DRAG_TICKS = 7
"""A spark flies as far as it would in this time at its first speed."""
_FLUTTER_PX = 4


class _Particle(NamedTuple):
    born: float
    ticks: float
    start: tuple[float, float]
    burst: tuple[float, float] | None
    """Pixels a tick that drag takes away. A flake has none, and flutters instead."""
    drift: tuple[float, float]
    """Pixels a tick that stay."""
    colours: Sequence[Colour]
    """In turn, over its life."""
    size: int


class Particles:
    def __init__(self, clock: PictureClock, seed: int) -> None:
        self._clock, self._chance = clock, random.Random(seed)
        self._alive: list[_Particle] = []

    def tick(self) -> None:
        now = self._clock.now
        self._alive = [particle for particle in self._alive if now - particle.born < particle.ticks]

    def spray(self, at: Point, heading: Point, count: int, colours: Sequence[Colour], speed: float = 3) -> None:
        """Sparks that fan out round a heading, or with (0, 0) all round."""
        between, middle = self._chance.uniform, math.atan2(heading[1], heading[0])
        for _ in range(count):
            angle = middle + between(-1, 1) * (math.pi if heading == (0, 0) else 1.1)
            px = speed * between(0.4, 1.3)
            burst = math.cos(angle) * px, math.sin(angle) * px - 1
            self._alive.append(_Particle(self._clock.now, between(10, 20), at, burst, (0, 0.45), colours, 2))

    def weather(
        self, count: int, colours: Sequence[Colour], drift: tuple[float, float], size: int, over_ticks: int
    ) -> None:
        """Flakes all over the field, which begin one by one."""
        between, now = self._chance.uniform, self._clock.now
        plain = [[colour] for colour in colours]
        for _ in range(count):
            born, haste = now + between(0, over_ticks), between(0.6, 1.4)
            start = between(-40 * drift[0], WIDTH), between(-60, FLOOR - 60)
            own, colour = (drift[0] * haste, drift[1] * haste), self._chance.choice(plain)
            self._alive.append(_Particle(born, between(40, 90), start, None, own, colour, size))

    def draw(self, screen: Surface) -> None:
        clip, fill, now = screen.get_rect().clip, screen.fill, self._clock.now
        for born, ticks, (x, y), burst, (drift_x, drift_y), colours, size in self._alive:
            age = now - born
            if not 0 <= age < ticks:
                continue
            side = size - (age > ticks * 0.7)
            if burst:
                flown = _DRAG_TICKS * (1 - math.exp(-age / _DRAG_TICKS))
                box = clip(x + burst[0] * flown + drift_x * age, y + burst[1] * flown + drift_y * age, side, side)
                fill(colours[int(age / ticks * len(colours))], box)
            else:
                sway = math.sin(born + age / 5)
                width = side if -0.7 <= sway <= 0.7 else side // 2
                fill(colours[0], clip(x + drift_x * age + _FLUTTER_PX * sway, y + drift_y * age, width, side))
