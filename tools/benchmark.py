"""Times the tick in six-against-six battles on instinct: `python -m tools.benchmark [--battles N]`."""

import argparse
import time

from battlecry.battle.engine import Battle
from battlecry.content.catalogue import load_catalogue
from battlecry.content.level_file import level_paths, load_level
from battlecry.modes.arena.rules.match import Match, RandomPicks


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--battles", type=int, default=20, help="on each level")
    battles = parser.parse_args().battles
    catalogue = load_catalogue()
    six = RandomPicks(6, tuple(catalogue.pickable()))
    for name, path in level_paths().items():
        match = Match(catalogue, load_level(path), (six, six))
        whole_ns = whole_ticks = full_ns = full_ticks = 0
        for seed in range(battles):
            battle = Battle(match.setup(seed))
            start = time.process_time_ns()
            while battle.result is None and len(battle.fighters) >= 12:
                battle.step()
            full_ns, full_ticks = full_ns + time.process_time_ns() - start, full_ticks + battle.tick
            battle.finish()
            whole_ns, whole_ticks = whole_ns + time.process_time_ns() - start, whole_ticks + battle.tick
        print(
            f"{name}: {whole_ns / whole_ticks / 1000:.0f} microseconds a tick,"
            f" {full_ns / full_ticks / 1000:.0f} while twelve or more are on the field"
        )


if __name__ == "__main__":
    main()
