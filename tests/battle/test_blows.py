from itertools import combinations, pairwise

import pytest

from battlecry.battle import events
from battlecry.battle.components import Phase
from tests.scenario import SECOND, TUNING, Scenario, duel, member, set_health

BODY_PX = 2 * TUNING.body.radius_px


def harm(striker=None, victim=None, hold=1, tick=0):
    fight = duel(striker, victim)
    fight.tick = tick
    return fight.strike(fight.a, hold).harm_to(fight.b)


def lucky_share(striker=None, victim=None, winding=False):
    fight = duel(striker, victim)
    fight.b.intent.attack = winding
    for _ in range(300):
        set_health(fight.b, 100)
        fight.strike(fight.a, lucky=False)
    return len(fight.told(events.BlowStruck, lucky=True)) / 300


@pytest.mark.parametrize(("apart", "reaches"), [(2 * BODY_PX - 1, True), (2 * BODY_PX + 1, False)])
def test_a_blow_reaches_when_nobody_would_fit_between(apart, reaches):
    fight = duel(apart=apart)
    assert bool(fight.strike(fight.a).told(events.BlowStruck)) == reaches


def test_the_blow_falls_on_release():
    fight = duel(seats=(1,)).run(2 * SECOND, attack=True)
    assert not fight.told(events.BlowStruck)
    assert fight.run(1).told(events.BlowStruck, force_percent=TUNING.blow.full_force_percent)


def test_a_tap_during_the_recovery_is_not_lost():
    fight = duel(seats=(1,)).tap(attack=True).run(20).tap(attack=True).run(3 * SECOND)
    assert len(fight.told(events.BlowStruck)) == 2


def test_a_longer_hold_hurts_more_up_to_a_limit():
    full = TUNING.blow.full_windup_ticks
    assert harm(hold=1) < harm(hold=full // 2) < harm(hold=full) == harm(hold=3 * full)


def test_strength_hits_harder_and_withstands_more():
    assert harm({"strength": 90}) > harm() > harm(victim={"strength": 90})


def test_might_is_a_factor_on_harm_dealt_and_withstood():
    assert harm({"might_percent": 300}) == pytest.approx(3 * harm())
    assert harm(victim={"might_percent": 300}) == pytest.approx(harm() / 3, abs=0.001)


def test_blows_hurt_more_once_a_battle_has_dragged_on():
    start = TUNING.blow.fury_after_ticks
    assert harm(tick=start - SECOND) == harm()
    assert harm(tick=start + 60 * SECOND) == pytest.approx(2 * harm(), rel=0.02)


def test_the_agile_strike_more_often():
    def blows(agility):
        fight = duel({"agility": agility, "strength": 10}, seats=(1,))
        for _ in range(300):
            fight.tap(attack=True)
        return len(fight.told(events.BlowStruck))

    assert blows(100) > 1.5 * blows(10)


def test_the_chance_of_a_lucky_shot_is_weighted_by_both_agilities():
    assert lucky_share() == pytest.approx(0.5, abs=0.08)
    assert lucky_share({"agility": 90}) > 0.55
    assert lucky_share(victim={"agility": 100}) < 0.45


def test_one_who_is_winding_up_is_far_likelier_to_be_hit():
    assert lucky_share(winding=True) > 0.78


def test_a_parry_takes_no_harm():
    fight = duel()
    for _ in range(10):
        fight.strike(fight.a, lucky=False)
    parried = {blow.tick for blow in fight.told(events.BlowStruck, lucky=False)}
    landed = {blow.tick for blow in fight.told(events.BlowStruck, lucky=True)}
    assert parried
    assert {hurt.tick for hurt in fight.told(events.Hurt)} == landed


def test_the_agile_parry_more_often():
    def shortest_gap_between_parries(agility):
        ring = [member(at, strength=10) for at in ((282, 200), (342, 200), (312, 170), (312, 230))]
        fight = Scenario(ring, [member((312, 200), agility=agility, health=5000, most_health=5000)])
        fight.free(*fight.blue).run(40 * SECOND)
        ticks = [blow.tick for blow in fight.told(events.BlowStruck, lucky=False)]
        return min(later - earlier for earlier, later in pairwise(ticks))

    assert shortest_gap_between_parries(10) >= TUNING.blow.parry_reload_ticks.at(10)
    assert shortest_gap_between_parries(100) < TUNING.blow.parry_reload_ticks.at(10)


def test_a_blow_spares_friends_and_takes_the_enemy_in_front():
    fight = Scenario([member((312, 200)), member((312, 234))], [member((284, 200)), member((344, 200))], seats=(1,))
    fight.freeze(fight.blue[1]).tap(dx=1).tap(attack=True).run(20)
    assert [blow.target for blow in fight.told(events.BlowStruck)] == [fight.red[1].id]


def test_an_enemy_blocks_a_player_but_a_friend_does_not():
    blocked = duel(apart=100, seats=(1,)).run(2 * SECOND, dx=1)
    assert blocked.a.body.x < blocked.b.body.x
    passing = Scenario([member((262, 200)), member((320, 200))], [member((600, 400))], seats=(1,))
    passing.freeze(passing.blue[1]).run(2 * SECOND, dx=1)
    assert passing.a.body.x > passing.blue[1].body.x


def test_nobody_winds_up_and_aims_at_once():
    fight = duel({"magic": 10, "elements": "fire"}, apart=300, seats=(1,))
    fight.run(10, attack=True).run(30, attack=True, magic=True)
    assert fight.a.action.phase is Phase.WINDUP
    fight.run(SECOND).choose("fire").run(5, attack=True)
    assert fight.a.action.phase is Phase.GATHER


def test_a_crush_parts_itself_but_never_moves_a_player_who_stands():
    blue = [member((300, 200)), member((305, 205)), member((295, 205))]
    fight = Scenario(blue, [member((330, 200), health=999, most_health=999)], seats=(1,)).run(4 * SECOND)
    assert fight.a.body.pixel == (300, 200)
    assert min(fight.gap(*pair) for pair in combinations(fight.fighters.values(), 2)) >= BODY_PX
