"""What holds in every game, and how the computer plays."""

from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from battlecry.content.skills import Skill
from battlecry.core.chance import Chance
from battlecry.modes.board.computer import decided, think
from battlecry.modes.board.computer.thumb import at_random
from battlecry.modes.board.rules.actions import Action, legal_actions
from battlecry.modes.board.rules.game import Game, Standing
from battlecry.modes.board.rules.position import Spell, opening
from battlecry.modes.board.rules.squares import LIGHT, SIDES, SQUARES, place_of
from battlecry.modes.board.rules.turns import Outcome
from tests.board.boards import BOOK, CENTRE, KIT, POINTS, action, creature, position
from tools import odds

SEARCHERS = Skill.MEDIUM, Skill.HARD
LONGEST_GAME = (2 * 18 + 2 + 2 * len(Spell) + 1) * BOOK.board.quiet_turns


def armies(it):
    return Counter([*((creature.side, creature.kind) for creature in it.creatures.values()), *it.lost])


def random_game(seed, first=LIGHT):
    """After each turn. Duels end in any way that a battle could."""
    game, chance = Game(BOOK, Standing(opening(BOOK, seed, first))), Chance(seed)
    while not game.verdict:
        assert game.play(at_random(BOOK, game.position, chance)) is None
        if game.clash:
            left = chance.between(1, 200)
            game.settle(Outcome(*chance.choice([(left, 0), (0, left), (0, 0)])))
        yield game


@settings(max_examples=30)
@given(st.integers(0, 10**9), st.sampled_from(SIDES))
def test_random_legal_games_keep_the_invariants_and_end(seed, first):
    mustered = armies(opening(BOOK, seed))
    for turns, game in enumerate(random_game(seed, first), 1):
        now = game.position
        assert armies(now) == mustered  # so nobody was put on top of another, or is in two places
        assert set(now.creatures) <= set(SQUARES)
        assert len(set(now.cast)) == len(now.cast)
        assert all(0 < it.health <= BOOK.kind[it.kind].health for it in now.creatures.values())
        assert (now.turns, now.to_move == first, 1 <= now.cycle.step <= 6) == (turns, turns % 2 == 0, True)
        assert turns <= LONGEST_GAME


@settings(max_examples=12)
@given(st.integers(0, 10**9), st.integers(1, 40))
def test_exactly_the_listed_turns_are_legal(seed, turns):
    game = next((it for it in random_game(seed) if it.position.turns == turns or it.verdict), None)
    legal, chance = set() if game.verdict else set(legal_actions(BOOK, game.position)), Chance(seed)
    taken = list(game.position.creatures)
    for _ in range(300):
        spell = chance.choice([None, *Spell])
        picked = tuple(
            chance.choice(taken) if chance.percent(60) else chance.between(-1, 81) for _ in range(chance.below(3))
        )
        tried = Action(picked, spell, chance.choice(list(BOOK.kind)) * (spell is Spell.REVIVE))
        assert (game.refusal(tried) is None) == (tried in legal)


def choice(skill, placed, **more):
    return decided(think(KIT, position(placed, **more), skill))


def all_but(*spells):
    return {"cast": tuple((side, spell) for side in SIDES for spell in Spell if spell not in spells)}


@pytest.mark.parametrize("skill", Skill)
def test_the_computer_follows_its_seed(skill):
    def openings():
        return [decided(think(KIT, opening(BOOK, seed), skill)) for seed in range(4)]

    assert openings() == openings()
    assert len(set(openings())) > 1


@pytest.mark.parametrize("skill", Skill)
def test_the_computer_takes_a_win(skill):
    assert (
        choice(skill, dict.fromkeys((*POINTS[:2], *POINTS[3:], (2, 4)), "knight")).squares[1:] == action(CENTRE).squares
    )


@pytest.mark.parametrize("skill", SEARCHERS)
def test_a_searcher_keeps_the_foe_from_the_last_power_point(skill):
    placed = dict.fromkeys((*POINTS[:2], *POINTS[3:], (6, 4)), "troll") | {
        (2, 4): "giant",
        (1, 1): creature("goblin", 1),
    }
    assert place_of(choice(skill, placed, **all_but()).squares[1]) in POINTS


@pytest.mark.parametrize("skill", SEARCHERS)
def test_a_searcher_picks_the_duel_with_the_better_odds(skill):
    placed = {(7, 7): "elf", (7, 8): "manticore", (6, 7): "manticore"}
    assert choice(skill, placed, **all_but()) == action((7, 7), (7, 8))  # a light square, where the other is dark


@pytest.mark.parametrize("skill", SEARCHERS)
def test_a_searcher_casts_a_spell_when_it_pays_and_keeps_it_when_it_does_not(skill):
    def spell_of(placed, spell, **more):
        guards = dict.fromkeys(POINTS[:2], "knight") | dict.fromkeys(POINTS[2:], "troll")
        return choice(skill, guards | placed, **all_but(spell), **more).spell

    assert spell_of({(1, 7): creature("mistdrake", 5)}, Spell.HEAL) is Spell.HEAL
    assert spell_of({(1, 7): creature("knight", 50)}, Spell.HEAL) is None
    assert spell_of({}, Spell.REVIVE, lost=((LIGHT, "mistdrake"),)) is Spell.REVIVE
    assert spell_of({}, Spell.REVIVE, lost=((LIGHT, "knight"),)) is None
    assert spell_of({(8, 8): None, (7, 8): creature("sorceress", 20)}, Spell.SUMMON) is Spell.SUMMON


@pytest.mark.parametrize("skill", SEARCHERS)
def test_a_searcher_imprisons_the_last_foe(skill):
    assert choice(skill, {}) == action((8, 8), spell=Spell.IMPRISON)


@pytest.mark.parametrize("skill", Skill)
def test_a_walled_in_mage_still_finds_its_spell(skill):
    jailed = {(x, y): creature("knight", imprisoned=True) for x in range(4) for y in range(4) if x or y}
    assert choice(skill, jailed, **all_but(Spell.SHIFT_TIME)) == action(spell=Spell.SHIFT_TIME)


def test_the_hard_computer_pauses_often_and_its_work_is_bounded():
    middle = next(game.position for game in random_game(3) if game.position.turns == 12)
    assert 100 < sum(1 for _ in think(KIT, middle, Skill.HARD)) < 1500


def test_every_pair_has_measured_odds_which_grow_with_health():
    assert all(foe in KIT.odds.rate[kind] for kind, foe in odds.pairs(BOOK))
    percents = [KIT.odds.prospect("goblin", health, "knight", 60).percent for health in range(1, 400, 10)]
    assert (percents == sorted(percents), percents[0], percents[-1]) == (True, 0, 100)


@pytest.mark.parametrize("pair", [("knight", "goblin"), ("unicorn", "vampire")])
def test_the_shipped_odds_are_those_of_todays_duels(pair):
    assert odds.rate_of(odds.samples(odds.DUELS, pair)) == KIT.odds.rate_of(*pair)
    assert KIT.odds.rate_of(*pair[::-1]) == 10_000 // KIT.odds.rate_of(*pair)
