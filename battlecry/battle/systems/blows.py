"""Winding up, striking and parrying."""

from battlecry.battle import formulas
from battlecry.battle.components import Fighter, Phase
from battlecry.battle.effects.apply import trigger_trait
from battlecry.battle.effects.health import hurt
from battlecry.battle.events import BlowMissed, BlowStruck, Cause
from battlecry.battle.state import State
from battlecry.battle.systems import creations, shots
from battlecry.battle.targets import blow_target
from battlecry.content.tables import Trigger
from battlecry.core.geometry import resized


def wind_up(battle: State, fighter: Fighter) -> None:
    action = fighter.action
    action.phase, action.shot = Phase.WINDUP, None
    action.began_at, action.ends_at = battle.tick, battle.tick + battle.tuning.blow.shortest_windup_ticks
    if victim := blow_target(battle, fighter):
        _face(fighter, victim)
    else:
        trigger_trait(battle, fighter, Trigger.LUNGE, fighter)


def strike(battle: State, striker: Fighter) -> None:
    action, tuning = striker.action, battle.tuning
    force = formulas.force_percent(tuning, battle.tick - action.began_at)
    victim = blow_target(battle, striker)
    recovery = tuning.blow.recovery_ticks.at(striker.stats.attributes.agility)
    recovery = formulas.changed(recovery, striker.stats.modifiers.recovery_percent)
    action.phase, action.began_at = Phase.RECOVER, battle.tick
    action.ends_at = battle.tick + (recovery if victim else recovery // 2)
    action.completed += 1
    if victim is None:
        battle.history.append(BlowMissed(battle.tick, striker.id))
        return
    _face(striker, victim)
    battle.parties[striker.who.party].idle_ticks = 0
    lucky = not _can_parry(battle, victim) or battle.chance.percent(
        formulas.lucky_percent(tuning, striker, victim, winding=victim.action.phase is Phase.WINDUP)
    )
    battle.history.append(BlowStruck(battle.tick, striker.id, victim.id, lucky, force))
    if lucky:
        milli = formulas.blow_milli(tuning, striker, victim, force)
        _land(battle, striker, victim, formulas.changed(milli, formulas.fury_percent(tuning, battle.tick)))
    else:
        victim.action.parry_at = battle.tick + tuning.blow.parry_reload_ticks.at(victim.stats.attributes.agility)
        trigger_trait(battle, victim, Trigger.PARRY, striker)
    creations.after_blow(battle, striker, victim, lucky)


def _can_parry(battle: State, fighter: Fighter) -> bool:
    action = fighter.action
    return battle.tick >= action.parry_at and not action.focusing and not fighter.stats.modifiers.helpless


def _land(battle: State, striker: Fighter, victim: Fighter, milli: int) -> None:
    if victim.stats.modifiers.invulnerable:
        return
    hurt(battle, victim, milli, Cause.BLOW, striker)
    shots.break_off(battle, victim)
    trigger_trait(battle, striker, Trigger.LUCKY_SHOT, victim, milli)
    trigger_trait(battle, victim, Trigger.STRUCK, striker, milli)


def _face(fighter: Fighter, other: Fighter) -> None:
    body = fighter.body
    if (other.body.x, other.body.y) != (body.x, body.y):
        body.facing = resized(other.body.x - body.x, other.body.y - body.y)
