"""Who is playing, for which party, and with what."""

from collections.abc import Sequence
from dataclasses import dataclass

from battlecry.content.bindings import Control
from battlecry.core.command import Command
from battlecry.ui.devices.controls import BUTTONS, Controls, Device, command_of
from battlecry.ui.devices.hub import Devices
from battlecry.ui.devices.pads import Pad

MOST_PLAYERS = 4
PLAYERS_TO_A_PARTY = 2


@dataclass(eq=False)
class Player:
    party: int
    """0 for one who only watches."""
    device: Device | None
    """None while the seat waits for another."""


class Couch:
    def __init__(self, devices: Devices) -> None:
        self._devices = devices
        self.players: list[Player] = []
        """Player 1 first."""
        self.disturbed = False
        """The window lost the focus or a player's pad was unplugged, and nothing has been pressed since."""
        self._muted: set[tuple[Device, Control]] = set()
        self._latest, self._pads = devices.latest, devices.pads

    @property
    def fighting(self) -> list[Player]:
        """In the order of their seats in a battle."""
        return [player for player in self.players if player.party]

    @property
    def parties(self) -> tuple[int, ...]:
        return tuple(player.party for player in self.fighting)

    @property
    def vacant(self) -> list[Player]:
        return [player for player in self.fighting if player.device is None]

    def free_devices(self) -> list[Device]:
        return [device for device in self._devices.all if all(player.device is not device for player in self.players)]

    def seat_as_usual(self, parties: Sequence[int]) -> None:
        """Without asking: the pads in their order, and then the keyboard."""
        pads = self._devices.pads[: len(parties)]
        # With one pad, the friend gets the keyboard.
        devices: list[Device | None] = [*pads, *self._devices.halves, None, None]
        self.players = [Player(party, device) for party, device in zip(parties, devices, strict=False)]

    def tick(self) -> None:
        devices, alone = self._devices, len(self.fighting) == 1
        if devices.anyone.pressed or devices.mouse.buttons.pressed:
            self.disturbed = False
        self.disturbed |= devices.lost_focus or (alone and self._latest not in devices.all)
        self._latest = devices.latest
        for player in self.players:
            if player.device and player.device not in devices.all:
                player.device = self._latest if alone and self._latest in self.free_devices() else None
                self.disturbed |= not alone and player.party > 0
        for player, new in zip(self.vacant, (pad for pad in devices.pads if pad not in self._pads), strict=False):
            player.device = new
        self._pads = devices.pads
        self._muted = {(device, control) for device, control in self._muted if control in device.held}

    def devices_of(self, player: Player) -> list[Device]:
        """A lone player has everything, and anyone on the keyboard has its other half while that is free."""
        if len(self.fighting) == 1 and player.party:
            return self._devices.all
        if player.device in self._devices.halves:
            return [half for half in self._devices.halves if half is player.device or half in self.free_devices()]
        return [player.device] if player.device else []

    def controls(self, player: Player) -> Controls:
        """For menus."""
        return Controls(*map(self._devices.in_menus, self.devices_of(player)))

    def in_hand(self, player: Player) -> Device:
        """The one whose buttons its prompts name."""
        latest = self._devices.latest
        return latest if latest in self.devices_of(player) else player.device or self._devices.halves[0]

    def commands(self) -> list[Command]:
        return [
            command_of(
                {
                    control
                    for device in self.devices_of(player)
                    for control in device.held
                    if (device, control) not in self._muted
                }
            )
            for player in self.fighting
        ]

    def mute_held(self) -> None:
        """The press that closed a menu should not go on to strike a blow or to switch character."""
        self._muted = {(device, button) for device in self._devices.all for button in BUTTONS if button in device.held}

    def rumble(self, number: int, strength: float, milliseconds: int) -> None:
        """Not a pad that lies on the table while its player is at the keyboard."""
        for player in self.fighting[number - 1 : number]:
            if isinstance(device := self.in_hand(player), Pad):
                device.rumble(strength, milliseconds)
