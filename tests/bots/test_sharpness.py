"""What hard does, and medium does not."""

import pytest

from battlecry.battle import events
from battlecry.battle.components import Phase
from battlecry.content.skills import Skill
from battlecry.content.terrain import Terrain
from tests.bots.played import Played
from tests.scenario import CATALOGUE, POOLS, RIVER, SECOND, member, set_health

both_levels = pytest.mark.parametrize(("skill", "sharp"), [(Skill.HARD, True), (Skill.MEDIUM, False)])
REACTION_TICKS = CATALOGUE.knacks[Skill.HARD].reaction_ticks


@pytest.mark.parametrize("winds_up", [True, False])
def test_it_cuts_its_blow_short_to_punish_a_wind_up_once_it_has_seen_it(winds_up):
    game = Played([member((300, 200))], [member((330, 200))])
    game.until(lambda: game.a.action.phase is Phase.WINDUP)
    game.b.intent.attack, began_at = winds_up, game.tick
    blow = game.first(events.BlowStruck)
    assert blow.tick - began_at >= REACTION_TICKS
    assert (blow.force_percent < 200) == winds_up


def test_medium_lets_a_wind_up_pass():
    def force_percent(winds_up):
        game = Played([member((300, 200))], [member((330, 200))], Skill.MEDIUM)
        game.b.intent.attack = winds_up
        return game.first(events.BlowStruck).force_percent

    assert force_percent(True) == force_percent(False)


def shot_at(skill, spell, apart):
    """By one across a river, which is too much for the computer to wade."""
    caster = member((290 + apart, 200), magic=60, elements="fire" if spell == "volcano" else "water")
    game = Played([member((280, 200), agility=70, health=25)], [caster], skill, ground=RIVER).run(2 * SECOND)
    game.b.intent.shot, game.b.intent.target = CATALOGUE.spells[spell], game.a.id
    return game


@both_levels
def test_it_steps_out_of_a_volcano(skill, sharp):
    game = shot_at(skill, "volcano", 50)
    game.until(lambda: game.b.aim.touching)
    game.b.intent.release = True
    spot = game.a.body.pixel
    assert game.run(REACTION_TICKS).a.body.pixel == spot
    assert game.first(events.ShotArrived).targets == (() if sharp else (game.a.id,))


@both_levels
def test_it_steps_aside_from_an_aiming_line(skill, sharp):
    game = shot_at(skill, "rainy_day", 260)
    game.until(lambda: game.b.aim.touching or game.b.aim.sweeps > 1)
    assert game.b.aim.touching == (0 if sharp else game.a.id)


@both_levels
def test_a_caster_who_is_set_upon_casts_from_its_own_element(skill, sharp):
    caster = member((450, 320), 30, 30, 90, "fire")
    game = Played([caster], [member((420, 320))], skill, ground=POOLS)
    game.first(events.SpellCast)
    assert (game.ground.at(game.a.body.pixel) == Terrain.FIRE) == sharp


@both_levels
def test_dying_it_hides_in_its_own_element(skill, sharp):
    blue = [member((250, 350), 80, 30, 90, "water"), member((300, 60))]
    game = Played(blue, [member((60, 60))], skill, seats=(1, 1), ground=POOLS).run(2)
    set_health(game.a, 3)
    assert (game.run(6 * SECOND).ground.at(game.a.body.pixel) == Terrain.WATER) == sharp


@both_levels
def test_it_walks_round_an_enemy_to_knock_it_into_the_river(skill, sharp):
    game = Played([member((280, 100), trait="knock_back")], [member((280, 200), agility=10)], skill, ground=RIVER)
    game.first(events.TraitUsed)
    assert (game.run(12).ground.at(game.b.body.pixel) == Terrain.WATER) == sharp


@pytest.mark.parametrize("spoil", [lambda game: game.lay(game.b, "cloud"), lambda game: set_health(game.b, 9)])
@both_levels
def test_it_passes_over_the_shielded_and_the_dying(skill, sharp, spoil):
    game = Played([member((300, 200))], [member((370, 200), health=40), member((190, 200), health=40)], skill)
    spoil(game)
    assert (game.first(events.BlowStruck).target == game.red[1].id) == sharp
