"""The strip along the top: both parties' health, their survivors, and the clock."""

from pygame import Rect, Surface

from battlecry.battle.setup import PARTIES
from battlecry.content.terrain import WIDTH
from battlecry.core.command import TICKS_PER_SECOND
from battlecry.sight.looks import Look
from battlecry.sight.sight import Sight
from battlecry.ui import colours
from battlecry.ui.battle.figures import blinks_red
from battlecry.ui.battle.marks import in_trouble
from battlecry.ui.clock import PictureClock
from battlecry.ui.colours import PLAYER_COLOURS
from battlecry.ui.stage import Stage
from battlecry.ui.widgets.boxes import health_bar, panel

_CHIP = 28, 26
_CLOCK = Rect(WIDTH // 2 - 48, -2, 96, 20)
_LAST_MINUTE_TICKS = 60 * TICKS_PER_SECOND


def clock_text(stage: Stage, ticks: int) -> str:
    minutes, seconds = divmod(ticks // TICKS_PER_SECOND, 60)
    return stage.say("battle.clock", minutes=minutes, seconds=f"{seconds:02}")


def draw_party_strip(screen: Surface, stage: Stage, sight: Sight, clock: PictureClock) -> None:
    for number in filter(sight.members, PARTIES):
        members = sight.members(number)
        step, x = (_CHIP[0] + 1, 2) if number == 1 else (-_CHIP[0] - 1, WIDTH - 2 - _CHIP[0])
        tray = Rect(0, -4, len(members) * abs(step) + 8, _CHIP[1] + 9)
        panel(screen, tray.move_to(left=-3) if number == 1 else tray.move_to(right=WIDTH + 3), colours.LIVERIES[number])
        for member in members:
            _draw_chip(screen, stage, sight, member, Rect((x, 1), _CHIP), clock.blinks(10))
            x += step
    panel(screen, _CLOCK)
    limit = sight.billing.limit_ticks
    shown = sight.tick if limit is None else limit - sight.tick + TICKS_PER_SECOND - 1
    colour = colours.SALMON if limit is not None and shown < _LAST_MINUTE_TICKS else colours.WHITE
    stage.pen.write(screen, clock_text(stage, shown), (_CLOCK.centerx, 2), colour, "centre")
    for number, x in ((1, _CLOCK.left + 14), (2, _CLOCK.right - 14)):
        survivors = str(sight.survivors(number))
        stage.pen.write(screen, survivors, (x, 2), colours.LIVERIES[number].light, "centre")


def _draw_chip(screen: Surface, stage: Stage, sight: Sight, fighter: Look, box: Rect, blink: bool) -> None:
    livery = colours.LIVERIES[fighter.who.party]
    holder = next((seat.player for seat in sight.seats if fighter.id == (seat.marker or seat.held)), None)
    screen.fill(colours.INK, box)
    screen.fill(
        PLAYER_COLOURS[holder] if holder else colours.SLATE if fighter.gone else livery.bright, box.inflate(-2, -2)
    )
    alarm = in_trouble(fighter) and blink and any(seat.party == fighter.who.party for seat in sight.seats)
    screen.fill(colours.NIGHT if fighter.gone else colours.SALMON if alarm else livery.dark, box.inflate(-4, -4))
    stem = fighter.who.sprite if fighter.gone else fighter.sprite
    bust = stage.art.sheet(stem).bust(left=fighter.who.party == 2)
    if fighter.gone:
        bust = stage.art.faded(bust)
    elif blinks_red(fighter, sight.tick):
        bust = stage.art.silhouette(bust, colours.RED)
    screen.blit(bust, box.move(2, 2))
    if fighter.dying:
        screen.blit(stage.art.icon("dying"), (box.right - 14, box.y + 7))
    health_bar(screen, Rect(box.x + 3, box.bottom - 6, box.width - 6, 3), fighter.health, fighter.who.most_health)
