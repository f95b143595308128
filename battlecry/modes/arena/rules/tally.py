"""What a battle's history says of its fighters."""

from collections.abc import Sequence
from dataclasses import dataclass

from battlecry.battle import events
from battlecry.battle.components import MILLI


@dataclass
class Deeds:
    """One character's. Harm to creations counts for nothing, and harm by them counts for their creator."""

    race: str
    party: int
    dealt_milli: int = 0
    taken_milli: int = 0
    healed_milli: int = 0

    @property
    def points(self) -> tuple[int, int, int]:
        """Dealt, taken and healed."""
        return round(self.dealt_milli / MILLI), round(self.taken_milli / MILLI), round(self.healed_milli / MILLI)


class Tally:
    def __init__(self, history: Sequence[events.Event]) -> None:
        self.deeds: dict[int, Deeds] = {}
        """In pick order."""
        self.health: list[events.Tallied] = []
        self.winner = 0
        self._creators: dict[int, int] = {}
        for event in history:
            self._count(event)

    def of(self, party: int) -> list[Deeds]:
        return [deeds for deeds in self.deeds.values() if deeds.party == party]

    def best(self) -> int:
        """The winner who dealt and healed the most; after a draw, anyone."""
        among = [who for who, deeds in self.deeds.items() if self.winner in (deeds.party, 0)]
        return max(among, key=lambda who: self.deeds[who].dealt_milli + self.deeds[who].healed_milli)

    def _count(self, event: events.Event) -> None:
        match event:
            case events.Entered(creator=0):
                self.deeds[event.who] = Deeds(event.race, event.party)
            case events.Entered():
                self._creators[event.who] = event.creator
            case events.TerrainHurt() if victim := self.deeds.get(event.who):
                victim.taken_milli += event.milli
            case events.Hurt() if victim := self.deeds.get(event.who):
                victim.taken_milli += event.milli
                if (dealer := self._behind(event.by)) and dealer.party != victim.party:
                    dealer.dealt_milli += event.milli
            case events.Healed() if event.who in self.deeds and (healer := self._behind(event.by)):
                healer.healed_milli += event.milli
            case events.Tallied():
                self.health.append(event)
            case events.Ended():
                self.winner = event.winner

    def _behind(self, who: int) -> Deeds | None:
        return self.deeds.get(self._creators.get(who, who))
