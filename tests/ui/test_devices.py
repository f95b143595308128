import pygame
import pytest

from battlecry.core.command import Command
from battlecry.ui.devices.controls import Control


@pytest.fixture(autouse=True)
def _in_a_battle(game):
    game.start(counted=False)


def commands(game, players=1):
    return game.stage.devices.commands(players)


@pytest.mark.parametrize("keys", [("W", "D"), ("UP", "RIGHT")])
def test_a_lone_player_walks_with_arrows_or_wasd(game, keys):
    x, y = game.start().battle.side(1)[0].body.pixel
    after = game.key(keys[0]).key(keys[1]).run(30).battle.side(1)[0].body.pixel
    assert after[0] > x + 10
    assert after[1] < y - 10


def test_two_share_the_keyboard(game):
    for key in ("A", "SPACE", "R", "DOWN", "K", "L"):
        game.key(key)
    assert commands(game.run(1), 2) == [Command(-1, attack=True, cry=True), Command(0, 1, magic=True, character=True)]


def test_taps_within_one_frame_all_count(game):
    game.key("Q").key("Q", down=False).key("Q").key("Q", down=False)
    assert [commands(game.run(1))[0].character for _ in range(5)] == [True, False, True, False, False]


@pytest.mark.parametrize("known", [True, False])
def test_a_pad_has_eight_directions_and_four_buttons(game, plug, known):
    pad = plug(known)
    pad.set("Axis", 0, 5000)
    assert commands(game) == [Command()]
    pad.set("Axis", 0, 30000)
    pad.set("Axis", 1, -30000)
    assert commands(game) == [Command(1, -1)]
    for number, button in enumerate(["attack", "character", "magic", "cry"]):
        pad.set("Button", number, 1)
        assert commands(game) == [Command(1, -1, **{button: True})]
        pad.set("Button", number, 0)


def test_a_pads_start_pauses_and_its_d_pad_walks(game, plug):
    pad = plug()
    pad.set("Button", pygame.CONTROLLER_BUTTON_START, 1)
    assert game.stage.devices.pressed == {Control.PAUSE}
    pad.set("Button", pygame.CONTROLLER_BUTTON_DPAD_LEFT, 1)
    assert commands(game) == [Command(dx=-1)]


def test_an_unknown_pads_hat_walks(game, plug):
    plug(known=False).set("Hat", 0, 1)
    assert commands(game) == [Command(dy=-1)]


def test_player_1_has_the_pad_and_player_2_the_keyboard_until_it_is_unplugged(game, plug):
    pad = plug()
    pad.set("Button", 0, 1)
    assert commands(game.key("W").run(1), 2) == [Command(attack=True), Command(dy=-1)]
    pad.sdl.SDL_JoystickDetachVirtual(pad.index)
    assert commands(game.run(1), 2) == [Command(dy=-1), Command()]
