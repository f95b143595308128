"""`battlecry join`."""

import sys
from argparse import Namespace
from contextlib import closing
from typing import TYPE_CHECKING

from battlecry.cli.parsing import Commands
from battlecry.cli.remote import Side, add_shared, users_keeper
from battlecry.cli.remote_autoplay import autoplay
from battlecry.core.errors import UsageError
from battlecry.modes.remote_data import data_for
from battlecry.net.address import USUAL_PORT, Address, parse_address
from battlecry.net.call import Call
from battlecry.net.habits import Habits
from battlecry.net.link import Link
from battlecry.net.sockets import Sockets
from battlecry.net.trouble import TroubleError
from battlecry.net.unattended import connected

if TYPE_CHECKING:
    from battlecry.front.network.visit import Visit

PATIENCE_SECONDS = 3
"""A script may start both sides at once."""


def add_to(commands: Commands) -> None:
    about = "Join a friend who hosts. You have party 2, or Dark."
    parser = commands.add_parser("join", help="join a friend over the network", description=about)
    forms = f"IPv4, IPv6 or a name; the port is {USUAL_PORT} unless given, as in [::1]:5000 (default: the last one)"
    parser.add_argument("address", metavar="ADDRESS[:PORT]", nargs="?", help=forms)
    add_shared(parser, "the join code on the host's screen")
    parser.set_defaults(run=run)


def run(args: Namespace) -> None:
    address, side = _address(args.address), Side.of(args)
    if args.autoplay:
        with closing(Call(Sockets(), address, data_for(side.kit), side.code)) as call:
            autoplay(side, _answered(call), None, sys.maxsize)
        return

    def join(visit: "Visit") -> None:
        visit.remember(address=address.short)
        visit.code = side.code
        visit.join()

    side.open_window(Call.seat, None, join)


def _address(typed: str | None) -> Address:
    if typed is None and not (typed := Habits.kept_by(users_keeper()).address):
        raise UsageError("there is no address to join", "give the one on the host's screen")
    try:
        return parse_address(typed)
    except TroubleError as trouble:
        raise UsageError(trouble.problem, trouble.mend) from None


def _answered(call: Call) -> Link:
    network = Sockets()
    deadline = network.now() + PATIENCE_SECONDS
    while True:
        try:
            return connected(network, call)
        except TroubleError as trouble:
            if trouble.kind != "refused" or network.now() > deadline:
                raise
