"""Where each fighter is, how far it reaches, and which way it is turned."""

import pygame
from pygame import Surface, Vector2

from battlecry.battle.components import FINE, Fighter
from battlecry.battle.state import State
from battlecry.core.geometry import UNIT
from battlecry.ui import colours
from battlecry.ui.text.pen import Pen

_FAINT_ALPHA = 110
_DISC_ALPHA = 150


def draw_reaches(sheet: Surface, battle: State, inspected: Fighter | None) -> None:
    """A blow reaches anyone whose centre is in the circle."""
    for fighter in battle.fighters.values():
        colour = (*colours.LIVERIES[fighter.who.party].light, _FAINT_ALPHA)
        pygame.draw.circle(sheet, colour, fighter.body.pixel, fighter.stats.reach // FINE, 1)
    if inspected:
        pygame.draw.circle(sheet, colours.WHITE, inspected.body.pixel, inspected.stats.reach // FINE, 1)


def draw_bodies(sheet: Surface, pen: Pen, battle: State, inspected: Fighter | None) -> None:
    """A disc with its number, and an arrow: long where it is heading, or short where it only faces."""
    radius = battle.tuning.body.radius_px
    for fighter in battle.fighters.values():
        (x, y), livery = fighter.body.pixel, colours.LIVERIES[fighter.who.party]
        walking = any(fighter.intent.heading)
        way, long_px = (fighter.intent.heading, radius + 14) if walking else (fighter.body.facing, radius + 5)
        _draw_arrow(sheet, Vector2(x, y), Vector2(way) / UNIT, radius, long_px)
        pygame.draw.circle(sheet, (*livery.deep, _DISC_ALPHA), (x, y), radius)
        pygame.draw.circle(sheet, colours.WHITE if fighter is inspected else livery.light, (x, y), radius, 1)
    for fighter in battle.fighters.values():
        x, y = fighter.body.pixel
        pen.write(sheet, str(fighter.id), (x, y - 10), align="centre", outline=True)


def _draw_arrow(sheet: Surface, centre: Vector2, way: Vector2, from_px: int, to_px: int) -> None:
    neck, aside = centre + way * (to_px - 6), way.rotate(90) * 3
    pygame.draw.line(sheet, colours.WHITE, centre + way * from_px, neck)
    pygame.draw.polygon(sheet, colours.WHITE, [centre + way * to_px, neck + aside, neck - aside])
