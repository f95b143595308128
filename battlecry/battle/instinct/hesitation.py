"""The pause after each action, which a player need not make."""

from battlecry.battle.components import READY, Fighter
from battlecry.battle.formulas import changed
from battlecry.battle.setup import PARTY_SIZE
from battlecry.battle.state import State


def is_resolved(battle: State, fighter: Fighter) -> bool:
    """Whether it would begin a blow or a shot now. If it is too soon, it will think again in time."""
    action = fighter.action
    resolved_at = action.ends_at + _hesitation_ticks(battle, fighter) if action.completed else 0
    if battle.tick < resolved_at:
        fighter.instinct.think_at = min(fighter.instinct.think_at, resolved_at)
    return battle.tick >= resolved_at and action.phase is READY


def _hesitation_ticks(battle: State, fighter: Fighter) -> int:
    """Less in a small party: a player is most of it, and it should be about as strong without one."""
    tuning, stats = battle.tuning.instinct, fighter.stats
    size = min(len(battle.parties[fighter.who.party].members), PARTY_SIZE)
    ticks = tuning.hesitation_ticks.at(stats.attributes.agility) * tuning.hesitation_percent[size - 1] // 100
    return changed(ticks, stats.modifiers.recovery_percent)
