"""Dying, recovering and death."""

from battlecry.battle.components import Fighter
from battlecry.battle.effects.apply import trigger_trait
from battlecry.battle.effects.statuses import lift
from battlecry.battle.events import BecameDying, Cause, Died, Recovered
from battlecry.battle.roster import leave
from battlecry.battle.state import State
from battlecry.battle.stats import refresh_stats, trait_holds
from battlecry.battle.systems import creations, items, switching
from battlecry.content.tables import Trigger


def settle_fates(battle: State) -> None:
    for fighter in battle.fighters.values():
        life = fighter.life
        if not life.milli:
            _die(battle, fighter)
        elif life.dying != (life.milli <= battle.dying_milli):
            _cross_dying_line(battle, fighter)
        elif fighter.who.trait.below_health and fighter.stats.trait_holds != trait_holds(fighter):
            refresh_stats(battle.tuning, fighter)


def put_to_flight(battle: State, fighter: Fighter) -> None:
    fighter.life.milli, fighter.life.last_cause, fighter.life.last_foe = 0, Cause.FLED, 0
    _die(battle, fighter)


def _cross_dying_line(battle: State, fighter: Fighter) -> None:
    life = fighter.life
    if not life.dying:
        trigger_trait(battle, fighter, Trigger.DYING, fighter)
    was_dying, life.dying = life.dying, life.milli <= battle.dying_milli
    refresh_stats(battle.tuning, fighter)
    fighter.instinct.think_at = battle.tick
    if was_dying:
        battle.history.append(Recovered(battle.tick, fighter.id))
    elif life.dying:
        battle.history.append(BecameDying(battle.tick, fighter.id))
        _drop(battle, fighter)


def _drop(battle: State, fighter: Fighter) -> None:
    drops = battle.setup.rules.drops
    if drops and not fighter.life.has_dropped and not fighter.who.creator:
        fighter.life.has_dropped = True
        here = fighter.body.pixel
        items.throw(battle, battle.chance.choice(drops), here, items.spot_beside(battle, here))


def _die(battle: State, fighter: Fighter) -> None:
    life = fighter.life
    life.dead, life.dying = True, False
    battle.history.append(Died(battle.tick, fighter.id, life.last_cause, life.last_foe))
    leave(battle, fighter)
    for other in battle.fighters.values():
        for key, laid in list(other.statuses.laid.items()):
            if laid.status.ends_with_caster and not any(caster in battle.fighters for caster in laid.sources):
                lift(battle, other, key)
    creations.after_death(battle, fighter)
    switching.after_death(battle, fighter)
