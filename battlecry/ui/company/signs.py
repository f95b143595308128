"""What is shown of the link, over any scene."""

from math import ceil

from pygame import Rect, Surface

from battlecry.content.terrain import WIDTH
from battlecry.core.geometry import Point
from battlecry.net.link import RESUME_SECONDS
from battlecry.net.trouble import TroubleError
from battlecry.ui import colours
from battlecry.ui.company.places import PING_SIZE
from battlecry.ui.stage import Stage
from battlecry.ui.text.fonts import LINE_PX
from battlecry.ui.widgets.boxes import bar, dim, panel
from battlecry.ui.widgets.menu import draw_hint

ABOVE_THE_FIGHT_PX = 36

_BARS = (60, 4, colours.LIME), (130, 3, colours.LIME), (220, 2, colours.GOLD)
"""Up to so many milliseconds, so many are lit."""
_SIGN_PX = 440
_CUT = Rect(90, 150, WIDTH - 180, 138)


def words_of(stage: Stage, trouble: TroubleError) -> str:
    return stage.say(f"net_trouble.{trouble.kind}", **trouble.values)


def draw_ping(screen: Surface, stage: Stage, ping_ms: int | None, corner: Point) -> None:
    box = Rect(corner, PING_SIZE)
    fitting = (bars[1:] for bars in _BARS if ping_ms is not None and ping_ms <= bars[0])
    lit, colour = next(fitting, (int(ping_ms is not None), colours.SALMON))
    screen.fill(colours.INK, box)
    for step in range(4):
        height = 3 + 2 * step
        screen.fill(colour if step < lit else colours.SLATE, (box.x + 3 + 3 * step, box.y + 11 - height, 2, height))
    if ping_ms is not None:
        text = stage.say("net.ping", ms=min(ping_ms, 999))
        stage.pen.write(screen, text, (box.right - 2, box.y), colour, "right", most_px=box.width - 18)


def draw_sign(screen: Surface, stage: Stage, text: str, top_px: int, age: int) -> None:
    lines = stage.pen.wrap(text, _SIGN_PX)[:3]
    width = max(map(stage.pen.width, lines), default=0)
    box = Rect(0, top_px, width + 52, max(len(lines) * LINE_PX, 16) + 10).move_to(centerx=WIDTH // 2)
    panel(screen, box, colours.ARCANE)
    screen.blit(stage.art.icon("horn"), (box.x + 10, box.centery - 8 - age // 20 % 2))
    words = Rect(0, box.centery - len(lines) * LINE_PX // 2, _SIGN_PX, 3 * LINE_PX).move_to(centerx=box.centerx + 12)
    stage.pen.paragraph(screen, text, words, colours.CREAM, "centre")


def draw_cut(screen: Surface, stage: Stage, why: TroubleError, seconds_left: float, age: int) -> None:
    pen, say, inside = stage.pen, stage.say, _CUT.inflate(-32, 0)
    dim(screen)
    panel(screen, _CUT, colours.ARCANE)
    pen.headline(screen, say("net.cut"), (_CUT.centerx, _CUT.y + 12), colours.GOLDEN, most_px=inside.width)
    pen.paragraph(screen, words_of(stage, why), inside.move_to(top=_CUT.y + 46, height=36), align="centre")
    bar(screen, inside.move_to(top=_CUT.y + 90, height=6), seconds_left / RESUME_SECONDS, (colours.GOLD, colours.AMBER))
    trying, colour = say("net.trying", seconds=ceil(seconds_left)), (colours.GOLD, colours.CREAM)[age // 30 % 2]
    pen.write(screen, trying, (_CUT.centerx, _CUT.y + 108), colour, "centre", most_px=inside.width)
    draw_hint(screen, stage, "net.hint_leave", (_CUT.centerx, _CUT.bottom + 6))
