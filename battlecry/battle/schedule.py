"""Every system, in the order in which they run in a tick."""

from collections.abc import Callable

from battlecry.battle.instinct.feelings import drift_feelings
from battlecry.battle.instinct.thinking import follow_instinct
from battlecry.battle.state import State
from battlecry.battle.systems.actions import act
from battlecry.battle.systems.arms import fly_bolts, land_arms
from battlecry.battle.systems.crowd import punish_running, throw_items
from battlecry.battle.systems.cues import follow_cues
from battlecry.battle.systems.ending import judge
from battlecry.battle.systems.fates import settle_fates
from battlecry.battle.systems.guests import admit_guest
from battlecry.battle.systems.items import take_items
from battlecry.battle.systems.jostling import jostle
from battlecry.battle.systems.missiles import land_missiles
from battlecry.battle.systems.movement import walk
from battlecry.battle.systems.rocks import hinder
from battlecry.battle.systems.routs import rout
from battlecry.battle.systems.seats import obey_players
from battlecry.battle.systems.upkeep import drain_all, heal_and_wear, rouse_traits, run_statuses

SYSTEMS: tuple[Callable[[State], None], ...] = (
    # Decide
    obey_players,
    admit_guest,
    follow_instinct,
    # Do
    act,
    land_missiles,
    land_arms,
    fly_bolts,
    walk,
    jostle,
    hinder,
    take_items,
    # Let time pass
    heal_and_wear,
    drain_all,
    run_statuses,
    rouse_traits,
    drift_feelings,
    throw_items,
    punish_running,
    # Draw the consequences. Nobody falls before this, so two blows in one tick both count.
    settle_fates,
    follow_cues,
    rout,
    judge,
)
