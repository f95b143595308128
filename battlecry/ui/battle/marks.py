"""What is drawn on every character: statuses, health and feelings."""

from pygame import Rect, Surface

from battlecry.battle.components import Fighter, Phase, Plan
from battlecry.battle.instinct.feelings import is_rallied
from battlecry.battle.state import State
from battlecry.content.tables import Spell
from battlecry.ui import colours
from battlecry.ui.art import FRAME_TICKS, Art
from battlecry.ui.battle.figures import Figures, force_share, is_wading, raised
from battlecry.ui.widgets.boxes import LOW_HEALTH_SHARE, health_bar

_ANGRY_PERCENT = 160
"""Of the resting hate."""
_VISIBLE_FORCE = 0.4


def in_trouble(fighter: Fighter) -> bool:
    return not fighter.who.creator and 0 < fighter.life.milli <= fighter.life.most_milli * LOW_HEALTH_SHARE


def draw_statuses(screen: Surface, art: Art, battle: State) -> None:
    for fighter in battle.fighters.values():
        if not fighter.instinct.held:
            draw_loops(screen, art, battle, fighter)


def draw_loops(screen: Surface, art: Art, battle: State, fighter: Fighter) -> None:
    """The animations that last as long as their cause."""
    action, feet = fighter.action, fighter.body.pixel
    names = [laid.status.picture for laid in fighter.statuses.laid.values() if laid.status.picture]
    if action.phase is Phase.GATHER:
        element = action.shot.element if isinstance(action.shot, Spell) else None
        names.append(f"loop_gather_{element}" if element else "loop_gather")
    # Only where it matters to a player, or a melee would be all aglow.
    if force_share(battle, fighter) >= _VISIBLE_FORCE and battle.players_of(fighter.id, fighter.intent.target):
        names.append("loop_charge")
    loops = [(name, raised(feet)) for name in names] + [("loop_wade", feet)] * is_wading(battle, fighter)
    for name, centre in loops:
        frames = art.strip(name)
        frame = frames[battle.tick // FRAME_TICKS % len(frames)]
        screen.blit(frame, frame.get_rect(center=centre))


def draw_vitals(screen: Surface, art: Art, battle: State, figures: Figures) -> None:
    """Those in trouble come last, so that nothing covers them."""
    players_parties = {seat.party for seat in battle.seats}
    for fighter in sorted(battle.fighters.values(), key=in_trouble):
        x, y = figures.head(fighter)
        if fighter.who.creator:
            health_bar(screen, Rect(x - 5, y - 4, 10, 1), fighter.life.milli, fighter.life.most_milli)
            continue
        box = Rect(x - 9, y - 6, 18, 2)
        calls_for_help = in_trouble(fighter) and fighter.who.party in players_parties
        if calls_for_help:
            screen.fill(colours.WHITE if battle.tick // 10 % 2 else colours.RED, box.inflate(8, 4).move(-2, 0))
        health_bar(screen, box, fighter.life.milli, fighter.life.most_milli)
        # A pip in the party's colour, since in a crush the shadows are hidden.
        screen.fill(colours.INK, (box.left - 5, box.top - 1, 5, 4))
        screen.fill(colours.LIVERIES[fighter.who.party].light, (box.left - 4, box.top, 3, 2))
        if calls_for_help and not fighter.instinct.held:
            screen.blit(art.icon("trouble"), (x - 9, y - 24 - battle.tick // 10 % 2))
        if mark := _mark(battle, fighter):
            screen.blit(art.icon(mark), (x + 7, y - 11))


def _mark(battle: State, fighter: Fighter) -> str | None:
    instinct = fighter.instinct
    if fighter.life.dying:
        return "dying"
    if instinct.held:
        return None
    if instinct.afraid or instinct.plan is Plan.FLEE:
        return "fear"
    feeling = instinct.feelings.get(instinct.enemy)
    angry = feeling is not None and feeling.hate * 100 >= battle.tuning.instinct.hate * _ANGRY_PERCENT
    return "anger" if angry or is_rallied(battle, fighter) else None
