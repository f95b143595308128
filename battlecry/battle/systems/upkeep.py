"""What time does by itself: healing, harmful ground, fading, the drain, statuses and auras."""

from battlecry.battle import formulas
from battlecry.battle.components import MILLI, Fighter
from battlecry.battle.effects.apply import trigger_trait
from battlecry.battle.effects.health import drain, hurt
from battlecry.battle.effects.statuses import lift
from battlecry.battle.events import Cause, TerrainHurt
from battlecry.battle.state import State
from battlecry.content.tables import Trigger
from battlecry.content.terrain import Terrain
from battlecry.core.command import TICKS_PER_SECOND

_PULSE_TICKS = 6
_PULSES_PER_SECOND = TICKS_PER_SECOND // _PULSE_TICKS


def heal_and_wear(battle: State) -> None:
    if battle.tick % _PULSE_TICKS:
        return
    for fighter in battle.fighters.values():
        life, terrain = fighter.life, battle.ground.at(fighter.body.pixel)
        if terrain and not fighter.stats.modifiers.invulnerable:
            _wear(battle, fighter, Terrain(terrain))
        if fighter.who.creation:
            drain(fighter, fighter.who.creation.fade_milli // _PULSES_PER_SECOND, Cause.FADED)
        elif 0 < life.milli < life.most_milli:
            life.milli = min(life.milli + fighter.stats.healing_milli // _PULSES_PER_SECOND, life.most_milli)


def drain_all(battle: State) -> None:
    rule = battle.setup.rules.drain
    if rule and battle.tick > rule.after_ticks and not battle.tick % _PULSE_TICKS:
        for fighter in battle.fighters.values():
            drain(fighter, rule.points * MILLI // _PULSES_PER_SECOND, Cause.DRAIN)


def run_statuses(battle: State) -> None:
    tick, bites = battle.tick, not battle.tick % TICKS_PER_SECOND
    for fighter in battle.fighters.values():
        if not fighter.statuses.laid:
            continue
        for key, laid in tuple(fighter.statuses.laid.items()):
            if bites and laid.status.harm_milli:
                hurt(battle, fighter, laid.status.harm_milli, laid.cause, battle.everyone[laid.sources[0]])
            if tick >= laid.ends_at:
                lift(battle, fighter, key)


def rouse_traits(battle: State) -> None:
    if not battle.tick % TICKS_PER_SECOND:
        for fighter in battle.fighters.values():
            trigger_trait(battle, fighter, Trigger.SECOND, fighter)


def _wear(battle: State, fighter: Fighter, terrain: Terrain) -> None:
    life = fighter.life
    per_second = formulas.terrain_milli(battle.tuning, fighter.who.race, fighter.who.base.magic, terrain)
    life.untold_terrain_milli += drain(fighter, per_second // _PULSES_PER_SECOND, Cause.TERRAIN)
    # Told a whole point at a time, or a swimmer would flood the history.
    if life.untold_terrain_milli >= MILLI or (life.untold_terrain_milli and not life.milli):
        battle.history.append(TerrainHurt(battle.tick, fighter.id, terrain.name.lower(), life.untold_terrain_milli))
        life.untold_terrain_milli = 0
