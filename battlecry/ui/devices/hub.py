"""All devices, and which player has which."""

from contextlib import suppress
from typing import NamedTuple

import pygame

from battlecry.core.command import Command
from battlecry.ui.devices.controls import Control, Switches, command_of
from battlecry.ui.devices.keys import LEFT_HALF, RIGHT_HALF, WHOLE, KeyMap
from battlecry.ui.devices.pads import Pad, start_pads


class Kit(NamedTuple):
    """What one player plays with."""

    pads: list[Pad]
    keys: KeyMap
    prompts: str
    """The section of the language file that names its buttons."""


class Devices:
    def __init__(self) -> None:
        start_pads()
        self._keyboard = Switches[int]()
        self._pads: dict[int, Pad] = {}
        self._pad_used_last = True
        self._attack_muted = False
        self.pressed: set[Control] = set()
        """What went down in this tick on any device, for menus."""

    def handle(self, event: pygame.Event) -> None:
        if event.type in (pygame.KEYDOWN, pygame.KEYUP):
            self._keyboard.change(event.scancode, event.type == pygame.KEYDOWN)
        elif event.type == pygame.JOYDEVICEADDED:
            with suppress(pygame.error):  # unplugged again already
                pad = Pad(event.device_index)
                self._pads.setdefault(pad.id, pad)
        elif event.type == pygame.JOYDEVICEREMOVED:
            self._pads.pop(event.instance_id, None)
        elif hasattr(event, "instance_id") and event.instance_id in self._pads:
            self._pads[event.instance_id].handle(event)

    def tick(self) -> None:
        self._keyboard.tick()
        self.pressed = {WHOLE[key] for key in self._keyboard.pressed if key in WHOLE}
        self._pad_used_last &= not self.pressed
        for pad in self._pads.values():
            pad.controls.tick()
            self.pressed |= pad.controls.pressed
            self._pad_used_last |= bool(pad.controls.pressed)

    def mute_attack(self) -> None:
        """The press that chose from a menu should not go on to strike a blow."""
        self._attack_muted = True

    def kits(self, players: int) -> list[Kit]:
        """A lone player has everything. Of two, player 1 has the pad; with no pad they share the keyboard."""
        pads = list(self._pads.values())
        if players < 2:
            prompts = _prompts(pads[0]) if pads and self._pad_used_last else "keys_whole"
            return [Kit(pads, WHOLE, prompts)][:players]
        if not pads:
            return [Kit([], LEFT_HALF, "keys_left"), Kit([], RIGHT_HALF, "keys_right")]
        second = _prompts(pads[1]) if pads[1:] else "keys_whole"
        return [Kit(pads[:1], {}, _prompts(pads[0])), Kit(pads[1:2], WHOLE, second)]

    def commands(self, players: int) -> list[Command]:
        held = [self._held(kit) for kit in self.kits(players)]
        self._attack_muted &= any(Control.ATTACK in controls for controls in held)
        return [command_of(controls - {Control.ATTACK} if self._attack_muted else controls) for controls in held]

    def _held(self, kit: Kit) -> set[Control]:
        keys = {kit.keys[key] for key in self._keyboard.down if key in kit.keys}
        return keys.union(*(pad.controls.down for pad in kit.pads))


def _prompts(pad: Pad) -> str:
    return "keys_pad" if pad.known else "keys_stick"
