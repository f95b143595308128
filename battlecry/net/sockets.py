"""The real network: TCP."""

import errno
import ipaddress
import selectors
import socket
import time
from concurrent.futures import Future
from contextlib import suppress
from threading import BoundedSemaphore, Thread

import ifaddr

from battlecry.net.address import Address, plain_host
from battlecry.net.trouble import TroubleError

_RINGING_SECONDS = 5
_LINGERING_SECONDS = 1
_lingering = BoundedSemaphore(8)


class Sockets:
    def now(self) -> float:
        return time.perf_counter()

    def sleep(self, seconds: float) -> None:
        time.sleep(seconds)

    def listen(self, bind: str, port: int) -> "_Listener":
        try:
            return _Listener(_server(bind, port))
        except (OSError, ValueError) as error:
            if isinstance(error, OSError) and error.errno == errno.EADDRINUSE:
                raise TroubleError("port_taken", port=port) from None
            raise TroubleError("cannot_listen", address=Address(bind or "*", port)) from None

    def dial(self, address: Address) -> "_Dialling":
        return _Dialling(address)


class _Stream:
    def __init__(self, connected: socket.socket, peer: Address) -> None:
        self._socket, self.peer = connected, peer
        connected.setblocking(False)
        with suppress(OSError):  # it has been dropped already, as the first read will show
            connected.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)

    def send(self, data: bytes) -> int:
        try:
            return self._socket.send(data)
        except OSError:
            return 0

    def receive(self, most: int) -> bytes | None:
        try:
            return self._socket.recv(most) or None
        except BlockingIOError:
            return b""
        except OSError:
            return None

    def wait(self, seconds: float) -> None:
        with selectors.DefaultSelector() as selector:
            selector.register(self._socket, selectors.EVENT_READ)
            selector.select(seconds)

    def close(self, last_words: bytes = b"") -> None:
        if last_words and _lingering.acquire(blocking=False):
            Thread(target=self._linger, args=(last_words,)).start()
        else:
            self.send(last_words)
            self._socket.close()

    def _linger(self, last_words: bytes) -> None:
        """A socket that is closed with bytes unread resets the connection, and its last words may be lost."""
        deadline = time.monotonic() + _LINGERING_SECONDS
        with suppress(OSError), self._socket as closing:
            closing.settimeout(_LINGERING_SECONDS)
            closing.sendall(last_words)
            closing.shutdown(socket.SHUT_WR)
            while time.monotonic() < deadline and closing.recv(65536):
                pass
        _lingering.release()


class _Listener:
    def __init__(self, server: socket.socket) -> None:
        self._server = server
        server.setblocking(False)
        host, port = server.getsockname()[:2]
        hosts = [host]
        if ipaddress.ip_address(host).is_unspecified:
            both = server.family == socket.AF_INET6 and not server.getsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY)
            hosts = own_hosts((4, 6) if both else (ipaddress.ip_address(host).version,))
        self.addresses = [Address(host, port) for host in hosts]

    def accept(self) -> _Stream | None:
        try:
            connected, (host, port, *_) = self._server.accept()
        except OSError:
            return None
        return _Stream(connected, Address(plain_host(host), port))

    def close(self) -> None:
        self._server.close()


class _Dialling:
    """In a thread, since looking up a name may take seconds."""

    def __init__(self, address: Address) -> None:
        self._outcome: Future[_Stream | TroubleError] = Future()
        Thread(target=lambda: self._outcome.set_result(_connected(address)), daemon=True).start()

    def answer(self) -> _Stream | None:
        outcome = self._outcome.result() if self._outcome.done() else None
        if isinstance(outcome, TroubleError):
            raise outcome
        return outcome

    def close(self) -> None:
        self._outcome.add_done_callback(lambda done: it.close() if isinstance(it := done.result(), _Stream) else None)


def own_hosts(versions: tuple[int, ...]) -> list[str]:
    """IPv4 before IPv6, and a home network's before those of containers and tunnels. Loopback is the last resort."""
    found = (it.ip if isinstance(it.ip, str) else it.ip[0] for card in ifaddr.get_adapters() for it in card.ips)
    usable = [
        number
        for number in map(ipaddress.ip_address, dict.fromkeys(found))
        if number.version in versions and not (number.is_loopback or number.is_link_local)
    ]
    usable.sort(key=lambda it: (it.version, not str(it).startswith("192.168."), str(it).startswith("172.")))
    return [*map(str, usable)] or ["127.0.0.1" if 4 in versions else "::1"]


def _server(bind: str, port: int) -> socket.socket:
    if bind:
        # A name such as localhost has both families, and IPv4 is the one that people type.
        family, _, _, _, place = min(socket.getaddrinfo(bind, port, type=socket.SOCK_STREAM), key=lambda it: it[0])
        return socket.create_server(place, family=family)
    if socket.has_dualstack_ipv6():
        return socket.create_server(("", port), family=socket.AF_INET6, dualstack_ipv6=True)
    return socket.create_server(("", port))


def _connected(address: Address) -> _Stream | TroubleError:
    try:
        return _Stream(socket.create_connection(address, _RINGING_SECONDS, all_errors=True), address)
    except ExceptionGroup as errors:
        return TroubleError("refused" if errors.subgroup(ConnectionRefusedError) else "unreachable", address=address)
    except (OSError, ValueError):
        return TroubleError("unknown_name", address=address.host)
