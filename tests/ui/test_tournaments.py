"""The cup and the bracket, through the real scenes."""

import pygame
import pytest
from pygame import CONTROLLER_BUTTON_A as A
from pygame import CONTROLLER_BUTTON_B as B
from pygame import CONTROLLER_BUTTON_Y as Y

from battlecry.bots.computer import Computer
from battlecry.content.skills import Skill
from battlecry.core.command import Command
from battlecry.modes.arena.rules.rivals import load_rivals
from tests.scenario import SECOND

KEYS = ("A", "D"), ("W", "S"), "SPACE", "E", "Q", "R"


class Hands:
    """Player 1 on the keys and player 2 on a pad, who press what a hard computer would."""

    def __init__(self, game, pad):
        self.game, self.pad, self.down = game, pad, set()

    def fight(self):
        battle = self.game.until("Battle").battle
        minds = [Computer(battle, player, Skill.HARD) for player in (1, 2)]
        while not battle.result:
            tick = battle.tick
            self.press(*(mind.command() for mind in minds))
            while self.game.run(1).battle.tick == tick:
                pass
        self.press(Command(), Command())
        return battle

    def press(self, keys, pad):
        wanted = {
            name[value > 0] if isinstance(name, tuple) else name
            for name, value in zip(KEYS, keys, strict=True)
            if value
        }
        for key in wanted ^ self.down:
            self.game.key(key, key in wanted)
        self.down = wanted
        for axis, tilt in enumerate(pad[:2]):
            self.pad.set("Axis", axis, 30000 * tilt, at_once=False)
        for button, down in zip((0, 2, 1, 3), pad[2:], strict=True):
            self.pad.set("Button", button, down, at_once=False)


def into_the_round(game):
    """A lone player, from the ladder."""
    game.choose("Meet the rival")
    if game.on == "Seats":
        game.tap("SPACE", "SPACE")
    return game.until("Pick").tap("E", "R").until("Opening").tap("ESCAPE")


def test_two_friends_play_a_whole_cup_with_keys_and_a_pad(game, plug):
    """Nothing but input events reaches the game. Every battle is really fought."""
    pad = plug()
    hands, beaten = Hands(game, pad), []
    game.title().choose("The King's Cup").choose("Skip the tutorial").choose("Change the difficulty").tap("RETURN")
    assert "Easy" in game.words()
    game.choose("Meet the rival").tap("SPACE")
    pad.tap(A, A)
    game.tap("SPACE").until("Pick").tap("SPACE", "D", "SPACE", "D", "SPACE")
    pad.tap(A, pygame.CONTROLLER_BUTTON_DPAD_DOWN, A)
    while game.on != "Ceremony":
        if game.on == "Pick":
            pad.tap(Y)
            game.until("Opening")
            pad.tap(B)
        battle = hands.fight()
        game.until("Result").run(SECOND)
        assert "Your cup is over." not in " ".join(game.words())
        if battle.result.winner == 1:
            beaten.append((battle.setup.parties[1][0].race.name, battle.setup.level.name))
        pad.tap(A)
        if game.on == "Ladder":
            game.tap("RETURN")
    assert beaten == [(rival.races[0], rival.arena) for rival in load_rivals().rounds]
    assert (len(beaten), beaten[-1][1]) == (5, "tourney")
    leader, *followers = game.scene.battle.side(1)
    game.key("D").run(2 * SECOND).key("D", down=False)
    assert leader.body.pixel[0] > 200
    assert min(follower.body.pixel[0] for follower in followers) > 100
    game.run(10 * SECOND)
    assert game.scene.arrived
    game.tap("ESCAPE").run(SECOND).tap("SPACE")
    assert game.on == "Title"
    assert game.restart().title().scene.venue.records().cups == {"easy": 1}
    assert len(game.stage.shelf.paths()) >= 5
    assert "Change the difficulty" in game.open("cup").tap("RIGHT").words()


def test_a_cup_goes_on_after_a_restart_with_its_party_pardons_and_difficulty(game):
    party = into_the_round(game.open("cup")).end(1).battle.setup.parties[0]
    assert any("He has one pardon left." in words for words in game.words())
    game.choose("Fight it again").end(2)
    game.restart().stage.change(difficulty=Skill.HARD)
    game.open("cup").choose("Meet the rival").tap("SPACE", "SPACE").until("Pick").tap("SPACE").until("Opening")
    battle = game.tap("ESCAPE").until("Battle").run(200).battle
    assert (battle.setup.parties[0], battle.setup.level.name) == (party, "dunes")
    assert game.stage.recorder.sight.billing.skills == (None, "medium")
    game.end(1).choose("Fight it again").end(1)
    assert any("Your cup is over" in words for words in game.words())
    assert into_the_round(game.restart().open("cup")).battle.setup.level.name == "hills"


def test_a_drawn_cup_battle_is_fought_again_at_no_cost(game):
    seeds = set()
    into_the_round(game.open("cup"))
    for _ in range(4):
        seeds.add(game.end(1, 2).battle.setup.seed)
        game.choose("Fight it again")
    assert (len(seeds), game.battle.setup.level.name) == (4, "hills")


def test_giving_up_a_cup_asks_first(game):
    into_the_round(game.open("cup")).end(2).choose("On to the next round").choose("Start a new cup").tap("RETURN")
    assert (game.folder / "cup.json").exists()
    game.tap("RETURN", "RIGHT", "RETURN")
    assert not (game.folder / "cup.json").exists()


def test_a_bracket_of_people_and_computers_is_played_to_its_end_over_a_restart(game):
    game.open("bracket").tap(*["DOWN"] * 5, "LEFT", "LEFT", "LEFT", *["UP"] * 5, "RETURN")
    fought = drawn = 0
    while "To the king!" not in game.until("Tree").words():
        fought += 1
        if fought == 3:
            game.restart().open("bracket")
        if "Watch the battle" in game.words():
            game.choose("Skip to the result")
            while game.scene.busy:
                game.run(1)
            continue
        game.choose("Next battle").tap("SPACE", "SPACE").run(20)
        if game.on == "Seats":
            game.tap("J", "J")
        person = game.until("Pick").stage.couch.parties[0]
        game.tap("E", "K", "R", "I").until("Opening").tap("ESCAPE")
        if not drawn:
            drawn = game.end(1, 2).choose("Fight it again")
        game.end(3 - person).choose("See who is next")
    assert fought == 4
    assert game.choose("To the king!").on == "Ceremony"
    assert (game.restart().open("bracket").on, game.title().scene.venue.records().brackets) == ("Entrants", 1)


def test_two_computers_in_a_bracket_can_be_watched(game):
    game.open("bracket").tap("DOWN", "LEFT", "DOWN", "LEFT", "UP", "UP", "RETURN").choose("Watch the battle").tap(
        "ESCAPE"
    )
    assert (game.run(200).stage.recorder.sight.billing.skills, game.battle.setup.level.name) == (
        ("medium",) * 2,
        "tourney",
    )


def test_a_bracket_needs_two(game):
    game.open("bracket").tap("DOWN", "LEFT", "DOWN", "LEFT", "DOWN", "RIGHT", "RIGHT", "UP", "UP", "UP", "RETURN")
    assert "A knock-out needs at least two entrants." in game.words()


@pytest.mark.parametrize(("loser", "row"), [(2, ["1", "0", "0"]), (1, ["0", "1", "0"])])
def test_the_records_survive_a_restart(game, loser, row):
    into_the_round(game.open("cup")).end(loser)
    words = game.restart().open("records").words()
    assert [words[words.index(column) + 1] for column in ("Won", "Lost", "Drawn")] == row
