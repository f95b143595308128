"""The computer's named parties."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated

from battlecry.content import folders
from battlecry.content.catalogue import Catalogue
from battlecry.content.races import Race
from battlecry.content.schema import Table, Within
from battlecry.content.skills import Skill
from battlecry.core.chance import Chance
from battlecry.core.errors import quoted, suggest
from battlecry.modes.arena.rules.picks import party_of, random_party, surprise_picks


@dataclass(frozen=True)
class Rival:
    key: str
    races: tuple[str, ...]
    arena: str = ""
    edge: Annotated[int, Within(-2, 2)] = 0

    def party(self, catalogue: Catalogue) -> tuple[Race, ...]:
        """Where a modder's roster has none of its races, it hires others, and always the same."""
        own = party_of(self.races, catalogue.pickable())
        return tuple(own or random_party(Chance(sum(self.key.encode())), surprise_picks(catalogue, 2).among))

    def skill(self, difficulty: Skill) -> Skill:
        skills = list(Skill)
        return skills[min(max(skills.index(difficulty) + self.edge, 0), len(skills) - 1)]


@dataclass(frozen=True)
class Rivals:
    cup: tuple[str, ...]
    rival: Mapping[str, Rival]

    @property
    def rounds(self) -> list[Rival]:
        return [self.rival[key] for key in self.cup]


def load_rivals(copies: folders.Copies = folders.copies) -> Rivals:
    table = Table(copies("data/rivals.toml"))
    rivals = table.read(Rivals)
    if not 1 <= len(rivals.cup) <= 5:
        raise table.error(("cup",), f"has {len(rivals.cup)} rounds", "give it 1 to 5")
    for key in rivals.cup:
        if key not in rivals.rival:
            raise table.error(("cup",), f"names the unknown rival {quoted(key)}", suggest(key, rivals.rival))
    return rivals
