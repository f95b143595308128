import threading
from dataclasses import replace

import pygame
import pytest

from battlecry.front import title
from battlecry.front.bestiary import BestiaryScene
from battlecry.front.title import TitleScene
from tests.scenario import CATALOGUE, SECOND

BESTIARY_BUTTON = 488, 410


def bestiary(game, catalogue=CATALOGUE):
    return game.open("bestiary", catalogue)


def test_one_battle_after_another_plays_behind_the_title(game):
    backdrop = game.title().scene.backdrop
    first, tick = backdrop.battle, backdrop.battle.tick
    game.run(10)
    assert first.tick == tick + 10
    first.finish()
    game.run(4 * SECOND)
    assert (backdrop.battle.result, backdrop.battle.setup.parties == first.setup.parties) == (None, False)


def test_at_the_start_the_menu_works_before_the_battle_behind_it_is_ready(game, monkeypatch):
    ready = threading.Event()
    surveyor = threading.Thread(target=ready.wait, daemon=True)
    monkeypatch.setattr(title, "survey_ahead", lambda name: surveyor.start() or surveyor)
    title.show_title(game.stage, CATALOGUE, 1)
    assert "Quit" in game.run(5).tap("ESCAPE").words()
    assert "backdrop" not in vars(game.scene)
    ready.set()
    surveyor.join()
    assert vars(game.run(3).scene)["backdrop"].battle.tick > 0


def test_escape_on_the_title_goes_to_quit_but_does_not_quit(game):
    assert "Quit" in game.title().tap("ESCAPE", "ESCAPE").words()
    assert game.tap("RETURN").stage.scenes == []


def test_the_focus_goes_round(game):
    assert "Quit" in game.title().tap("LEFT").words()
    assert "To battle!" in game.tap("RIGHT").words()


def test_a_pad_drives_the_menus_and_the_hint_names_its_buttons(game, plug):
    game.title()
    pad = plug()
    pad.tap(*[pygame.CONTROLLER_BUTTON_DPAD_LEFT] * 3, pygame.CONTROLLER_BUTTON_A)
    assert "A: next move   ·   B: back" in game.words()
    pad.tap(pygame.CONTROLLER_BUTTON_B)
    assert isinstance(game.scene, TitleScene)
    pad.tap(pygame.CONTROLLER_BUTTON_DPAD_LEFT, pygame.CONTROLLER_BUTTON_START)
    assert game.on == "Records"


def test_the_mouse_points_chooses_and_goes_back(game):
    assert {"Bestiary", "Click: choose"} <= set(game.title().point(BESTIARY_BUTTON).words())
    assert isinstance(game.click((5, 5)).scene, TitleScene)
    assert isinstance(game.click(BESTIARY_BUTTON).scene, BestiaryScene)
    assert game.point((100, 96)).scene.shown.race.name == "elf"
    assert isinstance(game.click((5, 5), pygame.BUTTON_RIGHT).scene, TitleScene)


def test_a_resting_mouse_does_not_take_the_focus_back(game):
    assert "Records" in game.title().point(BESTIARY_BUTTON).tap("LEFT").run(10).words()
    assert not game.stage.devices.mouse.in_use


def test_a_held_direction_repeats(game):
    scene = bestiary(game).key("RIGHT").run(15).scene
    assert scene.shown.race.name == "wizard"
    assert game.run(20).scene.shown.race.name == "paladin"


def test_the_bestiary_reaches_every_race_and_cuts_none_of_its_texts(game, monkeypatch):
    bestiary(game)
    lines, write, seen = [], game.stage.pen.write, set()
    monkeypatch.setattr(
        game.stage.pen, "write", lambda *args, **more: lines.append((args[1], more)) or write(*args, **more)
    )
    for _ in range(9):
        for _ in range(11):
            seen.add(game.scene.shown.race.name)
            game.picture()
            game.tap("RIGHT")
        game.tap("DOWN")
    assert seen == set(CATALOGUE.races)
    assert {text for text, more in lines if game.stage.pen.width(text) > more.get("most_px", 640)} == set()


def test_the_bestiary_shows_what_a_race_can_do(game):
    assert {"Wizard", "100", "Ward", "Steady", "Volcano", "Skeleton"} <= set(bestiary(game).tap("D").words())


def test_the_bestiary_explains_a_few_spells_and_a_creation(game):
    assert "Heals a friend a little" in bestiary(game).tap(*"DDDD").words()
    assert "Bites once and burrows away" in game.tap(*"AAAAWW").words()


def test_a_long_roster_scrolls(game):
    extra = {f"clone {number}": replace(CATALOGUE.races["orc"], name=f"clone {number}") for number in range(60)}
    scene = bestiary(game, replace(CATALOGUE, races={**CATALOGUE.races, **extra})).tap(*["DOWN"] * 14).scene
    assert scene.shown.race.name == "worm"
    assert scene.shown.is_at(scene.shown.box.center)


@pytest.mark.parametrize("keys", [("F11", 0), ("RETURN", pygame.KMOD_LALT)])
def test_a_key_switches_to_full_screen_and_chooses_nothing(game, keys):
    assert game.title().key(keys[0], mod=keys[1]).run(2).stage.settings.fullscreen
    assert isinstance(game.scene, TitleScene)
