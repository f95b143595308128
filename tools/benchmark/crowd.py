"""A tick with 240 fighters over one with 24, while they fight."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from battlecry.battle.engine import Battle
from battlecry.battle.events import BlowStruck, Event, SpellCast
from battlecry.battle.setup import Setup
from battlecry.content.catalogue import load_catalogue
from battlecry.content.level_file import level_paths, load_level
from battlecry.core.command import TICKS_PER_SECOND
from battlecry.modes.arena.rules.match import Match, RandomPicks
from tools.benchmark.findings import Findings, Ratio, UnmeasuredError
from tools.benchmark.meter import Meter

_TURN_TICKS = 30
_MOST_TICKS = 5 * TICKS_PER_SECOND
_LEAST_LEFT = 0.9


@dataclass
class Side:
    ticks: Meter = field(default_factory=Meter)
    fighter_ticks: int = 0
    attacks: int = 0

    def fight(self, setup: Setup) -> Iterator[bool]:
        """From the first blow that lands, for five seconds or until a tenth have fallen. It rests between turns."""
        battle = Battle(setup)
        least = len(battle.fighters) * _LEAST_LEFT
        while not battle.result and not any(isinstance(event, BlowStruck) for event in battle.step()):
            pass
        for _ in range(_MOST_TICKS // _TURN_TICKS):
            if battle.result or len(battle.fighters) < least:
                return
            start, fighters = battle.tick, len(battle.fighters)
            events: list[Event] = []
            with self.ticks.running():
                for _ in range(_TURN_TICKS):
                    events += battle.step()
            self.ticks.count += battle.tick - start
            self.fighter_ticks += (battle.tick - start) * (fighters + len(battle.fighters)) // 2
            self.attacks += sum(isinstance(event, BlowStruck | SpellCast) for event in events)
            yield True

    def figures(self, name: str) -> dict[str, float | str]:
        return {
            f"{name}: a tick, microseconds": self.ticks.microseconds,
            f"{name}: on the field with creations, mean": self.fighter_ticks / self.ticks.count,
            f"{name}: blows and spells a fighter a second": self.attacks / self.fighter_ticks * TICKS_PER_SECOND,
        }


def measure(seed: int, share: float) -> Findings:
    """The 240 are the 24 ten times over, so that both have the same mix of races."""
    catalogue, few, many = load_catalogue(), Side(), Side()
    six, paths = RandomPicks(6, tuple(catalogue.pickable())), list(level_paths().values())
    for number, path in enumerate(paths[: max(round(len(paths) * share), 1)]):
        match = Match(catalogue, load_level(path), (six, six))
        setup, other = match.setup(seed + 2 * number), match.setup(seed + 2 * number + 1)
        first, second = setup.parties[0] + other.parties[0], setup.parties[1] + other.parties[1]
        setup = replace(setup, parties=(first, second))
        # A rehearsal fills the path caches, whose cost would swell the small tick and so flatter the ratio.
        list(Side().fight(setup))
        small, large = few.fight(setup), many.fight(replace(setup, parties=(first * 10, second * 10)))
        while next(small, False) | next(large, False):
            pass
    if not (few.attacks and many.attacks):
        raise UnmeasuredError("nobody fought: try another seed")
    ratio = Ratio("240 over 24", many.ticks.microseconds / few.ticks.microseconds, 25)
    return Findings([ratio], few.figures("24") | many.figures("240"))
