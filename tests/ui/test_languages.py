"""Languages and the user's files in the running game."""

import pygame
import pytest

from battlecry.content import folders
from battlecry.content.catalogue import sound_catalogue
from battlecry.content.language import load_language
from battlecry.content.level_file import find_level
from battlecry.content.terrain import WIDTH, Terrain
from battlecry.front.photographer import Photographer
from battlecry.front.puppet import Puppet
from battlecry.ui.stage import Stage
from battlecry.ui.system_language import system_language
from tests.maps import WATER, layer, write_map
from tests.scenario import CATALOGUE
from tests.story.campaigns import FIGHT, TALK, VISIT, write_campaign

SECOND = 60
LEVELS = folders.listing("levels/hush", ".tmx")


def test_a_saved_language_shows_within_a_second_even_in_what_a_scene_has_kept(game, home):
    home("lang/xx.ini", "[arena]\nparty_1 = Ein\n")
    game.stage.change(language="xx")
    game.start().end(2)
    home("lang/xx.ini", "[arena]\nparty_1 = Blau\nplayer = {who}\n")
    lines = game.run(SECOND).drawn()
    assert "Blau" in lines
    assert any(line.startswith("Line 3 of xx.ini has a fault") for line in lines)
    home("lang/xx.ini", "[arena]\nparty_1 = Azur\n")
    assert not game.run(SECOND).stage.notices.waiting


def test_f2_shows_the_names_of_the_texts(game):
    assert {"menu.options", "option.speed", "options.hint + key.space + key.escape"} <= set(
        game.open("options").tap("F2").drawn()
    )
    assert "Game speed" in game.tap("F2").drawn()


def test_the_options_say_that_a_translation_is_a_models(game):
    game.open("options").tap("UP", "UP", "UP")
    assert game.stage.say("option_help.language") in game.words()
    assert load_language("es")("options.by_model") in game.tap("RIGHT").words()


@pytest.mark.parametrize(
    ("variables", "code"),
    [
        ({"LANG": "ja_JP.UTF-8"}, "ja"),
        ({"LANG": "ja_JP.UTF-8", "LC_ALL": "pt_PT"}, "pt_BR"),
        ({"LANG": "nl_NL", "LANGUAGE": "nl:fr"}, "fr"),
        ({"LANG": "nl_NL"}, "en"),
        ({}, "ru"),
    ],
)
def test_the_systems_language_is_found(monkeypatch, variables, code):
    monkeypatch.setattr(pygame.system, "get_pref_locales", lambda: [{"language": "ru", "country": None}])
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, variables.get(name, ""))
    assert system_language() == code


def test_the_systems_language_holds_only_until_the_player_picks_one(game):
    first = Stage(game.folder, usual_language="de")
    assert first.say("menu.quit") == "Beenden"
    first.change(language="en")
    assert Stage(game.folder, usual_language="de").say("menu.quit") == "Quit"


def test_a_battle_begins_again_when_its_level_is_saved_and_goes_on_if_that_is_broken(game, home):
    folder = home("levels/map.tmx", "").parent
    write_map(folder)
    first = game.start(level="map").battle
    assert game.run(SECOND).battle is first
    pygame.event.post(pygame.Event(pygame.WINDOWFOCUSLOST))
    assert game.run(2).on == "Pause"
    write_map(folder, layer(WATER))
    second = game.run(SECOND).battle
    assert game.on == "Battle"
    assert (first.setup.level.terrain[200 * WIDTH + 200], second.setup.level.terrain[200 * WIDTH + 200]) == (
        Terrain.GROUND,
        Terrain.WATER,
    )
    find_level("map").write_text("<map")
    assert game.run(SECOND).battle is second
    assert any(text.startswith("map.tmx has a fault") for text in game.words())


def test_a_level_that_is_saved_appears_in_the_open_arena_list(game, home):
    game.open("battle").tap("SPACE", "SPACE").until("Pick").tap("E", "R").until("ArenaPick")
    folder = home("levels/notes.txt", "").parent
    write_map(folder).rename(folder / "aaa.tmx")
    assert "Aaa" in game.run(SECOND // 3 + 1).tap("RIGHT").words()


def test_a_level_of_a_campaign_begins_again_when_its_plot_is_saved(game, home):
    write_campaign(home, VISIT)
    game.open("story").tap("DOWN", "RETURN", "RETURN", "RETURN").until("Journey").tap("RETURN").until("Level")
    assert "Go there" in game.words()
    write_campaign(home, TALK, VISIT)
    assert "One." in game.run(SECOND).words()


def test_broken_data_files_are_skipped_one_by_one_and_the_sound_ones_hold(home):
    home("data/traits.toml", "[trait.mine]\noops")
    home("data/char.txt", "<good>\nmoss,troll:\n5,4,0\n// trait: mine\n")
    home("data/spells.toml", "[spell.fire]\ncost = 9")
    catalogue = sound_catalogue((skipped := []).append)
    assert [error.file.name for error in skipped] == ["traits.toml", "char.txt"]
    assert (len(catalogue.races), catalogue.spells["fire"].cost) == (89, 9)


@pytest.mark.parametrize("name", ["rivals.toml", "logo/crest.png", "music/title.ogg", "sounds/menu_move.ogg"])
def test_any_other_broken_file_is_named_and_the_game_goes_on(game, home, name):
    home(f"data/{name}", "?")
    game.title().tap("RIGHT").picture()
    assert any(text.startswith(f"{name.rpartition('/')[2]} has a fault") for text in game.words())


def test_every_race_of_890_can_be_reached_in_the_bestiary_and_picked(game, home):
    home("data/char.txt", "<good>\n" + "".join(f"r{number},knight:\n5,4,0\n" for number in range(890)))
    catalogue = sound_catalogue(pytest.fail)
    assert "R880" in game.open("bestiary", catalogue).tap(*["DOWN"] * 80).words()
    game.open("battle", catalogue).tap("SPACE", "SPACE").until("Pick").tap(*["S"] * 52, "A", "SPACE")
    assert [race.name for race in game.scene.drafts[1].picks] == ["r889"]
    assert "R889" in game.words()


def test_every_text_of_a_campaign_has_a_screenshot(game, home, tmp_path):
    write_campaign(home, TALK, VISIT, FIGHT + '[[step.cue]]\nafter_seconds = 50\nline = "goblin_1"\n')
    photographer = Photographer("en", pytest.fail)
    story = [key for key in load_language().texts if key.startswith("hush_") and key.partition(".")[0][5:] in LEVELS]
    names = {f"story_{key[5:].replace('.about', '_map').replace('.', '_')}" for key in story}
    assert names | {"story_ending"} <= photographer.scripts.keys()
    pages = [f"campaign_picnic_field_{key}" for key in ("ann_1", "bob_1", "go", "goblin_1")]
    paths = [path for series in photographer.in_series(pages) for path in photographer.take(series, tmp_path)]
    assert len({path.read_bytes() for path in paths}) == 4


def test_a_task_has_its_screenshot_even_if_the_level_opens_with_a_fight(game, home):
    write_campaign(home, FIGHT, VISIT)
    puppet = Puppet(load_language())
    Photographer("en", pytest.fail).scripts["campaign_picnic_field_go"](puppet, CATALOGUE)
    game.stage = puppet.stage
    assert "Go there" in game.words()
