import pytest

from battlecry.battle import events
from battlecry.content.races import Element
from tests.scenario import CATALOGUE, RIVER, SECOND, TRENCH, Scenario, duel, member, set_health

TABLE = {
    "fire": ["fire", "hellwave", "volcano", "devils_breath"],
    "earth": ["worm", "spider", "golem", "skeleton"],
    "water": ["cloud", "rainy_day", "energy_drink", "water_of_angels"],
    "wind": ["breeze", "hurricane", "ice_storm", "heavenly_winds"],
}


def mage(elements, victim=None, apart=120, **options):
    fight = duel({"magic": 80, "elements": elements}, victim, apart, seats=(1,), **options)
    return fight.freeze(*fight.blue)


def helper(elements, friend_at=(280, 200), health=100, ground=()):
    """A caster, its friend, and an enemy within the friend's reach."""
    blue = [member((200, 200), magic=80, elements=elements), member(friend_at, health=health)]
    fight = Scenario(blue, [member((friend_at[0] + 30, 200))], ground, seats=(1,))
    return fight.freeze(*fight.blue), fight.blue[1]


def against(*spots):
    return Scenario([member((150, 200), magic=80, elements="fire")], [member(spot) for spot in spots], seats=(1,))


@pytest.mark.parametrize("element", TABLE)
@pytest.mark.parametrize(("magic", "known"), [(9, 0), (10, 1), (29, 1), (30, 2), (50, 3), (69, 3), (70, 4)])
def test_magic_decides_which_spells_are_known(element, magic, known):
    spells = duel({"magic": magic, "elements": element}).a.powers.spells
    assert [spell.key for spell in spells] == TABLE[element][:known]


@pytest.mark.parametrize("element", Element)
def test_higher_classes_cost_more(element):
    costs = [CATALOGUE.spells[key].cost for key in TABLE[element]]
    assert costs == sorted(set(costs))


def test_a_spell_is_paid_in_health():
    fight = mage("fire", apart=40)
    assert fight.cast("hellwave", fight.b).a.life.health == pytest.approx(
        100 - CATALOGUE.spells["hellwave"].cost, abs=1
    )


def test_a_spell_that_would_kill_its_caster_cannot_be_cast():
    fight = mage("fire", bystanders=True)
    set_health(fight.a, CATALOGUE.spells["devils_breath"].cost - 1)
    fight.choose("devils_breath").run(2 * SECOND)
    assert fight.told(events.ShotRefused, reason="too_weak")
    assert not fight.told(events.SpellCast)


def test_a_caster_who_weakens_while_aiming_cannot_release():
    fight = mage("fire", bystanders=True).choose("devils_breath")
    fight.until(lambda: fight.a.aim.touching)
    set_health(fight.a, 12)
    assert not fight.tap(attack=True).told(events.SpellCast)
    assert not fight.a.life.dead


def test_a_spell_must_reload():
    fight = mage("fire")
    assert fight.cast("volcano", fight.b).choose("volcano").told(events.ShotRefused, reason="reloading")


def test_each_healing_takes_longer_to_reload_than_the_last():
    fight, friend = helper("wind", health=11)
    waits = []
    for _ in range(3):
        fight.cast("breeze", friend)
        waits.append(fight.a.powers.ready_at["breeze"] - fight.tick)
        fight.run(waits[-1])
    assert waits[0] < waits[1] < waits[2]


def test_fire_is_an_arrow_that_hits_one():
    fight = against((350, 200), (350, 234))
    fight.cast("fire", fight.b)
    assert [fight.harm_to(enemy) > 0 for enemy in fight.red] == [True, False]
    assert fight.told(events.Hurt)[0].tick > fight.told(events.SpellCast)[0].tick


def test_hellwave_burns_all_on_its_line():
    fight = against((230, 200), (300, 200), (260, 260))
    fight.cast("hellwave", fight.red[1])
    assert [fight.harm_to(enemy) > 0 for enemy in fight.red] == [True, True, False]


def test_volcano_erupts_under_an_enemy_and_those_beside_it():
    fight = against((300, 200), (300, 233), (300, 120))
    fight.cast("volcano", fight.b)
    assert [fight.harm_to(enemy) > 0 for enemy in fight.red] == [True, True, False]


@pytest.mark.parametrize("spell", TABLE["fire"])
def test_fire_spells_do_nothing_to_the_fire_element(spell):
    fight = mage("fire", {"magic": 10, "elements": "fire"})
    assert fight.cast(spell, fight.b).run(3 * SECOND).harm_to(fight.b) == 0
    assert fight.told(events.Resisted, who=fight.b.id)


@pytest.mark.parametrize(
    ("elements", "spell", "ground", "crosses"),
    [
        ("fire", "fire", RIVER, False),
        ("fire", "hellwave", RIVER, False),
        ("fire", "volcano", RIVER, True),
        ("fire", "fire", TRENCH, True),
        ("water", "rainy_day", TRENCH, False),
        ("water", "rainy_day", RIVER, True),
    ],
)
def test_some_spells_do_not_cross_water_or_fire(elements, spell, ground, crosses):
    fight = mage(elements, ground=ground).choose(spell)
    assert any(fight.run(1).a.aim.touching for _ in range(2 * SECOND)) == crosses


@pytest.mark.parametrize(("ground", "crosses"), [(TRENCH, False), (RIVER, True)])
def test_cloud_does_not_cross_fire(ground, crosses):
    fight, friend = helper("water", (380, 200), ground=ground)
    fight.choose("cloud")
    assert any(fight.run(1).a.aim.touching == friend.id for _ in range(2 * SECOND)) == crosses


def test_devils_breath_is_slow_lasting_and_withstood_by_might():
    def harm(might):
        fight = mage("fire", {"might_percent": might})
        fight.cast("devils_breath", fight.b).run(40 * SECOND)
        assert "devils_breath" in fight.b.statuses.laid
        return fight.harm_to(fight.b)

    assert 30 < harm(100) < 70
    assert harm(400) == pytest.approx(harm(100) / 4, rel=0.01)


def test_devils_breath_ends_when_its_caster_dies():
    fight = mage("fire", bystanders=True)
    fight.cast("devils_breath", fight.b)
    set_health(fight.a, 0)
    assert not fight.run(1).b.statuses.laid


def test_cloud_softens_lucky_shots_for_a_while():
    fight, friend = helper("water")
    fight.strike(fight.b).cast("cloud", friend).strike(fight.b).run(15 * SECOND).strike(fight.b)
    before, under, after = (hurt.milli for hurt in fight.told(events.Hurt))
    assert under < 0.7 * before
    assert after == before


def test_rainy_day_slows_an_enemys_strikes():
    fight = mage("water")
    dry = fight.strike(fight.b).b.action.ends_at - fight.tick
    wet = fight.cast("rainy_day", fight.b).strike(fight.b).b.action.ends_at - fight.tick
    assert wet > 2 * dry


def test_energy_drink_gives_ten_agility_and_strength_for_a_while():
    fight, friend = helper("water")
    assert fight.cast("energy_drink", friend).blue[1].stats.attributes == (60, 60, 0)
    assert fight.run(21 * SECOND).blue[1].stats.attributes == (50, 50, 0)


def test_water_of_angels_makes_invulnerable_for_a_while():
    fight, friend = helper("water")
    fight.cast("water_of_angels", friend).lay(friend, "venom", 3 * SECOND, by=fight.b).strike(fight.b).run(3 * SECOND)
    assert fight.harm_to(friend) == 0
    assert fight.run(5 * SECOND).strike(fight.b).harm_to(friend) > 0


@pytest.mark.parametrize(("spell", "health"), [("breeze", 30), ("hurricane", 50), ("heavenly_winds", 100)])
def test_wind_heals(spell, health):
    fight, friend = helper("wind", health=20)
    assert fight.cast(spell, friend).blue[1].life.health == pytest.approx(health, abs=1)


def test_a_healer_can_heal_itself():
    fight = mage("wind")
    set_health(fight.a, 40)
    assert fight.cast("hurricane", fight.a).a.life.health == pytest.approx(
        70 - CATALOGUE.spells["hurricane"].cost, abs=1
    )


def test_ice_storm_ends_all_morphs_and_devils_breath():
    fight = Scenario([member(magic=50, elements="wind"), member(), member()], [member(), member()], seats=(1,))
    fight.freeze(*fight.blue).lay(fight.blue[1], "sheep").lay(fight.b, "stone").lay(fight.a, "nimble")
    fight.lay(fight.blue[2], "devils_breath", by=fight.b).cast("ice_storm")
    assert [key for fighter in fight.fighters.values() for key in fighter.statuses.laid] == ["nimble"]


@pytest.mark.parametrize("shape", ["frog", "sheep", "stone"])
def test_the_morphed_cannot_fight_for_eight_seconds(shape):
    fight = duel({"magic": 10, "elements": "wind", "trait": f"{shape}_morph"}, seats=(1,), bystanders=True)
    fight.freeze(*fight.blue).cast(f"{shape}_morph", fight.b)
    assert fight.b.stats.shape == shape
    fight.b.intent.attack = True
    assert fight.until(lambda: fight.b.action.began_at) == pytest.approx(8 * SECOND, abs=3)
    assert fight.b.stats.shape is None


@pytest.mark.parametrize("boss", [True, False])
def test_a_morph_fails_on_a_boss_and_on_the_last_one_standing(boss):
    fight = duel({"magic": 10, "elements": "wind", "trait": "frog_morph"}, {"boss": boss}, seats=(1,), bystanders=True)
    if not boss:
        set_health(fight.red[1], 2)
    fight.freeze(*fight.blue).cast("frog_morph", fight.b)
    assert fight.b.stats.shape is None
    assert fight.told(events.Resisted, who=fight.b.id)


@pytest.mark.parametrize(("elements", "spell"), [("wind", "heavenly_winds"), ("water", "energy_drink")])
def test_a_spell_for_friends_starts_on_the_caster_when_it_is_the_neediest(elements, spell):
    blue = [member((100, 200), magic=80, elements=elements, health=60), member((160, 200))]
    fight = Scenario(blue, [member((600, 400))], seats=(1,))
    fight.freeze(*fight.blue).choose(spell).run(22).tap(attack=True)
    assert fight.told(events.SpellCast, target=fight.a.id)


def test_devils_breath_from_two_casters_lasts_until_both_are_dead():
    fight = Scenario([member()] * 3, [member()])
    for caster in fight.blue[:2]:
        fight.lay(fight.b, "devils_breath", by=caster)
    for caster, lasts in zip(fight.blue[:2], (True, False), strict=True):
        set_health(caster, 0)
        assert bool(fight.run(1).b.statuses.laid) == lasts
