"""Comparing the two sides' states as they play, and the evidence when they differ."""

import platform
import zlib
from collections import deque
from typing import NamedTuple

from battlecry import __version__
from battlecry.core.digest import fingerprint
from battlecry.net.messages import EVIDENCE_BYTES, Check, Evidence
from battlecry.net.trouble import TroubleError

_MOST_UNMATCHED = 16
_MOST_PARTS = 100
_MOST_TEXT_BYTES = 4_000_000
_LINE_DEPTH = 4


class _Vouched(NamedTuple):
    check: Check
    state: str


class Audit:
    """Both sides vouch for their state at the same points, so their checks go in pairs."""

    def __init__(self) -> None:
        self._own: deque[_Vouched] = deque()
        self._theirs: deque[Check] = deque()
        self._parts: list[bytes] = []
        self.own_evidence = ""
        self.their_evidence: str | None = None

    @property
    def agreed(self) -> bool:
        """On all that this side has vouched for."""
        return not self._own

    @property
    def awaited_tick(self) -> int | None:
        """Of a check that the other side has made, and this one not yet."""
        return self._theirs[0].tick if self._theirs else None

    def vouch(self, tick: int, state: str) -> Check:
        self._own.append(_Vouched(Check(tick, fingerprint(state)), state))
        return self._own[-1].check

    def hear(self, check: Check) -> None:
        self._theirs.append(check)

    def compare(self) -> None:
        """Raises a TroubleError."""
        while self._own and self._theirs:
            if self._own[0].check != self._theirs[0]:
                self.own_evidence = _evidence(self._own[0])
                raise TroubleError("desync")
            self._own.popleft()
            self._theirs.popleft()
        if max(len(self._own), len(self._theirs)) > _MOST_UNMATCHED:
            raise TroubleError("out_of_turn")

    def to_send(self) -> list[Evidence]:
        packed = zlib.compress(self.own_evidence.encode())[: _MOST_PARTS * EVIDENCE_BYTES]
        starts = range(0, len(packed), EVIDENCE_BYTES)
        return [Evidence(packed[start : start + EVIDENCE_BYTES], start == starts[-1]) for start in starts]

    def collect(self, evidence: Evidence) -> None:
        """Raises a TroubleError."""
        self._parts.append(evidence.part)
        if len(self._parts) > _MOST_PARTS:
            raise TroubleError("flood")
        if evidence.last:
            try:
                text = zlib.decompressobj().decompress(b"".join(self._parts), _MOST_TEXT_BYTES)
            except zlib.error:
                raise TroubleError("garbage") from None
            # It goes into a file that someone may print on a terminal.
            self.their_evidence = bytes(it for it in text if it == 10 or 32 <= it < 127).decode()


def _evidence(vouched: _Vouched) -> str:
    """With a line for each component, so that a diff of the two shows where they part."""
    head = f"Battle Cry {__version__}, Python {platform.python_version()}, {platform.system()} {platform.machine()}"
    letters, depth = [], 0
    for letter in vouched.state:
        letters.append(letter)
        depth += (letter == "(") - (letter == ")")
        if letter == "," and depth <= _LINE_DEPTH:
            letters.append("\n")
    return f"{head}\ntick {vouched.check.tick}, hash {vouched.check.hash}\n{''.join(letters)}\n"
