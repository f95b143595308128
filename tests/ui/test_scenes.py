import pygame
import pytest

from battlecry.battle import events
from battlecry.battle.engine import Battle
from battlecry.core.chance import Chance
from battlecry.front.title import TitleScene
from battlecry.modes.arena.scenes.battle import EPILOGUE_TICKS
from battlecry.modes.arena.scenes.result import DEAF_TICKS, ResultScene
from battlecry.ui.battle.countdown import COUNT_TICKS
from battlecry.ui.battle.finale import FINALE_TICKS
from battlecry.ui.battle.pause import PauseScene
from tests.scenario import Scenario, set_health

KEYS = ["W", "A", "S", "D", "SPACE", "E", "Q", "R", "UP", "DOWN", "LEFT", "RIGHT", "J", "K", "L", "I"]


def end(game, loser):
    for fighter in game.battle.side(loser):
        set_health(fighter, 0)
    return game.run(1 + FINALE_TICKS + EPILOGUE_TICKS)


def races(battle):
    return [[member.race.name for member in party] for party in battle.setup.parties]


def test_the_battle_starts_by_itself_after_the_count(game):
    assert game.start(counted=False).run(COUNT_TICKS).battle.tick == 0
    assert game.run(10).battle.tick == 10


def test_escape_pauses_and_resumes(game):
    tick = game.start().run(30).battle.tick
    assert isinstance(game.tap("ESCAPE").run(60).stage.scenes[-1], PauseScene)
    assert game.battle.tick == tick
    assert game.tap("ESCAPE").run(10).battle.tick > tick


def test_resuming_with_attack_strikes_no_blow(game):
    game.start().tap("ESCAPE").key("SPACE").run(8).key("SPACE", down=False).run(30)
    assert not [event for event in game.battle.history if isinstance(event, events.BlowMissed)]


def test_resuming_with_the_back_button_switches_no_character(game):
    game.start().tap("ESCAPE").key("Q").run(8).key("Q", down=False).run(2)
    assert (len(game.stage.scenes), game.battle.seats[0].marker) == (1, 0)


def test_the_pause_leads_to_the_title_or_the_options(game):
    assert isinstance(game.start().tap("ESCAPE", *["RIGHT"] * 4, "RETURN").scene, TitleScene)
    assert game.start().tap("ESCAPE").choose("Options").on == "Options"
    assert game.tap("ESCAPE").on == "Pause"


def test_the_pause_explains_what_lies_on_the_held_character(game):
    battle = game.start().battle
    Scenario.lay(battle, battle.side(1)[0], "venom")
    assert {"Poisoned", "It slowly loses health."} <= set(game.run(1).tap("ESCAPE").words())


@pytest.mark.parametrize(
    ("players", "loser", "headline"),
    [((1,), 2, "Victory!"), ((1, 1), 1, "Defeat"), ((2,), 1, "Victory!"), ((1, 2), 1, "Red wins!")],
)
def test_the_result_says_who_won(game, players, loser, headline):
    assert headline in end(game.start(players=players), loser).words()


def test_a_rematch_has_the_same_parties_and_is_not_started_by_a_late_blow(game):
    first = game.start("random:4", "random:2").battle
    end(game, 1)
    for _ in range(20):
        assert isinstance(game.tap("SPACE").run(10).scene, ResultScene)
    second = game.run(DEAF_TICKS).tap("SPACE").battle
    assert (races(second), second.result) == (races(first), None)
    assert second.setup.seed != first.setup.seed


def test_one_who_goes_on_charging_blows_still_sees_the_result(game):
    end(game.start(), 2)
    for _ in range(4):
        assert isinstance(game.key("SPACE").run(45).key("SPACE", down=False).run(20).scene, ResultScene)


def test_escape_on_the_result_offers_the_title(game):
    assert "Title screen" in end(game.start(), 2).run(DEAF_TICKS).tap("ESCAPE").words()


def test_two_who_are_both_choosing_both_see_their_keys(game):
    words = game.start("wizard", "witch", players=(1, 2)).run(60).tap("E", "K").words()
    assert [words.count(word) for word in ("E", "K", "Cast")] == [1, 1, 2]


def test_the_result_also_offers_new_parties_on_another_arena(game):
    battle = game.start().end(2).choose("Random parties and arena").battle
    assert battle.setup.level.name != "hills"
    assert [{member.race.mind for member in party} for party in battle.setup.parties] == [{"good"}, {"evil"}]


@pytest.mark.parametrize("frames_per_second", [30, 60, 144])
def test_the_frame_rate_does_not_change_the_battle(game, frames_per_second):
    battle = game.start("wizard,knight,fairy", "witch,orc", players=()).battle
    while battle.tick < 400:
        game.stage.advance(1_000_000_000 // frames_per_second)
        game.stage.draw(game.screen)
    unseen = Battle(battle.setup)
    while unseen.tick < battle.tick:
        unseen.step()
    assert battle.state_hash() == unseen.state_hash()


@pytest.mark.parametrize("players", [(1,), (1, 2)])
def test_mashing_keys_draws_and_fights_on(game, players):
    chance = Chance(len(players))
    battle = game.start("wizard,fairy,knight,elf", "witch,frosthag,orc", "embers", players).battle
    while battle.tick < 3000 and not battle.result:
        game.key(chance.choice(KEYS), chance.percent(45)).run(3)
        if battle.tick % 4 == 0:
            game.picture()
    assert {events.SpellCast, events.Switched, events.Cried, events.BlowStruck} <= set(map(type, battle.history))


def test_drawing_twice_gives_the_same_picture(game):
    game.start().run(300)
    assert pygame.image.tobytes(game.picture(), "RGB") == pygame.image.tobytes(game.picture(), "RGB")
