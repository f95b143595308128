"""What is drawn on every character: statuses, health and feelings."""

from functools import cache

from pygame import Surface

from battlecry.content.terrain import Terrain
from battlecry.core.geometry import Point
from battlecry.sight.looks import Look
from battlecry.sight.sight import Sight
from battlecry.ui import colours
from battlecry.ui.art import FRAME_TICKS, Art
from battlecry.ui.battle.figures import Figures, chest
from battlecry.ui.battle.landscape import Blit
from battlecry.ui.clock import PictureClock
from battlecry.ui.widgets.boxes import LOW_HEALTH_SHARE, health_picture

_VISIBLE_FORCE_PERCENT = 40


def in_trouble(fighter: Look) -> bool:
    return not fighter.who.creator and 0 < fighter.health <= fighter.who.most_health * LOW_HEALTH_SHARE


def draw_statuses(screen: Surface, art: Art, sight: Sight) -> None:
    """But for those of the players' characters, which are drawn later."""
    for fighter in sight.fighters.values():
        if fighter.id not in sight.held:
            draw_loops(screen, art, sight, fighter)


def draw_loops(screen: Surface, art: Art, sight: Sight, fighter: Look) -> None:
    """The animations that last as long as their cause."""
    for name in fighter.loops:
        _draw_loop(screen, art, name, sight.tick, chest(fighter), fighter.who.boss)
    # Only where it matters to a player, or a melee would be all aglow.
    if fighter.force_percent >= _VISIBLE_FORCE_PERCENT and (fighter.id in sight.held or fighter.target in sight.held):
        _draw_loop(screen, art, "loop_charge", sight.tick, chest(fighter), fighter.who.boss)
    if fighter.underfoot is Terrain.WATER:
        _draw_loop(screen, art, "loop_wade", sight.tick, fighter.spot, fighter.who.boss)


def draw_vitals(screen: Surface, art: Art, sight: Sight, figures: Figures, clock: PictureClock, calm: bool) -> None:
    """Those in trouble come last, so that nothing covers them. While it is `calm`, only the hurt have any."""
    players_parties = {seat.party for seat in sight.here}
    alarm = _alarm(colours.WHITE if clock.blinks(10) else colours.RED)
    first: list[Blit] = []
    last: list[Blit] = []
    for fighter in sight.fighters.values():
        (x, y), who = figures.head(fighter), fighter.who
        if calm and fighter.health == who.most_health:
            continue
        if who.creator:
            first.append((health_picture((10, 1), fighter.health, who.most_health), (x - 6, y - 5)))
            continue
        blits = last if in_trouble(fighter) else first
        calls_for_help = blits is last and who.party in players_parties
        if calls_for_help:
            blits.append((alarm, (x - 15, y - 8)))
        blits.append((health_picture((18, 2), fighter.health, who.most_health), (x - 10, y - 7)))
        blits.append((_pip(who.party), (x - 14, y - 7)))
        if calls_for_help and fighter.id not in sight.held:
            blits.append((art.icon("trouble"), (x - 9, y - 24 - sight.tick // 10 % 2)))
        if mark := "dying" if fighter.dying else fighter.mood:
            blits.append((art.icon(mark), (x + 7, y - 11)))
    screen.fblits(first + last)


def _draw_loop(screen: Surface, art: Art, name: str, tick: int, centre: Point, large: bool) -> None:
    frames = art.strip(name)
    frame = frames[tick // FRAME_TICKS % len(frames)]
    frame = art.doubled(frame) if large else frame
    screen.blit(frame, frame.get_rect(center=centre))


@cache
def _alarm(colour: colours.Colour) -> Surface:
    picture = Surface((26, 6), depth=32)
    picture.fill(colour)
    return picture


@cache
def _pip(party: int) -> Surface:
    """In the party's colour, since in a crush the shadows are hidden."""
    picture = Surface((5, 4), depth=32)
    picture.fill(colours.INK)
    picture.fill(colours.LIVERIES[party].light, (1, 1, 3, 2))
    return picture
