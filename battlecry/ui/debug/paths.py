"""Where each fighter is going."""

import pygame
from pygame import Surface

from battlecry.battle.components import Fighter, Plan
from battlecry.battle.state import State
from battlecry.core.geometry import Point, angle_of, turn_between
from battlecry.ui.colours import SILVER, Colour
from battlecry.ui.debug.inks import HELD, PLANS, stroke


def plan_of(fighter: Fighter) -> tuple[str, Colour]:
    name = HELD if fighter.instinct.held else fighter.instinct.plan.name.lower()
    return name, PLANS.get(name, SILVER)


def path_of(battle: State, fighter: Fighter) -> list[Point]:
    """From its feet to its goal. Empty for one that stands, is held, or walks without a route."""
    if fighter.instinct.held or not any(fighter.intent.heading):
        return []
    routes, here = battle.routes[fighter.powers.barred], fighter.body.pixel
    heading = angle_of(*fighter.intent.heading)

    def astray(way: list[Point]) -> int:
        return abs(turn_between(heading, angle_of(way[1][0] - here[0], way[1][1] - here[1])))

    ways = (routes.whole_way(here, goal) for goal in _possible_goals(battle, fighter))
    return min((way for way in ways if len(way) > 1), key=astray, default=[])


def draw_paths(sheet: Surface, battle: State, inspected: Fighter | None) -> None:
    for fighter in sorted(battle.fighters.values(), key=lambda fighter: fighter is inspected):
        if path := path_of(battle, fighter):
            _, colour = plan_of(fighter)
            stroke(sheet, colour, path, 2 if fighter is inspected else 1)
            for x, y in path[1:-1]:
                sheet.fill(colour, (x - 1, y - 1, 3, 3))
            pygame.draw.circle(sheet, colour, path[-1], 4, 1)


def _possible_goals(battle: State, fighter: Fighter) -> list[Point]:
    """Instinct does not note which item or friend it is after, so there the heading has to tell."""
    instinct = fighter.instinct
    if battle.tick < instinct.detour_until:
        return [instinct.detour]
    if instinct.plan is Plan.FETCH:
        return [row.item.spot for row in battle.items().values() if battle.tick >= row.item.lands_at]
    if not battle.enemies(fighter):
        return [friend.body.pixel for friend in battle.friends(fighter) if friend is not fighter]
    if instinct.plan in (Plan.ATTACK, Plan.SHOOT):
        return [enemy.body.pixel for enemy in battle.enemies(fighter) if enemy.id == instinct.enemy]
    backs_off = battle.tick < instinct.back_off_until
    return [instinct.refuge] if instinct.refuge and not backs_off else []
