"""The board, moves, the cycle, and the ends of a game."""

from collections import Counter
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from battlecry.modes.board.rules import squares
from battlecry.modes.board.rules.actions import Refusal, refusal
from battlecry.modes.board.rules.position import Cycle, Spell, opening
from battlecry.modes.board.rules.squares import DARK, LIGHT, PATTERN, SQUARES, place_of, square_at
from battlecry.modes.board.rules.turns import Outcome
from tests.board.boards import BOOK, CENTRE, POINTS, Played, action, creature, position
from tests.scenario import CATALOGUE


@pytest.mark.parametrize(("side", "mind", "mage"), [(LIGHT, "good", "wizard"), (DARK, "evil", "sorceress")])
def test_each_army_has_18_of_8_kinds_of_its_own_mind_and_one_mage(side, mind, mage):
    start = opening(BOOK, 0)
    kinds = Counter(it.kind for it in start.army(side).values())
    assert (kinds.total(), len(kinds), kinds[mage], start.creatures[start.mage(BOOK, side)].kind) == (18, 8, 1, mage)
    assert {CATALOGUE.races[kind].mind for kind in kinds} == {mind}
    assert {BOOK.kind[kind].squares for kind in kinds} == {3, 4, 5}
    assert {BOOK.kind[kind].arms.attack for kind in kinds} == {"close", "missile", "circle"}
    assert Counter(BOOK.kind[kind].px_per_second for kind in kinds).most_common(1)[0][1] == 7


def test_the_board_favours_neither_side():
    mirrored = [PATTERN[square_at(8 - column, row)] for column, row in map(place_of, SQUARES)]
    assert "".join(mirrored).translate(str.maketrans("LD", "DL")) == PATTERN
    assert Counter(PATTERN) == {"L": 27, "D": 27, "S": 27}
    assert set(map(place_of, squares.POWER_POINTS)) == set(POINTS)


@pytest.mark.parametrize(("first", "cycle"), [(LIGHT, Cycle(3, 1)), (DARK, Cycle(4, -1))])
def test_either_side_may_start(first, cycle):
    assert (opening(BOOK, 0, first).to_move, opening(BOOK, 0, first).cycle) == (first, cycle)


def test_sides_take_turns():
    game = Played({(2, 2): "knight"}).does((2, 2), (3, 2))
    assert (game.at(2, 2), game.at(3, 2).kind, game.position.to_move) == (None, "knight", DARK)
    assert game.refuses((3, 2), (4, 2)) is Refusal.NOT_YOURS


def test_a_walker_goes_along_rows_and_columns_and_a_flier_diagonally_too():
    game = Played({CENTRE: "knight", (3, 7): "mistdrake"})
    assert game.reach(4, 4) == {(x, y) for x in range(9) for y in range(9) if 0 < abs(x - 4) + abs(y - 4) <= 3}
    assert game.reach(3, 7) == {(x, y) for x in range(8) for y in range(3, 9)} - {(3, 7), CENTRE}


def test_a_walker_passes_nobody_and_does_not_wrap_round_the_edge():
    game = Played({(0, 8): "knight", (0, 7): "elf", (1, 8): "goblin", (8, 3): "unicorn"})
    assert game.reach(0, 8) == {(1, 8)}
    assert min(column for column, _ in game.reach(8, 3)) == 4


def test_a_flier_passes_over_everyone():
    assert Played({(0, 8): "griffin", (0, 7): "elf", (1, 8): "goblin", (1, 7): "elf"}).does((0, 8), (4, 8)).at(4, 8)


@pytest.mark.parametrize(
    ("places", "reason"),
    [
        (((5, 5), (5, 6)), Refusal.EMPTY),
        (((8, 8), (8, 7)), Refusal.NOT_YOURS),
        (((0, 8), (0, 7)), Refusal.FRIEND_THERE),
        (((0, 8), (0, 8)), Refusal.FRIEND_THERE),
        (((0, 8), (4, 8)), Refusal.TOO_FAR),
        (((0, 8), (0, 5)), Refusal.BLOCKED),
        (((3, 3), (3, 4)), Refusal.IMPRISONED),
        (((0, 8),), Refusal.MALFORMED),
        (((0, 8), (0, 9)), Refusal.MALFORMED),
    ],
)
def test_an_illegal_move_is_refused_with_its_reason(places, reason):
    game = Played({(0, 8): "knight", (0, 7): "elf", (3, 3): creature("elf", imprisoned=True)})
    assert game.refuses(*places) is reason


def test_one_who_is_hemmed_in_cannot_even_be_picked():
    assert refusal(BOOK, opening(BOOK, 0), action((0, 1))) is Refusal.HEMMED_IN


@given(st.sampled_from(SQUARES), st.integers(1, 5), st.sets(st.sampled_from(SQUARES), max_size=30))
def test_every_walk_has_a_way_over_empty_squares(start, steps, taken):
    occupied = sum(1 << square for square in taken | {start})
    for end in squares.each(squares.walk(start, steps, occupied)):
        way = squares.way(start, end, occupied)
        assert (way[0], way[-1], taken.isdisjoint(way[1:-1]), len(way) <= steps + 1) == (start, end, True, True)
        assert {squares.steps_between(*pair, flying=False) for pair in pairwise(way)} == {1}


def test_the_cycle_goes_one_step_a_round_back_and_forth():
    game = Played({})
    assert game.idles(1).position.cycle == Cycle(3, 1)
    cycles = [game.idles(2).position.cycle for _ in range(10)]
    assert [it.step for it in cycles] == [4, 5, 6, 5, 4, 3, 2, 1, 2, 3]
    assert [it.favours for it in cycles] == [DARK] * 5 + [LIGHT] * 5


def test_a_square_gives_most_if_it_is_fixed_and_otherwise_by_the_cycle():
    def quarters(place, side):
        gifts = (position({}, step=step).gift(BOOK, square_at(*place), side) for step in range(1, 7))
        return [4 * gift / BOOK.board.gift for gift in gifts]

    assert (quarters((0, 4), LIGHT), quarters((0, 4), DARK), quarters((8, 4), DARK)) == ([4] * 6, [0] * 6, [4] * 6)
    assert (quarters(CENTRE, LIGHT), quarters(CENTRE, DARK)) == ([3, 2, 1, 0, 0, 0], [0, 0, 0, 1, 2, 3])


def test_wounds_heal_each_round_twice_as_fast_on_a_power_point_and_only_to_the_full():
    full, healing = BOOK.kind["elf"].health, BOOK.board.healing
    game = Played({(2, 2): creature("elf", 10), CENTRE: creature("goblin", 10), (2, 3): creature("elf", full - 1)})
    game.idles(4)
    assert [game.at(*it).health for it in ((2, 2), CENTRE, (2, 3))] == [10 + 2 * healing, 10 + 4 * healing, full]


def test_holding_all_five_power_points_wins():
    game = Played(dict.fromkeys((*POINTS[:2], *POINTS[3:], (3, 4)), "knight"))
    assert game.verdict is None
    assert game.does((3, 4), CENTRE).verdict == (LIGHT, "power_points")
    assert game.refuses((8, 8), (8, 7)) is Refusal.NOT_NOW


@pytest.mark.parametrize(
    ("outcome", "verdict"), [((9, 0), (LIGHT, "no_move")), ((0, 9), (DARK, "no_move")), ((0, 0), (None, "all_fell"))]
)
def test_the_last_duel(outcome, verdict):
    game = Played({(8, 8): None, (2, 2): "goblin"}).does((0, 0), (2, 2))
    game.settle(Outcome(*outcome))
    assert game.verdict == verdict


def test_quiet_turns_are_a_draw_and_a_duel_or_a_spell_starts_the_count_anew():
    quiet, placed = BOOK.board.quiet_turns, {(2, 2): "knight", (3, 2): "goblin"}
    assert Played({}).idles(quiet - 1).verdict is None
    assert Played({}).idles(quiet).verdict == (None, "quiet")
    game = Played(placed, quiet_turns=quiet - 1).does((2, 2), (3, 2))
    game.settle(Outcome(5, 0))
    assert (game.verdict, game.position.quiet_turns) == (None, 0)
    assert Played(placed, quiet_turns=quiet - 1).does(spell=Spell.SHIFT_TIME).position.quiet_turns == 0
