"""From the title to a battle and round again."""

import pygame
import pytest
from pygame import CONTROLLER_BUTTON_A as A

from battlecry.content.bindings import PRESETS
from battlecry.content.level_file import level_paths
from battlecry.core.command import Command
from tests.maps import write_map
from tests.scenario import CATALOGUE, SECOND


def picks(game, party):
    return [race.name for race in game.scene.drafts[party].picks]


def seated(game):
    return [(player.party, player.device.name) for player in game.stage.couch.players]


def two_at_the_pick(game):
    return game.open("battle").tap("SPACE", "J", "SPACE", "J").until("Pick")


def to_battle(game):
    return game.until("ArenaPick").tap("RETURN", "ESCAPE").until("Battle")


def test_two_friends_at_a_persons_pace_fight_within_half_a_minute_of_game_time(game):
    """A second for each press, on the very first start, with the king heard out."""
    game.title()
    ticks = 0
    for key in ("RETURN", "RIGHT", "RETURN", "SPACE", "J", "SPACE", "J", "E", "K", "R", "I", "RETURN"):
        game.tap(key).run(SECOND - 2)
        ticks += SECOND
    while game.on != "Battle" or not game.battle.tick:
        ticks += bool(game.run(1))
    assert (game.battle.setup.seats, ticks < 30 * SECOND) == ((1, 2), True)


def test_whoever_has_the_left_keys_sits_on_the_left(game):
    assert seated(game.open("battle").tap("RETURN")) == [(1, "right_keys")]
    assert seated(game.tap("SPACE")) == [(1, "left_keys"), (2, "right_keys")]


def test_four_join_two_to_a_party_and_each_holds_a_character(game, plug):
    pads = plug(), plug(known=False), plug()
    game.open("battle").tap("SPACE", "J")
    for pad in pads:
        pad.tap(A)
    assert seated(game) == [(1, "left_keys"), (2, "right_keys"), (1, "pad1"), (2, "pad2")]
    game.tap("SPACE", "J")
    pads[0].tap(A)
    assert game.run(SECOND).on == "Seats"
    pads[1].tap(A)
    game.until("Pick").tap("SPACE", "R")
    assert (game.scene.drafts[1].ready, "Pick one for each player." in game.words()) == (False, True)
    pads[0].tap(A)
    battle = to_battle(game.tap("R", "K", "I")).run(4 * SECOND).battle
    assert [battle.fighters[seat.held].who.party for seat in battle.seats] == [1, 2, 1, 2]
    assert len({seat.held for seat in battle.seats}) == 4
    pads[1].set("Hat", 0, 4)
    assert [seat.command for seat in game.run(9).battle.seats] == [Command()] * 3 + [Command(dy=1)]
    assert {"Space", "J", "A", "Btn 1"} <= set(game.words())


def test_a_player_leaves_a_seat_and_no_third_joins_a_party(game, plug):
    pad = plug()
    game.open("battle").tap("SPACE", "J")
    pad.tap(A)
    assert seated(game.tap("LEFT", "LEFT")) == [(1, "left_keys"), (0, "right_keys"), (1, "pad1")]
    assert seated(game.tap("Q", "LEFT")) == [(1, "right_keys"), (1, "pad1")]


@pytest.mark.parametrize(
    ("moves", "seats", "skills"),
    [([], (1, 2), (None, "medium")), (["D", "D", "W"], (2, 1), (None, "hard")), (["D", "S"], (1, 2), ("easy", "easy"))],
)
def test_the_computer_takes_the_sides_that_nobody_plays(game, moves, seats, skills):
    game.open("battle").tap("SPACE", *moves, "SPACE").until("Pick").tap("E", "R", "R")
    battle = to_battle(game).run(6 * SECOND).battle
    assert (battle.setup.seats, game.stage.recorder.sight.billing.skills) == (seats, skills)
    assert any(battle.seats[-1].command != Command() for _ in range(SECOND) if game.run(1))


def test_against_the_computer_a_player_picks_good_races_and_may_draw_other_foes(game):
    game.open("battle").tap("SPACE", "SPACE").until("Pick")
    own, foes = game.scene.drafts.values()
    assert ({race.mind for race in own.among}, {race.mind for race in foes.picks}) == ({"good"}, {"evil"})
    before = picks(game, 2)
    assert picks(game.tap("UP", "LEFT", "SPACE"), 2) != before
    assert picks(game, 1) == []


def test_both_sides_pick_at_once_in_their_own_order(game):
    two_at_the_pick(game).key("D").key("LEFT").run(1).key("D", down=False).key("LEFT", down=False).run(1)
    game.key("SPACE").key("J").run(1).key("SPACE", down=False).key("J", down=False).tap("A", "SPACE", "UP", "UP", "J")
    first, second = picks(game, 1), picks(game, 2)
    assert (first, second[0], CATALOGUE.races[second[1]].mind) == (["wizard", "knight"], "badger", "evil")
    assert game.tap("R").run(SECOND).on == "Pick"
    assert [[member.race.name for member in party] for party in to_battle(game.tap("I")).battle.setup.parties] == [
        first,
        second,
    ]


def test_the_card_and_the_row_show_what_order_and_size_do(game):
    alone = set(two_at_the_pick(game).tap("D", "SPACE").words())
    assert {
        "Wizard",
        "Pick 1",
        "×5.6",
        "14.0",
        "93",
        "Ward: Spells and missiles hurt it far less.",
    } <= alone
    assert {"Devil's breath", "An enemy slowly burns away"} <= alone
    game.tap("Q", *["D", "SPACE"] * 5, *"AAAAA")
    assert {"As pick 6 it would have:", "×1.2", "15.6", "12.4"} <= set(game.words())
    assert {"×1", "16.0", "12.0"} <= set(game.tap("SPACE").words())


def test_the_last_party_is_offered_after_a_restart(game):
    two_at_the_pick(game).tap("E", "K")
    before = picks(game, 1), picks(game, 2)
    game.tap("R", "I").until("ArenaPick")
    two_at_the_pick(game.restart()).tap("W", "D", "SPACE", "UP", "RIGHT", "J")
    assert (picks(game, 1), picks(game, 2)) == before


def test_going_back_keeps_the_parties_and_the_seats(game):
    before = picks(two_at_the_pick(game).tap("E", "K"), 2)
    assert picks(game.tap("R", "I").until("ArenaPick").tap("ESCAPE"), 2) == before
    assert (game.tap("ESCAPE").on, len(seated(game))) == ("Seats", 2)
    assert picks(game.tap("SPACE", "J").until("Pick"), 2) == before
    assert game.tap("ESCAPE", "ESCAPE").on == "Title"


def test_a_pad_that_is_unplugged_at_the_pick_keeps_its_picks(game, plug):
    pad = plug()
    game.open("battle").tap("SPACE")
    pad.tap(A, A)
    game.tap("SPACE").until("Pick")
    pad.tap(A)
    pad.unplug()
    assert game.run(1).on == "Vacancy"
    plug(known=False).tap(2)
    assert len(picks(game, 2)) >= 3


def test_the_mouse_alone_gets_to_a_battle(game):
    game.open("battle").click((100, 200)).click((610, 30)).until("Pick").click((30, 60)).click((280, 445))
    game.until("ArenaPick").click((200, 230)).click((5, 5), pygame.BUTTON_RIGHT).until("Battle")
    assert (game.battle.setup.parties[0][0].race.name, game.battle.setup.level.name) == ("knight", min(level_paths()))


def test_a_users_arena_is_offered_and_a_broken_one_is_named_and_left_out(game, home):
    broken = home("levels/aaa.tmx", "<map")
    write_map(broken.parent).rename(broken.with_name("aab.tmx"))
    two_at_the_pick(game).tap("E", "K", "R", "I").until("ArenaPick").run(4)
    assert any(text.startswith("aaa.tmx has a fault, and is left out.") for text in game.words())
    assert game.tap("RIGHT", "RETURN", "ESCAPE").until("Battle").battle.setup.level.name == "aab"


def test_the_king_opens_with_the_herald_and_the_princess(game):
    two_at_the_pick(game).tap("E", "K", "R", "I").until("ArenaPick").tap("RETURN")
    for speaker in ("The herald", "The princess", "The king"):
        assert speaker in game.words()
        game.tap("SPACE")
    assert game.on == "Battle"


def test_rematches_keep_the_score_and_the_parties_can_be_changed(game):
    game.start(players=(1, 2)).end(1).choose("Rematch").end(1)
    assert "The score so far: Blue 0, Red 2." in game.words()
    assert picks(game.choose("Change parties or arena"), 2) == ["orc", "witch"]


def test_the_result_shows_the_figures_of_the_history(game):
    battle = game.start("knight,unicorn", "orc", players=()).battle
    while not battle.result:
        game.run(50)
    dealt = round(
        sum(getattr(it, "milli", 0) for it in battle.history if type(it).__name__ == "Hurt" and it.by == 3) / 1000
    )
    assert {"Dealt", "Taken", "Healed", "Best fighter", str(dealt)} <= set(game.until("Result").run(SECOND).words())


def test_undo_brings_back_what_a_random_party_replaced(game):
    assert picks(two_at_the_pick(game).tap("SPACE", "D", "SPACE", "E", "E", "Q"), 1) == ["knight", "wizard"]


def test_a_spell_that_only_a_higher_class_brings_is_said_to_be_so(game):
    two_at_the_pick(game).tap("SPACE", "S", "SPACE", *"DDDD")
    told = [set(game.run(120).words()) for _ in range(5)]
    assert ["Skeleton" in words for words in told if "Only as an early pick in a large party" in words] == [True]


def test_enter_joins_and_picks_with_any_preset_and_prompts_keep_to_that_half(game):
    game.stage.change(bindings={**game.stage.settings.bindings, **PRESETS["number_pad"]})
    game.open("battle").tap("RETURN", "RETURN").until("Pick").tap("RETURN")
    assert (picks(game, 1), any(words.startswith("Num 0: pick") for words in game.words())) == (["knight"], True)


def test_losing_the_focus_during_the_opening_pauses_the_battle_that_follows(game):
    two_at_the_pick(game).tap("E", "K", "R", "I").until("ArenaPick").tap("RETURN")
    pygame.event.post(pygame.Event(pygame.WINDOWFOCUSLOST))
    assert game.until("Pause", most=20 * SECOND).battle.tick == 0
    assert game.tap("ESCAPE").run(5 * SECOND).battle.tick > 0
