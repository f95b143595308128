"""What `check` says of a level. It walks the battle's own routes, so a gap too narrow for a body counts as shut."""

from collections.abc import Iterator
from itertools import pairwise
from math import dist

from battlecry.battle.ground import ALL_BUT_GROUND, WALLS
from battlecry.battle.muster import open_spots
from battlecry.battle.roster import barrier
from battlecry.battle.routes import survey
from battlecry.battle.setup import PARTIES, placed_members
from battlecry.content.catalogue import Catalogue
from battlecry.content.level import Area, Level, Spawn
from battlecry.content.level_doubts import doubts_of_level
from battlecry.content.level_file import areas_out_of_reach, out_of_reach
from battlecry.content.terrain import BORDER, FLOOR, WIDTH, Terrain, spans
from battlecry.core.errors import InputError
from battlecry.core.geometry import Point, distance_to_segment

__all__ = ["doubts_of_level", "faults_of_level"]

TOUCH_PX = 12
"""From how near a hero touches a hot-spot or a goal."""


def faults_of_level(level: Level, catalogue: Catalogue) -> Iterator[InputError]:
    """All that stops a level from working as it was drawn."""
    barriers = dict.fromkeys(level.spawns, ALL_BUT_GROUND)
    for party in PARTIES:
        try:
            cast = (spawn for spawn in level.spawns if spawn.party == party and spawn.race)
            for spawn, member in zip(cast, placed_members(catalogue, level, party), strict=True):
                barriers[spawn] = barrier(catalogue.tuning, member)
        except InputError as error:
            yield error
    try:
        spots = open_spots(level)
    except InputError as error:
        yield error
        return
    standing = {}
    for spawn, barred in barriers.items():
        # A plot may call anyone to a named place, even a swimmer.
        is_place = level.kind == "story" and spawn.party == 2 and not spawn.race
        if hindrance := _hindrance(level, spawn, WALLS if is_place else barred):
            problem = f"a spawn of party {spawn.party} lies {hindrance}, at {spawn.x}, {spawn.y}"
            yield InputError(problem, "move it onto open ground", level.path, spawn.line)
        else:
            standing[spawn] = barred
    if level.kind == "arena":
        yield from _cut_off(level, standing)
    if level.start_of(1) in standing:
        yield from _untouchable(level, spots)


def _hindrance(level: Level, spawn: Spawn, barred: int) -> str | None:
    here = Terrain(level.terrain[spawn.y * WIDTH + spawn.x])
    if not (BORDER <= spawn.x < WIDTH - BORDER and BORDER <= spawn.y < FLOOR):
        return "under the status bar" if spawn.y >= FLOOR else "in the border of the map"
    if barred >> here & 1:
        return "in an obstacle" if here is Terrain.OBSTACLE else f"in {here.name.lower()}"
    if _region(level, spawn, barred) is None:
        return "where no body fits"
    return None


def _region(level: Level, spawn: Spawn, barred: int) -> int | None:
    """The same number for spawns that can walk to each other. One that is close to a wall steps away from it."""
    ground, routes = survey(level.terrain)
    point, ways = (spawn.x, spawn.y), routes[barred]
    if ground.room_at(point, barred) and (cell := ways.cell_seen_from(point)) is not None:
        return ways.region[cell]
    in_sight = [post for post in ways.posts_round(point) if ground.is_clear(point, post, barred)]
    return ways.region[ways.joined_cell(min(in_sight, key=lambda post: dist(post, point)))] if in_sight else None


def _cut_off(level: Level, barriers: dict[Spawn, int]) -> Iterator[InputError]:
    """Each spawn needs a way to or from one of the other party. Where none has, that is said once."""
    regions = {barred: {it: _region(level, it, barred) for it in barriers} for barred in {WALLS, *barriers.values()}}

    def meets(spawn: Spawn, wading: bool) -> bool:
        return any(
            regions[barred][spawn] == regions[barred][foe] is not None
            for foe in barriers
            if foe.party != spawn.party
            for barred in ((WALLS,) if wading else (barriers[spawn], barriers[foe]))
        )

    if len({spawn.party for spawn in barriers}) < len(PARTIES):
        return
    alone = [spawn for spawn in barriers if not meets(spawn, wading=False)]
    everyone = len(alone) == len(barriers)
    for spawn in [next(it for it in alone if it.party == 2)] if everyone else alone:
        who = "the parties cannot meet" if everyone else f"a spawn of party {spawn.party} cannot meet the other party"
        if meets(spawn, wading=True):
            problem, mend = f"{who} without crossing fire or water", "lay a bridge of ground, at least 16 pixels wide"
        else:
            problem, mend = who, "open a way between the obstacles, at least 16 pixels wide"
        yield InputError(problem, mend, level.path, spawn.line)


def _untouchable(level: Level, spots: list[Point]) -> Iterator[InputError]:
    """Areas that no ground leads to, and then those to which it leads through too narrow a gap."""
    outside = list(areas_out_of_reach(level))
    yield from outside
    told = {error.line for error in outside}
    for kind, areas in (("hot-spot", level.hotspots), ("goal", level.goals)):
        touched = {area.name for area in areas if _is_touched(area, spots)}
        yield from (out_of_reach(level, kind, it) for it in areas if it.name not in touched and it.line not in told)


def _is_touched(area: Area, spots: list[Point]) -> bool:
    pixels = {y * WIDTH + x for x, y in spots}
    if any(not pixels.isdisjoint(range(start, end)) for start, end in spans(area.outline)):
        return True
    corners = [(round(x), round(y)) for x, y in area.outline]
    for edge in pairwise([*corners, corners[0]]):
        (left, right), (top, bottom) = ((min(it) - TOUCH_PX, max(it) + TOUCH_PX) for it in zip(*edge, strict=True))
        near = (spot for spot in spots if left <= spot[0] <= right and top <= spot[1] <= bottom)
        if any(distance_to_segment(spot, *edge) <= TOUCH_PX for spot in near):
            return True
    return False
