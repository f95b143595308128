"""Turning fire and water to account."""

from battlecry.battle.components import FINE, Fighter
from battlecry.battle.ground import CLEARANCE_PX, WALLS
from battlecry.bots.player import Player
from battlecry.bots.roaming import Go
from battlecry.bots.shooting import best_shot, is_pressed
from battlecry.bots.walking import apart_px
from battlecry.content.effects import Push
from battlecry.content.tables import Trigger
from battlecry.core.geometry import Point, resized

_HAVEN_PX = 120
_MANOEUVRE_PX = 48
_ELBOW_PX = 6


def haven(player: Player, most_px: int = 1000) -> Go | None:
    """The nearest fire or water that it can bear. Blows do not reach into it from the shore."""
    held = player.held
    routes, here = player.battle.routes[held.powers.barred], held.body.pixel
    nearest = min(routes.posts_joined_to(here, routes.hideouts), key=lambda spot: apart_px(spot, here), default=None)
    return Go(nearest) if nearest and apart_px(nearest, here) <= most_px else None


def cast_from_haven(player: Player) -> Go | None:
    """A caster who is set upon, and has a shot worth taking in peace, makes for a haven close by."""
    battle, held = player.battle, player.held
    _, strength, magic = held.stats.attributes
    if magic <= strength or battle.ground.at(held.body.pixel) or not is_pressed(battle, held):
        return None
    return haven(player, _HAVEN_PX) if best_shot(player, held, in_peace=True)[0] else None


def shoving_spot(player: Player, enemy: Fighter) -> Point | None:
    """Where to stand so that its knock-back throws the enemy onto ground that harms it. Its own spot, if that does."""
    battle, held = player.battle, player.held
    push_px = sum(effect.px for effect in held.who.trait.effects if isinstance(effect, Push))
    here, (x, y) = held.body.pixel, enemy.body.pixel
    if (
        not push_px
        or held.who.trait.when is not Trigger.LUCKY_SHOT
        or not battle.ground.room_at((x, y), enemy.powers.barred)
    ):
        return None

    def throws_it_in(spot: Point) -> bool:
        dx, dy = resized(x - spot[0], y - spot[1], push_px)
        landing = x + dx, y + dy
        return (
            2 * battle.tuning.body.radius_px < apart_px(spot, (x, y)) < held.stats.reach // FINE - _ELBOW_PX
            and not battle.ground.first_barred((x, y), landing, WALLS, CLEARANCE_PX)
            and not battle.ground.room_at(landing, enemy.powers.barred)
            and battle.ground.blow_reaches(spot, (x, y))
        )

    near = [
        spot for spot in battle.routes[held.powers.barred].posts_round((x, y)) if apart_px(spot, here) <= _MANOEUVRE_PX
    ]
    return next(filter(throws_it_in, [here, *sorted(near, key=lambda spot: apart_px(spot, here))]), None)
