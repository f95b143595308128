"""The row of spells that opens over a caster."""

import pygame
from pygame import Rect, Surface

from battlecry.content.terrain import FLOOR, WIDTH
from battlecry.sight.looks import Look, ShotState
from battlecry.sight.sight import Sight
from battlecry.ui import colours
from battlecry.ui.stage import Stage
from battlecry.ui.widgets.boxes import panel

_STEP_PX = 19
_HEIGHT_PX = 52


def draw_spell_menus(screen: Surface, stage: Stage, sight: Sight) -> None:
    for seat, caster in sight.holding():
        if seat.choice is not None and caster.shots:
            _draw_menu(screen, stage, sight, caster, seat.choice)


def draw_shot_icon(screen: Surface, stage: Stage, shot: ShotState, box: Rect) -> None:
    """Grey while it cannot be used. Colour rises in it again as it reloads."""
    icon = stage.art.icon(shot.key)
    screen.blit(stage.art.faded(icon) if shot.refusal else icon, box)
    if shot.reloaded_percent < 100:
        top = box.height - round(box.height * shot.reloaded_percent / 100)
        screen.blit(icon, box.move(0, top), (0, top, box.width, box.height - top))


def _draw_menu(screen: Surface, stage: Stage, sight: Sight, caster: Look, choice: int) -> None:
    options, say = caster.shots, stage.say
    focus = options[choice % len(options)]
    title = (
        say.name("item", focus.key)
        if focus.cost is None
        else say("battle.spell_cost", spell=say.name("spell", focus.key), cost=focus.cost)
    )
    reason = focus.refusal
    detail = say(f"refusal.{reason}") if reason else say.texts.get(f"spell_help.{focus.key}", "")
    # As wide as its longest text, so that it keeps still while the focus moves.
    texts = [title, detail, *(say.texts.get(f"spell_help.{shot.key}", "") for shot in options)]
    width = max(len(options) * _STEP_PX, 150, *map(stage.pen.width, texts)) + 14
    x, y = caster.spot
    top = y - 40 - _HEIGHT_PX if y > 60 + _HEIGHT_PX else y + 14
    box = Rect(x - width // 2, top, width, _HEIGHT_PX).clamp(0, 0, WIDTH, FLOOR)
    panel(screen, box, colours.LIVERIES[caster.who.party])
    left = box.centerx - len(options) * _STEP_PX // 2 + 1
    for index, shot in enumerate(options):
        icon = Rect(left + index * _STEP_PX, box.top + 6, 16, 16)
        draw_shot_icon(screen, stage, shot, icon)
        if shot is focus:
            pygame.draw.rect(screen, colours.GOLD if sight.tick // 10 % 2 else colours.WHITE, icon.inflate(4, 4), 2)
    stage.pen.write(screen, title, (box.centerx, box.top + 24), colours.GOLD, "centre")
    stage.pen.write(screen, detail, (box.centerx, box.top + 35), colours.SALMON if reason else colours.WHITE, "centre")
