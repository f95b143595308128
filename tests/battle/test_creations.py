import pytest

from battlecry.battle import events
from battlecry.battle.components import Phase
from battlecry.battle.systems.shots import shots_of
from tests.scenario import CATALOGUE, SECOND, Scenario, member, put, set_health

KINDS = ["worm", "spider", "golem", "skeleton"]


def created(kind, **creator):
    """The second enemy is the nearest."""
    blue = [member((100, 200), magic=80, elements="earth", **creator)]
    fight = Scenario(blue, [member((300, 260)), member((240, 200)), member((600, 400))], seats=(1,)).cast(kind)
    return fight, fight.fighters[fight.a.powers.creation]


def victims(fight, creature):
    return [blow.target for blow in fight.told(events.BlowStruck, who=creature.id)]


@pytest.mark.parametrize("kind", KINDS)
def test_a_creation_needs_no_aim_joins_its_creator_and_goes_for_the_nearest(kind):
    fight, creature = created(kind, might_percent=200)
    assert (creature.who.race.name, creature.who.party, creature.who.might_percent) == (kind, 1, 200)
    assert not shots_of(creature)
    fight.until(lambda: victims(fight, creature))
    assert victims(fight, creature) == [fight.red[1].id]


@pytest.mark.parametrize("kind", KINDS)
def test_the_cost_follows_the_creatures_class(kind):
    assert created(kind)[0].told(events.SpellCast)[0].cost == int(0.85 * CATALOGUE.races[kind].attributes.class_)


def test_one_at_a_time():
    fight, golem = created("golem")
    assert fight.choose("worm").told(events.ShotRefused, reason="has_creation")
    set_health(golem, 0)
    assert fight.run(1).cast("worm").told(events.Entered, race="worm")


@pytest.mark.parametrize("kind", ["spider", "golem", "skeleton"])
def test_a_creation_fades_steadily_away(kind):
    fight, creature = created(kind)
    fight.freeze(creature)
    first, second, third = (fight.run(2 * SECOND) and creature.life.milli for _ in range(3))
    assert first - second == second - third > 0
    fight.until(lambda: creature.life.dead)
    assert fight.told(events.Died, who=creature.id, cause="faded")


def test_a_creation_can_be_healed():
    blue = [member((100, 200), magic=80, elements="earth"), member((100, 300), magic=30, elements="wind")]
    fight = Scenario(blue, [member((600, 400))], seats=(1,))
    golem = fight.freeze(*fight.blue).cast("golem").fighters[fight.a.powers.creation]
    fight.freeze(golem).free(fight.blue[1])
    golem.intent.heading = 0, 0
    put(golem, 160, 300)
    set_health(fight.a, 0)
    set_health(golem, 50)
    assert fight.run(1).cast("hurricane", golem).told(events.Healed, who=golem.id, milli=30_000)


def test_the_worm_bites_once_and_burrows_away():
    fight, worm = created("worm")
    fight.until(lambda: fight.told(events.Departed, who=worm.id))
    assert len(victims(fight, worm)) == 1
    assert fight.a.powers.creation == 0


def test_the_spider_goes_on_after_each_bite_until_one_of_them_dies():
    fight, spider = created("spider")
    fight.until(lambda: len(victims(fight, spider)) == 4)
    assert victims(fight, spider) == [fight.red[1].id, fight.b.id] * 2
    set_health(fight.red[2], 0)
    assert spider.id in fight.run(1).fighters
    set_health(fight.b, 0)
    assert spider.id not in fight.run(1).fighters


def test_the_golem_stays_on_one_enemy_and_then_takes_the_next():
    fight, golem = created("golem")
    fight.until(lambda: victims(fight, golem))
    put(fight.red[1], 330, 140)
    put(fight.b, golem.body.pixel[0], golem.body.pixel[1] + 26)
    fight.until(lambda: len(victims(fight, golem)) == 3)
    assert set(victims(fight, golem)) == {fight.red[1].id}
    set_health(fight.red[1], 0)
    fight.until(lambda: fight.b.id in victims(fight, golem))


def test_the_skeleton_cannot_be_hurt_and_backs_off_when_hit():
    fight, skeleton = created("skeleton")
    enemy = fight.red[1]
    fight.until(lambda: fight.gap(skeleton, enemy) < 46)
    skeleton.action.phase, skeleton.action.ends_at = Phase.RECOVER, fight.tick + 5 * SECOND
    skeleton.intent.attack = False
    assert fight.strike(enemy).told(events.BlowStruck, target=skeleton.id, lucky=True)
    assert fight.harm_to(skeleton) == 0
    fight.until(lambda: fight.gap(skeleton, enemy) > 60, SECOND)


def test_the_skeleton_backs_off_after_its_lucky_shot_and_returns_until_its_enemy_is_dead():
    fight, skeleton = created("skeleton")
    enemy = fight.red[1]
    fight.until(lambda: fight.harm_to(enemy))
    fight.until(lambda: fight.gap(skeleton, enemy) > 60, SECOND)
    blows = len(victims(fight, skeleton))
    fight.until(lambda: len(victims(fight, skeleton)) > blows)
    assert set(victims(fight, skeleton)) == {enemy.id}
    set_health(enemy, 0)
    assert fight.run(1).told(events.Departed, who=skeleton.id)


def test_creations_take_no_items_and_cannot_be_held():
    fight, golem = created("golem")
    golem.intent.heading = 0, 0
    assert not fight.freeze(golem).give(golem, "roast").told(events.ItemTaken)
    fight.free(golem).tap(character=True).tap(dx=1).tap(character=True)
    assert fight.seats[0].held == fight.a.id
