"""What both ends of a handshake share: who they are, and what they compare."""

from collections.abc import Mapping
from typing import NamedTuple, Protocol

from battlecry import __version__
from battlecry.content.catalogue import Catalogue
from battlecry.content.level import Level
from battlecry.core.digest import digest
from battlecry.net.messages import PROTOCOL, Greeting, Message, Mode, Seat
from battlecry.net.trouble import TroubleError
from battlecry.net.wire import Wire

Data = Mapping[str, str]
"""A hash for each file that the rules are read from."""

GREETING = Greeting("battlecry", PROTOCOL, __version__)


class Arrival(NamedTuple):
    """A connection whose handshake has gone well."""

    wire: Wire
    mode: Mode
    received: int
    """How many messages of the game the other side has had."""


class Line(Protocol):
    """Where connections to the friend come from: the first, and another whenever one drops."""

    seat: Seat

    def arrival(self, received: int | None, wanted: bool) -> Arrival | None:
        """`received` is None until the first has come. Raises a TroubleError if there can be no other."""

    def close(self) -> None: ...


def check_greeting(message: Message) -> None:
    if not isinstance(message, Greeting):
        raise TroubleError("garbage")
    if message.protocol != GREETING.protocol:
        raise TroubleError("protocol", theirs=message.protocol, ours=GREETING.protocol)
    if message.version != GREETING.version:
        raise TroubleError("version", theirs=message.version, ours=GREETING.version)


def data_of(catalogue: Catalogue) -> dict[str, str]:
    """Of what was read, so that comments and line ends do not count. Each side may have its own computer.toml."""
    it = catalogue
    read = {
        "char.txt": (it.races, it.created_races),
        "spells.toml": (it.spells, it.feats, it.creations),
        "items.toml": (it.bonuses, it.weapons),
        "traits.toml": (it.traits, it.tempers),
        "statuses.toml": it.statuses,
        "tuning.toml": it.tuning,
    }
    return {f"data/{name}": digest(contents) for name, contents in read.items()}


def level_hash(level: Level) -> str:
    """Of what counts in a battle between picked parties."""
    return digest([level.terrain.hex(), [(it.party, it.x, it.y, it.race) for it in level.spawns]])
