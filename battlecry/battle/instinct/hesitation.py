"""The pause after each action, which a player need not make."""

from battlecry.battle.components import READY, Fighter
from battlecry.battle.formulas import changed
from battlecry.battle.state import State


def is_resolved(battle: State, fighter: Fighter) -> bool:
    """Whether it would begin a blow or a shot now. If it is too soon, it will think again in time."""
    action, stats = fighter.action, fighter.stats
    ticks = battle.tuning.instinct.hesitation_ticks.at(stats.attributes.agility)
    resolved_at = action.ends_at + changed(ticks, stats.modifiers.recovery_percent) if action.completed else 0
    if battle.tick < resolved_at:
        fighter.instinct.think_at = min(fighter.instinct.think_at, resolved_at)
    return battle.tick >= resolved_at and action.phase is READY
