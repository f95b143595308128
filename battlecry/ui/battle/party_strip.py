"""The strip along the top: both parties' health, their survivors, and the clock."""

from pygame import Rect, Surface

from battlecry.battle.components import Fighter
from battlecry.battle.state import State
from battlecry.content.terrain import WIDTH
from battlecry.core.command import TICKS_PER_SECOND
from battlecry.ui import colours
from battlecry.ui.battle.figures import blinks_red
from battlecry.ui.battle.marks import in_trouble
from battlecry.ui.battle.pointers import PLAYER_COLOURS
from battlecry.ui.stage import Stage
from battlecry.ui.widgets.boxes import health_bar, panel

_CHIP = 28, 26
_CLOCK = Rect(WIDTH // 2 - 48, -2, 96, 20)
_LAST_MINUTE_TICKS = 60 * TICKS_PER_SECOND


def clock_text(stage: Stage, ticks: int) -> str:
    minutes, seconds = divmod(ticks // TICKS_PER_SECOND, 60)
    return stage.say("battle.clock", minutes=minutes, seconds=f"{seconds:02}")


def draw_party_strip(screen: Surface, stage: Stage, battle: State) -> None:
    for number, party in battle.parties.items():
        step, x = (_CHIP[0] + 1, 2) if number == 1 else (-_CHIP[0] - 1, WIDTH - 2 - _CHIP[0])
        tray = Rect(0, -4, len(party.members) * abs(step) + 8, _CHIP[1] + 9)
        panel(screen, tray.move_to(left=-3) if number == 1 else tray.move_to(right=WIDTH + 3), colours.LIVERIES[number])
        for member in party.members:
            _draw_chip(screen, stage, battle, battle.everyone[member], Rect((x, 1), _CHIP))
            x += step
    panel(screen, _CLOCK)
    limit = battle.setup.rules.limit_ticks
    shown = battle.tick if limit is None else limit - battle.tick + TICKS_PER_SECOND - 1
    colour = colours.SALMON if limit is not None and shown < _LAST_MINUTE_TICKS else colours.WHITE
    stage.pen.write(screen, clock_text(stage, shown), (_CLOCK.centerx, 2), colour, "centre")
    for number, x in ((1, _CLOCK.left + 14), (2, _CLOCK.right - 14)):
        survivors = str(len(battle.survivors(number)))
        stage.pen.write(screen, survivors, (x, 2), colours.LIVERIES[number].light, "centre")


def _draw_chip(screen: Surface, stage: Stage, battle: State, fighter: Fighter, box: Rect) -> None:
    life, livery = fighter.life, colours.LIVERIES[fighter.who.party]
    holder = next((seat.player for seat in battle.seats if fighter.id == (seat.marker or seat.held)), None)
    screen.fill(colours.INK, box)
    screen.fill(
        PLAYER_COLOURS[holder] if holder else colours.SLATE if life.dead else livery.bright, box.inflate(-2, -2)
    )
    alarm = (
        in_trouble(fighter) and battle.tick // 10 % 2 and any(seat.party == fighter.who.party for seat in battle.seats)
    )
    screen.fill(colours.NIGHT if life.dead else colours.SALMON if alarm else livery.dark, box.inflate(-4, -4))
    stem = (not life.dead and fighter.stats.shape) or fighter.who.race.file
    bust = stage.art.sheet(stem).bust(left=fighter.who.party == 2)
    if life.dead:
        bust = stage.art.faded(bust)
    elif blinks_red(fighter, battle.tick):
        bust = stage.art.silhouette(bust, colours.RED)
    screen.blit(bust, box.move(2, 2))
    if life.dying:
        screen.blit(stage.art.icon("dying"), (box.right - 14, box.y + 7))
    health_bar(screen, Rect(box.x + 3, box.bottom - 6, box.width - 6, 3), life.milli, life.most_milli)
