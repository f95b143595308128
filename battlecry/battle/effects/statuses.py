"""Laying statuses on a fighter, and lifting them."""

from battlecry.battle.components import NEVER, Fighter, Laid
from battlecry.battle.events import Cause, Resisted, StatusBegan, StatusEnded
from battlecry.battle.state import State
from battlecry.battle.stats import refresh_stats
from battlecry.battle.targets import resists_morph
from battlecry.content.effects import Lay


def lay(battle: State, fighter: Fighter, effect: Lay, source: Fighter, cause: Cause) -> None:
    """The same status twice lasts longer, and is no stronger."""
    status = battle.catalogue.statuses[effect.status]
    caster_is_gone = status.ends_with_caster and source.life.dead
    if caster_is_gone or (status.shape and resists_morph(battle, fighter)):
        battle.history.append(Resisted(battle.tick, fighter.id))
        return
    ends_at = battle.tick + effect.ticks if effect.ticks else NEVER
    if earlier := fighter.statuses.laid.get(status.key):
        earlier.ends_at = max(earlier.ends_at, ends_at)
        if source.id not in earlier.sources:
            earlier.sources.append(source.id)
        return
    fighter.statuses.laid[status.key] = Laid(status, ends_at, [source.id], cause)
    refresh_stats(battle.tuning, fighter)
    battle.history.append(StatusBegan(battle.tick, fighter.id, status.key))


def lift(battle: State, fighter: Fighter, key: str) -> None:
    if fighter.statuses.laid.pop(key, None):
        refresh_stats(battle.tuning, fighter)
        battle.history.append(StatusEnded(battle.tick, fighter.id, key))
