"""Two ends of a link in one process, on a network whose clock the test moves."""

from battlecry.net.address import Address
from battlecry.net.call import Call
from battlecry.net.door import Door
from battlecry.net.link import Link
from battlecry.net.rehearsal import HOST, Rehearsal

DATA = {"data/char.txt": "1", "data/spells.toml": "2"}
CODE = "K7MXA"
TICK = 1 / 60


def knock(network, door, call, most=600):
    """Both links. Raises what the guest is told."""
    host = None
    for _ in range(most):
        network.sleep(TICK)
        if host:
            host.pump()
        elif arrival := door.arrival(None):
            host = Link(network, door, arrival)
        if arrival := call.arrival(None):
            return host, Link(network, call, arrival)
    raise AssertionError("the call was never answered")


def cut(network):
    """What is on its way is lost, and nobody answers until the function that it returns is called."""
    for stream in network.streams:
        stream.coming.clear()
        stream.coming.append((0, None))
    listeners, network.listeners = network.listeners, {}
    return lambda: network.listeners.update(listeners)


class Pair:
    def __init__(self, ping_ms=0, mode="arena"):
        self.network = Rehearsal(ping_ms / 2000)
        self.door = Door(self.network, Address(""), mode, DATA, CODE)
        self.links = self.host, self.guest = knock(
            self.network, self.door, Call(self.network, Address(HOST), DATA, CODE)
        )

    def run(self, seconds, *only):
        for _ in range(round(seconds * 60)):
            self.network.sleep(TICK)
            for link in only or self.links:
                link.pump()

    def cut(self, for_long=False):
        self.mend = cut(self.network)
        if not for_long:
            self.mend()

    def to_host(self, data):
        """Past the guest's own checks."""
        self.network.streams[-2].send(data)

    @property
    def endings(self):
        return tuple(link.ending and link.ending.kind for link in self.links)
