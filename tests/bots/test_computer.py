from dataclasses import replace
from itertools import pairwise

import pytest

from battlecry.battle import events
from battlecry.battle.engine import Battle
from battlecry.battle.systems.items import throw
from battlecry.bots.computer import Computer
from battlecry.content.catalogue import load_catalogue
from battlecry.content.skills import Skill
from battlecry.core.command import NO_COMMAND
from battlecry.core.errors import InputError
from battlecry.modes.arena.rules.match import Match, RandomPicks
from tests import scenario
from tests.bots.played import Played
from tests.scenario import BRIDGED, CATALOGUE, RIVER, SECOND, WALL, level, member, put, set_health

FAR = (560, 200)


def whole_battle(seed, sizes, skills):
    picks = tuple(RandomPicks(size, tuple(CATALOGUE.pickable())) for size in sizes)
    setup = replace(Match(CATALOGUE, level(BRIDGED), picks).setup(seed), seats=(1, 2))
    battle = Battle(setup)
    computers = [Computer(battle, player, skill) for player, skill in enumerate(skills, 1)]
    record = []
    while not battle.result:
        record.append([computer.command() for computer in computers])
        battle.step(record[-1])
    return battle, record


@pytest.fixture(
    scope="module",
    params=[
        (1, (3, 3), (Skill.HARD, Skill.MEDIUM)),
        (2, (1, 6), (Skill.HARD, Skill.EASY)),
        (3, (2, 1), (Skill.EASY, Skill.MEDIUM)),
    ],
)
def fought(request):
    return whole_battle(*request.param)


def test_its_recorded_commands_replay_to_the_same_state(fought):
    battle, record = fought
    replay = Battle(battle.setup)
    for commands in record:
        replay.step(commands)
    assert replay.state_hash() == battle.state_hash()


def test_two_computers_fight_to_a_defeat_and_are_not_booed(fought):
    battle, _ = fought
    assert battle.result.ending == "defeat"
    assert not any(isinstance(event, events.Booed) for event in battle.history)


def test_it_changes_its_grip_at_most_twelve_times_a_second(fought):
    for commands in zip(*fought[1], strict=True):
        changes = [tick for tick, (before, now) in enumerate(pairwise(commands)) if before != now]
        assert min(later - earlier for earlier, later in pairwise(changes)) >= 5
        assert {axis for command in commands for axis in command[:2]} == {-1, 0, 1}


@pytest.mark.parametrize("skill", Skill)
def test_it_needs_its_reaction_time_to_answer_news(skill):
    game = Played([member((320, 200))], [member(FAR), member((40, 40))], skill).run(SECOND)
    put(game.red[1], 330, 300)
    reaction_ticks = CATALOGUE.knacks[skill].reaction_ticks
    assert reaction_ticks <= game.until(lambda: game.sent[-1].dy == 1) < 3 * reaction_ticks


@pytest.mark.parametrize("skill", Skill)
@pytest.mark.parametrize("ground", [WALL, BRIDGED], ids=["wall", "river"])
def test_it_walks_round_in_a_few_straight_legs_and_strikes(ground, skill):
    game = Played([member((200, 200))], [member((420, 200))], skill, ground=ground)
    game.first(events.BlowStruck, who=game.a.id)
    assert not game.told(events.TerrainHurt)
    assert sum(before[:2] != now[:2] for before, now in pairwise(game.sent)) <= 12


def test_it_winds_up_on_the_way_in():
    game = Played([member((200, 200))], [member((400, 200))])
    game.until(lambda: game.gap() < 48)
    arrived_at = game.tick
    blow = game.first(events.BlowStruck)
    assert blow.force_percent == 250
    assert blow.tick - arrived_at < 25


def test_it_goes_for_the_wounded_before_the_nearest():
    game = Played([member((300, 200))], [member((400, 200)), member((160, 200), health=30)])
    game.first(events.BlowStruck)
    assert game.gap(game.a, game.red[1]) < 48


@pytest.mark.parametrize(("health", "crosses"), [(100, True), (25, False)])
def test_it_wades_to_an_enemy_only_if_it_would_arrive_fit(health, crosses):
    game = Played([member((200, 200), health=health)], [member((420, 200))], ground=RIVER).run(8 * SECOND)
    assert bool(game.told(events.BlowStruck)) == bool(game.told(events.TerrainHurt)) == crosses


def test_it_leaves_water_that_it_has_been_thrown_into():
    game = Played([member((200, 200))], [member((60, 200))], ground=RIVER)
    put(game.a, 308, 200)
    game.run(SECOND)
    assert game.a.body.pixel[0] < 300


def test_it_picks_its_best_spell_from_the_menu_and_hits():
    game = Played([member((200, 200), magic=55, elements="fire")], [member((420, 190)), member((420, 220))])
    assert len(game.first(events.ShotArrived).targets) == 2
    assert game.told(events.SpellCast)[0].spell == "volcano"


def test_it_wastes_no_fire_on_one_with_the_fire_element():
    fiery = {"magic": 55, "elements": "fire"}
    game = Played([member((200, 200), **fiery)], [member((420, 200), **fiery)])
    game.first(events.BlowStruck)
    assert not game.told(events.SpellCast)


def test_it_heals_a_wounded_friend():
    game = Played([member((200, 200), magic=35, elements="wind"), member((200, 340), health=30)], [member(FAR)])
    game.freeze(game.blue[1])
    assert game.first(events.Healed, who=game.blue[1].id).milli == 30_000


def test_it_judges_a_modded_spell_by_its_effects(home, monkeypatch):
    home("data/spells.toml", '[spell.zap]\nelement = "fire"\neffects = [{ do = "harm", points = 40 }]')
    monkeypatch.setattr(scenario, "CATALOGUE", load_catalogue())
    game = Played([member((200, 200), magic=55, elements="fire")], [member((420, 200))])
    assert game.first(events.SpellCast).spell == "zap"


def test_it_strikes_back_when_its_shot_is_broken_off():
    game = Played([member((300, 200))], [member((330, 200))])
    game.a.powers.weapon, game.a.powers.uses = CATALOGUE.weapons["bomb"], 1
    game.until(lambda: game.a.action.focusing)
    game.strike(game.b)
    game.first(events.BlowStruck, 2 * SECOND, who=game.a.id)
    assert game.told(events.ShotLost)
    assert not game.told(events.WeaponUsed)


def test_it_fetches_a_weapon_and_shoots_it():
    game = Played([member((200, 200))], [member((480, 200))])
    throw(game, "bow", (0, 0), (200, 280))
    assert game.first(events.WeaponUsed).target == game.b.id


@pytest.mark.parametrize(("health", "fetches"), [(40, True), (100, False)])
def test_it_goes_out_of_its_way_for_food_only_when_hurt(health, fetches):
    game = Played([member((200, 200), health=health)], [member((420, 200))])
    throw(game, "roast", (0, 0), (200, 300))
    game.first(events.BlowStruck)
    assert bool(game.told(events.ItemTaken)) == fetches


def test_it_steps_round_a_rotten_fish():
    game = Played([member((200, 200))], [member((420, 200))])
    throw(game, "rotten_fish", (0, 0), (300, 200))
    game.first(events.BlowStruck)
    assert not game.told(events.ItemTaken)


def test_it_saves_the_cry_until_it_is_upon_its_target():
    game = Played([member((200, 200)), member((40, 40), agility=10)], [member((420, 200))])
    assert game.first(events.Cried).target == game.b.id
    assert game.gap() < 60


@pytest.mark.parametrize("trouble", [lambda game: set_health(game.a, 5), lambda game: game.lay(game.a, "frog", 480)])
def test_it_leaves_a_character_that_cannot_fight_for_the_fittest(trouble):
    party = [member((100, 200)), member((140, 100), health=30), member((180, 300)), member((220, 400), health=30)]
    game = Played(party, [member(FAR)], Skill.EASY).run(SECOND // 2)
    trouble(game)
    game.run(5 * SECOND // 2)
    assert game.seats[0].held == game.blue[2].id


def test_it_switches_to_a_much_better_fighter():
    game = Played([member((100, 200), 20, 20), member((100, 300), 80, 80)], [member(FAR)]).run(2 * SECOND)
    assert game.seats[0].held == game.blue[1].id


def test_beside_a_human_it_leaves_the_humans_character_alone():
    game = Played([member((100, 200)), member((400, 200))], [member((440, 200))], seats=(1, 1), player=2)
    set_health(game.blue[1], 5)
    game.run(4 * SECOND)
    assert [seat.held for seat in game.seats] == [fighter.id for fighter in game.blue]
    assert game.gap(game.blue[1], game.b) > 120


def test_it_lets_go_when_its_seat_holds_nobody():
    game = Played([member((100, 200)), member((100, 300))], [member(FAR)], seats=(1, 1), player=2).run(SECOND)
    assert game.sent[-1] != NO_COMMAND
    set_health(game.blue[1], 0)
    assert game.run(2).sent[-1] == NO_COMMAND


@pytest.mark.parametrize("seats", [(1, 2), (1,)], ids=["player", "instinct"])
@pytest.mark.parametrize(("health", "taps"), [(100, False), (60, True)])
def test_easy_only_taps_when_it_is_ahead_of_whomever(seats, health, taps):
    game = Played([member((300, 200))], [member((330, 200), health=health)], Skill.EASY, seats).run(5 * SECOND)
    blows = game.told(events.BlowStruck)
    assert 2 <= len(blows) <= 5
    assert {blow.force_percent < 130 for blow in blows} == {taps}


def test_it_tries_another_way_when_it_gets_nowhere():
    game = Played([member((200, 200))], [member((500, 200))])
    for _ in range(6 * SECOND):
        put(game.run(1).a, 200, 200)
    assert {command.dy for command in game.sent[:SECOND]} == {0} != {command.dy for command in game.sent}


def test_a_users_file_changes_one_level_but_not_beyond_a_human(home):
    home("data/computer.toml", "[easy]\nreaction_ticks = 90")
    knacks = load_catalogue().knacks
    assert knacks == {**CATALOGUE.knacks, Skill.EASY: replace(CATALOGUE.knacks[Skill.EASY], reaction_ticks=90)}
    home("data/computer.toml", "[hard]\nreaction_ticks = 1")
    with pytest.raises(InputError, match=r"computer\.toml:2: hard\.reaction_ticks cannot be"):
        load_catalogue()
