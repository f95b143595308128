"""Recording in the window, the list and the viewer."""

from pathlib import Path

import pygame
import pytest

from battlecry.battle.engine import Battle
from battlecry.replay.file import read_replay, read_summary
from battlecry.replay.shelf import KEPT
from battlecry.replay.verifying import verified
from battlecry.ui.battle.viewer import LEAP_TICKS, ViewerScene
from tests.scenario import CATALOGUE, SECOND

SAMPLE = Path(__file__).parent.parent / "samples/v1/replays/sample.replay"


@pytest.fixture
def viewer(game):
    game.start(players=()).run(12 * SECOND)
    return game.open("replays").tap("RETURN").scene


def tick(viewer):
    return viewer.playback.sight.tick


def field(game):
    return pygame.image.tobytes(game.picture().subsurface(0, 0, 640, 380), "RGB")


def test_what_people_played_verifies(game):
    game.stage.change(aiming_aid=True)
    battle = game.start(players=(1, 2)).key("D").key("LEFT").run(2 * SECOND).tap("E", "E", "I").battle
    for _ in range(30):
        game.tap("SPACE", "J").run(20)
    (path,) = game.title().stage.shelf.paths()
    assert verified(path, CATALOGUE)["hash"] == battle.state_hash()


def test_a_battle_that_is_left_is_recorded_but_not_one_that_never_began(game):
    game.start(counted=False).tap("ESCAPE").choose("Rematch").run(4 * SECOND).stage.handle(pygame.Event(pygame.QUIT))
    (path,) = game.stage.shelf.paths()
    assert verified(path, CATALOGUE)["ending"] == "broken_off"
    assert "Broken off" in game.open("replays").words()


def test_the_replay_shows_the_very_pixels_of_the_battle_without_running_a_rule(game, monkeypatch):
    game.start("wizard,knight,fairy", "witch,orc,dragon", "embers", players=(), counted=False)
    game.scene._countdown._left = 0
    live = [field(game.run(100)) for _ in range(6)]
    game.open("replays").key("RETURN").run(1).key("RETURN", down=False)
    monkeypatch.setattr(Battle, "step", None)
    assert [field(game.run(100)) for _ in range(6)] == live


def test_pause_and_step(game, viewer):
    before = tick(game.run(50).tap("SPACE") and viewer)
    assert tick(game.run(30) and viewer) == before
    assert tick(game.tap("RIGHT", "RIGHT", "RIGHT", "LEFT") and viewer) == before + 2
    assert tick(game.tap("SPACE") and viewer) > before + 2


@pytest.mark.parametrize(("keys", "ticks"), [(["UP"] * 2, 160), (["DOWN"] * 9, 10), (["UP"] * 9, 320)])
def test_speed(game, viewer, keys, ticks):
    before = tick(game.tap(*keys) and viewer)
    assert tick(game.run(40) and viewer) - before == ticks


def test_seeking_by_key_and_mouse_stays_within_the_battle(game, viewer):
    assert tick(game.tap("RIGHT") and viewer) == pytest.approx(LEAP_TICKS, abs=5)
    assert tick(game.tap("LEFT", "LEFT") and viewer) < 5
    assert tick(game.click((320, 397)) and viewer) == pytest.approx(6 * SECOND, abs=5)
    assert tick(game.tap("RIGHT", "RIGHT") and viewer) == 12 * SECOND
    assert tick(game.tap("SPACE") and viewer) < 5
    assert game.tap("ESCAPE").on == "Replays"


def test_a_replay_neither_stops_the_game_nor_rumbles(game, plug):
    pad = plug()
    game.start().tap("R").run(SECOND).open("replays")
    pad.tap(0)
    game.stage.couch.seat_as_usual((1,))
    pad.rumbles.clear()
    assert (tick(game.run(50).scene), pad.rumbles) == (51, [])


def test_the_result_plays_the_replay_and_comes_back(game):
    assert game.start().end(2).choose("Watch the replay").on == "Viewer"
    assert game.tap("ESCAPE").on == "Result"


def test_the_latest_fifty_are_kept_and_those_that_are_marked(game, home):
    shelf = game.start().end(2).choose("Keep the replay").stage.shelf
    (marked,) = shelf.paths()
    content = marked.read_bytes()
    own = home("replays/my best.replay", content)
    added = [shelf.add(content) for _ in range(KEPT + 3)]
    assert set(shelf.paths()) == {marked, own, *added[3:]}
    game.open("replays").tap("DOWN", "E")
    assert sum(map(shelf.is_marked, shelf.paths())) == 2
    assert game.tap(*["DOWN"] * 50, "RETURN").on == "Viewer"


def test_the_sample_of_version_1_plays_to_its_end(game):
    replay = read_replay(SAMPLE)
    game.stage.show(viewer := ViewerScene(game.stage, replay, game.stage.quit))
    game.tap("UP", "UP", "UP")
    while not viewer.playback.over:
        game.run(5).picture()
    assert [(look.who.race, look.health) for look in viewer.playback.sight.members(1)] == [
        (member["race"], member["health"]) for member in read_summary(SAMPLE)["parties"][0]["members"]
    ]
    assert f"{('Blue', 'Red')[replay.head.ended.winner - 1]} wins!" in game.run(2 * SECOND).words()


def test_the_sample_of_a_fight_in_the_story_plays_with_its_names_and_its_boss(game):
    game.stage.show(viewer := ViewerScene(game.stage, read_replay(SAMPLE.with_stem("story")), game.stage.quit))
    game.tap("UP", "UP", "UP")
    while not viewer.playback.over:
        game.run(5).picture()
    assert [(look.who.boss, look.health) for look in viewer.playback.sight.members(2)] == [
        (True, 357),
        (False, 59),
        (False, 79),
    ]
    assert {"Brisca", "Drowsabel"} <= set(game.words())
