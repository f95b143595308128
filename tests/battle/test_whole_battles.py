import json
import os
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from battlecry.battle import events
from battlecry.battle.engine import Battle
from battlecry.content.level_file import find_level, kept_level
from battlecry.content.terrain import Terrain
from battlecry.core.command import Command
from battlecry.modes.arena.rules.match import Match, RandomPicks
from tests.scenario import CATALOGUE
from tools import golden, soak

SIX = RandomPicks(6, tuple(CATALOGUE.pickable()))
MATCH = Match(CATALOGUE, kept_level(find_level("embers")), (SIX, SIX), players=(1, 2))
commands = st.builds(Command, *[st.integers(-1, 1)] * 2, *[st.booleans()] * 4)


@pytest.mark.parametrize("seed", golden.SEEDS)
def test_golden_battles_end_as_recorded(seed):
    """After a change that is meant to alter battles, run `python -m tools.golden`."""
    assert golden.golden_line(seed) == golden.PATH.read_text("utf-8").splitlines()[seed]


def test_in_random_battles_nobody_sticks_or_enters_an_obstacle_and_every_spell_is_cast():
    """`python -m tools.soak` does the same for 200."""
    battles = [soak.watch(seed) for seed in range(120, 130)]
    assert [fault for battle in battles for fault in battle.faults] == []
    assert set().union(*(battle.spells for battle in battles)) == set(CATALOGUE.spells)


@pytest.mark.parametrize("hash_seed", ["1", "4242"])
def test_another_process_gives_the_same_hash(hash_seed):
    battle = Battle(Match(CATALOGUE, MATCH.level, MATCH.picks).setup(7))
    battle.finish()
    command = "-m battlecry simulate --party1 random:6 --party2 random:6 --level embers --seed 7 --json"
    output = subprocess.check_output([sys.executable, *command.split()], env=os.environ | {"PYTHONHASHSEED": hash_seed})
    assert json.loads(output)["hash"] == battle.state_hash()


def test_the_hash_notices_the_smallest_difference():
    one, other = Battle(MATCH.setup(1)), Battle(MATCH.setup(1))
    assert one.state_hash() == other.state_hash()
    other.side(2)[3].body.y += 1
    assert one.state_hash() != other.state_hash()


def test_battles_can_take_turns_in_one_process():
    alone, one, other = Battle(MATCH.setup(1)), Battle(MATCH.setup(1)), Battle(MATCH.setup(2))
    for _ in range(600):
        alone.step()
    for _ in range(600):
        one.step()
        other.step()
    assert one.state_hash() == alone.state_hash() != other.state_hash()


def test_the_simulation_loads_no_pygame():
    code = "import sys, battlecry.battle.engine, battlecry.modes.arena.rules.match; print('pygame' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"


@settings(max_examples=25)
@given(st.integers(0, 1000), st.lists(st.tuples(commands, commands, st.integers(1, 40)), min_size=40, max_size=80))
def test_no_mashing_of_buttons_breaks_an_invariant(seed, script):
    battle = Battle(MATCH.setup(seed))
    for first, second, ticks in script:
        for _ in range(ticks):
            battle.step([first, second])
        for fighter in battle.fighters.values():
            assert battle.ground.at(fighter.body.pixel) != Terrain.OBSTACLE
            assert 0 < fighter.life.health <= 100
            assert fighter.life.dying == (fighter.life.health <= 10)
            assert not (fighter.powers.weapon and fighter.who.base.magic)
        assert all(len(battle.side(party)) <= 12 for party in (1, 2))
        held = {fighter.id for fighter in battle.fighters.values() if fighter.instinct.held}
        assert held == {seat.held for seat in battle.seats} - {0}


def test_the_history_tells_who_entered_who_died_and_how_it_ended():
    battle = soak.random_battle(1)
    result = battle.finish()
    ticks = [event.tick for event in battle.history]
    assert ticks == sorted(ticks)
    assert {event.who for event in battle.history if isinstance(event, events.Entered)} == set(battle.everyone)
    died = {event.who for event in battle.history if isinstance(event, events.Died)}
    assert died == {fighter.id for fighter in battle.everyone.values() if fighter.life.dead}
    assert battle.history[-1] == events.Ended(result.ticks, result.winner, result.ending)
