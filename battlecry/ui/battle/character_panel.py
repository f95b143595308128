"""The characters' panels in the status bar."""

from typing import Any

import pygame
from pygame import Rect, Surface

from battlecry.battle.setup import PARTIES
from battlecry.content.races import Attributes
from battlecry.content.terrain import FLOOR, HEIGHT, WIDTH
from battlecry.sight.looks import Look
from battlecry.sight.sight import Sight
from battlecry.ui import colours
from battlecry.ui.battle.names import name_of
from battlecry.ui.battle.spell_menu import draw_shot_icon
from battlecry.ui.stage import Stage
from battlecry.ui.widgets.boxes import ATTRIBUTE_SHADES, bar, health_bar, panel

PANEL_PX = 250
"""With its portrait."""

_FRAME = 38, 54
_ICON_STEP_PX = 17
_STATUS_PX = 16
_AREA = Rect(0, FLOOR - _STATUS_PX, PANEL_PX, HEIGHT - FLOOR + _STATUS_PX)
"""Party 1's, with the statuses on top of it."""
_UNSHOWN: dict[str, Any] = dict.fromkeys(("x", "y", "facing", "act", "force_percent", "moving", "line"))
"""What changes often in a look, and is in no panel."""


class Panels:
    """Party 1's stands on the left and party 2's on the right. Each is drawn anew only when its fighters change."""

    def __init__(self, stage: Stage, sight: Sight) -> None:
        self._stage, self._sight = stage, sight
        self._kept: dict[int, tuple[object, Surface]] = {}

    def draw(self, screen: Surface) -> None:
        for party in PARTIES:
            subject = self._subject(party)
            if party not in self._kept or self._kept[party][0] != subject:
                picture = Surface(_AREA.size, pygame.SRCALPHA)
                _draw_panel(picture, self._stage, self._sight, party)
                self._kept[party] = subject, picture
            screen.blit(self._kept[party][1], _AREA if party == 1 else _AREA.move_to(right=WIDTH))

    def _subject(self, party: int) -> object:
        """All that a panel is drawn from."""
        sight = self._sight
        seated = [seat.marker or seat.held for seat in sight.seats if seat.party == party]
        shown = seated if len(seated) > 1 else [sight.party(party).panel]
        looks = [look for who in shown if (look := sight.everyone.get(who))]
        looks += [creation for look in looks if (creation := sight.fighters.get(look.creation))]
        return self._stage.say, self._stage.pen, seated, [look._replace(**_UNSHOWN) for look in looks]


def _draw_panel(screen: Surface, stage: Stage, sight: Sight, party: int) -> None:
    """On a picture of its own. Two players of one party get half of it each."""
    pair = [(seat.player, sight.everyone.get(seat.marker or seat.held)) for seat in sight.seats if seat.party == party]
    fighter = sight.everyone.get(sight.party(party).panel)
    if fighter and len(pair) < 2:
        _draw_whole(screen, stage, sight, fighter)
        return
    box = Rect(0, _STATUS_PX, PANEL_PX, HEIGHT - FLOOR)
    panel(screen, box, colours.LIVERIES[party])
    for row, (player, held) in enumerate(pair):
        _draw_half(screen, stage, player, held, Rect(box.x + 5, box.y + 4 + row * 20, box.width - 10, 19))


def _draw_half(screen: Surface, stage: Stage, player: int, held: Look | None, box: Rect) -> None:
    colour = colours.PLAYER_COLOURS[player]
    stage.pen.write(screen, str(player), (box.x + 1, box.y + 4), colour)
    if held is None:
        stage.pen.write(screen, stage.say("battle.nobody_left"), (box.x + 12, box.y + 4), colours.STEEL, most_px=220)
        return
    screen.blit(stage.art.sheet(held.sprite).bust(left=False), (box.x + 8, box.y))
    stage.pen.write(screen, name_of(stage.say, held.who), (box.x + 35, box.y - 1), colour, most_px=66)
    health_bar(screen, Rect(box.x + 36, box.y + 13, 42, 4), held.health, held.who.most_health)
    stage.pen.write(screen, str(held.health), (box.x + 82, box.y + 9))
    for index, shot in enumerate(held.shots[:8]):
        draw_shot_icon(screen, stage, shot, Rect(box.x + 104 + index * _ICON_STEP_PX, box.y + 1, 16, 16))


def _draw_whole(screen: Surface, stage: Stage, sight: Sight, fighter: Look) -> None:
    right, livery = fighter.who.party == 2, colours.LIVERIES[fighter.who.party]
    frame = Rect((PANEL_PX - _FRAME[0] if right else 0, _AREA.height - _FRAME[1]), _FRAME)
    box = Rect(0 if right else frame.right, _STATUS_PX, PANEL_PX - frame.width, HEIGHT - FLOOR)
    panel(screen, frame, livery)
    panel(screen, box, livery)
    sheet = stage.art.sheet(fighter.sprite)
    screen.blit(sheet.portrait(right), frame.move(3, 3))
    inside = box.inflate(-12, -6)
    _draw_health(screen, stage, fighter, inside)
    _draw_attributes(screen, stage, fighter, inside)
    _draw_powers(screen, stage, sight, fighter, inside)
    _draw_statuses(screen, stage, fighter, box)


def _draw_health(screen: Surface, stage: Stage, fighter: Look, inside: Rect) -> None:
    stage.pen.write(screen, name_of(stage.say, fighter.who), inside.topleft, most_px=76)
    screen.blit(stage.art.icon("dying" if fighter.dying else "mini_health"), (inside.x + 75, inside.y - 1))
    health_bar(screen, Rect(inside.x + 91, inside.y + 4, 87, 5), fighter.health, fighter.who.most_health)
    stage.pen.write(screen, str(fighter.health), inside.topright, align="right")


def _draw_attributes(screen: Surface, stage: Stage, fighter: Look, inside: Rect) -> None:
    rows = zip(Attributes._fields, fighter.attributes, fighter.who.base, ATTRIBUTE_SHADES, strict=True)
    for index, (name, value, base, shades) in enumerate(rows):
        x, y = inside.x + index * 69, inside.y + 11
        screen.blit(stage.art.icon(f"mini_{name}"), (x - 4, y - 1))
        bar(screen, Rect(x + 11, y + 5, 30, 3), value / 100, shades)
        colour = colours.MINT if value > base else colours.SALMON if value < base else colours.SILVER
        stage.pen.write(screen, str(value), (x + 45, y), colour)


def _draw_statuses(screen: Surface, stage: Stage, fighter: Look, box: Rect) -> None:
    """On top of the panel, beside the portrait."""
    x, step = (box.right - 18, -_ICON_STEP_PX) if fighter.who.party == 2 else (box.left + 2, _ICON_STEP_PX)
    for index, key in enumerate(fighter.statuses):
        screen.blit(stage.art.icon(f"status_{key}"), (x + index * step, box.top - _STATUS_PX))


def _draw_powers(screen: Surface, stage: Stage, sight: Sight, fighter: Look, inside: Rect) -> None:
    """From the left its spells or its weapon, and its creation; on the right its trait."""
    slot = Rect(inside.x, inside.y + 24, 16, 16)
    for shot in fighter.shots[:9]:
        draw_shot_icon(screen, stage, shot, slot)
        slot.x += _ICON_STEP_PX
    if fighter.uses:
        slot.x = stage.pen.write(screen, stage.say("battle.uses", uses=fighter.uses), (slot.x, slot.y + 2)).right
    if creation := sight.fighters.get(fighter.creation):
        sheet = stage.art.sheet(creation.who.sprite)
        screen.blit(sheet.bust(left=False), (slot.x + 2, slot.y - 1), (0, 0, 24, 16))
        health_bar(screen, Rect(slot.x + 4, slot.bottom - 2, 20, 2), creation.health, creation.who.most_health)
        slot.x += 26
    if trait := fighter.who.trait:
        name, right = stage.say.name("trait", trait), inside.right - 16
        screen.blit(stage.art.icon(trait), (right, slot.y))
        if stage.pen.width(name) + 8 < right - slot.x:
            stage.pen.write(screen, name, (right - 3, slot.y + 2), colours.GOLD, "right")
