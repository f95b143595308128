import pytest

from battlecry.battle import events
from battlecry.battle.components import Phase
from battlecry.content.terrain import Terrain
from tests.scenario import RIVER, SECOND, WALL, Scenario, duel, member, put, set_health


def struck(striker=None, victim=None, apart=30, **options):
    fight = duel({"trait": striker, "health": 60}, {"trait": victim}, apart, **options)
    return fight.strike(fight.a, hold=45)


def with_friends(trait):
    blue = [member((200, 200), trait=trait), member((250, 200), health=50), member((400, 300), health=50)]
    return Scenario(blue, [member((200, 260)), member((500, 200))])


def test_long_reach():
    assert struck("long_reach", apart=55).told(events.BlowStruck)
    assert not struck(apart=55).told(events.BlowStruck)


@pytest.mark.parametrize("trait", ["venom", "searing"])
def test_venom_and_searing_go_on_hurting_for_a_while(trait):
    fight = struck(trait)
    lingering = fight.run(5 * SECOND).harm_to(fight.b, cause="trait")
    assert 1 < lingering == fight.run(5 * SECOND).harm_to(fight.b, cause="trait")


def test_life_drain():
    assert struck("life_drain").a.life.milli > struck().a.life.milli + 1500


def test_thorns():
    fight = struck(victim="thorns")
    assert fight.harm_to(fight.a) == pytest.approx(fight.harm_to(fight.b) * 0.23, abs=0.01)


def test_knock_back():
    assert struck("knock_back").run(20).gap() > 55


def test_knock_back_throws_into_water_but_not_into_a_wall():
    for ground, terrain in ((RIVER, Terrain.WATER), (WALL, Terrain.GROUND)):
        fight = Scenario([member((255, 200), trait="knock_back")], [member((285, 200))], ground)
        fight.strike(fight.a).run(20)
        assert fight.ground.at(fight.b.body.pixel) == terrain
        assert fight.b.body.pixel[0] > 295


def test_dash():
    def gap_after_a_lunge(trait):
        return duel({"trait": trait}, apart=150, seats=(1,)).run(30, dx=1, attack=True).gap()

    assert gap_after_a_lunge("dash") < gap_after_a_lunge(None) - 40


@pytest.mark.parametrize("trait", ["web", "chill"])
def test_web_and_chill_slow_the_victim(trait):
    assert struck(trait).b.stats.speed < 0.75 * struck().b.stats.speed


def test_cleave():
    fight = Scenario([member((280, 200), trait="cleave")], [member((310, 200)), member((330, 230)), member((400, 200))])
    first, beside, far = map(fight.strike(fight.a).harm_to, fight.red)
    assert first > beside > far == 0


def test_rage():
    fight = duel({"trait": "rage"})
    strengths = []
    for health in (60, 40, 60):
        set_health(fight.a, health)
        strengths.append(fight.run(1).a.stats.attributes.strength)
    assert strengths == [50, 70, 50]


def test_healing_aura():
    _, near, far = with_friends("healing_aura").run(15 * SECOND).blue
    assert near.life.health >= far.life.health + 3


def test_banner():
    _, near, far = with_friends("banner").run(3 * SECOND).blue
    assert near.stats.attributes > far.stats.attributes == (50, 50, 0)


def test_dread():
    fight = with_friends("dread").run(22 * SECOND)
    near, far = (enemy.instinct.feelings[fight.a.id] for enemy in fight.red)
    assert near.fear > near.hate > far.fear
    assert [enemy.stats.attributes.strength for enemy in fight.red] == [40, 50]


def test_regeneration():
    fight = duel({"trait": "regeneration", "health": 50}, {"health": 50}).run(20 * SECOND)
    assert fight.a.life.health - 50 > 2 * (fight.b.life.health - 50)


def test_armour():
    assert struck(victim="armour").b.life.milli > struck().b.life.milli


def test_riposte():
    fight = duel(second={"trait": "riposte"})
    for _ in range(10):
        fight.strike(fight.a, lucky=False)
    assert len(fight.told(events.Hurt, who=fight.a.id)) == len(fight.told(events.BlowStruck, lucky=False)) > 0


def test_swift():
    swift, plain = struck("swift").a, struck().a
    assert swift.stats.speed > plain.stats.speed
    assert swift.action.ends_at < plain.action.ends_at


def test_stun_breaks_a_wind_up_but_not_at_every_blow():
    fight = duel({"trait": "stun"})
    fight.b.intent.attack = True
    assert fight.strike(fight.a).run(2).b.action.phase is Phase.READY
    assert fight.run(SECOND).strike(fight.a).run(2).b.action.phase is Phase.WINDUP


def test_ward():
    def harm(trait):
        fight = duel({"magic": 10, "elements": "fire"}, {"trait": trait}, 100, seats=(1,))
        return fight.cast("fire", fight.b).harm_to(fight.b)

    assert harm("ward") < harm(None) / 2


def test_quick_cast():
    quick, plain = (
        duel({"magic": 60, "elements": "earth", "trait": trait}, seats=(1,)).cast("golem").told(events.SpellCast)[0]
        for trait in ("quick_cast", None)
    )
    assert quick.tick < plain.tick
    assert quick.cost < plain.cost


def test_second_wind_comes_once():
    fight = duel({"trait": "second_wind"})
    set_health(fight.a, 5)
    assert fight.run(1).a.life.health == 27
    set_health(fight.a, 5)
    assert fight.run(1).result.winner == 2


def test_a_morph_silences_a_trait():
    fight = duel(second={"trait": "thorns"}, bystanders=True)
    put(fight.a, 290, 200)
    assert fight.lay(fight.b, "sheep").strike(fight.a).harm_to(fight.a) == 0
    assert fight.harm_to(fight.b) > 0
