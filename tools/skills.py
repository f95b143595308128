"""The computer player's win rates: `python -m tools.skills [--battles N] [--size N] [--seed N]`."""

import argparse
import sys
from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from battlecry.balance.rates import Band, interval
from battlecry.battle.engine import Battle
from battlecry.battle.formulas import distance
from battlecry.battle.setup import PARTIES, PARTY_SIZE, Setup
from battlecry.battle.state import State
from battlecry.battle.targets import in_reach
from battlecry.bots.computer import Computer
from battlecry.cli.workers import all_cores, shared_out
from battlecry.content.catalogue import load_catalogue
from battlecry.content.level_file import level_paths, load_level
from battlecry.content.skills import Skill
from battlecry.core.command import NO_COMMAND, Command
from battlecry.core.geometry import sign
from battlecry.modes.arena.rules.match import Match, RandomPicks

INSTINCT, TAPPER = "instinct", "tapper"
PAIRINGS = (
    (Skill.EASY, INSTINCT, Band(0.55, 1)),
    (Skill.MEDIUM, Skill.EASY, Band(0.7, 1)),
    (Skill.HARD, Skill.MEDIUM, Band(0.7, 1)),
    (TAPPER, Skill.EASY, Band(0.4, 1)),
    (TAPPER, Skill.HARD, Band(0, 0.15)),
)
"""Who plays whom, and the share that the first should win."""

_TAP_TICKS = 6


class Duel(NamedTuple):
    first: str
    second: str
    size: int
    seed: int


def tap_away(battle: State, player: int) -> Command:
    """A newcomer, who only walks at the nearest enemy, round what is in the way, and taps attack."""
    held = battle.fighters.get(battle.seats[player - 1].held)
    if held is None:
        return NO_COMMAND
    enemy = min(battle.enemies(held), key=lambda enemy: distance(held, enemy))
    if in_reach(battle, held, enemy):
        return Command(attack=battle.tick // _TAP_TICKS % 2 == 0)
    here, there = held.body.pixel, enemy.body.pixel
    x, y = battle.routes[held.powers.barred].waypoint(here, there) or there
    dx, dy = x - here[0], y - here[1]
    return Command(sign(dx) * (2 * abs(dx) >= abs(dy)), sign(dy) * (2 * abs(dy) >= abs(dx)))


@cache
def _arenas() -> list[Match]:
    catalogue = load_catalogue()
    levels = [load_level(path) for path in level_paths().values()]
    return [Match(catalogue, level, (None, None)) for level in levels if level.kind == "arena"]


def arena_of(seed: int) -> int:
    """Each arena gets two seeds in a row, one for each side."""
    return seed // 2 % len(_arenas())


def mirror(size: int, seed: int) -> Setup:
    match = _arenas()[arena_of(seed)]
    match = replace(match, picks=(RandomPicks(size, tuple(match.catalogue.pickable())), None)).as_drawn(seed)
    return replace(match, picks=(match.picks[0], match.picks[0])).setup(seed)


def _seated(battle: State, player: int, who: str) -> Callable[[], Command]:
    if who == TAPPER:
        return lambda: tap_away(battle, player)
    return Computer(battle, player, Skill(who)).command


def wins(duel: Duel) -> bool:
    """Whether the first beats the second. Sides take turns, and a draw is no win."""
    first, second, size, seed = duel
    sides = dict(zip(PARTIES, (second, first) if seed % 2 else (first, second), strict=True))
    seats = tuple(party for party, who in sides.items() if who != INSTINCT)
    battle = Battle(replace(mirror(size, seed), seats=seats))
    players = [_seated(battle, seat.player, sides[seat.party]) for seat in battle.seats]
    while battle.result is None:
        battle.step([command() for command in players])
    return battle.result.winner == 1 + seed % 2


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--battles", type=int, default=288, help="for each figure")
    parser.add_argument("--size", type=int, default=3, choices=range(1, PARTY_SIZE + 1), help="of the parties")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    # Only a few levels' routes are cached at a time.
    seeds = sorted(range(args.seed, args.seed + args.battles), key=arena_of)
    duels = [Duel(first, second, args.size, seed) for seed in seeds for first, second, _ in PAIRINGS]
    with shared_out(wins, duels, all_cores()) as results:
        won = Counter(duel[:2] for duel, result in zip(duels, results, strict=True) if result)
    all_met = True
    for first, second, aim in PAIRINGS:
        rate, (low, high) = won[first, second] / len(seeds), interval(won[first, second], len(seeds))
        met = aim.low <= rate <= aim.high
        all_met &= met
        print(
            f"{first} beats {second} in {won[first, second]} of {len(seeds)}, {rate:.1%} ({low:.1%} to {high:.1%}):",
            f"aim {aim.low:.0%} to {aim.high:.0%},",
            "met" if met else "MISSED",
        )
    return not all_met


if __name__ == "__main__":
    sys.exit(main())
