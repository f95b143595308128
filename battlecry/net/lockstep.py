"""One battle on two machines. Each sends its Command for a tick a little ahead, and steps only when it has both."""

from collections import deque
from collections.abc import Callable
from typing import Protocol

from battlecry.core.command import NO_COMMAND, TICKS_PER_SECOND, Command
from battlecry.net.link import Link
from battlecry.net.messages import COMMANDS, Press
from battlecry.net.pulse import MOST_DELAY_TICKS
from battlecry.net.trouble import TroubleError

CHECK_TICKS = TICKS_PER_SECOND
STALL_SECONDS = 30

_PLACES = {command: place for place, command in enumerate(COMMANDS)}
_MOST_AHEAD_TICKS = 2 * MOST_DELAY_TICKS + 2


class Stepped(Protocol):
    @property
    def tick(self) -> int: ...

    @property
    def result(self) -> object: ...

    def spelled(self) -> str: ...


class Lockstep:
    def __init__(self, link: Link, battle: Stepped, delay_ticks: int | None = None) -> None:
        """Unless it is given, the delay follows the round trip."""
        self._link, self._battle, self._fixed_delay = link, battle, delay_ticks
        self._own: deque[Command] = deque()
        self._theirs: deque[Command] = deque()
        """Each for the ticks to come."""
        self._last = NO_COMMAND
        self._read_for = self._vouched_for = -1
        self._moved_at = link.network.now()
        self._vouch()
        for _ in range(self.delay_ticks):
            self._send(NO_COMMAND)

    @property
    def delay_ticks(self) -> int:
        return self._link.pulse.delay_ticks if self._fixed_delay is None else self._fixed_delay

    def agreed(self) -> bool:
        """Whether the other side has come to the same state. Ask before the first tick, and at the end."""
        if self._battle.result:
            self._vouch()
            while self._link.has(Press):  # for ticks that never came
                self._link.take(Press)
        return self._note(self._link.audit.agreed)

    def commands(self, own: Callable[[], Command]) -> list[Command] | None:
        """By seat, for a step that has to follow; or None while it must wait. `own` is read once for each tick."""
        link, tick = self._link, self._battle.tick
        awaited = link.audit.awaited_tick
        # The other side also vouches when its battle has ended, and then sends no more.
        if tick % CHECK_TICKS == 0 or (awaited is not None and awaited <= tick):
            self._vouch()
        if self._read_for < tick:
            self._read_for = tick
            self._offer(own())
        while press := link.take(Press):
            self._hear(press)
        if not self._note(bool(self._theirs) and not link.broken):
            return None
        return link.by_seat(self._own.popleft(), self._theirs.popleft())

    def _offer(self, command: Command) -> None:
        """The delay grows by repeating a Command and shrinks by leaving out a repeat, so no press is lost."""
        if command != self._last:
            self._send(command)
        while len(self._own) <= self.delay_ticks:
            self._send(command)

    def _send(self, command: Command) -> None:
        self._own.append(command)
        self._last = command
        self._link.send(Press(self._link.seat, self._battle.tick + len(self._own), _PLACES[command]))

    def _hear(self, press: Press) -> None:
        if press.seat != self._link.other_seat:
            self._link.end(TroubleError("trespass"))
        elif press.tick != self._battle.tick + len(self._theirs) + 1 or len(self._theirs) >= _MOST_AHEAD_TICKS:
            self._link.end(TroubleError("out_of_turn"))
        else:
            self._theirs.append(COMMANDS[press.command])

    def _vouch(self) -> None:
        if self._vouched_for < self._battle.tick:
            self._vouched_for = self._battle.tick
            self._link.vouch(self._battle.tick, self._battle.spelled())

    def _note(self, moves: bool) -> bool:
        """A cut has a time limit of its own."""
        now = self._link.network.now()
        if moves or self._link.cut:
            self._moved_at = now
        elif now - self._moved_at > STALL_SECONDS and not self._link.ending:
            self._link.end(TroubleError("stalled"))
        return moves
