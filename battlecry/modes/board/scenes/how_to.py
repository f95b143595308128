"""The rules on five pages, each with a moving picture."""

from collections.abc import Callable

from pygame import Rect, Surface

from battlecry.battle.setup import LIGHTEST
from battlecry.content.bindings import Control
from battlecry.content.terrain import WIDTH
from battlecry.modes.board.rules.book import Kind
from battlecry.modes.board.rules.kit import Kit
from battlecry.modes.board.rules.position import Cycle, Spell, gift_of
from battlecry.modes.board.rules.squares import (
    DARK,
    LIGHT,
    SIZE,
    Side,
    Square,
    each,
    flight,
    place_of,
    square_at,
    walk,
)
from battlecry.modes.board.scenes.looks import SQUARE_PX, Look
from battlecry.modes.board.scenes.panels import draw_cycle
from battlecry.modes.board.scenes.pieces import Troop, draw_cursor, draw_power_point, feet_in, mark
from battlecry.ui import colours
from battlecry.ui.art import Pose
from battlecry.ui.battle import arms
from battlecry.ui.stage import Stage
from battlecry.ui.widgets.boxes import panel
from battlecry.ui.widgets.menu import draw_hint, goes_back, goes_on
from battlecry.ui.widgets.page import draw_page

PAGES = "goal", "moves", "cycle", "duels", "spells"

_PANEL = Rect(40, 60, WIDTH - 80, 392)
_PICTURE = Rect(0, _PANEL.y + 42, SIZE * SQUARE_PX, 5 * SQUARE_PX).move_to(centerx=_PANEL.centerx)
_TEXT = Rect(_PANEL.x + 20, _PICTURE.bottom + 12, _PANEL.width - 40, 98)
_FIRST_ROW = 2
"""A picture shows the board's five middle rows."""


class HowToScene:
    def __init__(self, stage: Stage, kit: Kit, look: Look, then: Callable[[], object] = lambda: None) -> None:
        self._stage, self._book, self._look, self._then = stage, kit.book, look, then
        self._troop = Troop(stage, kit)
        self.page = self._age = 0

    def tick(self) -> None:
        stage, pressed = self._stage, self._stage.devices.anyone.pressed
        self._age += 1
        step = (goes_on(stage) or Control.RIGHT in pressed) - (Control.LEFT in pressed and self.page > 0)
        if goes_back(stage) or self.page + step == len(PAGES):
            stage.audio.play("menu_back")
            stage.close(self)
            self._then()
        elif step:
            stage.audio.play("menu_move")
            self.page, self._age = self.page + step, 0

    def draw(self, screen: Surface) -> None:
        stage, page = self._stage, PAGES[self.page]
        draw_page(screen, stage, stage.say("menu.how_to"))
        panel(screen, _PANEL)
        stage.pen.headline(
            screen, stage.say(f"board_how.{page}"), (_PANEL.centerx, _PANEL.y + 10), colours.GOLDEN, most_px=_TEXT.width
        )
        (self._draw_goal, self._draw_moves, self._draw_cycle, self._draw_duel, self._draw_spells)[self.page](screen)
        text = stage.say(f"board_how.{page}_text", turns=self._book.board.quiet_turns, **stage.labels.for_menus())
        stage.pen.paragraph(screen, text, _TEXT, align="centre", step_px=14)
        for number in range(len(PAGES)):
            dot = Rect(_PANEL.centerx - 31 + 14 * number, _PANEL.bottom - 16, 6, 6)
            screen.fill(colours.GOLD if number == self.page else colours.SLATE, dot)
        draw_hint(screen, stage, "board_how.hint")

    def _draw_goal(self, screen: Surface) -> None:
        self._draw_rows(screen, Cycle(3, 1))
        for column in (0, 4, 8):
            draw_power_point(screen, self._stage.art, self._box(square_at(column, 4)), self._age)
        for side, back, front in ((LIGHT, 0, 1), (DARK, 8, 7)):
            army = self._book.army(side)
            for row in range(_FIRST_ROW, _FIRST_ROW + 5):
                self._stand(screen, army.back[row], side, square_at(back, row))
                self._stand(screen, army.front[row], side, square_at(front, row))

    def _draw_moves(self, screen: Surface) -> None:
        """A walker and a flier by turns, behind the same wall of friends."""
        self._draw_rows(screen, Cycle(3, 1))
        flies, start, foe = self._age // 150 % 2 == 1, square_at(2, 4), square_at(4, 5)
        wall = [square_at(3, row) for row in (3, 4)]
        own = self._book.kinds_of(LIGHT)
        kind = next(
            (self._book.kind[it] for it in own[::-1] if self._book.kind[it].flies == flies), self._book.kind[own[0]]
        )
        occupied = sum(1 << it for it in (*wall, foe))
        for square in each(flight(start, kind.squares) if kind.flies else walk(start, kind.squares, occupied)):
            if square not in wall and _PICTURE.contains(self._box(square)):
                screen.blit(mark(colours.RED if square == foe else colours.MINT), self._box(square))
        for square in wall:
            self._stand(screen, self._book.light.front[4], LIGHT, square)
        self._stand(screen, self._book.dark.front[4], DARK, foe)
        self._stand(screen, kind.key, LIGHT, start)
        draw_cursor(screen, self._box(start), self._age)

    def _draw_cycle(self, screen: Surface) -> None:
        cycle = Cycle(1, 1)
        for _ in range(self._age // 70 % 10):
            cycle = cycle.advanced()
        self._draw_rows(screen, cycle)
        top = Rect(0, _PICTURE.y + 6, 196, 32).move_to(centerx=_PICTURE.centerx)
        panel(screen, top)
        draw_cycle(screen, self._stage, self._look, cycle, top.center)
        for side, column in ((LIGHT, 0), (LIGHT, 3), (DARK, 5), (DARK, 8)):
            square = square_at(column, 4)
            self._stand(screen, self._book.army(side).front[4], side, square)
            if gift := gift_of(self._book, cycle.tone(square), side):
                tag = screen.fill(colours.INK, Rect(0, 0, 28, 13).move_to(midbottom=self._box(square).midbottom))
                self._stage.pen.write(
                    screen, self._stage.say("battle.gain", points=gift), tag.midtop, colours.MINT, "centre"
                )

    def _draw_duel(self, screen: Surface) -> None:
        """One of each attack, and rocks in all their shades."""
        stage, paving = self._stage, self._look.paving(2)
        field = screen.subsurface(_PICTURE)
        field.fblits(
            [
                (paving, (x, y))
                for x in range(0, field.width, paving.width)
                for y in range(0, field.height, paving.height)
            ]
        )
        for shade in range(LIGHTEST + 1):
            field.blit(arms.rock_picture(stage.art, shade, shade), (58 + 48 * shade, 172))
        for attack, x in (("close", 48), ("missile", 136), ("circle", 326)):
            kinds = (self._book.kind[key] for key in reversed(self._book.kinds_of(LIGHT)))
            if kind := next((it for it in kinds if it.arms.attack == attack), None):
                self._draw_attack(field, kind, x)

    def _draw_attack(self, field: Surface, kind: Kind, x: int) -> None:
        stage, beat, attack = self._stage, self._age % 50, kind.arms.attack
        self._troop.draw(field, self._troop.fresh(kind.key, LIGHT), (x, 84), Pose.BLOW if beat < 12 else Pose.STAND)
        if attack == "missile":
            arms.draw_bolt(field, stage.art, kind.arms.name, (x + 14 + 2 * beat, 72), (1, 0), self._age)
        elif attack == "circle":
            arms.draw_ring(field, stage.art, kind.arms.name, kind.arms.reach_px, (x, 72), self._age)
        name, middle = stage.say(f"board_card.{attack}"), x + 50 * (attack == "missile")
        field.fill(colours.INK, Rect(0, 132, 84, 16).move_to(centerx=middle))
        stage.pen.write(field, name, (middle, 134), align="centre", most_px=80)

    def _draw_spells(self, screen: Surface) -> None:
        stage = self._stage
        for row, spell in enumerate(Spell):
            line = Rect(_TEXT.x, _PICTURE.y + 32 * row, _TEXT.width, 30)
            screen.fill(colours.ARCANE.dark, line)
            screen.blit(stage.art.icon(f"board_{spell}"), (line.x + 7, line.y + 7))
            for section, y, colour in (("board_spell", 2, colours.GOLD), ("board_spell_help", 15, colours.WHITE)):
                text = stage.say(f"{section}.{spell}")
                stage.pen.write(screen, text, (line.x + 30, line.y + y), colour, most_px=line.width - 36)

    def _draw_rows(self, screen: Surface, cycle: Cycle) -> None:
        squares = range(square_at(0, _FIRST_ROW), square_at(0, _FIRST_ROW + 5))
        screen.fblits([(self._look.square(cycle.tone(square)), self._box(square)) for square in squares])

    def _stand(self, screen: Surface, kind: str, side: Side, square: Square) -> None:
        self._troop.draw(screen, self._troop.fresh(kind, side), feet_in(self._box(square)))

    @staticmethod
    def _box(square: Square) -> Rect:
        column, row = place_of(square)
        return Rect(_PICTURE.x + column * SQUARE_PX, _PICTURE.y + (row - _FIRST_ROW) * SQUARE_PX, SQUARE_PX, SQUARE_PX)
