"""Waiting for the other side where there is no window to keep alive."""

from collections.abc import Callable, Iterator
from typing import TypeVar

from battlecry.core.command import Command
from battlecry.net.handshake import Line
from battlecry.net.link import Link
from battlecry.net.lockstep import Lockstep, Stepped
from battlecry.net.network import Network
from battlecry.net.trouble import TroubleError
from battlecry.net.wishes import Wishes

T = TypeVar("T")

COMPUTER_DELAY_TICKS = 6
"""It is fixed, so that a seed gives the same match on any line, however often that is cut."""
_NAP_SECONDS = 0.02


def connected(network: Network, line: Line) -> Link:
    while (arrival := line.arrival(None, wanted=True)) is None:
        network.sleep(_NAP_SECONDS)
    return Link(network, line, arrival)


def until(link: Link, ready: Callable[[], T | None]) -> T:
    """Raises the link's ending if that comes first."""
    link.pump()
    while not (found := ready()):
        if link.closed and link.ending:
            raise link.ending
        link.wait(_NAP_SECONDS)
        link.pump()
    return found


def fight(link: Link, battle: Stepped, own: Callable[[], Command], step: Callable[[list[Command]], object]) -> None:
    lockstep = Lockstep(link, battle, COMPUTER_DELAY_TICKS)
    while not battle.result:
        step(until(link, lambda: lockstep.commands(own)))
    until(link, lockstep.agreed)


def rounds(link: Link, seeds: range) -> Iterator[tuple[int, bool]]:
    """A seed for each match, and whether it is more than a rematch. They end early if the other side leaves."""
    yield seeds[0], True
    for seed in seeds[1:]:
        wishes = Wishes(link)
        wishes.make(anew=link.hosts)
        try:
            until(link, wishes.granted)
        except TroubleError as trouble:
            if trouble.kind == "left":
                return
            raise
        yield seed, wishes.anew
