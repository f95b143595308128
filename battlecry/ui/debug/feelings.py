"""Hate and fear, on the field."""

from pygame import Rect, Surface

from battlecry.battle.components import Feeling, Fighter
from battlecry.battle.state import State
from battlecry.ui import colours
from battlecry.ui.debug.inks import FEAR, HATE, dashes

_GAUGE_PX = 16


def feelings_of(battle: State, fighter: Fighter) -> list[tuple[Fighter, Feeling]]:
    """Toward those on the field. A creation has the numbers too, but never acts on them."""
    feelings = {} if fighter.who.creation else fighter.instinct.feelings
    return [(enemy, feelings[enemy.id]) for enemy in battle.enemies(fighter) if enemy.id in feelings]


def ruling_colour(feeling: Feeling) -> colours.Colour:
    return HATE if feeling.hate >= feeling.fear else FEAR


def draw_ties(sheet: Surface, battle: State, inspected: Fighter | None) -> None:
    """From everyone to those whom it fears more than it hates, and from the inspected one to every enemy."""
    for fighter in battle.fighters.values():
        for enemy, feeling in feelings_of(battle, fighter):
            if fighter is inspected or feeling.fear > feeling.hate:
                dashes(sheet, ruling_colour(feeling), fighter.body.pixel, enemy.body.pixel)


def draw_gauges(sheet: Surface, battle: State) -> None:
    """In each body, its strongest hate and its strongest fear."""
    for fighter in battle.fighters.values():
        if felt := [feeling for _, feeling in feelings_of(battle, fighter)]:
            x, y = fighter.body.pixel
            box = Rect(x - _GAUGE_PX // 2, y + 2, _GAUGE_PX, 5)
            sheet.fill(colours.INK, box.inflate(2, 2))
            draw_gauge(sheet, battle, box, max(it.hate for it in felt), max(it.fear for it in felt))


def draw_gauge(screen: Surface, battle: State, box: Rect, hate: int, fear: int) -> None:
    most = max(battle.tuning.instinct.most_feeling, 1)
    for y, colour, amount in ((box.top, HATE, hate), (box.bottom - 2, FEAR, fear)):
        screen.fill(colours.SLATE, (box.x, y, box.width, 2))
        screen.fill(colour, (box.x, y, round(box.width * min(amount / most, 1)), 2))
