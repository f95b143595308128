"""The host's end of the handshake. It lets one friend in, as often as the connection drops, and nobody else."""

import hmac
from collections.abc import Callable
from dataclasses import dataclass

from battlecry.core.errors import InputError
from battlecry.net.address import Address, new_code, plain_code
from battlecry.net.handshake import GREETING, Arrival, Data, check_greeting
from battlecry.net.messages import Bye, Entry, Mode, Seat, Welcome
from battlecry.net.network import Network
from battlecry.net.trouble import CUTS, TroubleError
from battlecry.net.wire import Wire

GUESS_SECONDS = 1
"""After a wrong code, no other is looked at for so long."""
MOST_CALLERS = 16


@dataclass(eq=False)
class _Caller:
    wire: Wire
    greeted: bool = False
    entry: Entry | None = None


class Door:
    seat: Seat = 1

    def __init__(self, network: Network, place: Address, mode: Mode, data: Data, code: str = "") -> None:
        """Without a code it makes one up, and then asks none of a caller on this machine. Raises a TroubleError."""
        self._network, self.mode, self._data = network, mode, data
        self._listener = network.listen(*place)
        self.addresses = self._listener.addresses
        self.code, self._asks_everyone = plain_code(code) or new_code(), bool(plain_code(code))
        self.turned_away: Callable[[Address, TroubleError], object] = lambda caller, why: None
        self._callers: list[_Caller] = []
        self._token: bytes | None = None
        self._judges_at = 0.0

    @property
    def needs_code(self) -> bool:
        return self._asks_everyone or not all(address.is_loopback for address in self.addresses)

    def arrival(self, received: int | None, wanted: bool = True) -> Arrival | None:
        """The friend is let in even when not wanted, since it may be the first to notice a cut."""
        if stream := self._listener.accept():
            self._callers.append(_Caller(Wire(stream, self._network.now)))
            if len(self._callers) > MOST_CALLERS:
                self._turn_away(self._callers[0], TroubleError("busy"))
        for caller in list(self._callers):
            try:
                if (entry := self._entry_of(caller)) and self._admits(caller, entry, wanted):
                    self._callers.remove(caller)
                    self._token = entry.token
                    caller.wire.send(Welcome(self.mode, received or 0))
                    return Arrival(caller.wire, self.mode, entry.received or 0)
            except TroubleError as trouble:
                self._turn_away(caller, trouble)
        return None

    def close(self) -> None:
        self._listener.close()
        while self._callers:
            self._callers.pop().wire.close()

    def _entry_of(self, caller: _Caller) -> Entry | None:
        while caller.entry is None and (message := caller.wire.receive()):
            if not caller.greeted:
                caller.greeted = True
                caller.wire.send(GREETING)
                check_greeting(message)
            elif isinstance(message, Entry):
                caller.entry = message
            else:
                raise TroubleError("out_of_turn")
        return caller.entry

    def _admits(self, caller: _Caller, entry: Entry, wanted: bool) -> bool:
        if self._token is not None and hmac.compare_digest(entry.token, self._token):
            return True
        if entry.received is not None:
            raise TroubleError("lost")
        if self._token is not None:
            raise TroubleError("awaited" if wanted else "busy")
        if self._asks_everyone or not caller.wire.stream.peer.is_loopback:
            if self._network.now() < self._judges_at:
                return False
            if not hmac.compare_digest(plain_code(entry.code).encode(), self.code.encode()):
                self._judges_at = self._network.now() + GUESS_SECONDS
                raise TroubleError("code")
        if files := [name for name, own in self._data.items() if entry.data.get(name) != own]:
            raise TroubleError("data", files=", ".join(files))
        return True

    def _turn_away(self, caller: _Caller, trouble: TroubleError) -> None:
        self._callers.remove(caller)
        files = tuple(str(trouble.values["files"]).split(", ")) if trouble.kind == "data" else ()
        caller.wire.close(None if trouble.kind in CUTS else Bye(trouble.kind, files))
        self.turned_away(caller.wire.stream.peer, trouble)


def turned_away_error(caller: Address, why: TroubleError) -> InputError:
    """For the host's terminal."""
    return InputError(f"a caller at {caller.host} was turned away: {why.problem}", why.mend)
