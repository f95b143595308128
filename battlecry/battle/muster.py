"""The start of a battle: everyone takes a place."""

from battlecry.battle.components import CueClock, Lull
from battlecry.battle.ground import ALL_BUT_GROUND, CLEARANCE_PX, WALLS
from battlecry.battle.roster import barrier, enter
from battlecry.battle.routes import survey
from battlecry.battle.setup import PARTIES, Member
from battlecry.battle.state import State
from battlecry.battle.systems.ending import tally
from battlecry.battle.systems.guests import take_seats
from battlecry.content.level import Level, Spawn
from battlecry.core.errors import InputError
from battlecry.core.geometry import UNIT, Point, length, resized

_ELBOW_ROOM_PX = 46
_NEAR_CELLS = 160
_CRAMP_WEIGHT = 6
_DEPTH_WEIGHT = 3
"""A party lines up abreast, facing the enemy, so that it meets them in many duels and not in one heap."""


def muster(battle: State) -> None:
    battle.open_spots = open_spots(battle.setup.level)
    for party, members in zip(PARTIES, battle.setup.parties, strict=True):
        for pick, member in enumerate(members):
            bring_on(battle, member, party, member.start or _spawn_of(battle, party, pick, member))
    take_seats(battle)
    for number in range(len(battle.setup.rules.cues)):
        battle.world.create(CueClock(number))
    if battle.setup.rules.routs:
        battle.world.create(Lull())
    tally(battle)


def bring_on(battle: State, member: Member, party: int, wanted: Point) -> None:
    spot = _place(battle, member, wanted, battle.setup.level.start_of(3 - party))
    battle.parties[party].members.append(enter(battle, member, party, spot).id)


def open_spots(level: Level) -> list[Point]:
    """Spots all over the open area, the nearest to party 1's start first."""
    require_ground(level)
    routes, start = survey(level.terrain)[1][ALL_BUT_GROUND], level.start_of(1)
    return [routes.posts[cell] for cell in routes.cells_joined_to((start.x, start.y))]


def require_ground(level: Level) -> None:
    if not survey(level.terrain)[1][ALL_BUT_GROUND].posts:
        raise InputError("there is no ground to stand on", "clear some of the map", level.path)


def _spawn_of(battle: State, party: int, pick: int, member: Member) -> Point:
    """A spawn that names the member's race, or else each of the party's plain spawns in turn."""
    own = [spawn for spawn in battle.setup.level.spawns if spawn.party == party]
    named = [spawn for spawn in own if (spawn.race or "").casefold() == member.race.name.casefold()]
    spawns = named or [spawn for spawn in own if not spawn.race] or own
    spawn = spawns[pick % len(spawns)]
    return spawn.x, spawn.y


def _place(battle: State, member: Member, wanted: Point, enemy: Spawn) -> Point:
    """The wanted spot if it is safe and free, or else the nearest that is."""
    barred = barrier(battle.tuning, member)
    routes = battle.routes[barred]
    fits = battle.ground.room_at(wanted, WALLS) >= CLEARANCE_PX and battle.ground.room_at(wanted, barred)
    ahead_x, ahead_y = resized(enemy.x - wanted[0], enemy.y - wanted[1])

    def remoteness(spot: Point) -> int:
        dx, dy = spot[0] - wanted[0], spot[1] - wanted[1]
        cramped = max(_ELBOW_ROOM_PX // 2 - battle.ground.room_at(spot, ALL_BUT_GROUND), 0)
        return length(dx, dy) + _CRAMP_WEIGHT * cramped + _DEPTH_WEIGHT * abs(dx * ahead_x + dy * ahead_y) // UNIT

    joined = [routes.posts[cell] for cell in routes.cells_joined_to(wanted)]
    spots = ([wanted] if fits else []) + sorted(joined[:_NEAR_CELLS], key=remoteness) + joined[_NEAR_CELLS:]
    taken = [fighter.body.pixel for fighter in battle.fighters.values()]
    free = (spot for spot in spots if all(length(spot[0] - x, spot[1] - y) >= _ELBOW_ROOM_PX for x, y in taken))
    return next(free, spots[len(taken) % len(spots)])
