"""The arithmetic of the rules. Nothing here changes anything."""

from math import isqrt

from battlecry.battle.components import FINE, FINE_BITS, Fighter
from battlecry.content.races import Element, Race
from battlecry.content.tables import Spell
from battlecry.content.terrain import Terrain
from battlecry.content.tuning import Tuning
from battlecry.core.command import TICKS_PER_SECOND

_PROTECTING: dict[int, Element] = {Terrain.FIRE: Element.FIRE, Terrain.WATER: Element.WATER}


def changed(value: int, percent: int) -> int:
    """A value after a modifier such as -25. It stops at 0."""
    return value * max(100 + percent, 0) // 100


def distance(one: Fighter, other: Fighter) -> int:
    """In fine units."""
    dx, dy = one.body.x - other.body.x, one.body.y - other.body.y
    return isqrt(dx * dx + dy * dy)


def distance_px(one: Fighter, other: Fighter) -> int:
    return distance(one, other) >> FINE_BITS


def nearest_first(fighter: Fighter, others: list[Fighter]) -> list[Fighter]:
    """With no call for each of the others, since in a crowd everyone sorts everyone."""
    x, y = fighter.body.x, fighter.body.y
    squares = [(dx := other.body.x - x) * dx + (dy := other.body.y - y) * dy for other in others]
    return [others[index] for index in sorted(range(len(others)), key=squares.__getitem__)]


def reach(tuning: Tuning, extra_px: int) -> int:
    """Centre to centre: a radius each, and a gap too small for a third body."""
    return (4 * tuning.body.radius_px + extra_px) * FINE


def force_percent(tuning: Tuning, held_ticks: int) -> int:
    blow = tuning.blow
    useful = min(held_ticks, blow.full_windup_ticks) - blow.shortest_windup_ticks
    span = max(blow.full_windup_ticks - blow.shortest_windup_ticks, 1)
    return 100 + (blow.full_force_percent - 100) * max(useful, 0) // span


def lucky_percent(tuning: Tuning, striker: Fighter, victim: Fighter, winding: bool) -> int:
    """The chance of a lucky shot on someone who is able to parry."""
    own, other = (tuning.blow.luck_weight.at(fighter.stats.attributes.agility) for fighter in (striker, victim))
    parry = min(max(100 * other // (own + other) - striker.stats.modifiers.luck_percent, 0), 100)
    return 100 - (parry * tuning.blow.winding_parry_percent // 100 if winding else parry)


def blow_milli(tuning: Tuning, striker: Fighter, victim: Fighter, force: int) -> int:
    """Before might."""
    power = tuning.blow.power_percent.at(striker.stats.attributes.strength)
    toughness = tuning.blow.toughness_percent.at(victim.stats.attributes.strength)
    harm = tuning.blow.harm_milli * force * power // (100 * toughness)
    return changed(harm, victim.stats.modifiers.blow_harm_percent)


def fury_percent(tuning: Tuning, tick: int) -> int:
    """How much more blows hurt, this late in a battle."""
    return max(tick - tuning.blow.fury_after_ticks, 0) * tuning.blow.fury_percent_per_minute // (60 * TICKS_PER_SECOND)


def shot_milli(tuning: Tuning, milli: int, victim: Fighter) -> int:
    """What is left of a focused shot's harm, before might."""
    harm = milli * 100 // tuning.shot.toughness_percent.at(victim.stats.attributes.magic)
    return changed(harm, victim.stats.modifiers.shot_harm_percent)


def with_might(milli: int, dealer: Fighter | None, victim: Fighter) -> int:
    return milli * dealer.who.might_percent // victim.who.might_percent if dealer else milli


def terrain_milli(tuning: Tuning, race: Race, base_magic: int, terrain: int) -> int:
    """The harm of a second in fire or water."""
    if _PROTECTING[terrain] not in race.elements:
        return tuning.terrain.harm_milli
    table = tuning.terrain.resisted_permille
    tens, units = divmod(base_magic, 10)
    tenfold = table[tens] * (10 - units) + table[min(tens + 1, 10)] * units
    return tuning.terrain.harm_milli * tenfold // 10_000


def spell_cost(caster: Fighter, spell: Spell) -> int:
    return max(changed(spell.cost, caster.stats.modifiers.cost_percent), 1)


def outclass_percent(enemy: Fighter, fighter: Fighter) -> int:
    """The enemy's class times might, in percent of one's own."""
    theirs, own = (sum(each.who.base) * each.who.might_percent for each in (enemy, fighter))
    return 100 * theirs // own
