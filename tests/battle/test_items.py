import pytest

from battlecry.battle import events
from battlecry.battle.setup import Rules
from battlecry.battle.systems.items import throw
from battlecry.content.terrain import Terrain
from tests.scenario import CATALOGUE, RIVER, SECOND, TUNING, Scenario, duel, member, set_health

WEAPONS = ["apple", "stone", "bow", "spear", "bomb"]
ARENA = Rules(crowd=True)


def given(item, **attributes):
    fight = duel(attributes, apart=150, seats=(1,))
    return fight.give(fight.a, item)


def test_an_item_lies_for_ten_seconds():
    fight = duel()
    throw(fight, "roast", (0, 0), (100, 100))
    assert fight.until(lambda: not fight.items()) == TUNING.item.flight_ticks + 10 * SECOND
    assert fight.told(events.ItemVanished, item="roast")


@pytest.mark.parametrize(("item", "health"), [("berries", 65), ("roast", 90), ("rotten_fish", 44)])
def test_food(item, health):
    fight = given(item, health=50)
    assert fight.a.life.health == pytest.approx(health, abs=1)
    assert fight.told(events.ItemTaken, item=item)
    assert not fight.items()


@pytest.mark.parametrize(
    ("item", "attributes"),
    [("feather", (80, 50, 50)), ("gauntlet", (50, 80, 50)), ("crystal", (50, 50, 80)), ("rotten_fish", (30, 30, 50))],
)
def test_bonuses_to_attributes_wear_off(item, attributes):
    fight = given(item, magic=50, elements="wind")
    assert fight.a.stats.attributes == attributes
    assert fight.run(13 * SECOND).a.stats.attributes == (50, 50, 50)


def test_the_buckler_halves_harm():
    fight = duel()
    plain, shielded = (
        hurt.milli for hurt in fight.strike(fight.b).give(fight.a, "buckler").strike(fight.b).told(events.Hurt)
    )
    assert shielded == plain // 2


def test_the_herb_cures_ailments_but_not_devils_breath():
    fight = duel()
    fight.lay(fight.a, "venom").lay(fight.a, "webbed").lay(fight.a, "devils_breath", by=fight.b)
    assert list(fight.give(fight.a, "herb").a.statuses.laid) == ["devils_breath"]


def test_the_horn_recharges_the_cry():
    fight = duel(seats=(1,)).tap(cry=True)
    assert len(fight.give(fight.a, "horn").tap(cry=True).told(events.Cried)) == 2


def test_only_magic_0_can_hold_a_weapon():
    fight = given("bow", magic=10, elements="wind")
    assert fight.a.powers.weapon is None
    assert fight.items()


def test_a_new_weapon_replaces_the_old():
    fight = given("bow")
    powers = fight.give(fight.a, "apple").a.powers
    assert (powers.weapon.key, powers.uses) == ("apple", CATALOGUE.weapons["apple"].uses)


@pytest.mark.parametrize("weapon", WEAPONS)
def test_a_weapon_needs_a_focused_shot_and_is_used_up(weapon):
    fight = given(weapon)
    for _ in range(CATALOGUE.weapons[weapon].uses):
        fight.cast(weapon, fight.b)
    assert len(fight.told(events.Hurt, cause="weapon")) == CATALOGUE.weapons[weapon].uses
    assert fight.a.powers.weapon is None
    assert fight.a.life.health == 100


def test_the_weapons_rise_in_harm():
    harms = [fight.cast(weapon, fight.b).harm_to(fight.b) for weapon in WEAPONS for fight in [given(weapon)]]
    assert harms == sorted(set(harms))


def test_a_bomb_hurts_all_enemies_near():
    fight = Scenario([member((150, 200))], [member((300, 200)), member((320, 230)), member((400, 200))], seats=(1,))
    fight.give(fight.a, "bomb").cast("bomb", fight.b)
    assert [fight.harm_to(enemy) > 0 for enemy in fight.red] == [True, True, False]


def test_the_crowd_throws_items_into_the_open_area_only():
    fight = duel(apart=200, ground=RIVER, rules=ARENA).run(120 * SECOND)
    thrown = fight.told(events.ItemAppeared)
    assert len({event.item for event in thrown}) > 6
    assert all(event.x < 300 and fight.ground.at((event.x, event.y)) == Terrain.GROUND for event in thrown)
    assert not duel().run(20 * SECOND).told(events.ItemAppeared)


def test_a_mode_can_have_the_dying_drop_an_item_once():
    fight = duel(apart=300, rules=Rules(drops=("stone",)), bystanders=True)
    for health in (5, 50, 5):
        set_health(fight.a, health)
        fight.run(SECOND)
    assert [event.item for event in fight.told(events.ItemAppeared)] == ["stone"]
    assert not fight.told(events.ItemTaken)


def test_the_crowd_boos_and_then_pelts_a_party_that_only_runs():
    fight = Scenario([member((100, 60), agility=100)], [member((320, 220), agility=10)], seats=(1,), rules=ARENA)
    fight.free(fight.b)
    lap = [(330, 1, 0), (240, 0, 1), (370, -1, 0), (240, 0, -1)]
    while not fight.result and fight.tick < 120 * SECOND:
        for ticks, dx, dy in lap:
            fight.run(ticks, dx=dx, dy=dy)
    assert {boo.party for boo in fight.told(events.Booed)} == {1}
    assert fight.told(events.Booed)[0].tick < fight.told(events.Hurt, cause="crowd")[0].tick
    assert (fight.result.winner, fight.result.ending) == (2, "defeat")


def test_the_crowd_spares_those_who_fight_and_those_who_cannot_meet():
    fighting = duel({"strength": 10}, {"strength": 10}, rules=ARENA)
    assert not fighting.free(fighting.a, fighting.b).run(40 * SECOND).told(events.Booed)
    assert not duel(apart=200, ground=RIVER, rules=ARENA).run(40 * SECOND).told(events.Booed)


def test_wading_out_of_reach_does_not_escape_the_crowd():
    moat = ((Terrain.WATER, (540, 0, 24, 480)),)
    fight = Scenario([member((590, 200))], [member((400, 200))], moat, rules=ARENA)
    result = fight.free(fight.b).finish()
    assert (result.winner, result.ending) == (2, "defeat")
