"""Arms, fading rocks, the drain, and fights to the death."""

from dataclasses import replace

import pytest

from battlecry.battle import events
from battlecry.battle.components import MILLI, Phase
from battlecry.battle.setup import LIGHTEST, Drain, Rock, Rules
from battlecry.battle.systems.rocks import FOOTING_PX, PASSING_PERCENT
from battlecry.content.effects import Modifiers
from battlecry.content.tables import Arms
from battlecry.core.command import Command
from battlecry.core.geometry import length, octant
from tests.scenario import SECOND, WALL, Scenario, member, put

SWORD = Arms("sword", "close", harm=10, reload_ticks=40, reach_px=44, freeze_ticks=15)
BOW = Arms("bow", "missile", harm=12, reload_ticks=60, px_per_second=300, freeze_ticks=15)
RING = Arms("blaze", "circle", harm=24, reload_ticks=60, reach_px=60, lasting_ticks=48)
WAYS = [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]
SOLID, PALE = Rock(300, 200, 100_000), Rock(300, 200, 100_000, begun_ticks=50_000)


def armed(arms, foe_at, at=(200, 200), foe_arms=SWORD, health=100, foe_health=100, ground=(), **rules):
    unhealing = Modifiers(healing_percent=-100)
    first = member(at, magic=100, elements="fire", arms=arms, health=health, modifiers=unhealing)
    second = member(foe_at, arms=foe_arms, health=foe_health, modifiers=unhealing)
    return Scenario([first], [second], ground, seats=(1, 2), rules=Rules(to_the_death=True, **rules))


@pytest.mark.parametrize(("dx", "dy"), WAYS)
@pytest.mark.parametrize(("arms", "px"), [(SWORD, 28), (BOW, 90)])
def test_attack_and_a_direction_attacks_that_way_and_no_other_without_walking(arms, px, dx, dy):
    foe_at = 200 + px * dx, 200 + px * dy
    fight = armed(arms, foe_at).run(30, dx=dx, dy=dy, attack=True)
    assert (fight.harm_to(fight.b), fight.a.body.pixel) == (arms.harm, (200, 200))
    fight = armed(arms, foe_at).run(30, dx=-dy, dy=dx, attack=True)
    assert fight.harm_to(fight.b) == 0


def test_holding_attack_waits_for_a_direction_and_a_tap_attacks_straight_ahead():
    fight = armed(BOW, (300, 200)).run(30, attack=True)
    assert not fight.told(events.ArmsUsed)
    assert fight.run(30).harm_to(fight.b) == BOW.harm


def test_letting_go_after_an_aimed_attack_is_no_tap():
    fight = armed(BOW, (300, 200)).run(5, attack=True).run(1, dx=1, attack=True).run(80, attack=True).run(5)
    assert len(fight.told(events.ArmsUsed)) == 1


def test_a_close_attack_needs_an_adjacent_foe():
    fight = armed(SWORD, (200 + SWORD.reach_px + 2, 200)).run(1, dx=1, attack=True)
    assert (len(fight.told(events.BlowMissed)), fight.harm_to(fight.b)) == (1, 0)


def test_a_bolt_takes_its_time_and_can_be_dodged():
    fight = armed(BOW, (500, 200)).run(1, dx=1, attack=True)
    assert fight.until(lambda: fight.harm_to(fight.b)) == pytest.approx(SECOND * 285 / BOW.px_per_second, abs=2)
    fight = armed(BOW, (500, 200)).run(1, dx=1, attack=True)
    for _ in range(2 * SECOND):
        fight.step([Command(), Command(dy=1)])
    assert (fight.harm_to(fight.b), len(fight.told(events.BoltStopped, target=0)), fight.bolts()) == (0, 1, {})


def test_a_wall_stops_a_bolt():
    fight = armed(BOW, (400, 200), ground=WALL).run(1, dx=1, attack=True).run(SECOND)
    assert (fight.harm_to(fight.b), len(fight.told(events.BoltStopped, target=0))) == (0, 1)


@pytest.mark.parametrize("arms", [SWORD, BOW])
def test_close_and_missile_freeze_the_victim_for_a_moment(arms):
    fight = armed(arms, (240, 200))
    fight.until(lambda: fight.harm_to(fight.b), dx=1, attack=True)
    for tick in range(arms.freeze_ticks - 1):
        fight.step([Command(), Command(dx=-1, attack=tick % 2 == 0)])
    assert (fight.b.body.pixel, fight.b.action.completed) == ((240, 200), 0)
    for _ in range(5):
        fight.step([Command(), Command(dy=1)])
    assert fight.b.body.pixel[1] > 200


def test_a_circle_drains_whoever_is_inside_for_as_long_as_they_are_and_freezes_nobody():
    whole = armed(RING, (200, 255)).run(1, attack=True).run(SECOND)
    assert (whole.harm_to(whole.b), whole.told(events.StatusBegan)) == (RING.harm, [])
    half = armed(RING, (200, 255)).run(1, attack=True).run(RING.lasting_ticks // 2 - 1)
    put(half.b, 200, 265)
    assert half.run(SECOND).harm_to(half.b) == RING.harm / 2


def test_a_circle_goes_with_its_owner():
    fight = armed(RING, (285, 200)).run(RING.lasting_ticks, dx=1, attack=True)
    assert 0 < fight.harm_to(fight.b) < RING.harm


@pytest.mark.parametrize("arms", [SWORD, BOW, RING])
def test_each_attack_is_followed_by_its_reload(arms):
    fight = armed(arms, (500, 380)).run(1, dx=1, attack=True)
    waited = fight.until(lambda: fight.a.action.completed == 2, dx=1, attack=True)
    assert waited == arms.reload_ticks + arms.lasting_ticks * (arms is RING) + 1


def test_the_other_buttons_do_nothing():
    fight = armed(BOW, (400, 200)).tap(magic=True).tap(character=True).tap(cry=True).run(10, dy=1)
    assert (fight.a.powers.spells, fight.told(events.Cried), fight.a.action.phase) == ((), [], Phase.READY)
    assert fight.a.body.pixel[1] > 200


def test_instinct_fights_with_its_arms_too():
    fight = armed(SWORD, (300, 230), foe_arms=BOW)
    fight.seats[1].held = 0
    fight.free(fight.b).until(lambda: fight.harm_to(fight.a))
    assert fight.harm_to(fight.a, cause=events.Cause.ARMS) == BOW.harm


def test_to_the_death_nobody_is_dying():
    fight = armed(SWORD, (240, 200), health=5, foe_health=15).run(2, dx=1, attack=True)
    assert (fight.b.life.health, fight.a.life.dying, fight.b.life.dying, fight.result) == (5, False, False, None)
    fight.until(lambda: fight.result, dx=1, attack=True)
    assert (fight.result.winner, fight.result.parties[0][0].health, fight.told(events.BecameDying)) == (1, 5, [])


def test_two_who_strike_at_once_fall_together():
    fight = armed(SWORD, (240, 200), health=10, foe_health=10)
    fight.step([Command(dx=1, attack=True), Command(dx=-1, attack=True)])
    assert fight.result.winner == 0


@pytest.mark.parametrize(("step_aside", "winner"), [(0, 0), (1, 1)])
def test_a_bolt_flies_on_when_its_shooter_has_fallen(step_aside, winner):
    fight = armed(BOW, (500, 200), foe_arms=replace(BOW, px_per_second=120), health=5, foe_health=5)
    fight.step([Command(dx=1, attack=True), Command(dx=-1, attack=True)])
    fight.until(lambda: fight.b.life.dead)
    assert fight.result is None
    fight.until(lambda: fight.result, dy=step_aside)
    assert fight.result.winner == winner


def test_the_drain_begins_on_time_and_takes_from_both():
    fight = armed(SWORD, (500, 200), foe_health=12, drain=Drain(2 * SECOND, 6)).run(2 * SECOND)
    assert fight.a.life.milli == 100 * MILLI
    fight.until(lambda: fight.result)
    assert (fight.tick, fight.result.winner, fight.a.life.health) == (4 * SECOND, 1, 88)


def test_a_rock_fades_from_dark_to_light_and_back():
    shades = [Rock(0, 0, 120).shade(tick) for tick in range(5, 130, 10)]
    assert shades == [0, 1, 2, 3, 4, LIGHTEST, LIGHTEST, 4, 3, 2, 1, 0, 0]


def test_a_solid_rock_stops_bolts_and_turns_walkers_aside():
    fight = armed(BOW, (400, 200), rocks=(SOLID,)).run(1, dx=1, attack=True).run(SECOND)
    assert fight.harm_to(fight.b) == 0
    for _ in range(3 * SECOND):
        x, y = fight.run(1, dx=1).a.body.pixel
        assert length(x - SOLID.x, y - SOLID.y) >= FOOTING_PX - 2
    assert x > SOLID.x + FOOTING_PX


def test_at_its_lightest_a_rock_lets_bolts_and_walkers_through_slowly():
    def ticks(*rocks):
        fight = armed(BOW, (400, 200), rocks=rocks).run(1, dx=1, attack=True)
        flight = fight.until(lambda: fight.harm_to(fight.b))
        return flight, fight.until(lambda: fight.a.body.pixel[0] > 340, dx=1), fight.a.body.pixel[1]

    (flight, walk, _), (slow_flight, slow_walk, y) = ticks(), ticks(PALE)
    assert (slow_flight > flight + 5, y) == (True, 200)
    inside = walk * 2 * FOOTING_PX / 140
    assert slow_walk - walk == pytest.approx(inside * (100 / PASSING_PERCENT - 1), rel=0.2)


def test_a_rock_that_hardens_squeezes_out_whoever_is_inside():
    fight = armed(SWORD, (500, 200), at=(300, 200), rocks=(SOLID,)).run(SECOND)
    x, y = fight.a.body.pixel
    assert length(x - SOLID.x, y - SOLID.y) >= FOOTING_PX - 1


def test_the_nearest_of_eight_directions():
    assert [octant(*it) for it in ((100, 40), (100, 43), (-3, -100), (0, 0))] == [(1, 0), (1, 1), (0, -1), (0, 0)]
