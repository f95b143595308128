"""Fighting one bout, and what is kept of it."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from battlecry.balance.plan import Bout, Study
from battlecry.battle import events
from battlecry.battle.engine import Battle
from battlecry.content.catalogue import Catalogue
from battlecry.content.level import Level
from battlecry.content.skills import Skill
from battlecry.modes.arena.rules.match import Match

USUAL_SEATS = dict.fromkeys(Study) | {Study.SIZES: Skill.MEDIUM}
"""A player counts for more in a small party, so sizes are fair only if they are so with players."""

Use = tuple[str, str]
"""What was done, such as `cast` or `taken`, and the key of what it was done with."""


class Outcome(NamedTuple):
    bout: Bout
    winner: int
    ticks: int
    timed_out: bool
    spells: tuple[tuple[str, ...], ...]
    """For each party: the spells that its members knew, once for each who did."""
    uses: Counter[Use]


@dataclass(frozen=True)
class Ring:
    """Where, and with whom in the seats, the bouts are fought."""

    catalogue: Catalogue
    arenas: tuple[Level, ...]
    seats: Mapping[Study, Skill | None]
    """The computer that plays both parties in each study."""

    def __call__(self, bout: Bout) -> Outcome:
        skill = self.seats[bout.study]
        match = Match(self.catalogue, self.arenas[bout.arena], bout.parties, computers=(skill, skill))
        battle = Battle(match.setup(bout.seed))
        computers = match.computers_in(battle)
        while battle.result is None:
            battle.step([computer.command() for computer in computers])
        spells = tuple(
            tuple(spell.key for member in party.members for spell in battle.everyone[member].powers.spells)
            for party in battle.parties.values()
        )
        uses = Counter(filter(None, map(_use_in, battle.history)))
        return Outcome(bout, battle.result.winner, battle.tick, battle.result.ending == "time", spells, uses)


def _use_in(event: events.Event) -> Use | None:
    match event:
        case events.SpellCast():
            return "cast", event.spell
        case events.TraitUsed():
            return "triggered", event.trait
        case events.ItemAppeared():
            return "thrown", event.item
        case events.ItemTaken():
            return "taken", event.item
        case events.WeaponUsed():
            return "shot", event.weapon
    return None
