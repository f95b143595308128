from dataclasses import replace

import pytest

from battlecry.battle import events
from battlecry.battle.setup import Rules, placed_members
from battlecry.content.effects import Modifiers
from battlecry.content.level import Spawn
from battlecry.content.races import Attributes
from battlecry.core.errors import InputError
from tests.scenario import CATALOGUE, SECOND, Scenario, duel, level, member, set_health


def walked(dx=-1, dy=0, **attributes):
    fight = duel(attributes, apart=100, seats=(1,))
    x, y = fight.a.body.pixel
    end = fight.run(SECOND, dx=dx, dy=dy).a.body.pixel
    return ((end[0] - x) ** 2 + (end[1] - y) ** 2) ** 0.5


def test_agility_decides_walking_speed():
    assert walked(agility=10) < walked(agility=50) < walked(agility=100)


def test_walking_is_as_fast_in_all_eight_directions():
    speeds = [walked(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]
    assert max(speeds) - min(speeds) < 3


def test_everyone_heals_slowly_and_the_strong_faster():
    fight = duel({"strength": 10, "health": 50}, {"strength": 100, "health": 50}).run(20 * SECOND)
    assert 50 < fight.a.life.health < fight.b.life.health < 65


def test_healing_stops_at_the_maximum_which_a_mode_may_set():
    fight = duel({"health": 99}, {"health": 129, "most_health": 130}).run(20 * SECOND)
    assert (fight.a.life.milli, fight.b.life.milli) == (100_000, 130_000)


@pytest.mark.parametrize(("health", "attributes"), [(11, (60, 40, 80)), (10, (30, 20, 40)), (1, (30, 20, 40))])
def test_at_1_to_10_all_attributes_are_halved(health, attributes):
    fight = duel({"agility": 60, "strength": 40, "magic": 80, "elements": "fire"}, bystanders=True)
    set_health(fight.a, health)
    assert fight.run(1).a.stats.attributes == attributes
    assert fight.a.life.dying == (health <= 10)


def test_the_dying_recover_whole():
    fight = duel({"health": 9}, bystanders=True)
    fight.until(lambda: fight.told(events.Recovered))
    assert fight.a.life.health == 11
    assert fight.a.stats.attributes == (50, 50, 0)


def test_neither_dying_nor_a_bonus_changes_the_spells_known():
    fight = duel({"magic": 50, "elements": "fire"}, apart=100, seats=(1,), bystanders=True)
    fight.freeze(fight.blue[1]).lay(fight.a, "wise", ticks=5)
    assert [spell.key for spell in fight.a.powers.spells] == ["fire", "hellwave", "volcano"]
    set_health(fight.a, 10)
    assert fight.run(6).cast("hellwave", fight.b).harm_to(fight.b) > 0


def test_attributes_stay_within_their_limits_and_magic_0_stays_0():
    fight = duel({"agility": 90}, {"agility": 20})
    fight.lay(fight.a, "nimble").lay(fight.a, "wise").lay(fight.b, "queasy")
    assert fight.a.stats.attributes == (100, 50, 0)
    assert fight.b.stats.attributes == (10, 30, 0)


def test_a_mode_may_hand_in_modifiers():
    assert duel({"modifiers": Modifiers(strength=-20)}).a.stats.attributes == (50, 30, 0)


def test_the_dead_leave_the_fight_and_come_back_only_if_their_party_wins():
    fight = duel(bystanders=True)
    for fighter in (fight.a, fight.b):
        set_health(fighter, 0)
    fight.run(SECOND)
    assert fight.a.id not in fight.fighters
    assert fight.a.life.health == 0
    set_health(fight.red[1], 0)
    winners, losers = fight.run(1).result.parties
    assert [fate.comes_back for fate in winners] == [True, False]
    assert [fate.comes_back for fate in losers] == [False, False]


@pytest.mark.parametrize("health", [0, 10])
def test_a_battle_ends_when_a_party_has_no_survivor(health):
    fight = duel().run(SECOND)
    assert fight.result is None
    set_health(fight.b, health)
    result = fight.run(1).result
    assert (result.winner, result.ending, result.ticks) == (1, "defeat", SECOND + 1)
    assert fight.step() == []
    assert fight.tick == SECOND + 1


def test_the_morphed_are_no_survivors():
    fight = duel(bystanders=True)
    assert fight.lay(fight.b, "frog").run(1).result is None
    set_health(fight.red[1], 5)
    assert fight.run(1).result.winner == 1


def test_creations_are_no_survivors():
    fight = duel({"magic": 60, "elements": "earth"}, apart=400, seats=(1,)).cast("golem")
    set_health(fight.a, 5)
    assert len(fight.run(1).side(1)) == 2
    assert fight.result.winner == 2


def test_two_last_blows_in_one_tick_make_a_draw():
    fight = duel({"health": 11}, {"health": 11})
    for fighter in (fight.a, fight.b):
        fighter.action.parry_at, fighter.intent.attack = 999, True
    fight.run(1)
    fight.a.intent.attack = fight.b.intent.attack = False
    assert fight.finish().winner == 0


@pytest.mark.parametrize(("blue", "red", "winner"), [(2, 1, 1), (1, 2, 2), (2, 2, 0)])
def test_at_the_time_limit_more_survivors_win(blue, red, winner):
    dying = member(health=1)
    result = Scenario([member(health=20)] * blue + [dying], [member()] * red, rules=Rules(limit_ticks=90)).finish()
    assert (result.winner, result.ending, result.ticks) == (winner, "time", 90)


def test_a_level_can_place_a_boss_with_attributes_and_might_of_its_own():
    boss = Spawn(2, 400, 120, "Orc", strength=100, magic=50, might_percent=300, boss=True)
    placed = placed_members(CATALOGUE, replace(level(), spawns=(Spawn(1, 100, 100), boss)), 2)
    fight = Scenario([member()], placed)
    assert (fight.b.who.race.name, fight.b.who.might_percent, fight.b.who.boss) == ("orc", 300, True)
    assert fight.b.stats.attributes == Attributes(CATALOGUE.races["orc"].attributes.agility, 100, 0)


def test_a_level_that_places_an_unknown_race_is_refused():
    with pytest.raises(InputError, match=r'test.tmx:7: .*"ork".*did you mean "orc"'):
        placed_members(CATALOGUE, replace(level(), spawns=(Spawn(2, 1, 1, "ork", line=7),)), 2)
