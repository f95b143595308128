"""Win rates on instinct, by party size and by side: `python -m tools.fairness [--battles N] [--seed N]`."""

import argparse
from dataclasses import replace
from functools import cache
from multiprocessing import Pool

from battlecry.battle.engine import Battle
from battlecry.content.catalogue import load_catalogue
from battlecry.content.level_file import level_paths, load_level
from battlecry.modes.arena.rules.match import Match, RandomPicks


@cache
def _match(level: str, sizes: tuple[int, int]) -> Match:
    catalogue = load_catalogue()
    first, second = (RandomPicks(size, tuple(catalogue.pickable())) for size in sizes)
    return Match(catalogue, load_level(level_paths()[level]), (first, second))


def beats_six(size: int, seed: int) -> bool:
    """Levels and sides take turns."""
    levels, side = list(level_paths()), 1 + seed % 2
    match = _match(levels[seed % len(levels)], (size, 6) if side == 1 else (6, size))
    return Battle(match.setup(seed)).finish().winner == side


def party_1_wins_mirror(level: str, seed: int) -> bool:
    match = _match(level, (3, 3)).as_drawn(seed)
    return Battle(replace(match, picks=(match.picks[0], match.picks[0])).setup(seed)).finish().winner == 1


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--battles", type=int, default=300, help="for each figure")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    seeds = range(args.seed, args.seed + args.battles)
    with Pool() as pool:
        for size in range(1, 6):
            wins = sum(pool.starmap(beats_six, [(size, seed) for seed in seeds]))
            print(f"{size} against 6 wins {wins / args.battles:.0%}", flush=True)
        for level in level_paths():
            wins = sum(pool.starmap(party_1_wins_mirror, [(level, seed) for seed in seeds]))
            print(f"Party 1 wins {wins / args.battles:.0%} of mirror battles of three on {level}", flush=True)


if __name__ == "__main__":
    main()
