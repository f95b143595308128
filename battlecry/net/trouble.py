"""What can go wrong between two machines."""

from typing import Literal

from battlecry.core.errors import InputError

Kind = Literal[
    "address",
    "unknown_name",
    "refused",
    "unreachable",
    "port_taken",
    "cannot_listen",
    "protocol",
    "version",
    "data",
    "code",
    "busy",
    "awaited",
    "no_level",
    "other_level",
    "closed",
    "half",
    "silent",
    "garbage",
    "oversized",
    "flood",
    "out_of_turn",
    "illegal",
    "trespass",
    "stalled",
    "accused",
    "left",
    "lost",
    "desync",
]

CUTS = "closed", "half", "silent"
"""The line may be at fault, and not the game at its other end."""

_SAME_GAME = "make sure that both play an unchanged Battle Cry, and connect again"
_LINE = "check the network, and connect again"
_SAME_VERSION = "install the same version on both machines"
_WORDS: dict[Kind, tuple[str, str]] = {
    "address": ('"{address}" is not an address', "write it like 192.168.1.7, [fd00::7]:26480 or a machine's name"),
    "unknown_name": ('no machine is called "{address}"', "check the spelling, or use the address on the host's screen"),
    "refused": ("{address} refused the connection", "check the address and the port, and that the friend is hosting"),
    "unreachable": ("{address} does not answer", "check the address, and that the host's firewall lets the port in"),
    "port_taken": ("port {port} is in use", "choose another port, or close the program that has it"),
    "cannot_listen": ("this machine cannot listen on {address}", "use an address of its own, and a port above 1023"),
    "protocol": ("the other side speaks protocol version {theirs}, and this one {ours}", _SAME_VERSION),
    "version": ("the other side has Battle Cry {theirs}, and this one {ours}", _SAME_VERSION),
    "data": ("the two games differ in {files}", "share or remove the user folder's copy, and restart the game"),
    "code": ("the join code is wrong or missing", "give the host's code with --code"),
    "busy": ("the host is playing with someone else", "try again when they have finished"),
    "awaited": ("the host is waiting for a game that dropped out", "ask the friend to leave it, and to host again"),
    "no_level": ('only the host has the level "{level}"', "copy it into the guest's user folder, or choose another"),
    "other_level": ('the level "{level}" differs on the two machines', "give both the same one, or choose another"),
    "closed": ("the connection was cut", _LINE),
    "half": ("the other side broke off in the middle of a message", _LINE),
    "silent": ("the other side is silent", _LINE),
    "garbage": ("the other side sent something that is not a message of Battle Cry", _SAME_GAME),
    "oversized": ("the other side sent a message that is too large", _SAME_GAME),
    "flood": ("the other side sent too many messages", _SAME_GAME),
    "out_of_turn": ("the other side sent a message out of turn", _SAME_GAME),
    "illegal": ("the other side made an illegal move", _SAME_GAME),
    "trespass": ("the other side sent a command for this side's characters", _SAME_GAME),
    "stalled": ("the other side is connected, but has stopped playing", _LINE),
    "accused": ("the other side ended the connection over what it got from this one", _SAME_GAME),
    "left": ("the other side has left", "connect again for another match"),
    "lost": ("the connection dropped and did not come back in time", _LINE),
    "desync": ("the two games no longer agree, so the match is stopped", "please send this evidence to the makers"),
}
"""For the terminal. The window has its own, under [net_trouble] in the language files."""


class TroubleError(InputError):
    def __init__(self, kind: Kind, **values: object) -> None:
        problem, mend = _WORDS[kind]
        super().__init__(problem.format(**values), mend)
        self.kind, self.values = kind, values
