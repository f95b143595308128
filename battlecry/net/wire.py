"""One connection: whole messages, within the limits."""

from collections.abc import Callable

from battlecry.net.messages import MOST_BYTES, Message, decoded, framed
from battlecry.net.network import Stream
from battlecry.net.trouble import TroubleError

SILENCE_SECONDS = 5
MESSAGES_A_SECOND = 200
BURST = 1000
"""So many may come at once, as they do after a stall."""

_READ_BYTES = 65536
_MOST_UNSENT_BYTES = 1_000_000


class Wire:
    def __init__(self, stream: Stream, now: Callable[[], float]) -> None:
        self.stream, self._now = stream, now
        self._unread, self._unsent = bytearray(), bytearray()
        self._heard_at = now()
        """Of the last whole message, so that dribbling keeps no connection open."""
        self._allowance: float = BURST
        self._understood = False

    def send(self, message: Message) -> None:
        self._unsent += framed(message)
        self.flush()

    def flush(self) -> None:
        if self._unsent:
            del self._unsent[: self.stream.send(bytes(self._unsent))]

    def allow_an_answer(self) -> None:
        """Two computers play in step as fast as they can, which is no flood."""
        self._allowance += 1

    def receive(self) -> Message | None:
        """The next, if it has come. Raises a TroubleError, after which the wire is of no more use."""
        if len(self._unsent) > _MOST_UNSENT_BYTES:
            raise TroubleError("silent")
        if (body := self._body()) is None:
            if (more := self.stream.receive(_READ_BYTES)) is None:
                raise TroubleError("half" if self._unread else "closed")
            self._unread += more
            body = self._body()
        now = self._now()
        if body is None:
            if now - self._heard_at > SILENCE_SECONDS:
                raise TroubleError("half" if self._unread else "silent")
            return None
        self._allowance = min(self._allowance + (now - self._heard_at) * MESSAGES_A_SECOND, BURST) - 1
        self._heard_at = now
        if self._allowance < 0:
            raise TroubleError("flood")
        message, self._understood = decoded(body), True
        return message

    def close(self, last: Message | None = None) -> None:
        self.stream.close(bytes(self._unsent) + framed(last) if last else b"")

    def _body(self) -> bytes | None:
        if len(self._unread) < 2:
            return None
        if (size := int.from_bytes(self._unread[:2])) > MOST_BYTES:
            raise TroubleError("oversized" if self._understood else "garbage")
        if len(self._unread) < 2 + size:
            return None
        body = bytes(self._unread[2 : 2 + size])
        del self._unread[: 2 + size]
        return body
