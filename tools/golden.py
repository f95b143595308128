"""Rewrites tests/golden.txt, after a change that is meant to alter battles: `python -m tools.golden`."""

from pathlib import Path

from battlecry.core.atomic import replacing
from tools.soak import random_battle

PATH = Path(__file__).parent.parent / "tests" / "golden.txt"
SEEDS = range(6)
LEVELS = "bridges", "embers", "hills"
"""Named, so that a new arena changes no golden battle."""


def golden_line(seed: int) -> str:
    battle = random_battle(seed, LEVELS)
    result = battle.finish()
    parties = " | ".join(
        ", ".join(f"{fate.member.race.name} {fate.health}" for fate in fates) for fates in result.parties
    )
    return f"{seed} {battle.setup.level.name} {battle.state_hash()} won by {result.winner} at {result.ticks}: {parties}"


if __name__ == "__main__":
    with replacing(PATH) as file:
        file.writelines(golden_line(seed) + "\n" for seed in SEEDS)
