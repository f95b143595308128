"""From intent to action: the phases of a blow and of a focused shot."""

from battlecry.battle.components import AIM, READY, RECOVER, WINDUP, Fighter
from battlecry.battle.state import State
from battlecry.battle.systems import arms, blows, shots


def act(battle: State) -> None:
    tick, fighters = battle.tick, battle.fighters.values()
    # Whoever acts first in a tick has a slight edge, so the order alternates.
    for fighter in fighters if tick & 1 else reversed(fighters):
        action = fighter.action
        phase = action.phase
        if phase is RECOVER:
            if tick >= action.ends_at:
                action.phase = READY
        elif phase is WINDUP:
            if fighter.stats.modifiers.helpless:
                action.phase = READY
            elif not fighter.intent.attack and tick >= action.ends_at:
                blows.strike(battle, fighter)
        elif phase is not READY:
            _focus(battle, fighter)
        elif fighter.intent.shot:
            shots.begin(battle, fighter, fighter.intent.shot)
        elif fighter.intent.attack and not fighter.stats.modifiers.helpless:
            (arms.attack if fighter.id in battle.armed else blows.wind_up)(battle, fighter)


def _focus(battle: State, fighter: Fighter) -> None:
    action, shot = fighter.action, fighter.intent.shot
    if fighter.stats.modifiers.helpless or shot is None or shot is not action.shot:
        shots.break_off(battle, fighter)
    elif action.phase is AIM:
        shots.aim(battle, fighter, shot)
    elif battle.tick >= action.ends_at:
        shots.finish_gathering(battle, fighter, shot)
