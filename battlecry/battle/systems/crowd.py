"""The arena's audience."""

from battlecry.battle.components import Fighter, Plan
from battlecry.battle.effects.health import hurt
from battlecry.battle.events import Booed, Cause
from battlecry.battle.formulas import distance
from battlecry.battle.state import State
from battlecry.battle.systems.items import throw
from battlecry.content.tables import Bonus, Weapon
from battlecry.content.terrain import FLOOR, WIDTH, Terrain
from battlecry.core.geometry import Point, length

_GLANCE_TICKS = 30
_TRIES = 3
_ASIDE_PX = 220
_CORNER_PX = 100


def throw_items(battle: State) -> None:
    """One item in each period, so that the field is neither bare for long nor littered."""
    if not battle.setup.rules.crowd or battle.tick % battle.tuning.crowd.throw_ticks:
        return
    kinds: list[Bonus | Weapon] = [*battle.catalogue.bonuses.values(), *battle.catalogue.weapons.values()]
    weights = [(kind.key, kind.weight) for kind in kinds if kind.weight]
    if not weights:
        return
    # The best of a few throws lands near enough to the fight to be tempting.
    x, y = battle.chance.choice(list(battle.fighters.values())).body.pixel
    throws = [battle.chance.choice(battle.open_spots) for _ in range(_TRIES)]
    spot = min(throws, key=lambda spot: length(spot[0] - x, spot[1] - y))
    throw_from_the_crowd(battle, battle.chance.weighted(weights), spot)


def throw_from_the_crowd(battle: State, key: str, spot: Point) -> None:
    """A spectator stands up at the near edge of the field, if possible on dry land, and winds up."""
    near = [x for x in range(_CORNER_PX, WIDTH - _CORNER_PX + 1, 20) if abs(x - spot[0]) <= _ASIDE_PX]
    dry = [x for x in near if all(battle.ground.at((x + dx, FLOOR - 8)) < Terrain.WATER for dx in (-36, 0, 36))]
    x = battle.chance.choice(dry or near)
    throw(battle, key, (x, FLOOR), spot, battle.tuning.crowd.windup_ticks)


def punish_running(battle: State) -> None:
    """A party's idle time grows while nobody in it seeks the fight, and any attack wipes it out."""
    if not battle.setup.rules.crowd or battle.tick % _GLANCE_TICKS:
        return
    tuning = battle.tuning.crowd
    for number, party in battle.parties.items():
        if not _keeps_away(battle, number):
            continue
        before = party.idle_ticks - tuning.boo_ticks
        party.idle_ticks += _GLANCE_TICKS
        overdue = before + _GLANCE_TICKS
        if before < 0 <= overdue:
            battle.history.append(Booed(battle.tick, number))
        elif overdue > 0 and overdue // tuning.pelt_ticks > before // tuning.pelt_ticks:
            party.pelts += 1
            for fighter in battle.survivors(number):
                hurt(battle, fighter, party.pelts * tuning.pelt_harm_milli, Cause.CROWD)


def _keeps_away(battle: State, party: int) -> bool:
    """A party is not to blame if it has no way to any enemy, unless it had one from its spawn."""
    survivors, spawn = battle.survivors(party), battle.setup.level.start_of(party)
    if any(_closes_in(battle, fighter) for fighter in survivors):
        return False
    for fighter in survivors:
        routes = battle.routes[fighter.powers.barred]
        starts = fighter.body.pixel, routes.posts[routes.joined_cell((spawn.x, spawn.y))]
        if any(routes.waypoint(start, enemy.body.pixel) for start in starts for enemy in battle.survivors(3 - party)):
            return True
    return False


def _closes_in(battle: State, fighter: Fighter) -> bool:
    body = fighter.body
    if not fighter.instinct.held:
        return fighter.instinct.plan is Plan.ATTACK
    enemy = min(battle.enemies(fighter), key=lambda enemy: distance(fighter, enemy)).body
    return (enemy.x - body.x) * body.velocity[0] + (enemy.y - body.y) * body.velocity[1] > 0
