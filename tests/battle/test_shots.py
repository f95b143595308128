import pytest

from battlecry.battle import events
from battlecry.battle.components import Phase
from battlecry.core.chance import Chance
from battlecry.core.geometry import along, resized, turn_between
from tests.scenario import CATALOGUE, SECOND, TUNING, Scenario, duel, member, put

MAGE = {"magic": 10, "elements": "fire"}


def aiming(caster=None, apart=200, **options):
    fight = duel(MAGE | (caster or {}), apart=apart, seats=(1,), **options).choose("fire")
    fight.until(lambda: fight.a.action.phase is Phase.AIM)
    return fight


def test_energy_is_gathered_and_then_the_line_grows():
    fight = duel(MAGE, apart=200, seats=(1,)).choose("fire")
    assert fight.a.action.phase is Phase.GATHER
    assert fight.until(lambda: fight.a.action.phase is Phase.AIM) == TUNING.shot.gather_ticks - 1
    lengths = [fight.run(3).a.aim.length_px for _ in range(5)]
    assert lengths == sorted(set(lengths))


def test_a_shot_hits_only_while_the_tip_is_on_the_target():
    early = aiming().run(5).tap(attack=True).run(SECOND)
    assert early.told(events.SpellCast, target=0)
    assert early.harm_to(early.b) == 0
    timely = aiming()
    timely.until(lambda: timely.a.aim.touching)
    assert timely.tap(attack=True).run(SECOND).harm_to(timely.b) > 0
    late = aiming()
    late.until(lambda: late.a.aim.length_px > 240)
    assert late.tap(attack=True).run(SECOND).harm_to(late.b) == 0


@pytest.mark.parametrize(("apart", "reached"), [(315, True), (325, False)])
def test_the_range_is_half_the_screen(apart, reached):
    fight = aiming({"agility": 100}, apart)
    assert any(fight.run(1).a.aim.touching for _ in range(2 * SECOND)) == reached


def test_left_and_right_turn_the_line_in_steps_that_are_finer_with_agility():
    def turned(agility, dx):
        fight = aiming({"agility": agility})
        before = fight.a.aim.angle
        return turn_between(before, fight.tap(dx=dx).a.aim.angle)

    assert turned(10, 1) > turned(100, 1) > 0
    assert turned(10, -1) == -turned(10, 1)


def test_a_direction_still_held_from_walking_does_not_turn_the_line():
    fight = duel(MAGE, apart=250, seats=(1,)).run(5, dx=1).run(1, dx=1, magic=True)
    fight.until(lambda: fight.a.action.phase is Phase.AIM, dx=1)
    angle, spot = fight.a.aim.angle, fight.a.body.pixel
    assert (fight.run(25, dx=1).a.aim.angle, fight.a.body.pixel) == (angle, spot)


def test_a_beginner_who_never_steers_and_reacts_slowly_hits_often():
    """The target strolls, and the press comes 0.25 to 0.45 seconds after the tip has touched it."""
    hits = 0
    for seed in range(60):
        chance = Chance(seed, stream=9)
        fight = Scenario([member((320, 224), **MAGE)], [member()], seats=(1,), seed=seed)
        dx, dy = along(chance.below(1440), chance.between(80, 180))
        put(fight.b, 320 + dx, 224 + dy)
        fight.b.intent.heading = (
            resized(-dx, -dy) if seed % 3 == 0 else along(chance.below(1440), 1024 * (seed % 3 - 1))
        )
        fight.choose("fire")
        if any(fight.run(1).a.aim.touching for _ in range(3 * SECOND)):
            hits += fight.run(chance.between(15, 27)).tap(attack=True).run(SECOND).harm_to(fight.b) > 0
    assert hits >= 40


def test_a_caster_is_exposed_while_aiming():
    for seed in range(8):
        fight = aiming(apart=30, seed=seed)
        fight.strike(fight.b, lucky=False)
        assert fight.told(events.BlowStruck, lucky=True)
        assert fight.told(events.ShotLost)
        assert not fight.told(events.SpellCast)


def test_backing_out_or_waiting_too_long_costs_nothing():
    for fight in (aiming().tap(magic=True), aiming().run(8 * SECOND)):
        assert fight.a.action.phase is Phase.READY
        assert fight.a.life.health == 100
        assert fight.told(events.ShotLost)


def test_magic_hits_harder_and_withstands_more():
    def harm(caster, victim):
        fight = duel(MAGE | {"magic": caster}, {"magic": victim, "elements": "wind"}, apart=100, seats=(1,))
        return fight.cast("fire", fight.b).harm_to(fight.b)

    assert harm(90, 10) > harm(20, 10) > harm(20, 90)


def test_the_choice_of_spell_is_remembered():
    fight = duel({"magic": 70, "elements": "fire"}, apart=100, seats=(1,))
    fight.cast("volcano", fight.b).run(CATALOGUE.spells["volcano"].reload_ticks).tap(magic=True).tap(magic=True)
    assert fight.a.action.shot.key == "volcano"


def test_one_without_magic_or_a_weapon_is_told_so():
    assert duel(seats=(1,)).tap(magic=True).told(events.ShotRefused, reason="no_magic")
