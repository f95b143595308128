"""The end of a battle."""

from typing import Literal

from battlecry.battle.events import Ended
from battlecry.battle.setup import PARTIES, Fate, Result
from battlecry.battle.state import State


def judge(battle: State) -> None:
    limit = battle.setup.rules.limit_ticks
    first, second = len(battle.survivors(1)), len(battle.survivors(2))
    if first and second and (limit is None or battle.tick < limit):
        return
    ending: Literal["defeat", "time"] = "time" if first and second else "defeat"
    winner = 1 if first > second else 2 if second > first else 0
    battle.result = Result(winner, ending, battle.tick, tuple(_fates(battle, party, winner) for party in PARTIES))
    battle.history.append(Ended(battle.tick, winner, ending))


def _fates(battle: State, party: int, winner: int) -> tuple[Fate, ...]:
    lives = [battle.everyone[member].life for member in battle.parties[party].members]
    return tuple(
        Fate(member, life.health, comes_back=life.dead and party == winner)
        for member, life in zip(battle.setup.parties[party - 1], lives, strict=True)
    )
