"""A person picks a turn, square by square."""

import pygame

from battlecry.content.bindings import Control
from battlecry.modes.board.rules.actions import Action, Refusal, completions, refusal
from battlecry.modes.board.rules.book import Book
from battlecry.modes.board.rules.position import Position
from battlecry.modes.board.rules.squares import SIZE, Square, place_of, square_at, steps_between
from battlecry.modes.board.scenes.pieces import box_of, square_under
from battlecry.ui.devices.controls import DIRECTIONS, Controls
from battlecry.ui.stage import Stage

_REFUSAL_TICKS = 180


class Picking:
    def __init__(self, stage: Stage, book: Book, position: Position, cursor: Square) -> None:
        self._stage, self._book, self._position = stage, book, position
        self.cursor = cursor
        self.begun = Action()
        self.targets: set[Square] = set()
        """The squares that may be picked next, once something is begun."""
        self.refused: Refusal | None = None
        self.wants_spells = False
        """In this tick."""
        self._refused_ticks = 0
        self._dragged_from: Square | None = None
        self._steering = False
        """A direction that is still held from a duel counts for nothing."""

    def tick(self, controls: Controls) -> None:
        self.wants_spells = Control.MAGIC in controls.pressed
        self._refused_ticks -= 1
        if self._refused_ticks <= 0:
            self.refused = None
        self.browse(controls)
        mouse = self._stage.devices.mouse
        if Control.CHARACTER in controls.pressed or pygame.BUTTON_RIGHT in mouse.buttons.pressed:
            self._take_back()
        elif Control.ATTACK in controls.pressed:
            self._pick()
        else:
            self._follow_mouse()

    def browse(self, controls: Controls) -> None:
        """Only move the cursor."""
        self._steering |= not controls.pressed.isdisjoint(DIRECTIONS)
        for control, (dx, dy) in DIRECTIONS.items():
            if control in controls.stepped and self._steering:
                column, row = place_of(self.cursor)
                self._point_at(square_at(min(max(column + dx, 0), SIZE - 1), min(max(row + dy, 0), SIZE - 1)))
        mouse = self._stage.devices.mouse
        under = square_under(mouse.at)
        if under is not None and (mouse.moved or pygame.BUTTON_LEFT in mouse.buttons.pressed):
            self._point_at(under)

    def begin(self, action: Action) -> bool:
        """A refusal changes nothing but the message."""
        self.refused, self._refused_ticks = refusal(self._book, self._position, action), _REFUSAL_TICKS
        if self.refused:
            self._stage.audio.play("refused")
            return False
        self.begun, picked = action, len(action.squares)
        more = completions(self._book, self._position, action) if action != Action() and not action.is_whole else ()
        self.targets = {it.squares[picked] for it in more}
        if self.targets and not picked and not self._stage.devices.mouse.in_use:
            self.cursor = min(sorted(self.targets), key=lambda it: steps_between(it, self.cursor, flying=False))
        return True

    def _follow_mouse(self) -> None:
        """A creature is clicked and then its square, or dragged there."""
        mouse = self._stage.devices.mouse
        clicked, under = pygame.BUTTON_LEFT in mouse.buttons.pressed, square_under(mouse.at)
        if under is not None and clicked:
            self._pick()
            self._dragged_from = under if self.begun == Action((under,)) else None
        elif self._dragged_from is not None and pygame.BUTTON_LEFT not in mouse.buttons.down:
            if under in self.targets:
                self._pick()
            self._dragged_from = None

    def _point_at(self, square: Square) -> None:
        if square != self.cursor:
            self.cursor = square
            self._stage.audio.play("marker", box_of(square).centerx, volume=0.4)

    def _pick(self) -> None:
        """With a creature in hand, a friend is taken in its place. A mage put back opens its spells."""
        position, begun = self._position, self.begun
        if begun == Action((self.cursor,)):
            self.wants_spells = self.cursor == position.mage(self._book, position.to_move)
            self._take_back()
            return
        if begun.spell is None and position.held[position.to_move] >> self.cursor & 1:
            begun = Action()
        if self.begin(begun.picking(self.cursor)) and not self.begun.is_whole:
            self._stage.audio.play("piece_lift", box_of(self.cursor).centerx)

    def _take_back(self) -> None:
        if self.begun != Action():
            self._stage.audio.play("menu_back")
            self.begun, self.targets = Action(), set()
        self.refused = None
