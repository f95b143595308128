"""What is drawn on every character: statuses, health and feelings."""

from pygame import Rect, Surface

from battlecry.content.terrain import Terrain
from battlecry.sight.looks import Look
from battlecry.sight.sight import Sight
from battlecry.ui import colours
from battlecry.ui.art import FRAME_TICKS, Art
from battlecry.ui.battle.figures import Figures, raised
from battlecry.ui.clock import PictureClock
from battlecry.ui.widgets.boxes import LOW_HEALTH_SHARE, health_bar

_VISIBLE_FORCE_PERCENT = 40


def in_trouble(fighter: Look) -> bool:
    return not fighter.who.creator and 0 < fighter.health <= fighter.who.most_health * LOW_HEALTH_SHARE


def draw_statuses(screen: Surface, art: Art, sight: Sight) -> None:
    for fighter in sight.fighters.values():
        if not sight.players_of(fighter.id):
            draw_loops(screen, art, sight, fighter)


def draw_loops(screen: Surface, art: Art, sight: Sight, fighter: Look) -> None:
    """The animations that last as long as their cause."""
    loops = [(name, raised(fighter.spot)) for name in fighter.loops]
    # Only where it matters to a player, or a melee would be all aglow.
    if fighter.force_percent >= _VISIBLE_FORCE_PERCENT and sight.players_of(fighter.id, fighter.target):
        loops.append(("loop_charge", raised(fighter.spot)))
    if fighter.underfoot is Terrain.WATER:
        loops.append(("loop_wade", fighter.spot))
    for name, centre in loops:
        frames = art.strip(name)
        frame = frames[sight.tick // FRAME_TICKS % len(frames)]
        screen.blit(frame, frame.get_rect(center=centre))


def draw_vitals(screen: Surface, art: Art, sight: Sight, figures: Figures, clock: PictureClock) -> None:
    """Those in trouble come last, so that nothing covers them."""
    players_parties = {seat.party for seat in sight.seats}
    for fighter in sorted(sight.fighters.values(), key=in_trouble):
        x, y = figures.head(fighter)
        if fighter.who.creator:
            health_bar(screen, Rect(x - 5, y - 4, 10, 1), fighter.health, fighter.who.most_health)
            continue
        box = Rect(x - 9, y - 6, 18, 2)
        calls_for_help = in_trouble(fighter) and fighter.who.party in players_parties
        if calls_for_help:
            screen.fill(colours.WHITE if clock.blinks(10) else colours.RED, box.inflate(8, 4).move(-2, 0))
        health_bar(screen, box, fighter.health, fighter.who.most_health)
        # A pip in the party's colour, since in a crush the shadows are hidden.
        screen.fill(colours.INK, (box.left - 5, box.top - 1, 5, 4))
        screen.fill(colours.LIVERIES[fighter.who.party].light, (box.left - 4, box.top, 3, 2))
        if calls_for_help and not sight.players_of(fighter.id):
            screen.blit(art.icon("trouble"), (x - 9, y - 24 - sight.tick // 10 % 2))
        if mark := "dying" if fighter.dying else fighter.mood:
            screen.blit(art.icon(mark), (x + 7, y - 11))
