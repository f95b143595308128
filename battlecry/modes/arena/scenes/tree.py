"""A bracket as it stands."""

from collections.abc import Callable, Sequence

import pygame
from pygame import Rect, Surface

from battlecry.content.terrain import WIDTH
from battlecry.modes.arena.rules.bracket import Bracket, Entrant
from battlecry.modes.arena.scenes.entrants import entrant_name
from battlecry.modes.arena.venue import Venue
from battlecry.ui import colours
from battlecry.ui.art import Pose
from battlecry.ui.widgets.boxes import halo, panel
from battlecry.ui.widgets.buttons import Choice, button_row
from battlecry.ui.widgets.menu import Menu
from battlecry.ui.widgets.page import draw_page

_AREA = Rect(8, 56, WIDTH - 16, 324)
_CARD = 140, 36
_MENU_TOP_PX = 388


class TreeScene:
    def __init__(self, venue: Venue, bracket: Bracket, choices: Sequence[Choice]) -> None:
        self._venue, self._stage, self._bracket = venue, venue.stage, bracket
        self._menu = Menu(venue.stage, button_row(choices, (WIDTH // 2, _MENU_TOP_PX)), back=venue.leave)
        self.busy: Callable[[], object] | None = None
        """While the computers fight unseen, what to do in each tick."""
        self._age = 0
        venue.stage.audio.music("plot")

    def tick(self) -> None:
        self._age += 1
        (self.busy or self._menu.tick)()

    def draw(self, screen: Surface) -> None:
        stage, columns = self._stage, self._bracket.columns()
        draw_page(screen, stage, stage.say("menu.bracket"))
        for won in (False, True):  # the gold lines lie over the grey
            for depth, column in enumerate(columns[:-1]):
                for row, number in enumerate(column):
                    if (depth or number is not None) and won == (columns[depth + 1][row // 2] == number is not None):
                        _draw_link(screen, self._box(depth, row), self._box(depth + 1, row // 2), won)
        for depth, column in enumerate(columns):
            for row, number in enumerate(column):
                ahead = columns[depth + 1][row // 2] if depth + 1 < len(columns) else None
                fights = ahead is None and number in (self._bracket.next_pair() or ())
                if depth or number is not None:
                    self._draw_card(
                        screen, self._box(depth, row), number, ahead not in (None, number), fights * (row % 2 + 1)
                    )
        top = self._box(len(columns) - 1, 0)
        screen.blit(
            stage.art.picture("court/trophy"), (top.centerx - 32, top.y - 68), (64 * (self._age // 8 % 4), 0, 64, 64)
        )
        if self.busy:
            stage.pen.headline(screen, stage.say("bracket.fighting"), (WIDTH // 2, _MENU_TOP_PX + 16), colours.GOLDEN)
        else:
            self._menu.draw(screen)
            self._menu.draw_hint(screen)

    def _box(self, depth: int, row: int) -> Rect:
        columns = self._bracket.columns()
        step = min((_AREA.width - _CARD[0]) // (len(columns) - 1), 210)
        box = Rect((_AREA.centerx - (step * (len(columns) - 1) + _CARD[0]) // 2 + depth * step, 0), _CARD)
        return box.move_to(centery=_AREA.y + _AREA.height * (2 * row + 1) // (2 * len(columns[depth])))

    def _draw_card(self, screen: Surface, box: Rect, number: int | None, out: bool, side: int) -> None:
        """`side` is its party in the next battle, or 0."""
        stage = self._stage
        if side:
            halo(screen, box, self._age)
        panel(screen, box, colours.LIVERIES[side] if side else colours.NEUTRAL)
        if number is None:
            return
        entrant = self._bracket.entrants[number]
        mascot = stage.art.sheet(self._mascot(entrant)).pose(Pose.STAND, left=False)
        screen.blit(stage.art.faded(mascot) if out else mascot, (box.x + 2, box.y + 2))
        x, most_px = box.x + 35, box.width - 38
        stage.pen.write(
            screen,
            entrant_name(self._venue, entrant),
            (x, box.y + 6),
            colours.STEEL if out else colours.WHITE,
            most_px=most_px,
        )
        kind = (
            stage.say("bracket.computer", skill=stage.say(f"skill.{entrant.skill}"))
            if entrant.skill
            else stage.say("bracket.person")
        )
        colour = colours.SLATE if out else colours.SILVER if entrant.skill else colours.GOLD
        stage.pen.write(screen, kind, (x, box.y + 18), colour, most_px=most_px)

    def _mascot(self, entrant: Entrant) -> str:
        return self._venue.rival(entrant.name).party(self._venue.catalogue)[0].file if entrant.skill else entrant.name


def _draw_link(screen: Surface, box: Rect, ahead: Rect, won: bool) -> None:
    x = (box.right + ahead.left) // 2
    points = box.midright, (x, box.centery), (x, ahead.centery), ahead.midleft
    pygame.draw.lines(screen, colours.GOLD if won else colours.STEEL, False, points, 2)
