"""Fighting with arms: close, with bolts, or with a ring."""

from battlecry.battle.components import FINE, FINE_BITS, MILLI, Bolt, Fighter, Phase
from battlecry.battle.effects.health import hurt
from battlecry.battle.effects.statuses import lay
from battlecry.battle.events import ArmsUsed, BlowMissed, BlowStruck, BoltStopped, Cause
from battlecry.battle.formulas import distance
from battlecry.battle.ground import WALLS
from battlecry.battle.setup import ROCK_PX
from battlecry.battle.state import State
from battlecry.battle.systems.rocks import PASSING_PERCENT, is_solid, rock_at
from battlecry.battle.targets import most_in_view
from battlecry.content.effects import Lay
from battlecry.content.tables import Arms
from battlecry.core.command import TICKS_PER_SECOND
from battlecry.core.geometry import UNIT, octant, resized, scale

BOLT_PX = 3
"""A bolt's radius."""
FROZEN = "stunned"

_PULSE_TICKS = 6
_ARC_COSINE = UNIT // 2
"""A close attack sweeps 60 degrees to either side."""


def attack(battle: State, fighter: Fighter) -> None:
    """The way it faces; or for instinct, which names a target, as nearly that way as eight directions allow."""
    armed, body, action = battle.armed[fighter.id].armed, fighter.body, fighter.action
    arms, target = armed.arms, battle.fighters.get(fighter.intent.target)
    way = octant(target.body.x - body.x, target.body.y - body.y) if target else (0, 0)
    body.facing = resized(*(way if any(way) else octant(*body.facing)))
    armed.used_at = action.began_at = battle.tick
    action.phase, action.shot = Phase.RECOVER, None
    action.ends_at = battle.tick + arms.reload_ticks + arms.lasting_ticks * (arms.attack == "circle")
    action.completed += 1
    if arms.attack != "close":
        battle.history.append(ArmsUsed(battle.tick, fighter.id, arms.name))
    if arms.attack == "missile":
        stride = resized(*body.facing, arms.px_per_second * FINE // TICKS_PER_SECOND)
        battle.world.create(Bolt(arms, fighter.id, body.x, body.y, stride, battle.tick))


def land_arms(battle: State) -> None:
    """After everyone has acted, so that two who attack in one tick both strike."""
    for row in battle.armed.values():
        armed, age = row.armed, battle.tick - row.armed.used_at
        if not age and armed.arms.attack == "close":
            _strike(battle, battle.fighters[row.id], armed.arms)
        elif armed.has_ring(battle.tick) and not age % _PULSE_TICKS:
            _pulse(battle, battle.fighters[row.id], armed.arms)


def fly_bolts(battle: State) -> None:
    for row in battle.bolts().values():
        bolt = row.bolt
        (dx, dy), rock = bolt.stride, rock_at(battle, bolt.x, bolt.y, ROCK_PX)
        if rock:
            dx, dy = scale(dx, PASSING_PERCENT, 100), scale(dy, PASSING_PERCENT, 100)
        start = bolt.x >> FINE_BITS, bolt.y >> FINE_BITS
        bolt.x, bolt.y = bolt.x + dx, bolt.y + dy
        end, shooter = (bolt.x >> FINE_BITS, bolt.y >> FINE_BITS), battle.everyone[bolt.shooter]
        barred = (rock and is_solid(rock, battle.tick)) or not battle.ground.is_clear(start, end, WALLS)
        victim = None if barred else _in_the_way(battle, bolt, shooter)
        if barred or victim:
            battle.world.delete(row.id)
            battle.history.append(BoltStopped(battle.tick, shooter.id, victim.id if victim else 0, end))
        if victim:
            _wound(battle, shooter, victim, bolt.arms, bolt.arms.harm * MILLI)


def _in_the_way(battle: State, bolt: Bolt, shooter: Fighter) -> Fighter | None:
    near = (battle.tuning.body.radius_px + BOLT_PX) * FINE
    for enemy in battle.enemies(shooter):
        if (enemy.body.x - bolt.x) ** 2 + (enemy.body.y - bolt.y) ** 2 < near * near:
            return enemy
    return None


def _strike(battle: State, striker: Fighter, arms: Arms) -> None:
    body = striker.body

    def is_swept(enemy: Fighter) -> bool:
        gap = distance(striker, enemy)
        ahead = (enemy.body.x - body.x) * body.facing[0] + (enemy.body.y - body.y) * body.facing[1]
        in_arc = gap <= arms.reach_px * FINE and ahead >= gap * _ARC_COSINE
        return in_arc and battle.ground.blow_reaches(body.pixel, enemy.body.pixel)

    if victim := most_in_view(striker, list(filter(is_swept, battle.enemies(striker)))):
        battle.history.append(BlowStruck(battle.tick, striker.id, victim.id, lucky=True, force_percent=100))
        _wound(battle, striker, victim, arms, arms.harm * MILLI)
    else:
        battle.history.append(BlowMissed(battle.tick, striker.id))


def _pulse(battle: State, owner: Fighter, arms: Arms) -> None:
    pulses = -(-arms.lasting_ticks // _PULSE_TICKS)
    for enemy in battle.enemies(owner):
        if distance(owner, enemy) <= arms.reach_px * FINE:
            _wound(battle, owner, enemy, arms, arms.harm * MILLI // pulses)


def _wound(battle: State, dealer: Fighter, victim: Fighter, arms: Arms, milli: int) -> None:
    hurt(battle, victim, milli, Cause.ARMS, dealer)
    if arms.freeze_ticks and not victim.stats.modifiers.invulnerable:
        lay(battle, victim, Lay(status=FROZEN, ticks=arms.freeze_ticks), dealer, Cause.ARMS)
