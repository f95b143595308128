"""What a fight brings, whether it is won or lost."""

import pytest

from battlecry.battle import events
from battlecry.content.skills import Skill
from battlecry.core.command import LEAVE, Command
from battlecry.modes.story.rules.attempt import Mode, Outcome
from tests.scenario import SECOND, put, set_health
from tests.story.campaigns import CAMPAIGN, FIGHT, GOAL, JOIN, TALK, VISIT, Played

RICH = FIGHT + "reward = { agility = 3, strength = 4, magic = 5 }\n"


def win(game):
    return game.fell(*game.battle.side(2))


def test_a_victory_raises_everyone_alike_but_magic_0_stays_0(home):
    game = win(Played(home, RICH, JOIN, GOAL))
    assert [game.hero(who).who.base for who in ("ann", "bob", "cat")] == [(53, 44, 0), (33, 24, 33), (73, 34, 45)]


def test_attributes_stop_at_100(home):
    game = win(Played(home, RICH, GOAL, campaign=CAMPAIGN.replace("magic = 28", "magic = 98")))
    assert game.hero("bob").who.base.magic == 100


def test_growing_magic_brings_new_spells(home):
    game = Played(home, RICH, GOAL)
    before = {spell.key for spell in game.hero("bob").powers.spells}
    assert {spell.key for spell in win(game).hero("bob").powers.spells} - before == {"hellwave", "spider"}


def test_a_victory_heals_brings_back_the_dead_and_leaves_nothing_else(home):
    game = Played(home, FIGHT.replace("health = 20", "health = 900"), GOAL)
    game.until(lambda: game.hero("bob").powers.creation)
    game.hero("ann").powers.weapon = game.battle.catalogue.weapons["bow"]
    set_health(game.hero("ann"), 30)
    game.fell(game.hero("bob"), *game.battle.side(2))
    assert [(hero.life.health, hero.powers.weapon) for hero in game.battle.fighters.values()] == [(100, None)] * 2


def test_a_hero_who_is_cut_off_at_the_end_comes_back_to_the_open_area(home):
    game = Played(home, FIGHT, GOAL)
    put(game.hero("bob"), 540, 100)
    assert win(game).by_computer(lambda: game.outcome).outcome is Outcome.WON


def test_a_party_with_someone_alive_retreats(home):
    game = Played(home, FIGHT, GOAL)
    set_health(game.hero("ann"), 5)
    assert game.fell(game.hero("bob")).outcome is Outcome.RETREAT


def test_the_game_is_over_only_when_all_have_died(home):
    game = Played(home, FIGHT, GOAL)
    assert game.fell(*game.battle.side(1)).outcome is Outcome.GAME_OVER


def test_the_dying_drop_their_chapters_items(home):
    game = Played(home, FIGHT)
    set_health(game.hero("bob"), 5)
    assert [event.item for event in game.run(1).battle.history if isinstance(event, events.ItemAppeared)] == ["apple"]


def test_the_difficulty_sets_the_foes_might(home):
    mights = [Played(home, FIGHT, difficulty=skill).battle.side(2)[0].who.might_percent for skill in Skill]
    assert mights[0] < mights[1] == 50 < mights[2]


def test_a_fight_stands_still_during_its_lines(home):
    game = Played(home, FIGHT + 'lines = ["goblin_1"]\n').run(SECOND)
    assert (game.mode, game.battle.tick, len(game.battle.side(2))) == (Mode.TALK, 0, 1)
    assert game.tap(attack=True).mode is Mode.FIGHT


def test_a_wave_without_a_time_comes_when_none_are_left(home):
    game = Played(home, FIGHT, '[[step.cue]]\nfoes = [{ who = "wolf", at = "bush" }]\n').run(10)
    assert len(game.battle.side(2)) == 1
    game.battle.side(2)[0].life.milli = 0
    assert [foe.who.race.name for foe in game.run(1).battle.side(2)] == ["wolf"]


@pytest.mark.parametrize("players", [1, 2])
def test_foes_on_an_island_are_driven_out_and_beaten_by_a_party_that_cannot_shoot(home, players):
    campaign = CAMPAIGN.replace('"wizard", magic = 28', '"dwarf"')
    game = Played(home, FIGHT.replace("bush", "isle"), campaign=campaign)
    assert game.by_computer(lambda: game.outcome, players).outcome is Outcome.WON


@pytest.mark.parametrize("first", [TALK, VISIT, FIGHT])
def test_a_friend_joins_at_any_moment(home, first):
    game = Played(home, first, GOAL).run(1, guest=Command(attack=True))
    assert game.battle.seats[1].held == game.hero("bob").id
    assert game.hero("ann").stats.attributes == (38, 30, 0)
    assert first is not TALK or game.beat.subject == "ann"


def test_a_friend_keeps_the_seat_and_the_party_its_lower_class_for_the_whole_level(home):
    game = win(Played(home, RICH, VISIT, FIGHT).run(1, guest=Command(attack=True)))
    assert game.battle.seats[1].held == game.hero("bob").id
    game.run(1, guest=LEAVE).by_computer(lambda: game.mode is Mode.FIGHT)
    assert (game.battle.absent, game.hero("ann").stats.attributes) == ([2], (40, 33, 0))


def test_a_friend_whose_hero_died_has_it_again_after_the_victory(home):
    game = Played(home, FIGHT, GOAL).run(1, guest=Command(attack=True))
    game.hero("bob").life.milli = 0
    assert game.run(1).battle.seats[1].held == 0
    assert win(game).battle.seats[1].held == game.hero("bob").id
