from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from battlecry.balance.plan import Study, healers, plan
from tests.scenario import CATALOGUE


def sizes(bout):
    return tuple(map(len, bout.parties))


@settings(max_examples=40)
@given(
    st.integers(1, 14),
    st.integers(1, 5),
    st.sets(st.sampled_from(Study), min_size=1),
    st.integers(1, 90),
    st.integers(),
)
def test_any_roster_gives_the_battles_asked_for_with_lawful_parties(races, arenas, studies, battles, seed):
    roster = {race.name: race for race in CATALOGUE.pickable()[:races]}
    bouts = plan(replace(CATALOGUE, races=roster), arenas, sorted(studies), battles, seed)
    assert sorted(bout.seed for bout in bouts) == list(range(seed, seed + battles))
    assert len({bout.study for bout in bouts}) == min(len(studies), battles)
    for bout in bouts:
        assert bout.arena in range(arenas)
        assert all(1 <= len(party) == len(set(party)) <= 6 for party in bout.parties)


def test_every_race_fights_equally_often_and_never_meets_itself():
    bouts = plan(CATALOGUE, 12, [Study.RACES], 170, 3)
    counts = Counter(race.name for bout in bouts for party in bout.parties for race in party)
    assert (len(counts), set(counts.values())) == (85, {12})
    assert {len({*bout.parties[0], *bout.parties[1]}) for bout in bouts} == {6}


def test_each_pair_of_sizes_meets_from_both_sides():
    met = Counter(map(sizes, plan(CATALOGUE, 12, [Study.SIZES], 60, 0)))
    assert met == {(first, second): 2 for first in range(1, 7) for second in range(1, 7) if first != second}


def test_sides_are_tried_by_mirror_battles_equally_on_each_arena():
    bouts = plan(CATALOGUE, 12, [Study.SIDES], 48, 0)
    assert all(bout.parties[0] == bout.parties[1] and sizes(bout) == (3, 3) for bout in bouts)
    assert Counter(bout.arena for bout in bouts) == dict.fromkeys(range(12), 4)


@pytest.mark.parametrize(("race", "heals"), [("unicorn", True), ("troll", True), ("vampire", True), ("knight", False)])
def test_healers_are_known_by_their_effects(race, heals):
    assert (CATALOGUE.races[race] in healers(CATALOGUE)) == heals
