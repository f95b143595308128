"""Who can be struck or shot, and who is the likeliest to be meant."""

from collections.abc import Iterator
from operator import attrgetter

from battlecry.battle.components import FINE, MILLI, Fighter
from battlecry.battle.formulas import distance, nearest_first
from battlecry.battle.ground import FIRE, WALLS, WATER
from battlecry.battle.state import State
from battlecry.content.effects import Harm, Heal, Lay
from battlecry.content.races import Element
from battlecry.content.tables import Shot, Spell
from battlecry.core.geometry import UNIT, Point

_SHOT_BARRIERS = {None: WALLS, "water": WALLS | WATER, "fire": WALLS | FIRE}
_HEALTH = attrgetter("life.milli")
_THREATENED_PX = 130
_LAST_RESORT = 1000 * FINE


def shot_barrier(shot: Shot) -> int:
    return _SHOT_BARRIERS[shot.not_across]


def in_reach(battle: State, striker: Fighter, victim: Fighter) -> bool:
    return distance(striker, victim) < striker.stats.reach and battle.ground.blow_reaches(
        striker.body.pixel, victim.body.pixel
    )


def has_way(battle: State, fighter: Fighter, goal: Point) -> bool:
    here, routes = fighter.body.pixel, battle.routes[fighter.powers.barred]
    end = routes.cell_seen_from(goal)
    if end is None:
        return battle.ground.can_walk(here, goal, fighter.powers.barred)
    return routes.region[routes.joined_cell(here)] == routes.region[end]


def blow_target(battle: State, striker: Fighter) -> Fighter | None:
    """Whom a blow would fall on now: the one intended, or else the likeliest in reach."""
    intended = battle.fighters.get(striker.intent.target)
    if intended and intended.who.party != striker.who.party and in_reach(battle, striker, intended):
        return intended
    return most_in_view(striker, [enemy for enemy in battle.enemies(striker) if in_reach(battle, striker, enemy)])


def most_in_view(fighter: Fighter, others: list[Fighter]) -> Fighter | None:
    """The nearest, where one behind counts as twice as far as one ahead, and the unhurtable come last."""
    facing_x, facing_y = fighter.body.facing

    def remoteness(other: Fighter) -> int:
        ahead = ((other.body.x - fighter.body.x) * facing_x + (other.body.y - fighter.body.y) * facing_y) // UNIT
        return 3 * distance(fighter, other) - ahead + _LAST_RESORT * other.stats.modifiers.invulnerable

    return min(others, key=remoteness, default=None)


def is_immune(victim: Fighter, shot: Shot) -> bool:
    if shot.aim == "enemy" and victim.stats.modifiers.invulnerable:
        return True
    return isinstance(shot, Spell) and shot.element is Element.FIRE and Element.FIRE in victim.who.race.elements


def resists_morph(battle: State, victim: Fighter) -> bool:
    return victim.who.boss or [survivor.id for survivor in battle.survivors(victim.who.party)] == [victim.id]


def aimable(battle: State, shooter: Fighter, shot: Shot) -> list[Fighter]:
    return battle.friends(shooter) if shot.aim == "friend" else battle.enemies(shooter)


def has_clear_shot(battle: State, shooter: Fighter, shot: Shot, target: Fighter) -> bool:
    return target is shooter or (
        distance(shooter, target) <= shot.range_px * FINE
        and battle.ground.is_clear(shooter.body.pixel, target.body.pixel, shot_barrier(shot))
    )


def best_target(battle: State, shooter: Fighter, shot: Shot, in_mind: int) -> Fighter | None:
    """One in clear line on whom the shot would not be wasted: the neediest friend, or the enemy in mind."""
    for target in _by_preference(battle, shooter, shot, in_mind):
        if _would_tell(battle, shot, target) and has_clear_shot(battle, shooter, shot, target):
            return target
    return None


def _by_preference(battle: State, shooter: Fighter, shot: Shot, in_mind: int) -> Iterator[Fighter]:
    if shot.aim == "friend":
        yield from sorted(sorted(battle.friends(shooter), key=_HEALTH), key=lambda friend: friend.who.creator > 0)
        return
    meant = battle.fighters.get(in_mind)
    if meant and meant.who.party != shooter.who.party:
        yield meant
    yield from nearest_first(shooter, battle.enemies(shooter))


def likeliest_target(battle: State, shooter: Fighter, shot: Shot) -> Fighter | None:
    """Whom the aiming line first points at."""
    if best := best_target(battle, shooter, shot, shooter.instinct.enemy):
        return best
    others = aimable(battle, shooter, shot)
    in_line = [other for other in others if has_clear_shot(battle, shooter, shot, other)]
    if shot.aim == "friend":
        return min(in_line, key=lambda friend: (friend.who.creator > 0, friend.life.milli, distance(shooter, friend)))
    return most_in_view(shooter, in_line or others)


def _would_tell(battle: State, shot: Shot, target: Fighter) -> bool:
    if is_immune(target, shot):
        return False
    missing = (target.life.most_milli - target.life.milli) // MILLI
    for effect in shot.effects:
        match effect:
            case Harm():
                return True
            case Heal() if not target.who.creator and missing >= (55 if effect.full else effect.points):
                return True
            case Lay() if effect.status not in target.statuses.laid and _deserves(battle, shot, effect, target):
                return True
    return False


def _deserves(battle: State, shot: Shot, effect: Lay, target: Fighter) -> bool:
    """Statuses are for those who are in the fight."""
    if target.who.creator or target.stats.shape:
        return False
    if shot.aim == "friend":
        return any(distance(target, enemy) < _THREATENED_PX * FINE for enemy in battle.enemies(target))
    is_morph = battle.catalogue.statuses[effect.status].shape is not None
    return not target.life.dying and not (is_morph and resists_morph(battle, target))
