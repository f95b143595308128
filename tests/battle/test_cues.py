"""Waves, the patterns of bosses, and what keeps a fight from being endless."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from battlecry.battle import events
from battlecry.battle.setup import Cue, Rules
from battlecry.content.tables import Barrage
from battlecry.core.geometry import length
from tests.scenario import RIVER, SECOND, TUNING, Scenario, member, put, set_health

HERO, FOE = member((150, 200)), member((450, 200))
BOSS = replace(FOE, name="boss", boss=True, health=200, most_health=200)


def cued(*cues, heroes=(HERO,), foes=(BOSS,), ground=(), **rules):
    return Scenario(heroes, foes, ground, rules=Rules(cues=cues, **rules))


def test_waves_come_in_turn_and_the_battle_ends_only_after_the_last():
    fight = cued(*(Cue(after_ticks=None, left=0, arrivals=(FOE,) * count) for count in (2, 3)), foes=(FOE,))
    sizes = []
    while not fight.run(5).result:
        sizes.append(len(fight.side(2)))
        for foe in fight.side(2):
            foe.life.milli = 0
    assert (sizes, fight.result.winner, len(fight.result.parties[1])) == ([1, 2, 3], 1, 6)


def test_a_waves_time_runs_from_the_wave_before():
    fight = cued(*[Cue(after_ticks=SECOND, left=0, arrivals=(FOE,))] * 2, foes=(FOE,)).run(3 * SECOND)
    assert [event.tick // SECOND for event in fight.told(events.Entered, party=2)] == [0, 1, 2]


def test_a_morph_does_not_bring_the_next_wave():
    fight = cued(Cue(after_ticks=None, left=1, arrivals=(FOE,)), foes=(FOE, member((450, 300))))
    assert len(fight.lay(fight.b, "sheep", 100).run(5).side(2)) == 2
    set_health(fight.b, 5)
    assert len(fight.run(1).side(2)) == 3


@given(st.lists(st.tuples(st.integers(1, 6), st.integers(0, 1)), max_size=3), st.lists(st.integers(0, 11), max_size=12))
def test_there_are_never_more_than_six_on_a_side(waves, blows):
    fight = cued(*(Cue(every_ticks=every, left=0, arrivals=(FOE,) * size) for size, every in waves), foes=(FOE,))
    for blow in blows:
        for foe in fight.side(2)[blow // 2 :][:1]:
            set_health(foe, 5 * (blow % 2))
        assert len(fight.run(2).side(2)) <= 6


def test_a_cue_waits_for_the_bosss_health_and_then_repeats():
    fight = cued(Cue(by="boss", below_percent=50, after_ticks=10, every_ticks=20, call=("a", "b")))
    set_health(fight.b, 110)
    assert not fight.run(100).told(events.Called)
    set_health(fight.b, 90)
    assert [event.tick for event in fight.run(60).told(events.Called)] == [111, 131, 151]


def test_a_cue_stops_with_the_one_who_does_it():
    fight = cued(Cue(by="boss", every_ticks=5, call=("a", "b")), foes=(BOSS, member((450, 300)))).run(1)
    fight.b.life.milli = 0
    assert len(fight.run(30).told(events.Called)) == 1


def test_a_guarded_boss_cannot_be_hurt_until_its_guards_fall():
    ward = Cue(by="boss", every_ticks=10, guarded=True, status="angels", status_ticks=20)
    fight = cued(ward, foes=(BOSS, member((450, 300))))
    assert fight.run(100).b.stats.modifiers.invulnerable
    fight.red[1].life.milli = 0
    assert not fight.run(21).b.stats.modifiers.invulnerable


def test_a_boss_leaps_to_its_places_in_turn_and_pounces_on_the_farthest():
    fight = cued(Cue(every_ticks=10, leaps=((100, 100), (500, 380))), ground=RIVER)
    assert [tuple(round(px, -2) for px in fight.run(10).b.body.pixel) for _ in "abc"] == [
        (100, 100),
        (500, 400),
        (100, 100),
    ]
    fight = cued(Cue(pounces=True), heroes=(HERO, member((400, 200)))).run(1)
    assert 24 < fight.gap() < 60


@pytest.mark.parametrize(("steps_out", "hurt"), [(False, True), (True, False)])
def test_a_barrage_costs_nothing_and_can_be_walked_out_of(steps_out, hurt):
    fight = cued(Cue(barrage=Barrage("rockfall", "heroes"))).run(SECOND // 2)
    put(fight.a, 150 + 40 * steps_out, 200)
    assert (fight.run(SECOND).harm_to(fight.a) > 0, fight.b.life.health) == (hurt, 200)


def test_each_shape_of_barrage():
    def spots(shape):
        fight = cued(Cue(barrage=Barrage("rockfall", shape, 3))).run(1)
        return [(row.missile.end[0] - 450, row.missile.end[1] - 200) for row in fight.missiles().values()]

    assert (spots("self"), spots("heroes")) == ([(0, 0)], [(-300, 0)])
    assert spots("line") == [(-45, 0), (-90, 0), (-135, 0)]
    assert (len(spots("cross")), {x * y for x, y in spots("cross")}) == (12, {0})
    assert [82 <= length(*spot) <= 84 for spot in spots("ring")] == [True] * 3
    assert [length(x + 300, y) < 130 for x, y in spots("scatter")] == [True] * 3


def test_a_barrage_at_the_edge_stays_on_the_field():
    fight = cued(Cue(barrage=Barrage("quake", "cross", 16)), foes=(replace(BOSS, start=(600, 40)),)).run(5 * SECOND)
    assert 0 < len(fight.told(events.ShotArrived)) < 12


def test_supplies_land_by_one_who_can_throw():
    fight = cued(Cue(supplies=("stone",)), heroes=(member((150, 380), magic=50), HERO)).run(1)
    (item,) = fight.told(events.ItemAppeared)
    assert length(item.x - 150, item.y - 200) < 50


def test_a_foe_may_come_armed():
    assert cued(foes=(replace(FOE, weapon="bow"),)).b.powers.uses == 4


def test_a_boss_knows_no_fear():
    fight = Scenario([member((420, 200), trait="dread")], [BOSS]).run(20 * SECOND)
    assert fight.b.instinct.feelings[fight.a.id].fear == fight.b.instinct.feelings[fight.a.id].resting_fear


@pytest.mark.parametrize("routs", [True, False])
def test_the_others_run_when_their_boss_is_down(routs):
    fight = cued(foes=(BOSS, member((450, 300))), routs=routs)
    set_health(fight.b, 5)
    assert len(fight.run(1).told(events.Died, cause=events.Cause.FLED)) == routs
    assert (fight.result is not None) == routs


def test_a_party_that_holds_out_wins_against_any_number():
    fight = cued(foes=(FOE, member((450, 300))), routs=True, limit_ticks=SECOND)
    assert (fight.finish().winner, fight.tick) == (1, SECOND)


def test_the_last_enemies_are_driven_out_of_where_nobody_can_get_at_them():
    fight = cued(foes=(FOE,), ground=RIVER, routs=True)
    assert fight.until(lambda: fight.told(events.Leapt)) == TUNING.story.out_of_reach_ticks
    assert fight.gap() < 60


def test_one_who_cannot_be_hurt_does_not_count_as_within_reach():
    fight = cued(foes=(FOE, member((150, 300))), ground=RIVER, routs=True)
    fight.lay(fight.red[1], "angels")
    assert fight.until(lambda: fight.told(events.Leapt)) == TUNING.story.out_of_reach_ticks


def test_enemies_who_only_keep_away_are_driven_back_into_the_fight():
    fight = cued(foes=(FOE,), routs=True)
    assert fight.until(lambda: fight.told(events.Leapt)) == TUNING.story.lull_ticks
