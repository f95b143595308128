import pytest

from battlecry.battle import events
from battlecry.content.terrain import Terrain
from tests.scenario import (
    IN_FIRE,
    IN_WATER,
    POOLS,
    RIVER,
    SECOND,
    TRENCH,
    WALL,
    Scenario,
    duel,
    member,
    put,
    set_health,
)  # fmt: skip


def bather(spot, **attributes):
    return Scenario([member(spot, **attributes)], [member((320, 100))], POOLS, bystanders=True)


@pytest.mark.parametrize(("dx", "dy"), [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, -1)])
def test_the_border_stops_a_walker(dx, dy):
    fight = Scenario([member((320, 240), agility=100)], [member((100, 380))], seats=(1,)).run(8 * SECOND, dx=dx, dy=dy)
    x, y = fight.a.body.pixel
    assert 16 < x < 624
    assert 16 < y < 432
    assert min(x - 16, 624 - x, y - 16, 432 - y) < 10


def test_an_obstacle_stops_a_walker():
    fight = duel(apart=200, ground=WALL, seats=(1,)).run(4 * SECOND, dx=1)
    assert 295 < fight.a.body.pixel[0] < 306


def test_a_walker_edges_round_a_corner_that_it_only_clips():
    fight = Scenario([member((250, 100))], [member((600, 400))], WALL, seats=(1,)).run(3 * SECOND, dx=1)
    assert fight.a.body.pixel[0] > 340


def test_an_obstacle_stops_sight():
    fight = duel({"magic": 60, "elements": "fire"}, apart=120, ground=WALL, seats=(1,)).choose("volcano")
    touched = set()
    for _ in range(3 * SECOND):
        touched.add(fight.run(1).a.aim.touching)
    assert touched == {0}
    assert fight.told(events.ShotLost)


def test_a_player_can_walk_into_water():
    fight = duel(apart=200, ground=RIVER, seats=(1,))
    fight.until(lambda: fight.told(events.TerrainHurt, terrain="water"), dx=1)
    assert fight.ground.at(fight.a.body.pixel) == Terrain.WATER


@pytest.mark.parametrize(("spot", "name"), [(IN_WATER, "water"), (IN_FIRE, "fire")])
def test_fire_and_water_kill_in_about_four_seconds(spot, name):
    fight = bather(spot)
    assert 3.7 * SECOND < fight.until(lambda: fight.a.life.dead) < 4.4 * SECOND
    assert fight.told(events.Died, who=fight.a.id, cause="terrain")
    assert {event.terrain for event in fight.told(events.TerrainHurt)} == {name}


@pytest.mark.parametrize(("spot", "element"), [(IN_WATER, "water"), (IN_FIRE, "fire")])
class TestTheMatchingElement:
    def test_at_magic_50_lasts_about_twenty_seconds(self, spot, element):
        fight = bather(spot, magic=50, elements=element)
        assert 18 * SECOND < fight.until(lambda: fight.a.life.dead) < 22 * SECOND

    def test_at_magic_70_heals_there_even_when_weak_and_dying(self, spot, element):
        fight = bather(spot, magic=70, strength=10, elements=element, health=5).run(20 * SECOND)
        assert fight.a.life.health > 5
        assert fight.told(events.TerrainHurt)

    def test_at_magic_100_takes_no_harm(self, spot, element):
        fight = bather(spot, magic=100, elements=element).run(20 * SECOND)
        assert fight.a.life.milli == fight.a.life.most_milli

    def test_is_not_helped_by_a_bonus(self, spot, element):
        plain, wise = (bather(spot, magic=50, elements=element) for _ in range(2))
        wise.lay(wise.a, "wise")
        assert wise.a.stats.attributes.magic == 80
        assert wise.run(5 * SECOND).a.life.milli == plain.run(5 * SECOND).a.life.milli


@pytest.mark.parametrize(("spot", "elements"), [(IN_FIRE, "water wind"), (IN_WATER, "fire earth")])
def test_other_elements_do_not_protect(spot, elements):
    fight = bather(spot, magic=100, elements=elements)
    assert fight.until(lambda: fight.a.life.dead) < 4.4 * SECOND


@pytest.mark.parametrize("ground", [RIVER, TRENCH, WALL])
def test_blows_do_not_reach_across(ground):
    fight = duel(apart=38, ground=ground)
    assert fight.strike(fight.a).told(events.BlowMissed)
    same_gap = duel(apart=38)
    assert same_gap.strike(same_gap.a).told(events.BlowStruck)


def test_two_in_the_same_water_can_fight():
    fight = bather(IN_WATER, magic=100, elements="water")
    put(fight.b, IN_WATER[0] + 30, IN_WATER[1])
    assert fight.strike(fight.a).told(events.BlowStruck, target=fight.b.id)


def test_a_party_gathers_round_its_spawn_on_safe_ground():
    fight = Scenario([member()] * 6, [member()] * 6, POOLS)
    for fighter in fight.fighters.values():
        spawn = fight.setup.level.start_of(fighter.who.party)
        x, y = fighter.body.pixel
        assert abs(x - spawn.x) < 130
        assert abs(y - spawn.y) < 130
        assert fight.ground.at((x, y)) == Terrain.GROUND
        assert all(fight.gap(fighter, other) > 30 for other in fight.fighters.values() if other is not fighter)


def test_might_does_not_help_against_terrain():
    fight = bather(IN_FIRE, might_percent=800)
    set_health(fight.a, 50)
    assert fight.until(lambda: fight.a.life.dead) < 2.2 * SECOND
