"""A bad line between two games on this machine: `python -m tools.relay HOSTS_PORT [--port N] [--ping MS]`.

The guest joins the relay, which passes everything on to the host, late. Enter cuts the line, and mends it again.
It listens and connects on 127.0.0.1 only.
"""

import argparse
import queue
import random
import socket
import sys
import threading
import time
from contextlib import suppress

LOOPBACK = "127.0.0.1"


class Relay:
    def __init__(self, hosts_port: int, ping_ms: float = 0, jitter_ms: float = 0, seed: int = 0, port: int = 0) -> None:
        """Each way takes half the ping, and up to the whole jitter more or less."""
        self._hosts_port, self._chance = hosts_port, random.Random(seed)
        self._one_way, self._jitter = ping_ms / 2000, jitter_ms / 1000
        self._server = socket.create_server((LOOPBACK, port))
        self.port: int = self._server.getsockname()[1]
        self.passed = [0, 0]
        """Bytes to the host, and from it."""
        self.packets = [0, 0]
        self.connections = 0
        self.down = False
        """Meanwhile it hangs up on every caller."""
        self.cuts_at: list[int] = []
        """It cuts the line, perhaps in the middle of a message, when so many bytes have gone to the host."""
        self._sockets: list[socket.socket] = []
        threading.Thread(target=self._serve, daemon=True).start()

    def __enter__(self) -> "Relay":
        return self

    def __exit__(self, *_: object) -> None:
        self._sockets.append(self._server)
        self.cut()

    def cut(self) -> None:
        """What is on its way is lost."""
        sockets, self._sockets = self._sockets, []
        for each in sockets:
            with suppress(OSError):
                each.shutdown(socket.SHUT_RDWR)
            each.close()

    def _serve(self) -> None:
        with suppress(OSError):
            while True:
                guest = self._server.accept()[0]
                try:
                    if self.down:
                        raise ConnectionRefusedError
                    self._join(guest, socket.create_connection((LOOPBACK, self._hosts_port)))
                except OSError:
                    guest.close()

    def _join(self, guest: socket.socket, host: socket.socket) -> None:
        self.connections += 1
        self._sockets += guest, host
        for way, (source, sink) in enumerate(((guest, host), (host, guest))):
            sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            under_way: queue.SimpleQueue[tuple[float, bytes]] = queue.SimpleQueue()
            threading.Thread(target=self._take, args=(source, under_way), daemon=True).start()
            threading.Thread(target=self._deliver, args=(way, under_way, sink), daemon=True).start()

    def _take(self, source: socket.socket, under_way: "queue.SimpleQueue[tuple[float, bytes]]") -> None:
        with suppress(OSError):
            while data := source.recv(65536):
                late = self._one_way + self._chance.uniform(-self._jitter, self._jitter)
                under_way.put((time.perf_counter() + late, data))
        under_way.put((0, b""))

    def _deliver(self, way: int, under_way: "queue.SimpleQueue[tuple[float, bytes]]", sink: socket.socket) -> None:
        with suppress(OSError):
            while (next_one := under_way.get())[1]:
                due, data = next_one
                time.sleep(max(due - time.perf_counter(), 0))
                if way == 0 and self.cuts_at and self.passed[0] + len(data) > self.cuts_at[0]:
                    sink.sendall(data[: max(self.cuts_at.pop(0) - self.passed[0], 0)])
                    self.cut()
                    return
                self.passed[way] += len(data)
                self.packets[way] += 1
                sink.sendall(data)
            sink.shutdown(socket.SHUT_WR)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m tools.relay", description=__doc__)
    parser.add_argument("hosts_port", type=int)
    parser.add_argument("--port", type=int, default=0, help="for the guest; any that is free, unless given")
    parser.add_argument("--ping", type=float, default=100, help="the round trip, in milliseconds")
    parser.add_argument("--jitter", type=float, default=20, help="each way, in milliseconds")
    args = parser.parse_args()
    with Relay(args.hosts_port, args.ping, args.jitter, port=args.port) as relay:
        print(f"battlecry join {LOOPBACK}:{relay.port}", flush=True)
        for _ in sys.stdin:
            relay.down = not relay.down
            relay.cut()
            print("cut" if relay.down else "mended", flush=True)
