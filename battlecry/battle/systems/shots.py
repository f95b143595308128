"""The focused shot: gathering energy, the aiming line, and the release."""

from battlecry.battle import formulas
from battlecry.battle.components import FINE, MILLI, Fighter, Missile, Phase
from battlecry.battle.effects.health import drain
from battlecry.battle.events import Cause, Refusal, ShotLost, ShotRefused, SpellCast, WeaponUsed
from battlecry.battle.state import State
from battlecry.battle.targets import aimable, has_clear_shot, likeliest_target, shot_barrier
from battlecry.content.effects import Harm, Summon
from battlecry.content.tables import Shot, Spell
from battlecry.core.geometry import DEGREE, TURN, UNIT, Point, along, angle_of, length


def shots_of(fighter: Fighter) -> tuple[Shot, ...]:
    powers = fighter.powers
    return (powers.weapon, *powers.spells) if powers.weapon else powers.spells


def refusal(battle: State, fighter: Fighter, shot: Shot, in_ticks: int = 0) -> Refusal | None:
    """Why a shot cannot be begun, now or so many ticks from now."""
    if fighter.stats.modifiers.helpless:
        return Refusal.HELPLESS
    if not isinstance(shot, Spell):
        return None if shot is fighter.powers.weapon else Refusal.NO_MAGIC
    if fighter.powers.creation and any(isinstance(effect, Summon) for effect in shot.effects):
        return Refusal.HAS_CREATION
    if battle.tick + in_ticks < fighter.powers.ready_at.get(shot.key, 0):
        return Refusal.RELOADING
    if formulas.spell_cost(fighter, shot) >= fighter.life.health:
        return Refusal.TOO_WEAK
    return None


def begin(battle: State, fighter: Fighter, shot: Shot) -> None:
    if reason := refusal(battle, fighter, shot) if shot in shots_of(fighter) else Refusal.NO_MAGIC:
        fighter.intent.shot = None
        battle.history.append(ShotRefused(battle.tick, fighter.id, reason))
        return
    action = fighter.action
    ticks = formulas.changed(battle.tuning.shot.gather_ticks, fighter.stats.modifiers.gather_percent)
    action.phase, action.shot, action.began_at, action.ends_at = (
        Phase.GATHER,
        shot,
        battle.tick,
        battle.tick + ticks,
    )


def break_off(battle: State, fighter: Fighter) -> None:
    """Lose any gathered energy, at no cost."""
    action = fighter.action
    if action.shot and action.focusing:
        battle.history.append(ShotLost(battle.tick, fighter.id, action.shot.key))
        action.phase, fighter.intent.shot = Phase.READY, None
        action.completed += 1


def finish_gathering(battle: State, fighter: Fighter, shot: Shot) -> None:
    fighter.aim.length_px, fighter.aim.sweeps, fighter.aim.steered = 0, 0, False
    if shot.aim == "none":
        fighter.aim.touching = fighter.id
        _release(battle, fighter, shot)
        return
    fighter.action.phase, fighter.action.began_at = Phase.AIM, battle.tick
    fighter.intent.turn, fighter.intent.release = 0, False
    _start_sweep(battle, fighter, shot)


def aim(battle: State, fighter: Fighter, shot: Shot) -> None:
    line, intent, tuning = fighter.aim, fighter.intent, battle.tuning.shot
    if intent.release:
        _release(battle, fighter, shot)
        return
    if intent.turn:
        _point(battle, fighter, shot, line.angle + intent.turn * step_angle(battle, fighter))
        intent.turn, line.steered = 0, fighter.instinct.held
    if touched := battle.fighters.get(line.touching):
        _linger(battle, fighter, shot, touched)
    else:
        line.length_px += tuning.growth_px
    if line.length_px <= line.limit_px + tuning.tip_px:
        line.touching = _touched(battle, fighter, shot)
    elif line.sweeps < tuning.sweeps:
        _start_sweep(battle, fighter, shot)
    else:
        break_off(battle, fighter)


def step_angle(battle: State, fighter: Fighter) -> int:
    span = battle.tuning.shot.step_degrees
    return span.at_0 * DEGREE + (span.at_100 - span.at_0) * DEGREE * fighter.stats.attributes.agility // 100


def tip(fighter: Fighter) -> Point:
    x, y = fighter.body.pixel
    dx, dy = along(fighter.aim.angle, min(fighter.aim.length_px, fighter.aim.limit_px))
    return x + dx, y + dy


def bearing(battle: State, shooter: Fighter, target: Fighter) -> int:
    """The angle to where the target will be when the tip gets there."""
    ahead_px = max(formulas.distance_px(shooter, target) - shooter.aim.length_px, 0)
    ticks = ahead_px // battle.tuning.shot.growth_px
    body, (speed_x, speed_y) = target.body, target.body.velocity
    return angle_of(body.x + speed_x * ticks - shooter.body.x, body.y + speed_y * ticks - shooter.body.y)


def _start_sweep(battle: State, fighter: Fighter, shot: Shot) -> None:
    line = fighter.aim
    line.sweeps += 1
    line.length_px = 0
    target = battle.fighters.get(fighter.intent.target) or likeliest_target(battle, fighter, shot)
    if line.steered:
        angle = line.angle
    elif target is None or target is fighter:
        angle = angle_of(*fighter.body.facing)
    else:
        error = step_angle(battle, fighter) // 2
        angle = bearing(battle, fighter, target) + battle.chance.between(-error, error)
    _point(battle, fighter, shot, angle)
    if shot.aim == "friend" and target is not fighter and line.sweeps == 1:
        # Starting beyond the caster keeps a hasty press from spending the spell on itself.
        line.length_px = battle.tuning.shot.tip_px
    line.touching = _touched(battle, fighter, shot)


def _linger(battle: State, fighter: Fighter, shot: Shot, target: Fighter) -> None:
    """On a target the tip slows down and is carried along with it, which gives a human time to react."""
    line, (speed_x, speed_y) = fighter.aim, target.body.velocity
    line.length_px += battle.tuning.shot.lingering_px
    if speed_x or speed_y:
        dx, dy = target.body.x - fighter.body.x, target.body.y - fighter.body.y
        line.length_px += length(dx, dy) // FINE - length(dx - speed_x, dy - speed_y) // FINE
        _point(battle, fighter, shot, line.angle + angle_of(dx, dy) - angle_of(dx - speed_x, dy - speed_y))


def _point(battle: State, fighter: Fighter, shot: Shot, angle: int) -> None:
    line, (x, y) = fighter.aim, fighter.body.pixel
    line.angle = angle % TURN
    fighter.body.facing = along(angle, UNIT)
    dx, dy = along(angle, shot.range_px)
    stop = battle.ground.first_barred((x, y), (x + dx, y + dy), shot_barrier(shot))
    line.limit_px = length(stop[0] - x, stop[1] - y) if stop else shot.range_px


def _touched(battle: State, fighter: Fighter, shot: Shot) -> int:
    """The nearest of those under the tip on whom the shot can be aimed."""
    tip_px = battle.tuning.shot.tip_px
    if shot.aim == "friend" and fighter.aim.length_px < tip_px:
        return fighter.id
    x, y = tip(fighter)
    x, y = x * FINE, y * FINE
    near = tip_px * FINE
    nearest, least = 0, near * near
    left, right = x - near, x + near
    for other in aimable(battle, fighter, shot):
        if left <= other.body.x <= right:
            squared = (other.body.x - x) ** 2 + (other.body.y - y) ** 2
            if squared <= least and other is not fighter and has_clear_shot(battle, fighter, shot, other):
                nearest, least = other.id, squared
    return nearest


def _release(battle: State, fighter: Fighter, shot: Shot) -> None:
    if reason := refusal(battle, fighter, shot):
        battle.history.append(ShotRefused(battle.tick, fighter.id, reason))
        break_off(battle, fighter)
        return
    target = battle.fighters.get(fighter.aim.touching)
    target_id = target.id if target else 0
    _pay(battle, fighter, shot, target_id)
    if target and any(isinstance(effect, Harm) for effect in shot.effects):
        battle.parties[fighter.who.party].idle_ticks = 0
    start, end = fighter.body.pixel, target.body.pixel if target else tip(fighter)
    flight = length(end[0] - start[0], end[1] - start[1]) // shot.speed_px if shot.speed_px else 0
    arrives_at = battle.tick + flight + shot.delay_ticks
    battle.world.create(Missile(shot, fighter.id, target_id, start, end, battle.tick, arrives_at))
    action = fighter.action
    action.phase, action.began_at = Phase.RECOVER, battle.tick
    action.ends_at = battle.tick + battle.tuning.shot.recovery_ticks
    action.completed += 1
    fighter.intent.shot = None


def _pay(battle: State, fighter: Fighter, shot: Shot, target: int) -> None:
    powers = fighter.powers
    if isinstance(shot, Spell):
        cost, earlier = formulas.spell_cost(fighter, shot), powers.casts.get(shot.key, 0)
        drain(fighter, cost * MILLI, Cause.SPELL)
        powers.ready_at[shot.key] = battle.tick + shot.reload_ticks + earlier * shot.tiring_ticks
        powers.casts[shot.key] = earlier + 1
        battle.history.append(SpellCast(battle.tick, fighter.id, shot.key, target, cost))
    else:
        powers.uses -= 1
        if not powers.uses:
            powers.weapon = None
        battle.history.append(WeaponUsed(battle.tick, fighter.id, shot.key, target))
