import pytest

from battlecry.modes.board.rules.actions import Action, Refusal, refusal
from battlecry.modes.board.rules.position import Cycle, Spell
from battlecry.modes.board.rules.squares import DARK, LIGHT
from battlecry.modes.board.rules.turns import Outcome
from tests.board.boards import BOOK, CENTRE, Played, creature, position

TELEPORT, HEAL, SHIFT_TIME, EXCHANGE, SUMMON, REVIVE, IMPRISON = Spell
FRIEND, WARDED_FRIEND, JAILED_FRIEND, FOE, WARDED_FOE, JAILED_FOE = (2, 2), (0, 4), (2, 3), (6, 6), CENTRE, (6, 5)
FREE, FREE_POINT, BESIDE = (7, 1), (4, 0), (1, 1)
FIELD = {
    FRIEND: creature("knight", 9),
    WARDED_FRIEND: creature("elf", 9),
    JAILED_FRIEND: creature("elf", imprisoned=True),
    FOE: creature("goblin", 9),
    WARDED_FOE: "troll",
    JAILED_FOE: creature("goblin", imprisoned=True),
}
LEGAL = {
    TELEPORT: (FRIEND, FREE),
    HEAL: (FRIEND,),
    SHIFT_TIME: (),
    EXCHANGE: (FRIEND, FOE),
    SUMMON: (FOE,),
    REVIVE: (BESIDE,),
    IMPRISON: (FOE,),
}


def field(more=None, **options):
    return Played(FIELD | (more or {}), lost=((LIGHT, "giant"), (DARK, "dragon"), (LIGHT, "giant")), **options)


def cast(game, spell):
    return game.does(*LEGAL[spell], spell=spell, kind="giant" * (spell is REVIVE))


@pytest.mark.parametrize("spell", Spell)
def test_a_spell_takes_the_turn_and_is_cast_once_by_each_mage(spell):
    game = cast(field(), spell)
    if game.clash:
        game.settle(Outcome(0, 1))
    assert (game.position.to_move, game.position.cast) == (DARK, ((LIGHT, spell),))
    assert refusal(BOOK, game.position, Action(spell=spell)) is None
    assert game.idles(1).refuses(*LEGAL[spell], spell=spell, kind="giant") is Refusal.SPENT


@pytest.mark.parametrize("spell", Spell)
@pytest.mark.parametrize(
    ("mage", "reason"), [(None, Refusal.NO_MAGE), (creature("wizard", imprisoned=True), Refusal.MAGE_IMPRISONED)]
)
def test_spells_need_a_free_mage(spell, mage, reason):
    assert field({(0, 0): mage}).refuses(*LEGAL[spell], spell=spell, kind="giant") is reason


@pytest.mark.parametrize(
    ("spell", "places", "reason"),
    [
        (TELEPORT, (FOE, FREE), Refusal.NOT_YOURS),
        (TELEPORT, (JAILED_FRIEND, FREE), Refusal.IMPRISONED),
        (TELEPORT, (WARDED_FRIEND, FREE), Refusal.POWER_POINT),
        (TELEPORT, (FRIEND, FREE_POINT), Refusal.POWER_POINT),
        (TELEPORT, (FRIEND, WARDED_FOE), Refusal.POWER_POINT),
        (TELEPORT, (FRIEND, JAILED_FRIEND), Refusal.FRIEND_THERE),
        (HEAL, (FOE,), Refusal.NOT_YOURS),
        (HEAL, (JAILED_FRIEND,), Refusal.UNHURT),
        (EXCHANGE, (FRIEND, FRIEND), Refusal.SAME),
        (EXCHANGE, (FRIEND, FREE), Refusal.EMPTY),
        (EXCHANGE, (FRIEND, JAILED_FOE), Refusal.IMPRISONED),
        (EXCHANGE, (JAILED_FRIEND, FOE), Refusal.IMPRISONED),
        (EXCHANGE, (WARDED_FRIEND, FOE), Refusal.POWER_POINT),
        (EXCHANGE, (FRIEND, WARDED_FOE), Refusal.POWER_POINT),
        (SUMMON, (FRIEND,), Refusal.NOT_A_FOE),
        (SUMMON, (WARDED_FOE,), Refusal.POWER_POINT),
        (REVIVE, (FREE,), Refusal.NOT_BESIDE),
        (REVIVE, ((0, 0),), Refusal.NOT_BESIDE),
        (IMPRISON, (FREE,), Refusal.NOT_A_FOE),
        (IMPRISON, (WARDED_FOE,), Refusal.POWER_POINT),
        (IMPRISON, (JAILED_FOE,), Refusal.IMPRISONED),
    ],
)
def test_an_illegal_spell_is_refused_with_its_reason(spell, places, reason):
    assert field().refuses(*places, spell=spell, kind="giant") is reason


@pytest.mark.parametrize(("spell", "reason"), [(HEAL, Refusal.NO_TARGET), (REVIVE, Refusal.NOT_LOST)])
def test_a_spell_with_nothing_to_do_is_refused_before_any_square_is_picked(spell, reason):
    assert refusal(BOOK, position({}), Action(spell=spell)) is reason


def test_teleport_goes_any_distance_and_onto_a_foe():
    game = cast(field(), TELEPORT)
    assert (game.at(*FRIEND), game.at(*FREE)) == (None, FIELD[FRIEND])
    assert field().does(FRIEND, FOE, spell=TELEPORT).clash[1:] == (FIELD[FRIEND], FIELD[FOE])


def test_heal_restores_fully_even_on_a_power_point():
    assert field().does(WARDED_FRIEND, spell=HEAL).at(*WARDED_FRIEND) == creature("elf")


@pytest.mark.parametrize(
    ("before", "after"), [((3, 1), (3, -1)), ((5, -1), (5, 1)), ((1, 1), (6, -1)), ((6, -1), (1, 1))]
)
def test_shift_time_reverses_the_cycle_or_jumps_between_the_peaks(before, after):
    assert cast(field(step=before[0], heading=before[1]), SHIFT_TIME).position.cycle == Cycle(*after)


@pytest.mark.parametrize("places", [(FRIEND, FOE), (FRIEND, (0, 0)), (FOE, (8, 8))])
def test_exchange_swaps_two_of_either_side(places):
    before = [field().at(*place) for place in places]
    game = field().does(*places, spell=EXCHANGE)
    assert [game.at(*place) for place in places] == before[::-1]


def test_a_random_one_of_four_elementals_comes():
    attackers = {cast(field(seed=seed), SUMMON).clash.attacker for seed in range(30)}
    assert {(it.kind, it.side) for it in attackers} == {(kind, LIGHT) for kind in ("air", "earth", "fire", "water")}


@pytest.mark.parametrize(("outcome", "left", "lost"), [((50, 0), None, [(DARK, "goblin")]), ((0, 4), 4, [])])
def test_an_elemental_vanishes_even_if_it_wins(outcome, left, lost):
    game = cast(field(), SUMMON)
    game.settle(Outcome(*outcome))
    assert (game.at(*FOE), list(game.position.lost[3:])) == (left and creature("goblin", left), lost)


def test_revive_brings_one_of_ones_own_back_healed():
    game = cast(field(), REVIVE)
    assert (game.at(*BESIDE), game.position.lost_kinds(LIGHT)) == (creature("giant"), ["giant"])
    assert [field().refuses(BESIDE, spell=REVIVE, kind=kind) for kind in ("dragon", "")] == [Refusal.NOT_LOST] * 2


def test_revive_needs_a_free_square_beside_the_mage():
    crowded = field(dict.fromkeys(((0, 1), (1, 0), (1, 1)), "knight"))
    assert refusal(BOOK, crowded.position, Action(spell=REVIVE)) is Refusal.NO_ROOM


def test_a_prisoner_cannot_leave_but_defends_itself_and_stays_a_prisoner():
    game = cast(field({(5, 6): "knight"}), IMPRISON)
    assert game.refuses(FOE, (7, 6)) is Refusal.IMPRISONED
    game.idles(1).does((5, 6), FOE).settle(Outcome(0, 3))
    assert game.at(*FOE) == creature("goblin", 3, imprisoned=True)


def test_prisoners_go_free_at_their_own_peak():
    game = field(step=4)
    jailed = [
        (game.idles(2).position.cycle.step, game.at(*JAILED_FOE).imprisoned, game.at(*JAILED_FRIEND).imprisoned)
        for _ in range(7)
    ]
    assert jailed == [(5, True, True), *((step, False, True) for step in (6, 5, 4, 3, 2)), (1, False, False)]


def test_a_jump_to_a_peak_frees_them_too():
    game = cast(field(step=6, heading=-1), SHIFT_TIME)
    assert (game.at(*JAILED_FRIEND).imprisoned, game.at(*JAILED_FOE).imprisoned) == (False, True)


def test_a_jump_reaches_the_other_peak_also_at_the_end_of_a_round():
    assert cast(field(step=6, heading=-1, turns=1), SHIFT_TIME).position.cycle == Cycle(1, 1)


def test_nobody_is_imprisoned_who_would_go_free_at_once():
    assert field(step=5, turns=1).refuses(FOE, spell=IMPRISON) is Refusal.WOULD_GO_FREE
    assert cast(field(step=5, turns=0), IMPRISON).at(*FOE).imprisoned
    assert field(step=6, heading=-1).refuses(FOE, spell=IMPRISON) is Refusal.WOULD_GO_FREE
    assert cast(field(step=1), IMPRISON).at(*FOE).imprisoned


def test_imprisoning_the_last_foe_wins():
    assert Played({}).does((8, 8), spell=IMPRISON).verdict == (LIGHT, "no_move")
    assert Played({FOE: "goblin"}).does((8, 8), spell=IMPRISON).verdict is None
