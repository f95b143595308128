"""All that one side can say to the other. Each is a MessagePack array: its tag, and then its fields."""

from itertools import product
from typing import Annotated, Literal

import msgspec
from msgspec import Meta

from battlecry.core.command import Command
from battlecry.net.trouble import Kind, TroubleError

PROTOCOL = 1
MOST_BYTES = 4096
"""Of one message."""
EVIDENCE_BYTES = 4000
"""Of one part."""
COUNTS = 2**32
"""Every number is below it, a seed too."""

COMMANDS = tuple(map(Command._make, product((0, 1, -1), (0, 1, -1), *[(False, True)] * 4)))
"""A Command travels as its place here."""

Mode = Literal["arena", "board"]
Seat = Literal[1, 2]
"""The host has the first."""
LevelRefusal = Literal["no_level", "other_level"]
Word = Annotated[str, Meta(max_length=255, pattern=r"\A[^\x00-\x1f\x7f-\x9f]*\Z")]
Count = Annotated[int, Meta(ge=0, lt=COUNTS)]
Words = Annotated[tuple[Word, ...], Meta(max_length=16)]


class Message(msgspec.Struct, array_like=True, forbid_unknown_fields=True):
    pass


class Greeting(Message, tag=0):
    """Each side's first. It is the same in every protocol, so that any two can say how they differ."""

    name: Literal["battlecry"]
    protocol: Count
    version: Word


class Entry(Message, tag=1):
    """The guest asks to be let in."""

    code: Word
    data: Annotated[dict[Word, Word], Meta(max_length=32)]
    """A hash for each file."""
    token: Annotated[bytes, Meta(min_length=16, max_length=16)]
    """The guest's secret, by which it is known when it comes back."""
    received: Count | None
    """When it comes back: how many messages of the game it has had."""


class Welcome(Message, tag=2):
    mode: Mode
    received: Count


class Bye(Message, tag=3):
    reason: Kind
    files: Words = ()


class Ping(Message, tag=4):
    number: Count
    received: Count


class Pong(Message, tag=5):
    number: Count


class Evidence(Message, tag=6):
    part: Annotated[bytes, Meta(max_length=EVIDENCE_BYTES)]
    last: bool


class OfGame(Message):
    """These arrive once and in order, however often the connection drops."""


class Check(OfGame, tag=7):
    tick: Count
    hash: Word


class Press(OfGame, tag=8):
    seat: Seat
    tick: Count
    command: Annotated[int, Meta(ge=0, lt=len(COMMANDS))]


class Party(OfGame, tag=9):
    races: Words
    ready: bool


class Offer(OfGame, tag=10):
    """The host names a battle."""

    level: Word
    level_hash: Word
    seed: Count
    parties: tuple[Words, Words]


class Answer(OfGame, tag=11):
    refusal: LevelRefusal | None


class Opening(OfGame, tag=12):
    """The host begins a game on the board."""

    seed: Count
    look: Word


class Turn(OfGame, tag=13):
    squares: Annotated[tuple[Count, ...], Meta(max_length=2)]
    spell: Word
    kind: Word


class Wish(OfGame, tag=14):
    """Each side makes one after a match."""

    anew: bool
    """Not a mere rematch."""


_ENCODER = msgspec.msgpack.Encoder()
_DECODER = msgspec.msgpack.Decoder(
    Greeting
    | Entry
    | Welcome
    | Bye
    | Ping
    | Pong
    | Evidence
    | Check
    | Press
    | Party
    | Offer
    | Answer
    | Opening
    | Turn
    | Wish
)


def framed(message: Message) -> bytes:
    """With its length before it, in two bytes."""
    body = _ENCODER.encode(message)
    return len(body).to_bytes(2) + body


def decoded(body: bytes) -> Message:
    try:
        message: Message = _DECODER.decode(body)
    except (msgspec.DecodeError, ValueError):
        raise TroubleError("garbage") from None
    return message
