"""One character's panel in the status bar."""

from pygame import Rect, Surface

from battlecry.battle.components import Fighter
from battlecry.battle.state import State
from battlecry.battle.systems.shots import shots_of
from battlecry.content.races import Attributes
from battlecry.content.terrain import FLOOR, HEIGHT, WIDTH
from battlecry.ui import colours
from battlecry.ui.battle.spell_menu import draw_shot_icon
from battlecry.ui.stage import Stage
from battlecry.ui.widgets.boxes import ATTRIBUTE_SHADES, bar, health_bar, panel

PANEL_PX = 250
"""With its portrait."""

_FRAME = 38, 54
_ICON_STEP_PX = 17


def draw_character_panel(screen: Surface, stage: Stage, battle: State, fighter: Fighter) -> None:
    """Party 1's stands on the left and party 2's on the right."""
    right, livery = fighter.who.party == 2, colours.LIVERIES[fighter.who.party]
    frame = Rect((WIDTH - _FRAME[0] if right else 0, HEIGHT - _FRAME[1]), _FRAME)
    box = Rect(WIDTH - PANEL_PX if right else frame.right, FLOOR, PANEL_PX - frame.width, HEIGHT - FLOOR)
    panel(screen, frame, livery)
    panel(screen, box, livery)
    sheet = stage.art.sheet(fighter.stats.shape or fighter.who.race.file)
    screen.blit(sheet.portrait(right), frame.move(3, 3))
    inside = box.inflate(-12, -6)
    _draw_health(screen, stage, fighter, inside)
    _draw_attributes(screen, stage, fighter, inside)
    _draw_powers(screen, stage, battle, fighter, inside)
    _draw_statuses(screen, stage, fighter, box)


def _draw_health(screen: Surface, stage: Stage, fighter: Fighter, inside: Rect) -> None:
    life = fighter.life
    stage.pen.write(screen, stage.say.name("race", fighter.who.race.name), inside.topleft, most_px=76)
    screen.blit(stage.art.icon("dying" if life.dying else "mini_health"), (inside.x + 75, inside.y - 1))
    health_bar(screen, Rect(inside.x + 91, inside.y + 4, 87, 5), life.milli, life.most_milli)
    stage.pen.write(screen, str(life.health), inside.topright, align="right")


def _draw_attributes(screen: Surface, stage: Stage, fighter: Fighter, inside: Rect) -> None:
    rows = zip(Attributes._fields, fighter.stats.attributes, fighter.who.base, ATTRIBUTE_SHADES, strict=True)
    for index, (name, value, base, shades) in enumerate(rows):
        x, y = inside.x + index * 69, inside.y + 11
        screen.blit(stage.art.icon(f"mini_{name}"), (x - 4, y - 1))
        bar(screen, Rect(x + 11, y + 5, 30, 3), value / 100, shades)
        colour = colours.MINT if value > base else colours.SALMON if value < base else colours.SILVER
        stage.pen.write(screen, str(value), (x + 45, y), colour)


def _draw_statuses(screen: Surface, stage: Stage, fighter: Fighter, box: Rect) -> None:
    """On top of the panel, beside the portrait."""
    x, step = (box.right - 18, -_ICON_STEP_PX) if fighter.who.party == 2 else (box.left + 2, _ICON_STEP_PX)
    for index, key in enumerate(fighter.statuses.laid):
        screen.blit(stage.art.icon(f"status_{key}"), (x + index * step, box.top - 16))


def _draw_powers(screen: Surface, stage: Stage, battle: State, fighter: Fighter, inside: Rect) -> None:
    """From the left its spells or its weapon, and its creation; on the right its trait."""
    slot = Rect(inside.x, inside.y + 24, 16, 16)
    for shot in shots_of(fighter)[:9]:
        draw_shot_icon(screen, stage, battle, fighter, shot, slot)
        slot.x += _ICON_STEP_PX
    if fighter.powers.weapon:
        slot.x = stage.pen.write(screen, stage.say("battle.uses", uses=fighter.powers.uses), (slot.x, slot.y + 2)).right
    if creation := battle.fighters.get(fighter.powers.creation):
        sheet = stage.art.sheet(creation.who.race.file)
        screen.blit(sheet.bust(left=False), (slot.x + 2, slot.y - 1), (0, 0, 24, 16))
        health_bar(screen, Rect(slot.x + 4, slot.bottom - 2, 20, 2), creation.life.milli, creation.life.most_milli)
        slot.x += 26
    if trait := fighter.who.trait.key:
        name, right = stage.say.name("trait", trait), inside.right - 16
        screen.blit(stage.art.icon(trait), (right, slot.y))
        if stage.pen.width(name) + 8 < right - slot.x:
            stage.pen.write(screen, name, (right - 3, slot.y + 2), colours.GOLD, "right")
