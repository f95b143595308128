"""Who sits down at the start, and the guest who comes and goes."""

from dataclasses import replace

from battlecry.battle.components import NEVER, Laid
from battlecry.battle.events import Cause, Joined, Left, StatusBegan
from battlecry.battle.state import Seat, State
from battlecry.battle.stats import refresh_stats
from battlecry.battle.systems import switching
from battlecry.content.effects import Modifiers
from battlecry.core.command import LEAVE

SHARED = "shared"
"""The status of a party that a guest has joined."""


def take_seats(battle: State) -> None:
    rules = battle.setup.rules
    for who, member in battle.entered_as.items():
        if 0 < member.player <= len(battle.seats):
            switching.take(battle, battle.seats[member.player - 1], battle.fighters[who])
    for seat in battle.seats:
        if not seat.held and rules.guest and seat is battle.seats[-1]:
            battle.absent.append(seat.player)
        elif not seat.held:
            switching.take_nearest_free(battle, seat, battle.side(seat.party)[0])
    if rules.shared:
        _share(battle, 1)


def admit_guest(battle: State) -> None:
    if not battle.setup.rules.guest:
        return
    seat = battle.seats[-1]
    if battle.absent and seat.command.attack:
        _join(battle, seat)
    elif not battle.absent and seat.command == LEAVE:
        _leave(battle, seat)


def _join(battle: State, seat: Seat) -> None:
    """With several to choose from, the marker is out at once."""
    free = switching.free_characters(battle, seat)
    if not free:
        return
    battle.absent.clear()
    battle.history.append(Joined(battle.tick, seat.player))
    switching.take(battle, seat, max(free, key=lambda fighter: fighter.life.milli))
    if len(free) > 1:
        seat.marker, seat.repeat_at = seat.held, 0
    if not battle.shared:
        _share(battle, seat.party)


def _leave(battle: State, seat: Seat) -> None:
    former = battle.fighters.get(seat.held)
    switching.let_go(battle, seat)
    battle.absent.append(seat.player)
    battle.history.append(Left(battle.tick, seat.player))
    for other in battle.seats[:-1]:
        if former and not other.held:
            switching.take_nearest_free(battle, other, former)


def _share(battle: State, party: int) -> None:
    """As a status, so that spells and swimming stay. The guard makes up for some of the loss."""
    battle.shared = True
    tuning, members = battle.tuning.story, battle.parties[party].members
    guard = -tuning.guard_percent[min(len(members), len(tuning.guard_percent)) - 1]
    for fighter in (battle.fighters[who] for who in members if who in battle.fighters):
        agility, strength, magic = (
            (value * tuning.shared_class_percent + 50) // 100 - value for value in fighter.who.base
        )
        modifiers = Modifiers(agility, strength, magic, blow_harm_percent=guard, shot_harm_percent=guard)
        status = replace(battle.catalogue.statuses[SHARED], modifiers=modifiers)
        fighter.statuses.laid[SHARED] = Laid(status, NEVER, [fighter.id], Cause.TRAIT)
        refresh_stats(battle.tuning, fighter)
        battle.history.append(StatusBegan(battle.tick, fighter.id, SHARED))
