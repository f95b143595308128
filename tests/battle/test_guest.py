"""A second player who comes and goes."""

from battlecry.battle import events
from battlecry.battle.engine import Battle
from battlecry.battle.setup import Rules, Setup
from battlecry.core.command import LEAVE, NO_COMMAND, Command
from tests.scenario import CATALOGUE, TUNING, level, member

ATTACK = Command(attack=True)


def battle_of(heroes, **attributes):
    party = tuple(member((100 + 50 * index, 200), **attributes) for index in range(heroes))
    return Battle(Setup(CATALOGUE, level(), (party, (member((600, 400)),)), 1, (1, 1), Rules(guest=True)))


def guest(battle, *commands):
    for command in commands:
        battle.step([NO_COMMAND, command])
        battle.step([NO_COMMAND, NO_COMMAND])
    return battle


def party_class(battle):
    return sum(sum(hero.stats.attributes) for hero in battle.side(1)) / (10 * len(battle.side(1)))


def test_only_attack_joins():
    battle = guest(battle_of(2), Command(dx=1, magic=True, character=True, cry=True), LEAVE)
    assert (battle.seats[1].held, party_class(battle)) == (0, 10)
    assert guest(battle, ATTACK).seats[1].held == battle.side(1)[1].id


def test_the_guest_picks_any_character_but_player_1s():
    taken = {guest(battle_of(4), ATTACK, *[Command(dx=1)] * steps, ATTACK).seats[1].held for steps in range(5)}
    assert taken == {2, 3, 4}


def test_party_class_drops_to_75_percent_once_and_stays_there():
    battle = battle_of(2, agility=60, strength=40, magic=20)
    assert [party_class(guest(battle, command)) for command in (NO_COMMAND, ATTACK, LEAVE, ATTACK)] == [12, 9, 9, 9]


def test_the_party_keeps_its_spells_and_its_swimming():
    battle = battle_of(2, magic=72, elements="water")
    before = [(hero.powers.spells, hero.powers.barred) for hero in battle.side(1)]
    assert [(hero.powers.spells, hero.powers.barred) for hero in guest(battle, ATTACK).side(1)] == before


def test_a_larger_party_is_guarded_more():
    guards = [-guest(battle_of(size), ATTACK).side(1)[0].stats.modifiers.blow_harm_percent for size in (2, 6)]
    assert guards == [TUNING.story.guard_percent[1], TUNING.story.guard_percent[5]]


def test_with_nobody_free_nobody_joins_and_nothing_is_lost():
    battle = guest(battle_of(1), ATTACK)
    assert (battle.absent, party_class(battle)) == ([2], 10)


def test_a_guest_who_leaves_hands_over_to_instinct():
    battle = guest(battle_of(2), ATTACK, LEAVE)
    assert not battle.side(1)[1].instinct.held
    assert [type(event) for event in battle.history if isinstance(event, events.Joined | events.Left)] == [
        events.Joined,
        events.Left,
    ]


def test_player_1_takes_over_if_the_guest_leaves_the_last_character():
    battle = guest(battle_of(2), ATTACK)
    battle.side(1)[0].life.milli = 0
    assert guest(battle, NO_COMMAND).seats[0].held == 0
    assert guest(battle, LEAVE).seats[0].held == 2
