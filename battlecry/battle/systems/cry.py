"""The battle cry."""

from battlecry.battle.components import Fighter
from battlecry.battle.events import Cried
from battlecry.battle.state import State


def cry(battle: State, crier: Fighter) -> None:
    party, tuning = battle.parties[crier.who.party], battle.tuning.cry
    if battle.tick < party.cry_ready_at or crier.stats.shape:
        return
    party.cry_until, party.cry_ready_at = battle.tick + tuning.ticks, battle.tick + tuning.reload_ticks
    party.cry_target = crier.instinct.enemy
    for friend in battle.friends(crier):
        friend.instinct.think_at = battle.tick
        for feeling in friend.instinct.feelings.values():
            feeling.fear = 0
    battle.history.append(Cried(battle.tick, crier.id, party.cry_target))
