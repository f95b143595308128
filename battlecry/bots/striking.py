"""Choosing an enemy, closing in, winding up and striking."""

from dataclasses import dataclass
from typing import ClassVar

from battlecry.battle.components import FINE, Fighter, Phase
from battlecry.battle.formulas import distance, distance_px
from battlecry.battle.targets import blow_target, has_way, in_reach
from battlecry.bots.errand import Errand
from battlecry.bots.ground import shoving_spot
from battlecry.bots.player import Mood, Player
from battlecry.bots.walking import apart_px, wade_ashore, walk_to
from battlecry.core.command import NO_COMMAND, Command
from battlecry.core.geometry import Point

_LOYALTY_PX = 30
"""How much nearer another enemy must be to turn its head."""
_CREATION_PX = 200
"""A creation fades anyway, so it counts as this much farther away."""
_DYING_PX = 200
_SHIELDED_PX = 200
_LAST_RESORT_PX = 1000
_SLACK_PX = 10
"""How far inside its reach it walks before it stops."""


@dataclass
class Strike:
    enemy: int
    absorbing: ClassVar[bool] = False

    def command(self, player: Player) -> Command | None:
        enemy = player.battle.fighters.get(self.enemy)
        if enemy is None:
            return None
        victim = blow_target(player.battle, player.held)
        vantage = shoving_spot(player, enemy) if player.mood is Mood.SHARP else None
        if vantage is None and victim is enemy and _is_snug(player, enemy):
            walk = wade_ashore(player)
        elif (walk := walk_to(player, vantage or _striking_spot(player, enemy))) is None and victim is None:
            return None
        walk = walk or NO_COMMAND
        saves_it = vantage is not None and walk != NO_COMMAND and _can_hold_on(player)
        return Command(walk.dx, walk.dy, attack=saves_it or _holds_attack(player, enemy, victim))


def strike(player: Player, current: Errand | None) -> Strike | None:
    """The nearest enemy that it can get at, where the wounded count as nearer."""
    battle, held = player.battle, player.held
    finishing_px = 0 if player.mood is Mood.LENIENT else player.knack.finishing_px

    def remoteness(enemy: Fighter) -> int:
        return (
            distance_px(held, enemy)
            + finishing_px * enemy.life.health // 100
            + _CREATION_PX * bool(enemy.who.creator)
            + _LAST_RESORT_PX * enemy.stats.modifiers.invulnerable
            + (_waste_px(enemy) if player.mood is Mood.SHARP else 0)
            - _LOYALTY_PX * (current == Strike(enemy.id))
        )

    for enemy in sorted(battle.enemies(held), key=remoteness):
        if in_reach(battle, held, enemy) or has_way(battle, held, enemy.body.pixel):
            return Strike(enemy.id)
    return None


def _waste_px(enemy: Fighter) -> int:
    """The dying are out of the fight already, and a cloud or a shield takes much from each blow."""
    return _DYING_PX * enemy.life.dying - _SHIELDED_PX * enemy.stats.modifiers.blow_harm_percent // 100


def _striking_spot(player: Player, enemy: Fighter) -> Point:
    """Where the enemy stands; but with a corner or a shore between them, a spot from which a blow would reach."""
    battle, held = player.battle, player.held
    here, there = held.body.pixel, enemy.body.pixel
    if distance(held, enemy) >= held.stats.reach or battle.ground.blow_reaches(here, there):
        return there
    spots = [
        spot
        for spot in battle.routes[held.powers.barred].posts_round(there)
        if 2 * battle.tuning.body.radius_px < apart_px(spot, there) < held.stats.reach // FINE - _SLACK_PX // 2
        and apart_px(spot, here) > _SLACK_PX
        and battle.ground.blow_reaches(spot, there)
    ]
    return min(spots, key=lambda spot: apart_px(spot, here), default=there)


def _is_snug(player: Player, enemy: Fighter) -> bool:
    """Stopping well inside its reach, and starting only outside it, keeps it from shuffling."""
    held, last = player.held, player.seat.command
    if not last.dx and not last.dy:
        return True
    return distance(held, enemy) < held.stats.reach - _SLACK_PX * FINE and _closing_speed(held, enemy) >= 0


def _holds_attack(player: Player, enemy: Fighter, victim: Fighter | None) -> bool:
    battle, held, knack = player.battle, player.held, player.knack
    action = held.action
    force_percent = 0 if player.mood is Mood.LENIENT else knack.force_percent
    windup_ticks = battle.tuning.blow.full_windup_ticks * force_percent // 100
    near = victim is not None or _will_meet(player, enemy, windup_ticks * knack.foresight_percent // 100)
    if action.phase is not Phase.WINDUP:
        if player.mood is Mood.LENIENT:
            return near and player.has_noticed(action.ends_at)
        return near and (action.phase is Phase.READY or action.ends_at - battle.tick <= knack.beat_ticks)
    if not player.seat.command.attack or (victim and player.mood is Mood.SHARP and _is_open(player, victim)):
        return False
    if battle.tick - action.began_at < windup_ticks:
        return victim is None or not _is_escaping(player, victim)
    return victim is None and _will_meet(player, enemy, battle.tuning.blow.full_windup_ticks)


def _can_hold_on(player: Player) -> bool:
    """It is winding up, and has not done so for too long."""
    battle, action = player.battle, player.held.action
    return action.phase is Phase.WINDUP and battle.tick - action.began_at < 2 * battle.tuning.blow.full_windup_ticks


def _is_open(player: Player, victim: Fighter) -> bool:
    """It has been seen to wind up or to focus, so a blow now is all but sure to land."""
    action = victim.action
    return action.phase is Phase.AIM or (
        action.phase in (Phase.WINDUP, Phase.GATHER) and player.has_noticed(action.began_at)
    )


def _will_meet(player: Player, enemy: Fighter, ticks: int) -> bool:
    """Whether the enemy will be in reach that soon, at the pace of one who winds up."""
    battle, held = player.battle, player.held
    pace = held.stats.speed * battle.tuning.blow.windup_speed_percent // 100 + _closing_speed(held, enemy)
    return distance(held, enemy) - held.stats.reach < pace * ticks and battle.ground.blow_reaches(
        held.body.pixel, enemy.body.pixel
    )


def _is_escaping(player: Player, victim: Fighter) -> bool:
    """It will be out of reach by the next beat."""
    held = player.held
    return distance(held, victim) - _closing_speed(held, victim) * player.knack.beat_ticks >= held.stats.reach


def _closing_speed(fighter: Fighter, other: Fighter) -> int:
    """How fast the other walks toward the fighter. Below 0 it walks away."""
    speed_x, speed_y = other.body.velocity
    dx, dy = fighter.body.x - other.body.x, fighter.body.y - other.body.y
    return (dx * speed_x + dy * speed_y) // max(distance(fighter, other), 1)
