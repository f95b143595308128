"""A game in the window, turn by turn."""

from collections.abc import Callable, Generator

import pygame
from pygame import Rect, Surface

from battlecry.content.bindings import Control
from battlecry.modes.board.computer import think, think_on
from battlecry.modes.board.rules.actions import Action
from battlecry.modes.board.rules.squares import DARK, LIGHT, SIDES, Side, other, square_at
from battlecry.modes.board.rules.turns import Clash, Verdict
from battlecry.modes.board.scenes.acting import Acting, Ticks, wait
from battlecry.modes.board.scenes.duel import Duel, DuelScene
from battlecry.modes.board.scenes.friend import Friend
from battlecry.modes.board.scenes.panels import card_box, spells_box
from battlecry.modes.board.scenes.pause import is_interrupted, pause, stops, teach
from battlecry.modes.board.scenes.picking import Picking
from battlecry.modes.board.scenes.sitting import Sitting
from battlecry.modes.board.scenes.spells import SpellsScene
from battlecry.modes.board.scenes.table import Table
from battlecry.modes.board.scenes.view import HELP_BUTTON, PAUSE_BUTTON, BoardView
from battlecry.ui.company.places import PING_SIZE
from battlecry.ui.widgets.buttons import BUTTON_PX, Button
from battlecry.ui.widgets.menu import Menu

_THOUGHTS_A_TICK = 16
"""A few milliseconds' worth."""
_PONDERING_TICKS = 24
"""At least, so that its turn is seen to begin."""
_RESUMING_TICKS = 60
_PROCLAIMING_TICKS = 100


class BoardScene:
    ping_corner = PAUSE_BUTTON.left - PING_SIZE[0] - 2, PAUSE_BUTTON.bottom - PING_SIZE[1] + 2

    def __init__(self, sitting: Sitting) -> None:
        self._sitting, self._stage, self.game = sitting, sitting.stage, sitting.game
        self._table = Table(sitting.stage, sitting.troop, sitting.look, self.game.position)
        self._acting = Acting(sitting, self._table)
        self._view = BoardView(sitting, self._table)
        self._cursors = {side: square_at(column, 4) for side, column in zip(SIDES, (1, 7), strict=True)}
        self.picking: Picking | None = None
        """While it is a person's turn."""
        self._browsing: Picking | None = None
        self.thinking = False
        self._duel: DuelScene | None = None
        self._ending: Menu | None = None
        self._script = self._run()

    @property
    def is_over(self) -> bool:
        """Its verdict has been proclaimed."""
        return self._ending is not None

    def tick(self) -> None:
        self._table.tick()
        if self._ending:
            if not stops(self._sitting):
                self._ending.tick()
        elif self._clicked(PAUSE_BUTTON):
            pause(self._sitting)
        elif self._clicked(HELP_BUTTON) or Control.CRY in self._stage.devices.anyone.pressed:
            teach(self._sitting)
        elif not is_interrupted(self._sitting):
            next(self._script, None)

    def draw(self, screen: Surface) -> None:
        if self._duel and self._duel.nearness == 1:
            return
        on_top = self._stage.scenes[-1] is self
        # A spell without squares is whole as its menu closes, a tick before it is played.
        picking = self.picking if on_top and self.picking and not self.picking.begun.is_whole else None
        self._view.draw(screen, picking or self._browsing, self._acting.banner)
        if self._view.verdict:
            if self._ending:
                self._ending.draw(screen)
        elif on_top and not self._acting.banner:
            self._view.draw_messages(screen, picking, self.thinking)

    def _run(self) -> Ticks:
        game = self.game
        self._stage.audio.music("board")
        if game.pending and game.clash:
            self._acting.face_off(game.pending, game.clash)
            yield from wait(_RESUMING_TICKS)
        while not game.verdict:
            if not game.pending:
                action = yield from self._turn(game.position.to_move)
                if reason := game.play(action):
                    raise AssertionError(f"a turn that was checked is refused: {reason}")
                yield from self._acting.turn(action, game.clash, game.position)
            if clash := game.clash:
                yield from (self._skip(clash) if self._sitting.profile.duels == "skipped" else self._fight(clash))
            yield from self._acting.conclude(game.position)
        if friend := self._sitting.friend:
            friend.turns.vouch()
        yield from self._end(game.verdict)

    def _turn(self, side: Side) -> Generator[None, None, Action]:
        sitting = self._sitting
        if sitting.friend:
            sitting.friend.turns.vouch()
        if side in sitting.here:
            action = yield from self._ask(side)
            if sitting.friend:
                sitting.friend.turns.tell(action)
            return action
        heard = (yield from self._await(sitting.friend)) if sitting.friend else None
        return heard or (yield from self._think(side))

    def _await(self, friend: Friend) -> Generator[None, None, Action | None]:
        """Meanwhile the board can be studied. None if the computer takes the seat."""
        sitting, own = self._sitting, other(friend.side)
        self._browsing = browsing = Picking(self._stage, sitting.kit.book, self.game.position, self._cursors[own])
        self.thinking, heard = True, None
        while sitting.friend and (heard := friend.turns.hear()) is None:
            browsing.browse(sitting.controls(own))
            yield
        self.thinking, self._browsing, self._cursors[own] = False, None, browsing.cursor
        return heard

    def _ask(self, side: Side) -> Generator[None, None, Action]:
        stage, sitting, position = self._stage, self._sitting, self.game.position
        self.picking = picking = Picking(stage, sitting.kit.book, position, self._cursors[side])
        while not picking.begun.is_whole:
            picking.tick(sitting.controls(side))
            if not picking.begun.is_whole:
                if picking.wants_spells or self._clicked(spells_box(side)):
                    stage.open(SpellsScene(sitting, picking.begin))
                yield
        self.picking, self._cursors[side] = None, picking.cursor
        return picking.begun

    def _think(self, side: Side) -> Generator[None, None, Action]:
        thought = think(self._sitting.kit, self.game.position, self._sitting.players.on_board[side - 1])
        self.thinking, action, ticks = True, None, 0
        while action is None or ticks < _PONDERING_TICKS:
            for _ in range(_THOUGHTS_A_TICK):
                action = action or think_on(thought)
            ticks += 1
            yield
        self.thinking = False
        return action

    def _fight(self, clash: Clash) -> Ticks:
        self._duel = DuelScene(self._sitting, clash)
        self._stage.open(self._duel)
        yield
        self._duel = None
        self._stage.audio.music("board")

    def _skip(self, clash: Clash) -> Ticks:
        duel, age = Duel(self._sitting, clash), 0
        while not duel.battle.result:
            duel.hurry()
            self._acting.scuffle(age)
            age += 1
            yield
        self._acting.banner = duel.news()

    def _end(self, verdict: Verdict) -> Ticks:
        """The board stays in view. The two ways on lie over the panels."""
        sitting, people = self._sitting, self._sitting.here
        self._view.verdict, self._table.cheering, self._table.trail = verdict, verdict.winner or 0, ()
        self._stage.audio.music("victory" if verdict.winner in (people or SIDES) else "defeat")
        self._view.proclaiming = True
        yield from wait(_PROCLAIMING_TICKS)
        self._view.proclaiming = False
        buttons = [_way_on(LIGHT, "rematch", sitting.again), _way_on(DARK, "back", sitting.leave)]
        self._ending = Menu(self._stage, buttons, back=sitting.leave)

    def _clicked(self, box: Rect) -> bool:
        mouse = self._stage.devices.mouse
        return pygame.BUTTON_LEFT in mouse.buttons.pressed and box.collidepoint(mouse.at)


def _way_on(side: Side, name: str, act: Callable[[], object]) -> Button:
    card = card_box(side)
    box = Rect(0, card.y + 60, BUTTON_PX, BUTTON_PX).move_to(centerx=card.centerx)
    return Button(box, act, name, card.move(0, 112).inflate(-10, 0))
