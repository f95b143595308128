"""The tie to the friend. It outlasts its connections: what one of them lost, the next sends again."""

from collections import deque
from collections.abc import Callable
from typing import TypeVar

from battlecry.core.command import Command
from battlecry.net.audit import Audit
from battlecry.net.handshake import Arrival, Line
from battlecry.net.messages import Bye, Check, Evidence, Message, OfGame, Ping, Pong, Seat
from battlecry.net.network import Network
from battlecry.net.pulse import Pulse
from battlecry.net.trouble import CUTS, TroubleError
from battlecry.net.wire import Wire

Wanted = TypeVar("Wanted", bound=OfGame)

RESUME_SECONDS = 30
EVIDENCE_SECONDS = 3

_MOST_WAITING = 1000
_MOST_AT_ONCE = 300
_STANDSTILL_SECONDS = 0.1


class Link:
    def __init__(self, network: Network, line: Line, arrival: Arrival) -> None:
        self.network, self._line, self.mode = network, line, arrival.mode
        self.seat: Seat = line.seat
        self.other_seat: Seat = 2 if line.seat == 1 else 1
        self.pulse, self.audit = Pulse(), Audit()
        self.cut: TroubleError | None = None
        """Why there is no connection just now."""
        self.tell_cut: Callable[[TroubleError], object] = lambda why: None
        self.ending: TroubleError | None = None
        self.closed = False
        """As soon as it has an ending; but after a desync, only when the evidence has been exchanged."""
        self._wire: Wire | None = arrival.wire
        self._inbox: deque[OfGame] = deque()
        self._unconfirmed: deque[OfGame] = deque()
        self._sent = self._received = 0
        self._pumped_at = self._gives_up_at = network.now()

    @property
    def hosts(self) -> bool:
        return self.seat == 1

    @property
    def broken(self) -> bool:
        """It has ended, and not just by someone's leaving, so what has come over it is not to be acted on."""
        return self.ending is not None and self.ending.kind != "left"

    @property
    def seconds_left(self) -> float:
        """In which a cut can be resumed."""
        return max(self._gives_up_at - self.network.now(), 0)

    def by_seat(self, own: Command, theirs: Command) -> list[Command]:
        return [own, theirs] if self.hosts else [theirs, own]

    def pump(self) -> None:
        """Call it often. It never blocks, and never raises."""
        if self.closed:
            return
        now = self.network.now()
        if now - self._pumped_at > _STANDSTILL_SECONDS:
            self.pulse.forget_unanswered()
        self._pumped_at = now
        try:
            if arrival := self._line.arrival(self._received, wanted=self._wire is None):
                self._resume(arrival)
            if self._wire:
                self._exchange(self._wire, now)
        except TroubleError as trouble:
            if trouble.kind in CUTS and not self.ending:
                self._lose_wire(trouble)
            else:
                self.end(trouble)
        if self.ending and (self.audit.their_evidence is not None or not self.seconds_left):
            self.end(self.ending)
        elif self.cut and not self.seconds_left:
            self.end(TroubleError("lost"))

    def wait(self, seconds: float) -> None:
        """For those without a window: until there may be news."""
        (self._wire.stream.wait if self._wire else self.network.sleep)(seconds)

    def send(self, message: OfGame) -> None:
        if self.ending:
            return
        self._unconfirmed.append(message)
        self._sent += 1
        if self._wire:
            self._wire.allow_an_answer()
            self._wire.send(message)

    def has(self, kind: type[OfGame]) -> bool:
        """Whether the next message is of that kind."""
        return bool(self._inbox) and isinstance(self._inbox[0], kind)

    def has_anywhere(self, kind: type[OfGame]) -> bool:
        return any(isinstance(message, kind) for message in self._inbox)

    def take(self, kind: type[Wanted]) -> Wanted | None:
        """The next message, which has to be of that kind."""
        if not self._inbox:
            return None
        if isinstance(message := self._inbox.popleft(), kind):
            return message
        self.end(TroubleError("out_of_turn"))
        return None

    def vouch(self, tick: int, state: str) -> None:
        if not self.ending:
            self.send(self.audit.vouch(tick, state))
            self._compare()

    def leave(self) -> None:
        self.end(TroubleError("left"))

    def end(self, trouble: TroubleError) -> None:
        """The first reason stands. What the other side said before it left can still be taken."""
        if trouble.kind != "left":
            self._inbox.clear()
        if self._wire:
            self._wire.close(Bye(trouble.kind))
        self._line.close()
        self.ending, self.closed, self._wire, self.cut = self.ending or trouble, True, None, None

    def _exchange(self, wire: Wire, now: float) -> None:
        if number := self.pulse.due(now):
            wire.send(Ping(number, self._received))
        wire.flush()
        for _ in range(_MOST_AT_ONCE):
            if self.closed or (message := wire.receive()) is None:
                return
            self._hear(wire, message)

    def _hear(self, wire: Wire, message: Message) -> None:
        match message:
            case Ping():
                self._confirm(message.received)
                wire.send(Pong(message.number))
            case Pong():
                self.pulse.answered(message.number, self.network.now())
            case Bye():
                raise TroubleError("left" if message.reason == "left" else "accused")
            case Evidence():
                self.audit.collect(message)
            case OfGame() if self.ending:
                pass
            case Check():
                self._received += 1
                self.audit.hear(message)
                self._compare()
            case OfGame() if len(self._inbox) < _MOST_WAITING:
                self._received += 1
                self._inbox.append(message)
            case _:
                raise TroubleError("flood" if isinstance(message, OfGame) else "out_of_turn")

    def _confirm(self, received: int) -> None:
        if not self._sent - len(self._unconfirmed) <= received <= self._sent:
            raise TroubleError("out_of_turn")
        while len(self._unconfirmed) > self._sent - received:
            self._unconfirmed.popleft()

    def _compare(self) -> None:
        try:
            self.audit.compare()
        except TroubleError as trouble:
            if trouble.kind != "desync" or self._wire is None:
                self.end(trouble)
                return
            self.ending, self._gives_up_at = trouble, self.network.now() + EVIDENCE_SECONDS
            self._inbox.clear()
            for evidence in self.audit.to_send():
                self._wire.send(evidence)

    def _lose_wire(self, why: TroubleError) -> None:
        if self._wire:
            self._wire.close()
        self._wire, self.cut, self._gives_up_at = None, why, self.network.now() + RESUME_SECONDS
        self.tell_cut(why)

    def _resume(self, arrival: Arrival) -> None:
        if self._wire:
            self._wire.close()
        self._wire, self.cut = arrival.wire, None
        self.pulse.forget_unanswered()
        self._confirm(arrival.received)
        for message in self._unconfirmed:
            arrival.wire.send(message)
