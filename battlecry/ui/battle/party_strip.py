"""The strip along the top: both parties' health, their survivors, and the clock."""

from functools import lru_cache

import pygame
from pygame import Rect, Surface

from battlecry.battle.setup import PARTIES, PARTY_SIZE
from battlecry.content.terrain import WIDTH
from battlecry.core.command import TICKS_PER_SECOND
from battlecry.sight.looks import Look
from battlecry.sight.sight import Sight
from battlecry.ui import colours
from battlecry.ui.art import Art
from battlecry.ui.battle.figures import blinks_red
from battlecry.ui.battle.marks import in_trouble
from battlecry.ui.battle.names import name_of
from battlecry.ui.clock import PictureClock
from battlecry.ui.colours import PLAYER_COLOURS, Colour
from battlecry.ui.stage import Stage
from battlecry.ui.text.pen import Pen
from battlecry.ui.widgets.boxes import bar, health_picture, panel

_CHIP = 28, 26
_BAR = _CHIP[0] - 6, 3
_CLOCK = Rect(WIDTH // 2 - 48, -2, 96, 20)
_BOSS_BAR = Rect(WIDTH // 2 - 130, 18, 260, 19)
_LAST_MINUTE_TICKS = 60 * TICKS_PER_SECOND


def clock_text(stage: Stage, ticks: int) -> str:
    minutes, seconds = divmod(ticks // TICKS_PER_SECOND, 60)
    return stage.say("battle.clock", minutes=minutes, seconds=f"{seconds:02}")


def draw_party_strip(screen: Surface, stage: Stage, sight: Sight, clock: PictureClock) -> None:
    for number in PARTIES:
        if members := sight.members(number):
            _draw_tray(screen, stage.art, sight, _latest(members), clock)
    bosses = (look for look in sight.fighters.values() if look.who.boss)
    for row, boss in enumerate(bosses):
        _draw_boss_bar(screen, stage, boss, _BOSS_BAR.move(0, row * (_BOSS_BAR.height + 1)))
    limit = sight.billing.limit_ticks
    shown = sight.tick if limit is None else limit - sight.tick + TICKS_PER_SECOND - 1
    colour = colours.SALMON if limit is not None and shown < _LAST_MINUTE_TICKS else colours.WHITE
    screen.blit(_clock(stage.pen, clock_text(stage, shown), colour, sight.survivors(1), sight.survivors(2)), _CLOCK)


def _latest(members: list[Look]) -> list[Look]:
    """Where enemies come in waves, the first to fall make way."""
    if len(members) <= PARTY_SIZE:
        return members
    dropped = [member.id for member in members if member.gone][: len(members) - PARTY_SIZE]
    return [member for member in members if member.id not in dropped]


def _draw_boss_bar(screen: Surface, stage: Stage, boss: Look, box: Rect) -> None:
    panel(screen, box, colours.LIVERIES[boss.who.party])
    screen.blit(stage.art.icon("boss"), (box.x + 4, box.y + 1))
    name = stage.pen.write(screen, name_of(stage.say, boss.who), (box.x + 23, box.y + 3), colours.GOLD, most_px=90)
    health = Rect(name.right + 5, box.y + 7, box.right - name.right - 13, 5)
    bar(screen, health, boss.health / boss.who.most_health, (colours.SALMON, colours.RED))


@lru_cache(maxsize=1)
def _clock(pen: Pen, time: str, colour: Colour, *survivors: int) -> Surface:
    plate = Surface(_CLOCK.size, pygame.SRCALPHA)
    panel(plate, plate.get_rect())
    pen.write(plate, time, (plate.width // 2, 4), colour, "centre")
    for party, count, x in zip(PARTIES, survivors, (14, plate.width - 14), strict=True):
        pen.write(plate, str(count), (x, 4), colours.LIVERIES[party].light, "centre")
    return plate


def _draw_tray(screen: Surface, art: Art, sight: Sight, members: list[Look], clock: PictureClock) -> None:
    party = members[0].who.party
    livery = colours.LIVERIES[party]
    step, x = (_CHIP[0] + 1, 2) if party == 1 else (-_CHIP[0] - 1, WIDTH - 2 - _CHIP[0])
    tray = Rect(0, -4, len(members) * abs(step) + 8, _CHIP[1] + 9)
    panel(screen, tray.move_to(left=-3) if party == 1 else tray.move_to(right=WIDTH + 3), livery)
    rims = {seat.marker or seat.held: PLAYER_COLOURS[seat.player] for seat in reversed(sight.seats)}
    alarms = clock.blinks(10) and any(seat.party == party for seat in sight.here)
    blits = []
    for member in members:
        rim = rims.get(member.id) or (colours.SLATE if member.gone else livery.bright)
        back = colours.NIGHT if member.gone else colours.SALMON if alarms and in_trouble(member) else livery.dark
        blits.append((_chip(_bust(art, member, sight.tick), rim, back), (x, 1)))
        if member.dying:
            blits.append((art.icon("dying"), (x + _CHIP[0] - 14, 8)))
        blits.append((health_picture(_BAR, member.health, member.who.most_health), (x + 2, _CHIP[1] - 6)))
        x += step
    screen.fblits(blits)


def _bust(art: Art, member: Look, tick: int) -> Surface:
    bust = art.sheet(member.who.sprite if member.gone else member.sprite).bust(member.who.party == 2)
    if member.gone:
        return art.faded(bust)
    return art.silhouette(bust, colours.RED) if blinks_red(member, tick) else bust


@lru_cache(maxsize=64)
def _chip(bust: Surface, rim: Colour, back: Colour) -> Surface:
    chip = Surface(_CHIP, depth=32)
    for inset, colour in enumerate((colours.INK, rim, back)):
        chip.fill(colour, chip.get_rect().inflate(-2 * inset, -2 * inset))
    chip.blit(bust, (2, 2))
    return chip
