"""What a race is."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple


class Mind(StrEnum):
    GOOD = "good"
    EVIL = "evil"
    MAGIC = "magic"


class Element(StrEnum):
    FIRE = "fire"
    EARTH = "earth"
    WATER = "water"
    WIND = "wind"


BLACK = frozenset({Element.FIRE, Element.EARTH})
WHITE = frozenset({Element.WATER, Element.WIND})


class Attributes(NamedTuple):
    agility: int
    strength: int
    magic: int

    @property
    def class_(self) -> float:
        """For people to read. The rules use the sum, which is the class in tenths."""
        return sum(self) / 10


LOWEST = Attributes(10, 10, 0)
HIGHEST = Attributes(100, 100, 100)


@dataclass(frozen=True)
class Race:
    name: str
    file: str
    """The stem of its sprite sheet."""
    mind: Mind
    attributes: Attributes
    elements: tuple[Element, ...] = ()
    trait: str | None = None
    temper: str | None = None
