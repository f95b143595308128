"""A battle that nobody wins, as in the tutorial and on the way to the king."""

from battlecry.battle.engine import Battle
from battlecry.battle.formulas import distance_px
from battlecry.battle.setup import Rules, Setup
from battlecry.core.command import Command
from tests.scenario import CATALOGUE, SECOND, WALL, duel, level, member, set_health


def test_an_endless_battle_outlasts_a_party():
    fight = duel(rules=Rules(limit_ticks=10, endless=True))
    set_health(fight.b, 0)
    assert fight.run(SECOND).result is None


def test_a_party_alone_follows_its_leader_in_file_and_round_a_wall():
    party = member((400, 200)), member((200, 200)), member((150, 200))
    battle = Battle(Setup(CATALOGUE, level(WALL), (party, ()), 0, (1,), Rules(endless=True)))
    for tick in range(12 * SECOND):
        battle.step([Command(dx=tick < 2 * SECOND)])
    leader, second, third = battle.side(1)
    assert leader.body.pixel[0] > 500
    assert max(distance_px(leader, second), distance_px(second, third)) < 42
    assert [fighter.body.velocity for fighter in (second, third)] == [(0, 0)] * 2
