"""The guest's end of the handshake."""

import secrets

from battlecry.net.address import Address, plain_code
from battlecry.net.handshake import GREETING, Arrival, Data, check_greeting
from battlecry.net.messages import Bye, Entry, Seat, Welcome
from battlecry.net.network import Dialling, Network
from battlecry.net.trouble import TroubleError
from battlecry.net.wire import Wire

_REDIAL_SECONDS = 0.5


class Call:
    seat: Seat = 2

    def __init__(self, network: Network, address: Address, data: Data, code: str = "") -> None:
        self._network, self.address, self._data, self._code = network, address, dict(data), plain_code(code)
        self._token = secrets.token_bytes(16)
        self._dialling: Dialling | None = None
        self._wire: Wire | None = None
        self._greeted = False
        self._dials_at = 0.0

    def arrival(self, received: int | None, wanted: bool = True) -> Arrival | None:
        """The first call is made once. After a cut it calls again and again, until the host says that it is over."""
        if not wanted or self._network.now() < self._dials_at:
            return None
        try:
            return self._go_on(received)
        except TroubleError as trouble:
            self.close()
            self._dials_at = self._network.now() + _REDIAL_SECONDS
            if received is None or trouble.kind == "lost":
                raise
            return None

    def close(self) -> None:
        if self._dialling:
            self._dialling.close()
        if self._wire:
            self._wire.close()
        self._dialling, self._wire, self._greeted = None, None, False

    def _go_on(self, received: int | None) -> Arrival | None:
        if self._wire is None:
            self._dialling = self._dialling or self._network.dial(self.address)
            if (stream := self._dialling.answer()) is None:
                return None
            self._dialling, self._wire = None, Wire(stream, self._network.now)
            self._wire.send(GREETING)
            self._wire.send(Entry(self._code, self._data, self._token, received))
        self._wire.flush()
        while message := self._wire.receive():
            if isinstance(message, Bye):
                raise _refusal(message)
            if not self._greeted:
                check_greeting(message)
                self._greeted = True
            elif isinstance(message, Welcome):
                wire, self._wire, self._greeted = self._wire, None, False
                return Arrival(wire, message.mode, message.received)
            else:
                raise TroubleError("out_of_turn")
        return None


def _refusal(bye: Bye) -> TroubleError:
    if bye.reason == "data":
        return TroubleError("data", files=", ".join(bye.files))
    return TroubleError(bye.reason if bye.reason in ("code", "busy", "awaited", "lost") else "accused")
