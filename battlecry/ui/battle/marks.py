"""What is drawn on every character: statuses, health and feelings."""

from pygame import Rect, Surface

from battlecry.battle.components import Fighter, Phase, Plan
from battlecry.battle.instinct.feelings import is_rallied
from battlecry.battle.state import State
from battlecry.ui import colours
from battlecry.ui.art import Art
from battlecry.ui.battle.figures import Figures, raised
from battlecry.ui.widgets import health_bar

_LOOP_TICKS = 7
_ANGRY_PERCENT = 160
"""Of the resting hate."""


def draw_statuses(screen: Surface, art: Art, battle: State) -> None:
    for fighter in battle.fighters.values():
        loops = [laid.status.picture for laid in fighter.statuses.laid.values() if laid.status.picture]
        if fighter.action.phase is Phase.GATHER:
            loops.append("loop_gather")
        for loop in loops:
            frames = art.strip(loop)
            frame = frames[battle.tick // _LOOP_TICKS % len(frames)]
            screen.blit(frame, frame.get_rect(center=raised(fighter.body.pixel)))


def draw_vitals(screen: Surface, art: Art, battle: State, figures: Figures) -> None:
    for fighter in battle.fighters.values():
        x, y = figures.head(fighter)
        half = 6 if fighter.who.creator else 9
        box = Rect(x - half, y - 6, 2 * half, 2)
        health_bar(screen, box, fighter.life.milli, fighter.life.most_milli)
        # A pip in the party's colour, since in a crush the shadows are hidden.
        screen.fill(colours.INK, (box.left - 5, box.top - 1, 5, 4))
        screen.fill(colours.LIVERIES[fighter.who.party].light, (box.left - 4, box.top, 3, 2))
        if mark := _mark(battle, fighter):
            screen.blit(art.icon(mark), (x + 7, y - 11))


def _mark(battle: State, fighter: Fighter) -> str | None:
    instinct = fighter.instinct
    if fighter.life.dying:
        return "dying"
    if instinct.held or fighter.who.creator:
        return None
    if instinct.afraid or instinct.plan is Plan.FLEE:
        return "fear"
    feeling = instinct.feelings.get(instinct.enemy)
    angry = feeling is not None and feeling.hate * 100 >= battle.tuning.instinct.hate * _ANGRY_PERCENT
    return "anger" if angry or is_rallied(battle, fighter) else None
