"""The figures of a result: a table for each party, the best fighter, and the chart."""

import pygame
from pygame import Rect, Surface

from battlecry.battle.setup import PARTIES
from battlecry.modes.arena.rules.tally import Tally
from battlecry.sight.looks import Look
from battlecry.sight.sight import Sight
from battlecry.ui import colours
from battlecry.ui.battle.party_strip import clock_text
from battlecry.ui.stage import Stage
from battlecry.ui.widgets.boxes import bar, health_bar, panel

_ROW_PX = 24
_COLUMN_PX = 62
_COLUMNS = {
    "dealt": (colours.GOLD, colours.AMBER),
    "taken": (colours.SALMON, colours.RED),
    "healed": (colours.MINT, colours.TEAL),
}


def table_px(tally: Tally) -> int:
    """The height of the larger party's."""
    return _ROW_PX * (1 + max(len(tally.of(party)) for party in PARTIES))


def draw_table(
    screen: Surface, stage: Stage, sight: Sight, tally: Tally, party: int, name: str, box: Rect, grown: float
) -> None:
    """Bars and numbers count up, as `grown` goes from 0 to 1."""
    pen, left = stage.pen, box.right - 4 - len(_COLUMNS) * _COLUMN_PX
    panel(screen, box, colours.LIVERIES[party])
    pen.write(screen, name, (box.x + 7, box.y + 3), colours.WHITE, outline=True, most_px=left - box.x - 10)
    most = max(max(deeds.points) for deeds in tally.deeds.values()) or 1
    for column, (key, shades) in enumerate(_COLUMNS.items()):
        at = left + column * _COLUMN_PX, box.y + 3
        pen.write(screen, stage.say(f"result.{key}"), at, shades[0], outline=True, most_px=_COLUMN_PX - 4)
    for row, look in enumerate(sight.members(party)):
        y = box.y + 20 + row * _ROW_PX
        _draw_fate(screen, stage, look, tally, (box.x + 6, y))
        for column, (points, shades) in enumerate(zip(tally.deeds[look.id].points, _COLUMNS.values(), strict=True)):
            x = left + column * _COLUMN_PX
            pen.write(screen, str(round(points * grown)), (x, y - 1), colours.WHITE if points else colours.STEEL)
            bar(screen, Rect(x, y + 13, _COLUMN_PX - 8, 4), grown * points / most, shades)


def draw_best(screen: Surface, stage: Stage, sight: Sight, tally: Tally, box: Rect) -> None:
    pen, say, look = stage.pen, stage.say, sight.everyone[tally.best()]
    dealt, _, healed = tally.deeds[look.id].points
    panel(screen, box, colours.ARCANE)
    frame, text = Rect(box.x + 9, box.centery - 51, 70, 102), Rect(box.x + 86, box.centery - 44, box.width - 94, 0)
    panel(screen, frame, colours.LIVERIES[look.who.party])
    screen.blit(stage.art.doubled(stage.art.sheet(look.who.sprite).portrait(left=False)), frame.move(3, 3))
    screen.blit(stage.art.icon("star"), text.move(0, -2))
    pen.write(screen, say("result.best"), text.move(19, 0).topleft, colours.GOLD, most_px=text.width - 19)
    pen.headline(
        screen, say.name("race", look.who.race), (text.x, text.y + 16), colours.SILVERY, "left", most_px=text.width
    )
    praise = say("result.praise_healer" if healed > dealt else "result.praise", dealt=dealt, healed=healed)
    pen.paragraph(screen, praise, Rect(text.x, text.y + 48, text.width, 48), colours.SAND)


def draw_chart(screen: Surface, stage: Stage, tally: Tally, box: Rect, grown: float) -> None:
    """Each party's health as a share of what it began with, so that parties of any size compare."""
    pen, say, points = stage.pen, stage.say, tally.health
    plot = Rect(box.x + 40, box.y + 22, box.width - 54, box.height - 42)
    panel(screen, box)
    pen.write(screen, say("result.chart"), (plot.x, box.y + 4), colours.SILVER, most_px=plot.width)
    for percent in (0, 50, 100):
        y = plot.bottom - plot.height * percent // 100
        screen.fill(colours.NIGHT if percent else colours.SLATE, (plot.x, y, plot.width, 1))
        pen.write(screen, say("value.percent", percent=percent), (plot.x - 4, y - 6), colours.STEEL, "right")
    ticks = max(points[-1].tick, 1)
    for quarter in range(5):
        x = plot.x + plot.width * quarter // 4
        screen.fill(colours.NIGHT, (x, plot.y, 1, plot.height))
        pen.write(
            screen,
            clock_text(stage, ticks * quarter // 4),
            (min(x, plot.right - 6), plot.bottom + 2),
            colours.STEEL,
            "centre",
        )
    for party in PARTIES:
        most, livery = max(point.health[party - 1] for point in points) or 1, colours.LIVERIES[party]
        line = [
            (plot.x + plot.width * point.tick // ticks, plot.bottom - plot.height * point.health[party - 1] // most)
            for point in points[: max(round(len(points) * grown), 2)]
        ]
        pygame.draw.lines(screen, colours.INK, False, line, 4)
        pygame.draw.lines(screen, livery.light, False, line, 2)
        # Round for Blue and pointed for Red, like their shadows.
        for x, y in line[:: -max(len(points) // 6, 1)]:
            if party == 1:
                pygame.draw.circle(screen, livery.light, (x, y + 1), 4)
            else:
                pygame.draw.polygon(screen, livery.light, [(x - 4, y), (x, y - 4), (x + 4, y), (x, y + 4)])


def _draw_fate(screen: Surface, stage: Stage, look: Look, tally: Tally, at: tuple[int, int]) -> None:
    (x, y), comes_back = at, look.gone and look.who.party == tally.winner
    fallen, bust = look.gone and not comes_back, stage.art.sheet(look.who.sprite).bust(left=False)
    screen.blit(stage.art.faded(bust) if fallen else bust, (x, y + 1))
    colour = colours.GOLD if look.id == tally.best() else colours.SILVER if fallen else colours.WHITE
    stage.pen.write(screen, stage.say.name("race", look.who.race), (x + 28, y - 1), colour, most_px=80)
    if look.gone or look.dying:
        text, colour = (
            ("dying", colours.SALMON)
            if look.dying
            else ("fallen", colours.STEEL)
            if fallen
            else ("comes_back", colours.MINT)
        )
        fate = stage.say(f"result.{text}")
        stage.pen.write(screen, fate, (x + 28, y - 1 + stage.pen.close_rows_px(fate)), colour, most_px=80)
    else:
        health_bar(screen, Rect(x + 29, y + 13, 44, 4), look.health, look.who.most_health)
        stage.pen.write(screen, str(look.health), (x + 77, y + 9), colours.SILVER)
