"""Released shots arrive."""

from battlecry.battle.components import Fighter, Missile
from battlecry.battle.effects.apply import Source, apply_effects
from battlecry.battle.events import Cause, Resisted, ShotArrived
from battlecry.battle.state import State
from battlecry.battle.targets import aimable, is_immune, shot_barrier
from battlecry.content.tables import Spell
from battlecry.core.geometry import distance_to_segment


def land_missiles(battle: State) -> None:
    for row in battle.missiles().values():
        if battle.tick >= row.missile.arrives_at:
            battle.world.delete(row.id)
            _arrive(battle, row.missile)


def _arrive(battle: State, missile: Missile) -> None:
    shot, shooter = missile.shot, battle.everyone[missile.shooter]
    struck = _struck(battle, missile, shooter)
    ids = tuple(fighter.id for fighter in struck)
    battle.history.append(ShotArrived(battle.tick, shooter.id, shot.key, ids, missile.start, missile.end))
    source = Source(shooter, Cause.SPELL if isinstance(shot, Spell) else Cause.WEAPON)
    for fighter in struck:
        if is_immune(fighter, shot):
            battle.history.append(Resisted(battle.tick, fighter.id))
        else:
            apply_effects(battle, shot.effects, source, fighter)


def _struck(battle: State, missile: Missile, shooter: Fighter) -> list[Fighter]:
    """A burst or a line strikes whoever is there by now. Any other shot finds the one that it was aimed at."""
    shot = missile.shot
    if not shot.burst_px and not shot.line_px:
        target = battle.fighters.get(missile.target)
        return [target] if target else []
    origin = missile.start if shot.line_px else missile.end
    return [
        fighter
        for fighter in aimable(battle, shooter, shot)
        if distance_to_segment(fighter.body.pixel, origin, missile.end) <= (shot.line_px or shot.burst_px)
        and battle.ground.is_clear(origin, fighter.body.pixel, shot_barrier(shot))
    ]
