"""The end of a battle."""

from typing import Literal

from battlecry.battle.events import Ended, Tallied
from battlecry.battle.setup import PARTIES, Fate, Result
from battlecry.battle.state import State

_TALLY_TICKS = 30


def judge(battle: State) -> None:
    limit = battle.setup.rules.limit_ticks
    both_stand = battle.has_survivor(1) and battle.has_survivor(2)
    goes_on = battle.setup.rules.endless or (
        (both_stand or _may_be_avenged(battle)) and (limit is None or battle.tick < limit)
    )
    if not goes_on or battle.tick % _TALLY_TICKS == 0:
        tally(battle)
    if goes_on:
        return
    first, second = len(battle.survivors(1)), len(battle.survivors(2))
    ending: Literal["defeat", "time"] = "time" if both_stand else "defeat"
    winner = 1 if first > second else 2 if second > first else 0
    battle.result = Result(winner, ending, battle.tick, tuple(_fates(battle, party, winner) for party in PARTIES))
    battle.history.append(Ended(battle.tick, winner, ending))


def _may_be_avenged(battle: State) -> bool:
    """A bolt of the beaten party is still on its way."""
    parties = {battle.everyone[row.bolt.shooter].who.party for row in battle.bolts().values()}
    return any(battle.has_survivor(3 - party) for party in parties)


def tally(battle: State) -> None:
    first, second = (
        sum(battle.everyone[who].life.health for who in party.members) for party in battle.parties.values()
    )
    battle.history.append(Tallied(battle.tick, (first, second)))


def _fates(battle: State, party: int, winner: int) -> tuple[Fate, ...]:
    lives = {who: battle.everyone[who].life for who in battle.parties[party].members}
    return tuple(
        Fate(battle.entered_as[who], life.health, comes_back=life.dead and party == winner)
        for who, life in lives.items()
    )
