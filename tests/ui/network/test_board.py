"""Light and Dark."""

import pygame
import pytest

from battlecry.modes.board.remote import meeting
from battlecry.modes.board.rules.position import Creature, Cycle, Position
from battlecry.modes.board.rules.squares import DARK, LIGHT, square_at
from battlecry.modes.board.scenes.pieces import box_of
from battlecry.modes.board.scenes.view import PAUSE_BUTTON
from battlecry.ui.company.parting import DEAF_TICKS
from tests.ui.network.sides import fell, meet


@pytest.fixture
def last_two(sides, monkeypatch):
    """A knight faces the last goblin, with the cursors on them."""
    creatures = {square_at(1, 4): Creature("knight", LIGHT, 60), square_at(7, 4): Creature("goblin", DARK, 9)}
    monkeypatch.setattr(meeting, "opening", lambda book, seed: Position(seed, creatures, LIGHT, Cycle(3, 1)))
    host, guest = meet(sides, "board")
    assert (host.on, guest.on) == ("HowTo", "HowTo")
    host.press("ESCAPE")
    guest.press("ESCAPE")
    return sides


def test_a_game_on_the_board_with_its_duel_and_a_rematch(last_two):
    host, guest = last_two
    guest.press("SPACE", "A", "SPACE")
    assert ("Light is thinking" in guest.words, guest.stage.scenes[0].game.position.turns) == (True, 0)
    studied = pygame.image.tobytes(guest.photograph().subsurface(box_of(square_at(6, 4))), "RGB")
    guest.press("D")
    assert pygame.image.tobytes(guest.photograph().subsurface(box_of(square_at(6, 4))), "RGB") != studied
    host.press("SPACE", "D", "D", "D", "SPACE", "R")
    guest.wait_until(lambda: guest.stage.scenes[0].picking, 200)
    assert host.on == "HowTo"
    guest.press("SPACE", "A", "A", "A", "SPACE")
    host.until("Duel")
    host.wait_until(lambda: host.battle.tick > 10, 900)
    fell(last_two, DARK)
    host.wait_until(lambda: all(side.stage.scenes[0].is_over for side in last_two), 900)
    assert all("Light wins" in side.words and len(side.stage.shelf.paths()) == 1 for side in last_two)
    guest.press("SPACE")
    host.wait(10)
    assert "wants a rematch" in host.words
    host.press("SPACE")
    host.wait(20)
    assert [(side.on, side.stage.scenes[0].game.position.seed) for side in last_two] == [("Board", 2)] * 2


def test_the_boards_pause_sign_only_asks_whether_to_leave(last_two):
    host, _ = last_two
    host.stage.handle(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=PAUSE_BUTTON.center, button=pygame.BUTTON_LEFT))
    host.wait(2)
    assert (host.on, "Leave the match?" in host.words) == ("Board", True)


def test_the_computer_takes_over_on_the_board(last_two):
    host, guest = last_two
    host.press("F12")
    guest.until("Parting", 10)
    guest.wait(DEAF_TICKS)
    guest.press("SPACE")
    guest.wait_until(lambda: guest.stage.scenes[0].picking, 600)
    assert (guest.stage.scenes[0].game.position.turns, "Medium" in guest.words) == (1, True)
