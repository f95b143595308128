"""Hate and fear."""

from operator import attrgetter

from battlecry.battle.components import MILLI, Feeling, Fighter
from battlecry.battle.formulas import nearest_first, outclass_percent
from battlecry.battle.state import State
from battlecry.core.command import TICKS_PER_SECOND

_LEAST_AWE_PERCENT, _MOST_AWE_PERCENT = 50, 150
_IS_INVULNERABLE = attrgetter("stats.modifiers.invulnerable")


def acquaint(battle: State, newcomer: Fighter) -> None:
    for enemy in battle.enemies(newcomer):
        newcomer.instinct.feelings[enemy.id] = _first_feeling(battle, newcomer, enemy)
        enemy.instinct.feelings[newcomer.id] = _first_feeling(battle, enemy, newcomer)


def resent(battle: State, victim: Fighter, dealer: Fighter, milli: int) -> None:
    """A wound makes its victim hate and fear the dealer, and the victim's friends hate it."""
    if dealer.id not in victim.instinct.feelings:
        return
    tuning = battle.tuning.instinct
    own, shared, most = milli * tuning.hate_per_point, milli * tuning.friend_hate_per_point, tuning.most_feeling
    for friend in battle.friends(victim):
        temper, feeling = friend.who.temper, friend.instinct.feelings[dealer.id]
        growth = own * temper.hate_percent if friend is victim else shared * temper.friend_percent
        hate = feeling.hate + growth // (100 * MILLI)
        feeling.hate = hate if hate < most else most
    awe = min(max(outclass_percent(dealer, victim), _LEAST_AWE_PERCENT), _MOST_AWE_PERCENT)
    frighten(battle, victim, dealer, milli * tuning.fear_per_point * awe // (100 * MILLI))


def frighten(battle: State, fighter: Fighter, enemy: Fighter, fear: int) -> None:
    feeling = fighter.instinct.feelings.get(enemy.id)
    if feeling and not fighter.who.boss and not is_rallied(battle, fighter):
        # Fear can rise past the cap on hate, or the two would tie there for good.
        most = battle.tuning.instinct.most_feeling * 11 // 10
        feeling.fear = min(feeling.fear + fear * fighter.who.temper.fear_percent // 100, most)


def drift_feelings(battle: State) -> None:
    if battle.tick % TICKS_PER_SECOND:
        return
    tuning = battle.tuning.instinct
    for fighter in battle.fighters.values():
        temper = fighter.who.temper
        hate_step = tuning.drift_per_second * temper.hate_drift_percent // 100
        fear_step = 0 if is_rallied(battle, fighter) else tuning.drift_per_second * temper.fear_drift_percent // 100
        for feeling in fighter.instinct.feelings.values():
            if feeling.hate > tuning.hate:
                feeling.hate = max(feeling.hate - hate_step, tuning.hate)
            if feeling.fear != feeling.resting_fear:
                feeling.fear += min(max(feeling.resting_fear - feeling.fear, -fear_step), fear_step)


def is_rallied(battle: State, fighter: Fighter) -> bool:
    return battle.tick < battle.parties[fighter.who.party].cry_until


def hated(battle: State, fighter: Fighter) -> list[Fighter]:
    """Those whom it hates at least as much as it fears.

    The nearest come first, but the cry's target before all, and those who cannot be hurt last.
    """
    feelings = fighter.instinct.feelings
    enemies = nearest_first(
        fighter, [enemy for enemy in battle.enemies(fighter) if (felt := feelings[enemy.id]).hate >= felt.fear]
    )
    if is_rallied(battle, fighter):
        called = battle.parties[fighter.who.party].cry_target
        enemies.sort(key=lambda enemy: enemy.id != called)
    return sorted(enemies, key=_IS_INVULNERABLE)


def feared(battle: State, fighter: Fighter) -> list[Fighter]:
    feelings = fighter.instinct.feelings
    return [enemy for enemy in battle.enemies(fighter) if feelings[enemy.id].fear > feelings[enemy.id].hate]


def _first_feeling(battle: State, fighter: Fighter, enemy: Fighter) -> Feeling:
    tuning = battle.tuning.instinct
    outclassed = max(outclass_percent(enemy, fighter) - 100, 0)
    resting = tuning.fear + tuning.outclassed_fear * outclassed * fighter.who.temper.fear_percent // 10_000
    return Feeling(tuning.hate, tuning.fear, min(resting, tuning.most_resting_fear))
