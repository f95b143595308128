"""Closing in and striking."""

from battlecry.battle.components import FINE, Fighter, Plan
from battlecry.battle.formulas import distance
from battlecry.battle.ground import ALL_BUT_GROUND, CLEARANCE_PX
from battlecry.battle.instinct.hesitation import is_resolved
from battlecry.battle.instinct.walking import head_for, stand
from battlecry.battle.state import State
from battlecry.battle.targets import in_reach
from battlecry.content.tables import Trigger
from battlecry.core.geometry import Point, length, resized

_SLACK_PX = 10
"""How far inside its reach it likes to stand."""
_FICKLE_PX = 10
"""How much nearer another enemy must be to turn its head."""
_CHASING_TICKS = 90
"""How long past its time it carries a blow after one who steps away."""


def steadied(battle: State, fighter: Fighter, nearest: Fighter, enemies: list[Fighter]) -> Fighter:
    """The enemy that it is already after, unless the nearest is plainly better. This prevents dithering."""
    current = battle.fighters.get(fighter.instinct.enemy)
    if current is None or current is nearest or fighter.instinct.plan is not Plan.ATTACK:
        return nearest
    if current.stats.modifiers.invulnerable or all(enemy is not current for enemy in enemies):
        return nearest
    here, barred = fighter.body.pixel, fighter.powers.barred
    nearer = distance(fighter, nearest) + _FICKLE_PX * FINE < distance(fighter, current)
    if nearer and battle.ground.can_walk(here, nearest.body.pixel, barred):
        return nearest
    return current if battle.routes[barred].waypoint(here, current.body.pixel) else nearest


def attack(battle: State, fighter: Fighter, enemy: Fighter) -> bool:
    """False if there is no way to the enemy."""
    close = in_reach(battle, fighter, enemy)
    if not _close_in(battle, fighter, enemy, close):
        return False
    instinct = fighter.instinct
    instinct.plan, instinct.enemy, fighter.intent.target = Plan.ATTACK, enemy.id, enemy.id
    if is_resolved(battle, fighter) and (close or _can_lunge(battle, fighter, enemy)):
        fighter.intent.attack = True
        instinct.release_at = battle.tick + _windup_ticks(battle, fighter)
        instinct.think_at = min(instinct.think_at, instinct.release_at)
    return True


def finish_blow(battle: State, fighter: Fighter) -> None:
    instinct, enemy = fighter.instinct, battle.fighters.get(fighter.instinct.enemy)
    close = enemy is not None and in_reach(battle, fighter, enemy)
    if enemy is None or not _close_in(battle, fighter, enemy, close):
        stand(fighter)
        fighter.intent.attack = False
    elif battle.tick < instinct.release_at and not (close and _is_slipping_away(fighter, enemy)):
        instinct.think_at = min(instinct.think_at, instinct.release_at)
    elif close or battle.tick >= instinct.release_at + _CHASING_TICKS or _is_slipping_away(fighter, enemy):
        fighter.intent.attack = False


def _close_in(battle: State, fighter: Fighter, enemy: Fighter, close: bool) -> bool:
    stop = fighter.stats.reach - _SLACK_PX * FINE
    # On a shore, one more step might put water or fire between them.
    snug = distance(fighter, enemy) <= stop + FINE * _SLACK_PX // 2 and not _is_slipping_away(fighter, enemy)
    if close and (snug or battle.ground.room_at(fighter.body.pixel, ALL_BUT_GROUND) < CLEARANCE_PX):
        _stand_facing(fighter, enemy)
        return True
    if not close and distance(fighter, enemy) < fighter.stats.reach:
        # With a corner or a shore between them, being near is not enough.
        return head_for(battle, fighter, _striking_spot(battle, fighter, enemy))
    if head_for(battle, fighter, enemy.body.pixel, stop // FINE):
        return True
    if close:
        _stand_facing(fighter, enemy)
    return close


def _striking_spot(battle: State, fighter: Fighter, enemy: Fighter) -> Point:
    (x, y), there = fighter.body.pixel, enemy.body.pixel
    spots = [
        spot
        for spot in battle.routes[fighter.powers.barred].posts_round(there)
        if length(spot[0] - there[0], spot[1] - there[1]) * FINE < fighter.stats.reach - _SLACK_PX * FINE
        and length(spot[0] - x, spot[1] - y) > _SLACK_PX // 2
        and battle.ground.blow_reaches(spot, there)
    ]
    return min(spots, key=lambda spot: length(spot[0] - x, spot[1] - y), default=there)


def _stand_facing(fighter: Fighter, enemy: Fighter) -> None:
    stand(fighter)
    body = fighter.body
    body.facing = resized(enemy.body.x - body.x or body.facing[0], enemy.body.y - body.y)


def _is_slipping_away(fighter: Fighter, enemy: Fighter) -> bool:
    speed_x, speed_y = enemy.body.velocity
    return (enemy.body.x - fighter.body.x) * speed_x + (enemy.body.y - fighter.body.y) * speed_y > 0


def _can_lunge(battle: State, fighter: Fighter, enemy: Fighter) -> bool:
    return (
        fighter.who.trait.when is Trigger.LUNGE
        and battle.tick >= fighter.powers.trait_at
        and distance(fighter, enemy) <= battle.tuning.instinct.lunge_px * FINE
        and battle.ground.can_walk(fighter.body.pixel, enemy.body.pixel, fighter.powers.barred)
    )


def _windup_ticks(battle: State, fighter: Fighter) -> int:
    blow = battle.tuning.blow
    liked = blow.full_windup_ticks * fighter.who.temper.force_percent // 100
    return max(battle.chance.between(liked * 2 // 3, liked * 4 // 3), blow.shortest_windup_ticks)
