"""The debug overlay."""

from itertools import count, pairwise

import pygame
import pytest

from battlecry.battle.engine import Battle
from battlecry.battle.schedule import SYSTEMS
from battlecry.content.bindings import LEFT_KEYS, Control, rebound
from battlecry.replay.file import read_replay
from battlecry.replay.verifying import verified
from battlecry.ui.battle.viewer import ViewerScene
from battlecry.ui.debug import stopwatch
from battlecry.ui.debug.inks import TERRAINS
from battlecry.ui.debug.overlay import Overlay
from battlecry.ui.debug.paths import path_of
from battlecry.ui.debug.terrain import terrain_picture
from tests.scenario import BRIDGED, CATALOGUE, IN_FIRE, IN_WATER, POOLS, RIVER, duel, put, set_health

LAYER_KEYS = "F7", "F8", "F9", "F10", "F12"


class Bare:
    """The least that a scene needs to have the overlay."""

    def __init__(self, game, fight):
        self.battle, self.view = fight, game.watch(fight)
        self.overlay = Overlay(game.stage, fight, self.view)
        self.draw = self.overlay.draw
        game.stage.scenes = [self]

    def tick(self):
        self.overlay.tick(lambda: self.view.tick(self.battle.step()))


@pytest.fixture
def fight(game):
    return Bare(game, duel(apart=200, bystanders=True)).battle


def bind(game, key):
    game.stage.change(bindings=rebound(game.stage.settings.bindings, LEFT_KEYS, Control.CRY, key, lambda _: True))


def test_showing_it_does_not_change_the_battle(game):
    game.start().tap("F3")
    for key in ("F6", *LAYER_KEYS, *LAYER_KEYS):
        game.tap(key).run(10).picture()
    unwatched = Battle(game.battle.setup)
    while unwatched.tick < game.battle.tick:
        unwatched.step()
    assert game.scene.overlay.shown
    assert unwatched.state_hash() == game.battle.state_hash()


def test_a_step_is_one_tick_with_the_held_keys_and_the_replay_verifies(game):
    battle = game.start(counted=False).tap("F3", "F4").run(200).battle
    assert battle.tick == 0
    assert game.key("D").key("SPACE").run(3).tap("F5", "F5").battle.tick == 2
    assert (battle.seats[0].command.dx, battle.seats[0].command.attack) == (1, True)
    game.key("SPACE", down=False).run(3).tap("F5")
    assert (battle.tick, battle.seats[0].command.dx, battle.seats[0].command.attack) == (3, 1, False)
    game.tap("ESCAPE", "ESCAPE", "F4").run(10).stage.quit()
    assert battle.tick > 3
    assert verified(game.stage.shelf.paths()[0], CATALOGUE)["hash"] == battle.state_hash()
    game.stage.show(ViewerScene(game.stage, read_replay(game.stage.shelf.paths()[0]), lambda: None))
    assert game.stage.say("debug.live_only") in game.tap("F3").words()
    assert game.stage.say("debug.live_only") not in game.tap("F3").words()


def test_the_tutorial_has_it_too(game):
    battle = game.open("tutorial").tap("F3", "F4").scene.lessons.battle
    before = battle.tick
    assert f"Frozen at {before + 1}" in game.tap("F5").run(5).words()


def test_a_held_step_repeats_slowly(game, fight):
    before = game.tap("F3").battle.tick
    assert game.key("F5").run(10).battle.tick == before + 1
    assert before + 3 < game.run(50).battle.tick < before + 20


def test_its_other_keys_do_nothing_while_it_is_closed(game, fight):
    assert game.tap("F4", "F5").run(6).battle.tick == 10


@pytest.mark.parametrize("close", [lambda game: game.tap("F3"), lambda game: bind(game, "f3")])
def test_closing_it_never_leaves_the_battle_frozen(game, fight, close):
    close(game.tap("F3", "F4"))
    before = fight.tick
    assert game.run(5).battle.tick == before + 5
    assert not game.scene.overlay.shown


def test_it_closes_when_a_step_ends_the_battle(game):
    scene = Bare(game, duel())
    game.tap("F3", "F4")
    set_health(scene.battle.b, 0)
    assert game.tap("F5").battle.result
    assert (scene.overlay.shown, scene.overlay.frozen) == (False, False)


def test_a_key_that_a_player_has_bound_is_left_to_the_player(game, fight):
    bind(game, "f4")
    words = game.tap("F3", "F4").words()
    assert not game.scene.overlay.frozen
    assert ("F4" in words, "F5" in words) == (False, True)


def test_each_layer_shows_at_first_and_has_a_key(game, fight):
    def field():
        return pygame.image.tobytes(game.picture().subsurface(0, 30, 640, 400), "RGB")

    game.tap("F3", "F4")
    pictures = [field()]
    for key in LAYER_KEYS:
        game.tap(key)
        pictures.append(field())
    assert len(set(pictures)) == len(pictures)
    game.tap("F3", "F3", "F4")
    assert "Toward" in game.words()


def test_the_inspected_fighter_is_chosen_by_key_or_mouse_and_shows_its_feelings(game, fight):
    inspector = game.tap("F3", "F4").scene.overlay.inspector
    assert [game.tap("F6") and inspector.fighter.id for _ in range(4)] == [*list(fight.fighters)[1:], fight.a.id]
    feeling = fight.b.instinct.feelings[fight.a.id]
    feeling.hate, feeling.fear = 432, 765
    assert {"432", "765"} <= set(game.point(fight.b.body.pixel).words())
    set_health(fight.b, 0)
    assert game.tap("F5").words().count("765") == 0
    assert inspector.fighter is fight.a


def test_each_system_is_timed_and_no_clock_is_read_while_it_is_closed(game, fight, monkeypatch):
    clock = count(0, 7000)
    monkeypatch.setattr(stopwatch, "perf_counter_ns", clock.__next__)

    def new_rule(battle):
        """No language file names it."""

    fight.world.add_system(new_rule)
    game.run(3).picture()
    assert next(clock) == 0
    words = game.tap("F3").words()
    assert words.count("7 µs") >= len(SYSTEMS) + 1
    assert {"Instinct", "New rule", f"{7 * (len(SYSTEMS) + 1)} µs"} <= set(words)
    game.tap("F3")
    before = next(clock)
    game.run(3).picture()
    assert next(clock) == before + 7000


def test_a_path_is_the_whole_walkable_way_to_the_enemy():
    fight = duel(apart=200, ground=BRIDGED)
    fight.free(fight.a).until(lambda: any(fight.a.intent.heading))
    path = path_of(fight, fight.a)
    assert (path[0], path[-1]) == (fight.a.body.pixel, fight.b.body.pixel)
    assert max(y for _, y in path) > 360
    assert all(fight.ground.can_walk(*leg, fight.a.powers.barred) for leg in pairwise(path))
    assert path_of(fight, fight.b) == []


def test_a_path_leads_to_the_refuge_of_one_who_flees():
    fight = duel(apart=60, bystanders=True)
    set_health(fight.a, 3)
    put(fight.a, 200, 200)
    fight.free(fight.a).until(lambda: fight.a.life.dying and fight.a.instinct.refuge and any(fight.a.intent.heading))
    assert path_of(fight, fight.a)[-1] == fight.a.instinct.refuge


def test_there_is_no_way_over_a_river():
    fight = duel(apart=200, ground=RIVER)
    assert fight.routes[fight.a.powers.barred].whole_way((200, 200), (400, 200)) == [(200, 200)]


def test_the_terrain_is_painted_where_the_simulation_has_it(game):
    fight = duel(ground=POOLS)
    picture = terrain_picture(fight.ground, fight.routes[fight.a.powers.barred])
    for name, spot in {"water": IN_WATER, "fire": IN_FIRE, "obstacle": (5, 5), "margin": (19, 101)}.items():
        assert picture.get_at(spot)[:3] == TERRAINS[name]
    assert picture.get_at((301, 101)).a == 0
