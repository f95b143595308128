import pygame
import pytest
from pygame import CONTROLLER_BUTTON_A as A
from pygame import CONTROLLER_BUTTON_START as START

from battlecry.content.bindings import KEY_NAMES
from battlecry.core.command import Command


def commands(game):
    return game.stage.couch.commands()


def test_the_names_of_keys_are_those_of_their_scancodes():
    codes = {name: code for code, name in KEY_NAMES.items()}
    pairs = "w W,0 0,slash SLASH,f11 F11,up UP,num_0 KP_0,num_period KP_PERIOD,less NONUSBACKSLASH,right_alt RALT"
    for name, constant in map(str.split, pairs.split(",")):
        assert codes[name] == getattr(pygame, f"KSCAN_{constant}")


@pytest.mark.parametrize("keys", [("W", "D"), ("UP", "RIGHT")])
def test_a_lone_player_walks_with_arrows_or_wasd(game, keys):
    x, y = game.start().battle.side(1)[0].body.pixel
    after = game.key(keys[0]).key(keys[1]).run(30).battle.side(1)[0].body.pixel
    assert after[0] > x + 10
    assert after[1] < y - 10


def test_two_share_the_keyboard(game):
    game.start(players=(1, 2), counted=False)
    for key in ("A", "SPACE", "R", "DOWN", "K", "L"):
        game.key(key)
    assert commands(game.run(1)) == [Command(-1, attack=True, cry=True), Command(0, 1, magic=True, character=True)]


def test_taps_within_one_frame_all_count(game):
    game.start(counted=False).key("Q").key("Q", down=False).key("Q").key("Q", down=False)
    assert [commands(game.run(1))[0].character for _ in range(5)] == [True, False, True, False, False]


@pytest.mark.parametrize(
    ("typed", "walk", "switch"),
    [({"z": "W", "q": "A", "a": "Q"}, "ZQSD", "A"), (dict(zip("цфывй", "WASDQ", strict=True)), "ЦФЫВ", "Й")],
)
def test_keys_go_by_position_and_are_named_by_the_layout(game, monkeypatch, typed, walk, switch):
    scancodes = {ord(letter): getattr(pygame, f"KSCAN_{place}") for letter, place in typed.items()}
    monkeypatch.setattr(pygame.key, "ScancodeWrapper", lambda _: [scancodes.get(code, 0) for code in range(0x2000)])
    pygame.event.post(pygame.Event(pygame.KEYMAPCHANGED))
    assert {f"Arrows or {walk}", switch} <= set(game.start(counted=False).run(1).words())
    pygame.event.post(pygame.Event(pygame.KEYDOWN, scancode=pygame.KSCAN_W, key=ord(next(iter(typed))), mod=0))
    assert commands(game.run(1)) == [Command(dy=-1)]


@pytest.mark.parametrize("known", [True, False])
def test_a_pad_has_eight_directions_and_four_buttons(game, plug, known):
    game.start(counted=False)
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


def test_a_pads_d_pad_walks_and_its_start_pauses(game, plug):
    pad = plug()
    game.start(counted=False)
    pad.set("Button", pygame.CONTROLLER_BUTTON_DPAD_LEFT, 1)
    assert commands(game) == [Command(dx=-1)]
    pad.tap(START)
    assert game.on == "Pause"


def test_an_unknown_pads_hat_walks(game, plug):
    game.start(counted=False)
    plug(known=False).set("Hat", 0, 1)
    assert commands(game) == [Command(dy=-1)]


@pytest.mark.parametrize(
    ("known", "name", "cry"), [(True, "Pad", "Y"), (True, "PS5 Controller", "Triangle"), (False, "Stick", "Btn 4")]
)
def test_prompts_name_the_buttons_of_what_was_touched_last(game, plug, known, name, cry):
    pad = plug(known, name)
    assert "R" in game.start().run(60).tap("W").words()
    pad.tap(A)
    assert {cry, "R"} & set(game.words()) == {cry}


def test_player_1_has_the_pad_and_player_2_the_whole_keyboard(game, plug):
    pad = plug()
    game.start(players=(1, 2), counted=False)
    pad.set("Button", A, 1)
    assert commands(game.key("W").key("LEFT").run(1)) == [Command(attack=True), Command(-1, -1)]


@pytest.mark.parametrize("known", [True, False])
def test_unplugging_pauses_and_any_new_pad_takes_the_seat(game, plug, known):
    first, _ = plug(), plug()
    battle = game.start(players=(1, 2)).run(30).battle
    first.unplug()
    tick = battle.tick
    assert "Player 1 has no joypad" in game.run(60).words()
    replacement = plug(known)
    assert (game.run(5).on, battle.tick) == ("Pause", tick)
    replacement.tap(A)
    replacement.set("Axis", 1, 30000)
    assert (commands(game), battle.tick > tick) == ([Command(dy=1), Command()], True)


def test_a_free_half_of_the_keyboard_can_take_the_seat_but_a_taken_one_cannot(game, plug):
    pad = plug()
    game.start(players=(1, 2))
    pad.unplug()
    assert game.tap("SPACE").on == "Vacancy"
    assert game.tap("ESCAPE").on == "Pause"
    assert game.tap("ESCAPE").run(2).on == "Vacancy"
    assert game.tap("J", "ESCAPE").on == "Battle"
    assert commands(game.key("UP").key("A").run(1)) == [Command(dy=-1), Command(dx=-1)]


def test_a_lone_players_pad_pauses_only_if_it_was_in_use(game, plug):
    used, spare = plug(), plug()
    game.start()
    used.tap(A)
    spare.unplug()
    assert game.run(9).on == "Battle"
    used.unplug()
    assert game.run(9).on == "Pause"
    assert commands(game.tap("ESCAPE").key("S").run(1)) == [Command(dy=1)]


def test_losing_the_focus_pauses_and_lets_go_of_the_keys(game):
    game.start().key("D").run(5).stage.freeze(4)
    pygame.event.post(pygame.Event(pygame.WINDOWFOCUSLOST))
    assert (game.run(6).on, commands(game)) == ("Pause", [Command()])


def test_a_pad_that_is_replugged_during_the_pause_has_its_seat_again(game, plug):
    pad = plug()
    game.start(players=(1, 2)).tap("ESCAPE")
    pad.unplug()
    plug().set("Axis", 0, 30000)
    assert (game.tap("ESCAPE").run(5).on, commands(game)[0]) == ("Battle", Command(dx=1))
