"""From intent to action: the phases of a blow and of a focused shot."""

from battlecry.battle.components import Fighter, Phase
from battlecry.battle.state import State
from battlecry.battle.systems import blows, shots


def act(battle: State) -> None:
    fighters = battle.fighters.values()
    # Whoever acts first in a tick has a slight edge, so the order alternates.
    for fighter in fighters if battle.tick & 1 else reversed(fighters):
        action, intent = fighter.action, fighter.intent
        if action.phase is Phase.RECOVER:
            if battle.tick >= action.ends_at:
                action.phase = Phase.READY
        elif action.phase is not Phase.READY:
            _carry_on(battle, fighter)
        elif intent.shot:
            shots.begin(battle, fighter, intent.shot)
        elif intent.attack and not fighter.stats.modifiers.helpless:
            blows.wind_up(battle, fighter)


def _carry_on(battle: State, fighter: Fighter) -> None:
    action, intent = fighter.action, fighter.intent
    helpless = fighter.stats.modifiers.helpless
    if action.shot is None:
        if helpless:
            action.phase = Phase.READY
        elif not intent.attack and battle.tick >= action.ends_at:
            blows.strike(battle, fighter)
    elif helpless or intent.shot is not action.shot:
        shots.break_off(battle, fighter)
    elif action.phase is Phase.AIM:
        shots.aim(battle, fighter, action.shot)
    elif battle.tick >= action.ends_at:
        shots.finish_gathering(battle, fighter, action.shot)
