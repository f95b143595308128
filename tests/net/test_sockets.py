"""Real sockets, all on loopback."""

import socket
from contextlib import closing
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from battlecry.net import sockets
from battlecry.net.address import Address
from battlecry.net.call import Call
from battlecry.net.door import Door
from battlecry.net.messages import Wish
from battlecry.net.sockets import Sockets, own_hosts
from battlecry.net.trouble import TroubleError
from battlecry.net.unattended import connected, until
from tests.net.pairs import DATA, knock


@pytest.mark.parametrize(("bind", "name"), [("127.0.0.1", "127.0.0.1"), ("::1", "::1"), ("localhost", "localhost")])
def test_by_ipv4_ipv6_and_name_without_a_code(bind, name):
    network = Sockets()
    try:
        door = Door(network, Address(bind, 0), "arena", DATA)
    except TroubleError:
        if bind != "::1":
            raise
        pytest.skip("this machine has no IPv6")
    host, guest = knock(network, door, Call(network, Address(name, door.addresses[0].port), DATA))
    guest.send(Wish(True))
    guest.leave()
    assert until(host, lambda: host.take(Wish)) == Wish(True)
    with pytest.raises(TroubleError, match="has left"):
        until(host, lambda: None)


def test_a_port_in_use_and_a_refused_connection_are_explained():
    network = Sockets()
    with closing(network.listen("127.0.0.1", 0)) as first:
        address = first.addresses[0]
        with pytest.raises(TroubleError, match=f"port {address.port} is in use; choose another"):
            network.listen(*address)
    with socket.socket() as held:  # so that the port is ours, and nothing listens on it
        held.bind(("127.0.0.1", 0))
        address = Address(*held.getsockname())
        with pytest.raises(TroubleError, match=f"{address} (refused the connection|does not answer); check"):
            connected(network, Call(network, address, DATA))


@pytest.mark.parametrize(
    ("error", "words"),
    [
        (socket.gaierror(-2, ""), 'no machine is called "attic"'),
        (UnicodeError(), 'no machine is called "attic"'),
        (ExceptionGroup("", [TimeoutError()]), "attic:5 does not answer"),
        (ExceptionGroup("", [ConnectionRefusedError(), OSError()]), "attic:5 refused"),
    ],
)
def test_a_call_that_fails_is_explained(monkeypatch, error, words):
    monkeypatch.setattr(socket, "create_connection", Mock(side_effect=error))
    with pytest.raises(TroubleError, match=words):
        connected(Sockets(), Call(Sockets(), Address("attic", 5), DATA))


def test_the_likeliest_address_is_shown_first(monkeypatch):
    ips = "127.0.0.1", ("fe80::1", 0, 2), ("fd00::7", 0, 0), "172.17.0.1", "169.254.3.3", "10.0.0.2", "192.168.1.7"
    cards = [SimpleNamespace(ips=[SimpleNamespace(ip=ip)]) for ip in ips]
    monkeypatch.setattr(sockets.ifaddr, "get_adapters", lambda: cards)
    assert own_hosts((4, 6)) == ["192.168.1.7", "10.0.0.2", "172.17.0.1", "fd00::7"]
    assert own_hosts((6,)) == ["fd00::7"]
    del cards[1:]
    assert own_hosts((4, 6)) == ["127.0.0.1"]
