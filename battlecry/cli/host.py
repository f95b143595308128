"""`battlecry host`."""

import sys
from argparse import Namespace
from contextlib import closing
from typing import TYPE_CHECKING, get_args

from battlecry.battle.muster import require_ground
from battlecry.cli.matches import only_with_autoplay
from battlecry.cli.parsing import LEVEL_HELP, Commands, whole
from battlecry.cli.remote import Side, add_shared
from battlecry.cli.remote_autoplay import autoplay
from battlecry.content.level import Level
from battlecry.content.level_file import find_level, kept_level
from battlecry.core.errors import UsageError, quoted, report, suggest
from battlecry.modes.arena.rules.picks import FIRST_LEVEL
from battlecry.modes.remote_data import data_for
from battlecry.net.address import HIGHEST_PORT, USUAL_PORT, Address
from battlecry.net.door import Door, turned_away_error
from battlecry.net.messages import Mode
from battlecry.net.sockets import Sockets
from battlecry.net.unattended import connected

if TYPE_CHECKING:
    from battlecry.front.network.visit import Visit


def add_to(commands: Commands) -> None:
    about = "Wait for a friend to join over the network. You have party 1, or Light."
    parser = commands.add_parser("host", help="let a friend join you over the network", description=about)
    parser.add_argument(
        "mode", metavar="MODE", nargs="?", type=_mode, default="arena", help="arena (the default) or board"
    )
    parser.add_argument(
        "--bind", metavar="ADDRESS", default="", help="listen only on this one of the machine's addresses"
    )
    ports = f"default {USUAL_PORT}; 0 takes any that is free"
    parser.add_argument("--port", metavar="N", type=whole(0, HIGHEST_PORT), default=USUAL_PORT, help=ports)
    add_shared(parser, "the join code, in place of a random one; it is then asked even of a caller on this machine")
    parser.add_argument("--level", metavar="L", help=f"the arena: {LEVEL_HELP}")
    parser.add_argument("--matches", metavar="N", type=whole(1, 1_000_000), help="how many to autoplay (default 1)")
    parser.set_defaults(run=run)


def run(args: Namespace) -> None:
    only_with_autoplay(args, "matches")
    for flag in ("level", "party"):
        if args.mode == "board" and getattr(args, flag):
            raise UsageError(f"--{flag} is only for the arena", "leave it out")
    side, level, network = Side.of(args), _level(args), Sockets()
    place = Address(args.bind.strip("[]"), args.port)
    with closing(Door(network, place, args.mode, data_for(side.kit, args.mode), side.code)) as door:
        print(_invitation(door), file=sys.stderr if args.json else sys.stdout, flush=True)
        if args.autoplay:
            door.turned_away = lambda caller, why: report(turned_away_error(caller, why))
            autoplay(side, connected(network, door), level, args.matches or 1)
            return

        def await_friend(visit: "Visit") -> None:
            visit.remember(port=args.port or visit.habits.port)
            visit.bind, visit.hosts_code = place.host, side.code
            visit.await_friend(door)

        side.open_window(door.seat, level, await_friend)


def _mode(typed: str) -> str:
    if typed.casefold() not in get_args(Mode):
        raise UsageError(f"there is no mode {quoted(typed)} to host", suggest(typed, get_args(Mode)))
    return typed.casefold()


def _level(args: Namespace) -> Level | None:
    if args.level is None and not (args.autoplay and args.mode == "arena"):
        return None
    level = kept_level(find_level(FIRST_LEVEL if args.level is None else args.level))
    require_ground(level)
    return level


def _invitation(door: Door) -> str:
    first, *others = door.addresses
    command = f"battlecry join {first}" + f" --code {door.code}" * door.needs_code
    return f"Waiting for a friend, who types: {command}" + "".join(f"\n  or, as the address, {it}" for it in others)
