import pygame
import pytest

from battlecry.battle import events
from battlecry.battle.components import Phase
from battlecry.content.settings import SPELLINGS, Settings
from battlecry.core.command import Command
from battlecry.ui import colours
from battlecry.ui.options.controls import LISTENING_TICKS
from tests.scenario import SECOND, duel, set_health

ROWS = ["controls", *(key for key in SPELLINGS if key not in ("language", "offer_tutorial")), "language", "defaults"]


def at(game, row):
    return game.open("options").tap(*["DOWN"] * ROWS.index(row))


def count(picture, colour):
    return pygame.mask.from_threshold(picture, colour, (1, 1, 1)).count()


def test_every_option_has_its_help_changes_and_survives_a_restart(game, home):
    home("lang/de.ini", "[language]\nname = Deutsch\n[menu]\noptions = Optionen")
    game.open("options")
    for row in ROWS[1:-1]:
        assert game.stage.say(f"option_help.{row}") in game.tap("DOWN").words()
        game.tap("LEFT")
    assert {"Optionen", "Deutsch"} <= set(game.words())
    changed = {key for key, value in vars(game.stage.settings).items() if value != getattr(Settings(), key)}
    assert changed == set(ROWS[1:-1])
    assert game.stage.settings == game.restart().stage.settings
    assert game.stage.say("menu.options") == "Optionen"


def test_restoring_the_defaults_asks_first(game):
    game.stage.change(speed=60)
    assert at(game, "defaults").tap("RETURN", "RETURN").stage.settings.speed == 60
    assert game.tap("RETURN").choose("Yes, restore them").restart().stage.settings == Settings()


def test_a_slider_stops_at_its_ends_and_the_mouse_works_it(game):
    assert at(game, "speed").tap(*["LEFT"] * 7).stage.settings.speed == 50
    assert game.click((500, 120)).click((500, 120)).click((350, 120)).stage.settings.speed == 60


def test_the_volumes_are_apart(game):
    game.title().stage.change(music_volume=50)
    assert pygame.mixer.music.get_volume() == 0.25
    pygame.mixer.stop()
    game.stage.change(music=False)
    game.stage.audio.play("cheer")
    assert (pygame.mixer.music.get_volume(), pygame.mixer.get_busy()) == (0, True)


@pytest.mark.parametrize("speed", [50, 150])
def test_game_speed_paces_the_battle_and_not_the_menus(game, speed):
    game.stage.change(speed=speed)
    assert game.start().run(100).battle.tick == pytest.approx(speed, abs=1)
    assert game.tap("ESCAPE").run(4).stage.pace_percent == 100


def test_the_difficulty_is_the_computers(game):
    game.stage.change(difficulty="hard")
    game.open("battle").tap("SPACE", "SPACE").until("Pick").tap("E", "R").until("ArenaPick").tap("SPACE", "ESCAPE")
    assert game.until("Battle").run(200).stage.recorder.sight.billing.skills == (None, "hard")


@pytest.mark.parametrize("aid", [False, True])
def test_the_aiming_aid_fires_by_itself(game, aid):
    game.stage.change(aiming_aid=aid)
    battle = game.start("wizard", "giant", "tourney").run(130).tap("E", "E").battle
    assert battle.side(1)[0].action.phase is Phase.GATHER
    game.run(90)
    assert any(isinstance(event, events.SpellCast) and event.target for event in battle.history) == aid


@pytest.mark.parametrize("on", [True, False])
def test_shake_and_flashes_can_be_turned_off(game, on):
    game.stage.change(shake=on, flashes=on)
    fight = duel(seats=(1,))
    set_health(fight.b, 11)
    fight.b.action.parry_at = 10 * SECOND
    view = game.watch(fight)
    view.draw(game.screen)
    grass = game.screen.get_at((100, 100))
    while not fight.result:
        view.tick(fight.step([Command(attack=not fight.tick)]))
    view.draw(game.screen)
    assert (view.jolts.offset != (0, 0), game.screen.get_at((100, 100)).r > grass.r) == (on, on)
    assert (count(view.field.figures.body(view.look(fight.b))[0], colours.WHITE) > 300) == on


def test_a_rebound_key_works_is_shown_and_is_kept(game):
    at(game, "controls").tap("RETURN", *["DOWN"] * 5, "RETURN", "LSHIFT")
    game.restart().start(players=(1, 2)).run(60)
    assert {"L Shift", "Space"} & set(game.words()) == {"L Shift"}
    assert game.key("SPACE").run(1).stage.couch.commands()[0] == Command()
    assert game.key("LSHIFT").run(1).stage.couch.commands()[0] == Command(attack=True)


def test_listening_for_a_key_ends_by_escape_or_by_itself(game):
    at(game, "controls").tap("RETURN", "DOWN", "RETURN", "ESCAPE", "RETURN").run(LISTENING_TICKS).tap("X")
    assert (game.on, game.stage.settings) == ("Controls", Settings())


def test_enter_and_the_arrows_work_the_menus_whatever_is_bound(game, home):
    home("battlecry.ini", "[right_keys]\nup = t\ndown = g\nleft = f\nright = h\nattack = y")
    assert game.restart().open("options").tap("DOWN", "RETURN").stage.settings.difficulty == "hard"


def test_ones_own_keys_come_round_again_among_the_presets(game):
    own = at(game, "controls").tap("RETURN", "DOWN", "RETURN", "T", *["DOWN"] * 8).stage.settings
    assert game.tap("RIGHT").stage.settings == Settings()
    assert game.tap("LEFT").stage.settings == own != Settings()


def test_a_preset_sets_both_halves(game):
    at(game, "controls").tap("RETURN", *["DOWN"] * 9, "LEFT")
    assert "Shift keys" in game.words()
    game.start(players=(1, 2), counted=False).key("LSHIFT").key("COMMA").run(1)
    assert game.stage.couch.commands() == [Command(attack=True), Command(cry=True)]


@pytest.mark.parametrize(("known", "label"), [(True, "RT"), (False, "Axis 6+")])
def test_each_pad_is_rebound_on_its_own(game, plug, known, label):
    first, second = plug(known), plug(known)
    second.set("Axis", 5, -32768)
    at(game, "controls").tap("RETURN", "LEFT", *["DOWN"] * 5, "RETURN")
    first.tap(4)
    for pulled in (-30000, -9000, 20000, 26000, 32767, 9000, -32768):
        second.set("Axis", 5, pulled)
    assert {"Joypad 2", label} <= set(game.words())
    game.start(players=(1, 2), counted=False)
    for pad in (first, second):
        pad.set("Axis", 5, -32768)
        pad.set("Axis", 5, 32767)
    assert game.stage.couch.commands() == [Command(), Command(attack=True)]


def test_the_key_test_lights_what_is_held_and_is_not_left_by_it(game):
    at(game, "controls").tap("RETURN", *["DOWN"] * 10, "RETURN")
    lit = [count(game.key(key).run(2).picture().subsurface(0, 90, 640, 110), colours.MINT) for key in ("W", "Q", "UP")]
    assert (0 < lit[0] < lit[1] < lit[2], game.on) == (True, "KeyTest")
    assert game.tap("ESCAPE").on == "Controls"
