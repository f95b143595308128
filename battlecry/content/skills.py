"""The computer player's levels, and the records in data/computer.toml."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated

from battlecry.content.schema import Count, Percent, Within


class Skill(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


@dataclass(frozen=True)
class Knack:
    """How well the computer plays at one level. The lower limits are a quick human's."""

    reaction_ticks: Annotated[int, Within(12, 600)]
    beat_ticks: Annotated[int, Within(5, 12)]
    lateness_ticks: Count
    force_percent: Percent
    foresight_percent: Percent
    heed_percent: Percent
    sharp_percent: Percent
    finishing_px: Count
    item_px: Count
    switch_percent: Count
    mercy_percent: Count


@dataclass(frozen=True)
class ComputerFile:
    easy: Knack
    medium: Knack
    hard: Knack

    def by_skill(self) -> dict[Skill, Knack]:
        return {Skill.EASY: self.easy, Skill.MEDIUM: self.medium, Skill.HARD: self.hard}
