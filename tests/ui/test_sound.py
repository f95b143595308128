import os
import subprocess
import sys

import pygame
import pytest

from battlecry.battle.engine import Battle
from battlecry.content import folders
from battlecry.content.level_file import load_level
from battlecry.core.errors import InputError
from battlecry.modes.arena.rules.picks import surprise_match
from battlecry.modes.arena.scenes.battle import EPILOGUE_TICKS
from battlecry.sight.observing import Observer
from battlecry.ui.battle.finale import FINALE_TICKS
from battlecry.ui.battle.noises import Noises
from tests.maps import write_map
from tests.scenario import CATALOGUE, SECOND, duel, level, set_health

SOUNDS = set(folders.listing("data/sounds", ".ogg"))


@pytest.fixture
def heard(game, monkeypatch):
    names, play = [], game.stage.audio.play
    monkeypatch.setattr(game.stage.audio, "play", lambda name, *more: names.append(name) or play(name, *more))
    return names


@pytest.fixture
def tunes(monkeypatch):
    names, load = [], pygame.mixer.music.load
    monkeypatch.setattr(pygame.mixer.music, "load", lambda path: names.append(path.stem) or load(path))
    return names


def busy_channels():
    return sum(pygame.mixer.Channel(index).get_busy() for index in range(pygame.mixer.get_num_channels()))


def test_every_spell_and_weapon_has_its_sound():
    assert set(CATALOGUE.shots) <= SOUNDS


def test_whole_battles_ask_only_for_sounds_that_exist(game, heard):
    for seed in range(3):
        battle = Battle(surprise_match(CATALOGUE, level()).setup(seed))
        observer = Observer(battle)
        noises = Noises(game.stage.audio, observer.sight)
        while not battle.result:
            noises.tick(observer.note(battle.step()))
    assert {"hit_1", "parry_2", "cast", "knockout", "cheer", "item_taken", "dying", "last_blow"} <= set(heard) <= SOUNDS


@pytest.mark.parametrize(
    ("buttons", "sounds"),
    [
        ({"attack": True}, ["windup", "charged"]),
        ({"cry": True}, ["cry"]),
        ({"magic": True}, ["refused"]),
        ({"character": True}, ["marker"]),
        ({"dy": 1}, ["step"] * 3),
    ],
)
def test_what_a_player_does_is_heard(game, heard, buttons, sounds):
    list(game.film(duel(apart=200, seats=(1,), bystanders=True), SECOND, **buttons))
    assert heard == sounds
    assert set(sounds) <= SOUNDS


def test_a_focused_shot_is_heard_from_gathering_to_the_lock(game, heard):
    list(game.film(duel({"magic": 10, "elements": "fire"}, apart=200, seats=(1,)).choose("fire"), 70))
    assert heard == ["gather", "aim_lock"]


def test_menus_and_the_count_are_heard_but_not_the_battle_behind_the_title(game, heard):
    game.title().run(5 * SECOND).tap("RIGHT", "SPACE").start().tap("ESCAPE", "ESCAPE")
    assert heard == ["menu_move", "menu_choose", "count", "count", "count", "fight", "pause", "menu_back"]
    assert set(heard) <= SOUNDS


@pytest.mark.parametrize(("loser", "last"), [(2, "victory"), (1, "defeat")])
def test_each_screen_has_its_tune(game, tunes, loser, last):
    game.open("bestiary").tap("ESCAPE")
    for seed in (1, 2):
        game.start(seed=seed).run(2)
    game.start(level="tourney").run(2)
    for fighter in game.battle.side(loser):
        set_health(fighter, 0)
    game.run(FINALE_TICKS + EPILOGUE_TICKS)
    assert tunes == ["title", "plot", "title", "battle2", "battle1", "tournament", last]
    assert pygame.mixer.music.get_busy()


def test_a_level_that_names_no_such_tune_gets_a_suggestion(tmp_path):
    path = write_map(tmp_path, '<properties><property name="Music" value="batle1"/></properties>')
    with pytest.raises(InputError, match='no tune "batle1"; did you mean "battle1"'):
        load_level(path)


def test_the_pause_turns_the_music_down_and_the_switches_turn_everything_off(game):
    loud = game.start().run(2) and pygame.mixer.music.get_volume()
    assert 0 < (game.tap("ESCAPE") and pygame.mixer.music.get_volume()) < loud
    game.stage.change(sound=False, music=False)
    game.tap("ESCAPE", "R").run(5)
    assert (pygame.mixer.music.get_volume(), busy_channels()) == (0, 0)


def test_a_sound_is_not_piled_on_itself_and_a_full_mixer_makes_room(game):
    pygame.mixer.stop()
    audio = game.stage.audio
    for _ in range(9):
        audio.play("cheer")
    assert busy_channels() == 1
    for _ in range(200):
        audio.tick()
        audio.play("cheer")
    audio.play("cry")
    lengths = {pygame.mixer.Channel(index).get_sound().get_length() for index in range(busy_channels())}
    assert len(lengths) == 2


def test_a_broken_sound_is_named_once_and_the_shipped_one_plays(game, home, capsys):
    pygame.mixer.stop()
    path = home("data/sounds/cheer.ogg", "?")
    for _ in range(20):
        game.stage.audio.tick()
        game.stage.audio.play("cheer")
    assert [line.partition(": cannot be played")[0] for line in capsys.readouterr().err.splitlines()] == [str(path)]
    assert busy_channels()


def test_without_a_sound_device_the_game_plays_silently():
    script = (
        "import battlecry, pygame, battlecry.cli as cli; pygame.display.init();"
        "pygame.time.set_timer(pygame.QUIT, 1500); raise SystemExit(cli.main(['arena']))"
    )
    deaf = os.environ | {"SDL_AUDIODRIVER": "no such driver"}
    done = subprocess.run([sys.executable, "-c", script], env=deaf, capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")
