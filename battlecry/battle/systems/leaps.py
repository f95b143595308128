"""Leaping over whatever lies between."""

from battlecry.battle.components import FINE, Fighter
from battlecry.battle.events import Leapt
from battlecry.battle.ground import ALL_BUT_GROUND
from battlecry.battle.state import State
from battlecry.battle.systems import shots
from battlecry.core.geometry import Point, length

_ELBOW_ROOM_PX = 36
_NEAR_CELLS = 80
_LANDING_TICKS = 24


def leap(battle: State, fighter: Fighter, wanted: Point) -> None:
    """To the nearest dry spot where nobody stands."""
    routes, start = battle.routes[ALL_BUT_GROUND], fighter.body.pixel
    others = [other.body.pixel for other in battle.fighters.values() if other is not fighter]
    spots = [routes.posts[cell] for cell in routes.cells_joined_to(wanted, _NEAR_CELLS)]
    free = (spot for spot in spots if all(length(spot[0] - x, spot[1] - y) >= _ELBOW_ROOM_PX for x, y in others))
    x, y = next(free, spots[0])
    shots.break_off(battle, fighter)
    fighter.body.x, fighter.body.y = x * FINE + FINE // 2, y * FINE + FINE // 2
    fighter.intent.heading, fighter.intent.attack, fighter.intent.shot = (0, 0), False, None
    fighter.instinct.think_at = battle.tick + _LANDING_TICKS
    battle.history.append(Leapt(battle.tick, fighter.id, start))
