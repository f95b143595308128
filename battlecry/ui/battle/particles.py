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


class _Particle(NamedTuple):
    born: float
    ticks: float
    start: tuple[float, float]
    burst: tuple[float, float]
    """Pixels a tick that drag takes away."""
    drift: tuple[float, float]
    """Pixels a tick that stay."""
    colours: Sequence[Colour]
    """In turn, over its life."""
    size: int
    flutter_px: int = 0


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
        between = self._chance.uniform
        for _ in range(count):
            born, haste = self._clock.now + between(0, over_ticks), between(0.6, 1.4)
            start = between(-40 * drift[0], WIDTH), between(-60, FLOOR - 60)
            own, colour = (drift[0] * haste, drift[1] * haste), [self._chance.choice(colours)]
            self._alive.append(_Particle(born, between(40, 90), start, (0, 0), own, colour, size, flutter_px=4))

    def draw(self, screen: Surface) -> None:
        area = screen.get_rect()
        for born, ticks, (x, y), burst, drift, colours, size, flutter_px in self._alive:
            age = self._clock.now - born
            if 0 <= age < ticks:
                flown, sway = _DRAG_TICKS * (1 - math.exp(-age / _DRAG_TICKS)), math.sin(born + age / 5)
                at = x + burst[0] * flown + drift[0] * age + flutter_px * sway, y + burst[1] * flown + drift[1] * age
                side = size - (age > ticks * 0.7)
                box = area.clip(at, (side // 2 if flutter_px and abs(sway) > 0.7 else side, side))
                screen.fill(colours[int(age / ticks * len(colours))], box)
