"""The status of a duel: each side's health and reload, the keys, and the time until the drain."""

from pygame import Rect, Surface

from battlecry.battle.setup import PARTIES
from battlecry.content.bindings import Control
from battlecry.content.terrain import FLOOR, HEIGHT, WIDTH
from battlecry.core.command import TICKS_PER_SECOND
from battlecry.sight.looks import Look
from battlecry.sight.sight import Sight
from battlecry.ui import colours
from battlecry.ui.battle.character_panel import PANEL_PX
from battlecry.ui.battle.names import name_of
from battlecry.ui.battle.party_strip import clock_text
from battlecry.ui.battle.prompts import PROMPT_BOX
from battlecry.ui.stage import Stage
from battlecry.ui.widgets.boxes import bar, health_bar, panel

_FRAME = 38, 54
_BAR_PX = 176
_CLOCK = Rect(WIDTH // 2 - 30, -2, 60, 20)
_WARNING_TICKS = 10 * TICKS_PER_SECOND


def draw_duel_status(screen: Surface, stage: Stage, sight: Sight, live: bool) -> None:
    duelists = [sight.members(party)[0] for party in PARTIES]
    for duelist in duelists:
        _draw_panel(screen, stage, duelist, max(it.who.most_health for it in duelists))
    if (drain_at := sight.billing.drain_at) is not None:
        left = max(drain_at - sight.tick + TICKS_PER_SECOND - 1, 0)
        panel(screen, _CLOCK)
        colour = colours.SALMON if left < _WARNING_TICKS else colours.WHITE
        stage.pen.write(screen, clock_text(stage, left), (_CLOCK.centerx, 2), colour, "centre")
    if live:
        _draw_keys(screen, stage, sight)


def _draw_panel(screen: Surface, stage: Stage, duelist: Look, longest: int) -> None:
    """Both health bars are to one scale."""
    who, right = duelist.who, duelist.who.party == 2
    frame = Rect((WIDTH - _FRAME[0] if right else 0, HEIGHT - _FRAME[1]), _FRAME)
    box = Rect(WIDTH - PANEL_PX if right else frame.right, FLOOR, PANEL_PX - frame.width, HEIGHT - FLOOR)
    for part in (frame, box):
        panel(screen, part, colours.LIVERIES[who.party])
    portrait = stage.art.sheet(who.sprite).portrait(right)
    screen.blit(stage.art.faded(portrait) if duelist.gone else portrait, frame.move(3, 3))
    inside = box.inflate(-14, -8)
    stage.pen.write(screen, name_of(stage.say, who), inside.topleft, most_px=160)
    stage.pen.write(screen, str(duelist.health), inside.topright, colours.GOLD, "right")
    if who.arms:
        screen.blit(stage.art.icon(f"arms_{who.arms.attack}"), (inside.x - 1, inside.y + 18))
    health = Rect(inside.x + 20, inside.y + 16, max(_BAR_PX * who.most_health // longest, 1), 9)
    health_bar(screen, health, duelist.health, who.most_health)
    reload = Rect(health.x, health.bottom + 5, _BAR_PX // 2, 4)
    bar(screen, reload, duelist.reload_percent / 100, (colours.WHITE, colours.ICE))


def _draw_keys(screen: Surface, stage: Stage, sight: Sight) -> None:
    panel(screen, PROMPT_BOX)
    pen, say, inside = stage.pen, stage.say, PROMPT_BOX.inflate(-12, -4)
    seated = list(zip(sight.here, map(stage.couch.in_hand, stage.couch.fighting), strict=False))
    lines = []
    for seat, device in seated:
        arms, colour = sight.members(seat.party)[0].who.arms, colours.PLAYER_COLOURS[seat.player]
        attack, steer = stage.labels.of(device, Control.ATTACK), stage.labels.walking(device)
        kind = arms.attack if arms else "close"
        lines += [("move_walk", steer, colour)] * (len(seated) == 1)
        lines += [
            (f"arms_{kind}", attack if kind == "circle" else say("duel.keys", attack=attack, steer=steer), colour)
        ]
    for row, (icon, text, colour) in enumerate(lines):
        screen.blit(stage.art.icon(icon), (inside.x, inside.y + 4 + 19 * row))
        pen.write(screen, text, (inside.x + 19, inside.y + 6 + 19 * row), colour, most_px=inside.width - 17)
    if not lines:
        text = say("battle.watching", **stage.labels.for_menus())
        pen.write(screen, text, (inside.centerx, inside.y + 9), align="centre", most_px=inside.width)
