"""Fights many seeded random battles and watches every tick: `python -m tools.soak [--battles N]`.

It fails if anyone enters an obstacle or sticks, or if some spell is never cast.
"""

import argparse
import statistics
import sys
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache

from battlecry.battle.components import FINE, Phase
from battlecry.battle.engine import Battle
from battlecry.battle.events import SpellCast
from battlecry.cli.workers import all_cores, shared_out
from battlecry.content.catalogue import load_catalogue
from battlecry.content.level_file import kept_level, level_paths
from battlecry.content.terrain import Terrain
from battlecry.core.chance import Chance
from battlecry.core.command import TICKS_PER_SECOND
from battlecry.core.geometry import length
from battlecry.modes.arena.rules.match import Match, RandomPicks

STUCK_TICKS = 3 * TICKS_PER_SECOND
STUCK_PX = 8

_catalogue = cache(load_catalogue)


@dataclass
class Findings:
    sizes: tuple[int, ...]
    ticks: int = 0
    timed_out: bool = False
    spells: set[str] = field(default_factory=set)
    faults: list[str] = field(default_factory=list)


def random_battle(seed: int, levels: Sequence[str] = ()) -> Battle:
    """Every other battle is six against six; the rest have parties of any size. The levels, or all, take turns."""
    chance, paths = Chance(seed, stream=3), [level_paths()[name] for name in levels or level_paths()]
    among = tuple(_catalogue().pickable())
    first, second = (RandomPicks(6 if seed % 2 else chance.between(1, 6), among) for _ in range(2))
    return Battle(Match(_catalogue(), kept_level(paths[seed // 2 % len(paths)]), (first, second)).setup(seed))


def watch(seed: int) -> Findings:
    battle = random_battle(seed)
    findings = Findings(tuple(map(len, battle.setup.parties)))
    anchors: dict[int, tuple[int, int, int]] = {}
    while battle.result is None:
        findings.spells |= {event.spell for event in battle.step() if isinstance(event, SpellCast)}
        for fighter in battle.fighters.values():
            body, problem = fighter.body, ""
            since, x, y = anchors.get(fighter.id, (0, 0, 0))
            striving = fighter.intent.heading != (0, 0) and fighter.stats.speed and fighter.action.phase is Phase.READY
            if not striving or length(body.x - x, body.y - y) > STUCK_PX * FINE:
                anchors[fighter.id] = battle.tick, body.x, body.y
            elif battle.tick - since == STUCK_TICKS:
                problem = "is stuck"
            if battle.ground.at(body.pixel) == Terrain.OBSTACLE:
                problem = "is inside an obstacle"
            if problem:
                findings.faults.append(
                    f"seed {seed}, tick {battle.tick}: {fighter.who.race.name} {problem} at {body.pixel}"
                )
    findings.ticks, findings.timed_out = battle.tick, battle.result.ending == "time"
    return findings


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--battles", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    # Arena by arena, since only a few levels' routes are cached at a time.
    arenas = len(level_paths())
    seeds = sorted(range(args.seed, args.seed + args.battles), key=lambda seed: seed // 2 % arenas)
    with shared_out(watch, seeds, all_cores()) as findings:
        battles = list(findings)
    casts = Counter(spell for battle in battles for spell in battle.spells)
    faults = [fault for battle in battles for fault in battle.faults]
    faults += [f"{spell} was never cast" for spell in _catalogue().spells if not casts[spell]]
    if full := [battle.ticks / TICKS_PER_SECOND for battle in battles if battle.sizes == (6, 6)]:
        print(f"Six against six: median {statistics.median(full):.0f} s, longest {max(full):.0f} s")
    print(f"Reached the time limit: {sum(battle.timed_out for battle in battles)} of {len(battles)}")
    print("Battles with each spell:", ", ".join(f"{spell} {count}" for spell, count in casts.most_common()))
    print(*faults, f"{len(faults)} faults", sep="\n")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main())
