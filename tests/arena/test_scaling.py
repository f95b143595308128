import pytest
from hypothesis import given
from hypothesis import strategies as st

from battlecry.battle.engine import Battle
from battlecry.battle.ground import WATER
from battlecry.content.races import Attributes
from battlecry.modes.arena.rules.match import Match, scaled, scaled_party
from battlecry.modes.arena.rules.picks import parse_picks
from tests.scenario import CATALOGUE, TUNING, level

RACES = CATALOGUE.pickable()
parties = st.lists(st.sampled_from(RACES), min_size=1, max_size=6, unique=True)


@given(parties)
def test_the_party_class_is_exact_and_falls_with_each_pick(races):
    totals = [sum(member.attributes) for member in scaled_party(TUNING.arena, races)]
    assert sum(totals) == 140 * len(races)
    assert totals == sorted(set(totals), reverse=True)


@given(st.integers(1, 10), st.integers(1, 10), st.integers(0, 10), st.integers(30, 200))
def test_any_race_can_be_scaled_within_the_limits(agility, strength, magic, total):
    result = scaled(Attributes(agility * 10, strength * 10, magic * 10), total)
    assert sum(result) == total
    assert all(10 <= value <= 100 for value in result[:2])
    assert 0 < result.magic <= 100 if magic else result.magic == 0


@pytest.mark.parametrize(
    ("base", "total", "expected"),
    [
        ((30, 40, 20), 180, (60, 80, 40)),
        ((50, 40, 0), 140, (78, 62, 0)),
        ((10, 90, 0), 160, (60, 100, 0)),
        ((20, 10, 100), 160, (40, 20, 100)),
        ((10, 100, 100), 110, (10, 50, 50)),
    ],
)
def test_proportions_are_kept_and_what_overflows_goes_to_the_others(base, total, expected):
    assert scaled(Attributes(*base), total) == expected


def test_might_falls_with_size_and_both_of_a_pair_outrank_all_of_a_six():
    by_size = [scaled_party(TUNING.arena, RACES[:size]) for size in range(1, 7)]
    mights = [members[0].might_percent for members in by_size]
    assert mights == sorted(set(mights), reverse=True)
    pair, six = ([sum(member.attributes) * member.might_percent for member in by_size[index]] for index in (1, 5))
    assert min(pair) > max(six)


def test_spells_and_resistance_follow_the_order_of_picks():
    def hag(picks):
        races = parse_picks(CATALOGUE, picks)
        battle = Battle(Match(CATALOGUE, level(), (races, races)).setup(0))
        return next(fighter.powers for fighter in battle.side(1) if fighter.who.race.name == "frosthag")

    first, last = hag("frosthag,elf,dwarf,bear,hound,orc"), hag("elf,dwarf,bear,hound,orc,frosthag")
    assert (len(first.spells), first.barred & WATER) == (8, 0)
    assert (len(last.spells), last.barred & WATER) == (6, WATER)


def test_the_limit_is_ten_minutes_before_a_crowd():
    races = parse_picks(CATALOGUE, "knight")
    rules = Match(CATALOGUE, level(), (races, races)).setup(0).rules
    assert (rules.limit_ticks, rules.crowd) == (10 * 60 * 60, True)


def test_random_parties_draw_from_all_good_and_evil_races_without_repeats():
    picks = parse_picks(CATALOGUE, "Random:6")
    match = Match(CATALOGUE, level(), (picks, picks))
    drawn = [{member.race for member in members} for seed in range(100) for members in match.setup(seed).parties]
    assert {len(races) for races in drawn} == {6}
    assert set().union(*drawn) == set(RACES)
