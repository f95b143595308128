"""Attributes as they stand now: always computed afresh, never added to and later subtracted from."""

from battlecry.battle import formulas
from battlecry.battle.components import FINE, Fighter
from battlecry.content.races import HIGHEST, LOWEST, Attributes
from battlecry.content.tuning import Tuning
from battlecry.core.command import TICKS_PER_SECOND

_CRAWL = 6
"""In fine units a tick. Any slower, and a walker would look stuck."""


def trait_holds(fighter: Fighter) -> bool:
    below = fighter.who.trait.below_health
    return not below or fighter.life.health < below


def refresh_stats(tuning: Tuning, fighter: Fighter) -> None:
    stats, base = fighter.stats, fighter.who.base
    stats.trait_holds = trait_holds(fighter)
    modifiers = fighter.who.modifiers
    if stats.trait_holds:
        modifiers += fighter.who.trait.modifiers
    stats.shape = None
    for laid in fighter.statuses.laid.values():
        modifiers += laid.status.modifiers
        stats.shape = laid.status.shape or stats.shape
    wanted = (
        base.agility + modifiers.agility,
        base.strength + modifiers.strength,
        base.magic + modifiers.magic if base.magic else 0,
    )
    divisor = 2 if fighter.life.dying else 1
    now = Attributes(
        *(min(max(value, low), high) // divisor for value, low, high in zip(wanted, LOWEST, HIGHEST, strict=True))
    )
    stats.attributes, stats.modifiers = now, modifiers
    speed = tuning.body.px_per_second.at(now.agility) * FINE // TICKS_PER_SECOND
    slowed = formulas.changed(speed, modifiers.speed_percent)
    stats.speed = max(slowed, min(speed, _CRAWL)) if modifiers.speed_percent > -100 else 0
    stats.reach = formulas.reach(tuning, modifiers.reach_px)
    stats.healing_milli = formulas.changed(tuning.body.healing_milli.at(now.strength), modifiers.healing_percent)
