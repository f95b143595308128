from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from battlecry.battle import events
from battlecry.battle.engine import Battle
from battlecry.battle.events import Cause
from battlecry.battle.setup import Result
from battlecry.content.skills import Skill
from battlecry.core.chance import Chance
from battlecry.core.errors import InputError
from battlecry.modes.arena.rules.bracket import Entrant, drawn
from battlecry.modes.arena.rules.cup import Cup
from battlecry.modes.arena.rules.draft import Draft
from battlecry.modes.arena.rules.match import Match
from battlecry.modes.arena.rules.picks import party_of, surprise_match
from battlecry.modes.arena.rules.records import Feat, Records, Score
from battlecry.modes.arena.rules.rivals import load_rivals
from battlecry.modes.arena.rules.tally import Tally
from tests.scenario import CATALOGUE, TUNING, level

RACES = tuple(CATALOGUE.pickable())


def test_the_shipped_rivals_are_whole_and_the_cup_gets_harder():
    rivals = load_rivals()
    assert all(len(rival.party(CATALOGUE)) == len(rival.races) for rival in rivals.rival.values())
    assert [rival.skill(Skill.MEDIUM) for rival in rivals.rounds] == ["easy", "medium", "medium", "medium", "hard"]
    assert (rivals.rounds[0].skill(Skill.EASY), rivals.rounds[-1].skill(Skill.HARD)) == ("easy", "hard")


def test_a_rival_whose_races_are_gone_hires_others():
    small = replace(CATALOGUE, races={name: CATALOGUE.races[name] for name in ("knight", "imp")})
    assert [race.name for race in load_rivals().rounds[0].party(small)] == ["imp"]


def test_a_cup_with_an_unknown_rival_is_refused_with_its_line(home):
    home("data/rivals.toml", '\ncup = ["big_lad"]')
    with pytest.raises(
        InputError, match=r'rivals.toml:2: cup names the unknown rival "big_lad"; did you mean "big_lads"'
    ):
        load_rivals()


def test_a_cup_forgives_two_defeats_and_any_draw():
    cup, states = Cup(1, Skill.EASY, 0), []
    for winner in (2, 0, 0, 1, 2, 0, 2):
        cup = cup.after(Result(winner, "defeat", 10, ()))
        states.append((cup.wins, cup.lost))
    assert (states, cup.ticks) == ([(0, False)] * 3 + [(1, False)] * 3 + [(1, True)], 70)


@given(st.integers(2, 8), st.integers(), st.randoms())
def test_in_any_bracket_all_but_the_champion_lose_once_and_a_draw_is_fought_again(count, seed, chance):
    bracket, losers, wins = drawn([Entrant(str(number)) for number in range(count)], seed), [], [0] * count
    while pair := bracket.next_pair():
        assert (bracket.champion(), set(pair) & set(losers)) == (None, set())
        winner = chance.choice((1, 2))
        assert bracket.after(0).next_pair() == pair
        bracket = bracket.after(winner)
        losers.append(pair[2 - winner])
        wins[pair[winner - 1]] += 1
    assert sorted([*losers, bracket.champion()]) == list(range(count))
    assert wins[bracket.champion()] >= (count - 1).bit_length() - 1
    assert len({entrant.name for entrant in bracket.entrants}) == count


@given(st.lists(st.integers(-4, 12), max_size=40), st.integers(1, 2))
def test_a_draft_never_holds_a_race_twice_or_more_than_six_or_is_ready_with_too_few(moves, least):
    draft, chance = Draft("", RACES[:10], last=list(RACES[:2]), least=least), Chance(1)
    for move in moves:
        others = draft.undo, draft.confirm, draft.recall, lambda: draft.shuffle(chance)
        others[move]() if move < 0 else draft.toggle(RACES[move])
        assert len(set(draft.picks) & set(draft.among)) == len(draft.picks) <= 6
        assert not draft.ready or len(draft.picks) >= least


def test_the_preview_is_what_the_battle_gets():
    draft = Draft("", RACES, list(RACES[:3]))
    place, member = draft.preview(TUNING.arena, RACES[9])
    assert Match(CATALOGUE, level(), ((*RACES[:3], RACES[9]), RACES[:1])).setup(0).parties[0][place] == member


def test_a_stored_party_drops_what_the_roster_lacks():
    assert [race.name for race in party_of(["Elf", "gone", "elf", "orc"], RACES)] == ["elf", "orc"]


HISTORY = [
    events.Entered(0, 1, "wizard", 1, 0),
    events.Entered(0, 2, "fairy", 1, 0),
    events.Entered(0, 3, "orc", 2, 0),
    events.Entered(1, 4, "golem", 1, 1),
    events.Hurt(2, 3, 4, 20_000, Cause.BLOW),
    events.Hurt(2, 4, 3, 9_000, Cause.BLOW),
    events.Hurt(3, 1, 3, 50_000, Cause.BLOW),
    events.Hurt(3, 2, 2, 4_000, Cause.ITEM),
    events.TerrainHurt(4, 3, "fire", 5_000),
    events.Healed(5, 1, 2, 30_000),
    events.Healed(5, 4, 2, 7_000),
]


@pytest.mark.parametrize(("winner", "best"), [(1, 2), (2, 3), (0, 3)])
def test_the_tally_credits_creators_and_the_best_fighter_is_a_winner(winner, best):
    tally = Tally([*HISTORY, events.Ended(6, winner, "time")])
    assert [deeds.points for deeds in tally.deeds.values()] == [(20, 50, 0), (0, 4, 30), (50, 25, 0)]
    assert tally.best() == best


def test_the_chart_runs_from_full_health_to_the_last_tick():
    battle = Battle(surprise_match(CATALOGUE, level()).setup(1))
    result, chart = battle.finish(), Tally(battle.history).health
    assert (chart[0].tick, chart[0].health, chart[1].tick, chart[-1].tick) == (0, (600, 600), 30, result.ticks)
    assert chart[-1].health == tuple(sum(fate.health for fate in fates) for fates in result.parties)


def test_records_count_a_persons_battles_from_that_persons_side():
    records, tally = Records(1), Tally(HISTORY)
    match = Match(CATALOGUE, level(), (None, None), (2,), (Skill.HARD, None))
    broke = [
        records.note_battle(match, Result(winner, "time", ticks, ((), ())), tally)
        for winner, ticks in ((2, 90), (0, 5), (2, 70), (1, 5), (2, 80))
    ]
    assert (broke, records.against_computer) == ([False, False, True, False, False], {"hard": Score(3, 1, 1)})
    assert (records.longest_streak, records.streak, records.fastest_win.amount) == (2, 1, 70)
    assert (records.most_harm, records.between_people) == (Feat(50, ("orc",)), Score())
