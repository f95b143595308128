"""The one way to be hurt, and the one way to be healed."""

from battlecry.battle.components import Fighter
from battlecry.battle.events import Cause, Healed, Hurt
from battlecry.battle.formulas import with_might
from battlecry.battle.instinct.feelings import resent
from battlecry.battle.state import State


def hurt(battle: State, victim: Fighter, milli: int, cause: Cause, dealer: Fighter | None = None) -> None:
    """Deal harm, weighed by both mights. What it leads to is settled at the end of the tick."""
    if victim.stats.modifiers.invulnerable:
        return
    by = dealer.id if dealer else 0
    if lost := drain(victim, with_might(milli, dealer, victim), cause, by):
        battle.history.append(Hurt(battle.tick, victim.id, by, lost, cause))
        if dealer:
            resent(battle, victim, dealer, lost)


def drain(victim: Fighter, milli: int, cause: Cause, by: int = 0) -> int:
    """Take health with no regard to might or protection, and return how much there was to take."""
    life = victim.life
    lost = min(milli, life.milli)
    if lost:
        life.milli -= lost
        life.last_cause, life.last_foe = cause, by
    return lost


def heal(battle: State, patient: Fighter, milli: int, healer: Fighter) -> None:
    life = patient.life
    gained = min(milli, life.most_milli - life.milli)
    if life.milli and gained > 0:
        life.milli += gained
        battle.history.append(Healed(battle.tick, patient.id, healer.id, gained))
