"""What the game asks of a network. None of it ever blocks, but for `wait`."""

from typing import Protocol

from battlecry.net.address import Address


class Stream(Protocol):
    peer: Address

    def send(self, data: bytes) -> int:
        """How much of it was taken."""

    def receive(self, most: int) -> bytes | None:
        """Empty if nothing has come, and None once nothing more can."""

    def wait(self, seconds: float) -> None:
        """Until something has come."""

    def close(self, last_words: bytes = b"") -> None: ...


class Listener(Protocol):
    addresses: list[Address]
    """By which it can be reached, the likeliest first."""

    def accept(self) -> Stream | None: ...

    def close(self) -> None: ...


class Dialling(Protocol):
    def answer(self) -> Stream | None:
        """None while it rings. Raises a TroubleError."""

    def close(self) -> None: ...


class Network(Protocol):
    def now(self) -> float:
        """In seconds."""

    def sleep(self, seconds: float) -> None: ...

    def listen(self, bind: str, port: int) -> Listener:
        """With an empty `bind`, on every address. Raises a TroubleError."""

    def dial(self, address: Address) -> Dialling: ...
