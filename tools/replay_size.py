"""How large replays are: `python -m tools.replay_size`. Six against six between hard computers, on every arena."""

from dataclasses import replace

from battlecry.battle.engine import Battle
from battlecry.content.catalogue import load_catalogue
from battlecry.content.level_file import kept_level, level_paths
from battlecry.content.skills import Skill
from battlecry.core.command import TICKS_PER_SECOND
from battlecry.modes.arena.rules.picks import surprise_match
from battlecry.replay.recorder import Recorder
from battlecry.ui.battle.cutting import cut_scenery

SEEDS = range(3)
MINUTE_TICKS = 60 * TICKS_PER_SECOND


def main() -> None:
    catalogue = load_catalogue()
    print("Arena: kB before the first tick; kB with a whole minute at the busiest battle's rate")
    for name, path in level_paths().items():
        match = replace(surprise_match(catalogue, kept_level(path)), computers=(Skill.HARD, Skill.HARD))
        sizes = []
        for seed in SEEDS:
            battle = Battle(match.setup(seed))
            recorder, computers = Recorder(battle, match.skills, cut_scenery(match.level)), match.computers_in(battle)
            empty = len(recorder.packed())
            while battle.result is None:
                recorder.step([computer.command() for computer in computers])
            sizes.append((empty + (len(recorder.packed()) - empty) * MINUTE_TICKS // battle.tick, empty))
        print(f"{name}: {max(sizes)[1] / 1000:.0f}; {max(sizes)[0] / 1000:.0f}", flush=True)


if __name__ == "__main__":
    main()
