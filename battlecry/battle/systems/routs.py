"""What keeps a fight from being endless: enemies who run away, and enemies who are driven out."""

from battlecry.battle.components import Lull, LullRow
from battlecry.battle.events import BlowStruck, Hurt
from battlecry.battle.formulas import distance
from battlecry.battle.state import State
from battlecry.battle.systems.fates import put_to_flight
from battlecry.battle.systems.leaps import leap
from battlecry.battle.targets import has_way

_GLANCE_TICKS = 30


def rout(battle: State) -> None:
    rules = battle.setup.rules
    if not rules.routs or not battle.has_survivor(1):
        return
    if _is_leaderless(battle) or (rules.limit_ticks is not None and battle.tick >= rules.limit_ticks):
        for fighter in battle.survivors(2):
            put_to_flight(battle, fighter)
    elif not battle.tick % _GLANCE_TICKS:
        for row in battle.world.query(LullRow).values():
            _drive_out(battle, row.lull)


def _is_leaderless(battle: State) -> bool:
    bosses = [battle.everyone[who].life for who in battle.parties[2].members if battle.everyone[who].who.boss]
    return bool(bosses) and all(life.dying or life.dead for life in bosses)


def _drive_out(battle: State, lull: Lull) -> None:
    heroes, foes, tuning = battle.survivors(1), battle.survivors(2), battle.tuning.story
    if any(isinstance(event, BlowStruck | Hurt) for event in battle.history[lull.events_seen :]):
        lull.lively_at = battle.tick
    lull.events_seen = len(battle.history)
    hurtable = [foe for foe in foes if not foe.stats.modifiers.invulnerable]
    if any(has_way(battle, hero, foe.body.pixel) for hero in heroes for foe in hurtable):
        lull.reachable_at = battle.tick
    if battle.tick - lull.reachable_at < tuning.out_of_reach_ticks and battle.tick - lull.lively_at < tuning.lull_ticks:
        return
    lull.reachable_at = lull.lively_at = battle.tick
    for foe in foes:
        leap(battle, foe, min(heroes, key=lambda hero: distance(hero, foe)).body.pixel)
