"""What a creation does after a blow or a death."""

from battlecry.battle.components import Fighter
from battlecry.battle.events import Departed
from battlecry.battle.roster import leave
from battlecry.battle.state import State


def after_blow(battle: State, striker: Fighter, victim: Fighter, lucky: bool) -> None:
    if creation := striker.who.creation:
        striker.instinct.bitten.append(victim.id)
        if creation.after_blow == "move_on":
            striker.instinct.enemy = 0
    for fighter in (striker, victim):
        if lucky and fighter.who.creation and fighter.who.creation.after_blow == "back_off":
            fighter.instinct.back_off_until = battle.tick + battle.tuning.instinct.back_off_ticks


def depart(battle: State, creature: Fighter) -> None:
    battle.history.append(Departed(battle.tick, creature.id))
    leave(battle, creature)


def after_death(battle: State, dead: Fighter) -> None:
    for fighter in battle.enemies(dead):
        creation, instinct = fighter.who.creation, fighter.instinct
        if creation and creation.after_kill == "leave" and fighter.life.milli:
            its_enemies = instinct.bitten if creation.after_blow == "move_on" else [instinct.enemy]
            if dead.id in its_enemies:
                depart(battle, fighter)
