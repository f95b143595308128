"""Between the board and the battle."""

from dataclasses import replace
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from battlecry.battle import events
from battlecry.battle.engine import Battle
from battlecry.battle.systems.rocks import FOOTING_PX
from battlecry.bots.duelist import Duelist
from battlecry.content import folders
from battlecry.content.skills import Skill
from battlecry.core.command import Command
from battlecry.core.geometry import length
from battlecry.modes.board.rules.actions import Refusal
from battlecry.modes.board.rules.duels import LOOKS, duel_setup, fought, outcome_of
from battlecry.modes.board.rules.position import Creature
from battlecry.modes.board.rules.squares import DARK, LIGHT, square_at
from battlecry.modes.board.rules.turns import Clash, Outcome
from tests.board.boards import BOOK, Played, action, creature, position
from tests.scenario import CATALOGUE, SECOND

ALWAYS_LIGHT = 2, 0


def setup_of(light, dark, look=LOOKS[0], catalogue=CATALOGUE, **more):
    light, dark = (Creature(kind, side, BOOK.duelists[kind].health) for kind, side in ((light, LIGHT), (dark, DARK)))
    return duel_setup(catalogue, BOOK, position({}, **more), Clash(square_at(*ALWAYS_LIGHT), dark, light), look)


def attacked(outcome):
    game = Played({(2, 1): creature("knight", 40), ALWAYS_LIGHT: creature("goblin", 30)}).does((2, 1), ALWAYS_LIGHT)
    game.settle(Outcome(*outcome))
    assert (game.at(2, 1), game.position.duels) == (None, 1)
    return game.at(*ALWAYS_LIGHT), game.position.lost


def test_a_move_onto_a_foe_waits_for_its_duel():
    game = Played({(2, 1): "knight", ALWAYS_LIGHT: "goblin"}).does((2, 1), ALWAYS_LIGHT)
    assert (game.position.turns, game.play(action((0, 0), (0, 1)))) == (0, Refusal.NOT_NOW)


def test_the_winner_takes_the_square_and_keeps_its_wounds():
    assert attacked((12, 0)) == (creature("knight", 12), ((DARK, "goblin"),))
    assert attacked((0, 7)) == (creature("goblin", 7), ((LIGHT, "knight"),))


def test_both_may_fall():
    assert attacked((0, 0)) == (None, ((DARK, "goblin"), (LIGHT, "knight")))


def test_the_gift_lifts_health_above_the_usual_and_ends_with_the_duel():
    (knight,), (goblin,) = setup_of("knight", "goblin").parties
    assert (knight.health, goblin.health) == (BOOK.kind["knight"].health + BOOK.board.gift, BOOK.kind["goblin"].health)
    assert attacked((40 + BOOK.board.gift - 1, 0))[0].health == 40


def test_nobody_heals_and_nothing_is_thrown_in_until_the_square_drains_both():
    game = Played({(2, 1): creature("knight", 8), ALWAYS_LIGHT: creature("troll", 9)}).does((2, 1), ALWAYS_LIGHT)
    battle = Battle(duel_setup(CATALOGUE, BOOK, game.position, game.clash))
    result = battle.finish()
    healths = [it.health for it in battle.history if isinstance(it, events.Tallied) and it.tick <= 60 * SECOND]
    assert set(healths) == {(8 + BOOK.board.gift, 9)}
    assert outcome_of(game.clash, result) == (8 + BOOK.board.gift - 9, 0)
    assert not any(isinstance(it, events.ItemAppeared | events.BecameDying | events.TraitUsed) for it in battle.history)


@pytest.mark.parametrize("kind", ["knight", "giant"])
def test_a_kind_walks_at_its_own_speed(kind):
    setup = setup_of(kind, "goblin")
    battle = Battle(replace(setup, rules=replace(setup.rules, rocks=())))
    start = battle.side(1)[0].body.pixel[0]
    for _ in range(SECOND):
        battle.step([Command(dx=1)])
    assert battle.side(1)[0].body.pixel[0] - start == pytest.approx(BOOK.kind[kind].px_per_second, abs=2)


@given(st.integers(0, 10**9), st.integers(0, 500))
def test_rocks_are_fair_and_leave_room_to_pass(seed, turns):
    setup = setup_of("knight", "goblin", seed=seed, turns=turns)
    spots = [(rock.x, rock.y) for rock in setup.rules.rocks]
    assert len(spots) >= 6
    assert {(640 - x, 480 - y) for x, y in spots} == set(spots)
    spots += [party[0].start for party in setup.parties]
    assert min(length(x - u, y - v) for (x, y), (u, v) in combinations(spots, 2)) > 3 * FOOTING_PX


def test_elementals_are_no_races_and_have_sprites_of_their_own():
    races = [setup_of(kind, "goblin").parties[0][0].race for kind in BOOK.elemental]
    assert len({(folders.SHIPPED / f"data/sprites/{race.file}.png").read_bytes() for race in races}) == 4
    assert {race.file for race in races}.isdisjoint(race.file for race in CATALOGUE.races.values())


def test_every_missile_and_circle_has_its_picture_and_its_sound():
    for arms in (kind.arms for kind in BOOK.duelists.values() if kind.arms.attack != "close"):
        assert folders.copies(f"data/effects/{'ring' if arms.attack == 'circle' else 'shot'}_{arms.name}.png")
        assert folders.copies(f"data/sounds/{arms.name}.ogg")


def test_neither_the_look_nor_the_roster_changes_a_duel():
    setups = setup_of("elf", "goblin"), setup_of("elf", "goblin", LOOKS[-1], replace(CATALOGUE, races={}))
    first, second = (fought(setup, Skill.HARD, Skill.EASY) for setup in setups)
    assert (first.ticks, first.winner) == (second.ticks, second.winner)


@pytest.mark.parametrize("skill", Skill)
@pytest.mark.parametrize("kind", ["knight", "phoenix", "giant"])
def test_the_computer_finds_one_who_stands_still_long_before_the_drain(kind, skill):
    battle = Battle(setup_of(kind, "goblin"))
    duelist = Duelist(battle, 1, skill)
    while not battle.result:
        battle.step([duelist.command()])
    assert (battle.result.winner, battle.tick < 20 * SECOND) == (LIGHT, True)


@pytest.mark.parametrize(("shot_from_px", "struck"), [(300, False), (60, True)])
def test_the_computer_dodges_only_what_it_has_the_time_to_see(shot_from_px, struck):
    setup = setup_of("elf", "goblin")
    (elf,), (goblin,) = setup.parties
    parties = (replace(elf, start=(100, 240)),), (replace(goblin, start=(100 + shot_from_px, 240)),)
    battle = Battle(replace(setup, parties=parties, rules=replace(setup.rules, rocks=())))
    duelist = Duelist(battle, 2, Skill.MEDIUM)
    while not (stops := [it for it in battle.history if isinstance(it, events.BoltStopped)]):
        battle.step([Command(dx=1, attack=not battle.tick), duelist.command()])
    assert bool(stops[0].target) == struck


@pytest.mark.parametrize(("better", "worse"), [(Skill.HARD, Skill.MEDIUM), (Skill.MEDIUM, Skill.EASY)])
def test_a_higher_level_duels_better(better, worse):
    setup, left = setup_of("elf", "manticore"), [0, 0]
    twins = (setup.parties[0][0],), (replace(setup.parties[0][0], start=setup.parties[1][0].start),)
    for seed in range(6):
        for side, (fate,) in enumerate(fought(replace(setup, parties=twins, seed=seed), better, worse).parties):
            left[side] += fate.health
    assert left[0] > 2 * left[1]
