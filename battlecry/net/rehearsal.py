"""A network that exists only in memory, with a clock that is moved by hand. Screenshots open no port with it."""

from collections import deque

from battlecry.net.address import Address
from battlecry.net.trouble import TroubleError

HOST, GUEST = "192.168.1.7", "192.168.1.8"
_IPV6 = "fd00::7"
"""Only to be shown."""


class Rehearsal:
    def __init__(self, one_way_seconds: float = 0) -> None:
        self.one_way_seconds = one_way_seconds
        self.streams: list[_Stream] = []
        self.listeners: dict[Address, _Listener] = {}
        self._now = 0.0

    def now(self) -> float:
        return self._now

    def sleep(self, seconds: float) -> None:
        self._now += seconds

    def listen(self, bind: str, port: int) -> "_Listener":
        address = Address(bind or HOST, port)
        if address in self.listeners:
            raise TroubleError("port_taken", port=port)
        self.listeners[address] = _Listener(self, address)
        return self.listeners[address]

    def dial(self, address: Address) -> "_Dialling":
        if address not in self.listeners:
            return _Dialling(address, None)
        near, far = _Stream(self, address), _Stream(self, address if address.is_loopback else Address(GUEST))
        near.other, far.other = far, near
        self.streams += near, far
        self.listeners[address].callers.append(far)
        return _Dialling(address, near)


class _Stream:
    def __init__(self, network: Rehearsal, peer: Address) -> None:
        self._network, self.peer, self.other = network, peer, self
        self.coming: deque[tuple[float, bytes | None]] = deque()
        """Each with the time at which it arrives. None is the end."""

    def send(self, data: bytes) -> int:
        if data:
            self.other.coming.append((self._network.now() + self._network.one_way_seconds, data))
        return len(data)

    def receive(self, most: int) -> bytes | None:
        come = b""
        while self.coming and self.coming[0][0] <= self._network.now() and len(come) < most:
            if (data := self.coming[0][1]) is None:
                return come or None
            come += data
            self.coming.popleft()
        return come

    def wait(self, seconds: float) -> None:
        self._network.sleep(seconds)

    def close(self, last_words: bytes = b"") -> None:
        self.send(last_words)
        self.other.coming.append((self._network.now() + self._network.one_way_seconds, None))


class _Listener:
    def __init__(self, network: Rehearsal, address: Address) -> None:
        self._network, self.addresses = network, [address, Address(_IPV6, address.port)][: 1 + (address.host == HOST)]
        self.callers: deque[_Stream] = deque()

    def accept(self) -> _Stream | None:
        return self.callers.popleft() if self.callers else None

    def close(self) -> None:
        if self._network.listeners.get(self.addresses[0]) is self:
            del self._network.listeners[self.addresses[0]]


class _Dialling:
    def __init__(self, address: Address, stream: _Stream | None) -> None:
        self._address, self._stream = address, stream

    def answer(self) -> _Stream:
        if self._stream is None:
            raise TroubleError("refused", address=self._address)
        return self._stream

    def close(self) -> None:
        if self._stream:
            self._stream.close()
