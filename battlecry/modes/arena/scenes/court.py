"""The king's lists as a background."""

from pygame import Surface

from battlecry.core.command import TICKS_PER_SECOND
from battlecry.modes.arena.venue import Venue


def draw_court(screen: Surface, venue: Venue, tick: int) -> None:
    venue.court_landscape.draw(screen, tick * 1000 // TICKS_PER_SECOND)
