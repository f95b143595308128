"""A battle between two processes through a relay, with a round trip of 100 ms and 20 ms of jitter each way."""

import socket
from concurrent.futures import ThreadPoolExecutor

from battlecry.core.command import TICKS_PER_SECOND
from tools.benchmark.children import ask
from tools.benchmark.findings import Findings, Ratio
from tools.relay import LOOPBACK, Relay

_PING_MS, _JITTER_MS = 100, 20
_SECONDS = 60
_HEADER_BYTES = 52
"""Of IPv4 and TCP with timestamps, for each packet."""


def measure(seed: int, share: float) -> Findings:
    with socket.create_server((LOOPBACK, 0)) as spare:
        port = spare.getsockname()[1]
    with Relay(port, _PING_MS, _JITTER_MS, seed) as relay, ThreadPoolExecutor() as pool:
        places = ("host", port), ("join", relay.port)
        sides = list(pool.map(lambda place: ask("one_side", *place, seed, _SECONDS * share), places))
    seconds = max(side["seconds"] for side in sides)
    pace = min(side["ticks"] / side["seconds"] for side in sides)
    waiting = max(1 - side["ticks"] / side["frames"] for side in sides)
    delays = [delay for side in sides for delay in side["delays"]]
    # All that passed, the handshake and the picks too, is laid on the battle's time.
    own, with_headers = sum(relay.passed) / seconds, (sum(relay.passed) + _HEADER_BYTES * sum(relay.packets)) / seconds
    figures: dict[str, float | str] = {
        "battle, s": seconds,
        "ping as shown, ms": max(side["ping_ms"] for side in sides),
        "input delay, ticks": f"{min(delays)} to {max(delays)}",
        "ticks a second, on the slower side": f"{pace:.2f}",
        "frames that waited, on the worse side, %": 100 * waiting,
        "both ways together, kB/s": own / 1000,
        "with the packets' headers, kB/s": with_headers / 1000,
    }
    ratios = [
        Ratio("ticks a second over 60", pace / TICKS_PER_SECOND, 0.99, at_least=True),
        Ratio("frames that waited over one in a hundred", 100 * waiting, 1),
        Ratio("traffic with headers over 10 kB a second", with_headers / 10_000, 1),
    ]
    return Findings(ratios, figures)
