"""A party while it is being picked."""

from dataclasses import dataclass, field

from battlecry.battle.setup import PARTY_SIZE, Member
from battlecry.content.races import Race
from battlecry.content.tuning import ArenaTuning
from battlecry.core.chance import Chance
from battlecry.modes.arena.rules.match import scaled_party
from battlecry.modes.arena.rules.picks import random_party


@dataclass(eq=False)
class Draft:
    """Each change says whether it was allowed."""

    name: str
    among: tuple[Race, ...]
    """What it may pick from. With nothing, the party is fixed."""
    picks: list[Race] = field(default_factory=list)
    last: list[Race] = field(default_factory=list)
    least: int = 1
    """A character for each of its players."""
    ready: bool = False
    afar: bool = False
    """It is picked on another machine."""
    _replaced: list[Race] = field(default_factory=list)
    """What a whole party took the place of, which undo brings back."""

    @property
    def full(self) -> bool:
        return len(self.picks) >= min(PARTY_SIZE, len(self.among))

    def toggle(self, race: Race) -> bool:
        if race in self.picks:
            return self._set([pick for pick in self.picks if pick != race])
        return not self.full and race in self.among and self._set([*self.picks, race])

    def undo(self) -> bool:
        if self.ready:
            self.ready = False
            return True
        return bool(self.picks) and self._set(self._replaced or self.picks[:-1])

    def shuffle(self, chance: Chance) -> bool:
        return self._replace(random_party(chance, self.among))

    def recall(self) -> bool:
        return bool(self.last) and self._replace(list(self.last))

    def confirm(self) -> bool:
        self.ready = len(self.picks) >= min(self.least, len(self.among))
        return self.ready

    def preview(self, tuning: ArenaTuning, race: Race) -> tuple[int, Member]:
        """A race's place, from 0, and its power: as it stands, or if it were picked next, or in place of the last."""
        races = self.picks if race in self.picks else [*self.picks[: PARTY_SIZE - 1], race]
        return races.index(race), scaled_party(tuning, races)[races.index(race)]

    def _replace(self, picks: list[Race]) -> bool:
        self.picks, self.ready, self._replaced = picks, False, self._replaced or self.picks
        return True

    def _set(self, picks: list[Race]) -> bool:
        self.picks, self.ready, self._replaced = picks, False, []
        return True
