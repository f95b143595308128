"""All devices, and which player has which."""

from contextlib import suppress
from typing import NamedTuple

import pygame

from battlecry.core.command import Command
from battlecry.ui.devices.controls import BUTTONS, Control, Switches, command_of
from battlecry.ui.devices.keys import LEFT_HALF, RIGHT_HALF, WHOLE, KeyMap
from battlecry.ui.devices.mouse import Mouse
from battlecry.ui.devices.pads import Pad, start_pads

_REPEAT_AFTER_TICKS = 20
_REPEAT_TICKS = 5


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
        self._muted: set[Control] = set()
        self.pressed: set[Control] = set()
        """What went down in this tick on any device, for menus."""
        self.held: set[Control] = set()
        self.stepped: set[Control] = set()
        """What is pressed, and now and again what is held."""
        self.mouse = Mouse()
        self._held_ticks = 0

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
        else:
            self.mouse.handle(event)

    def tick(self) -> None:
        self._keyboard.tick()
        self.pressed = {WHOLE[key] for key in self._keyboard.pressed if key in WHOLE}
        self._pad_used_last &= not self.pressed
        for pad in self._pads.values():
            pad.controls.tick()
            self.pressed |= pad.controls.pressed
            self._pad_used_last |= bool(pad.controls.pressed)
        self.mouse.tick(others_used=bool(self.pressed))
        self.held = self._held(self.kits(1)[0])
        self._held_ticks = self._held_ticks + 1 if self.held and not self.pressed else 0
        repeats = self._held_ticks >= _REPEAT_AFTER_TICKS and self._held_ticks % _REPEAT_TICKS == 0
        self.stepped = self.held if repeats else self.pressed

    @property
    def pad_in_use(self) -> bool:
        return bool(self._pads) and self._pad_used_last

    def menu_prompts(self) -> str:
        """The section of the language file that names the buttons of the device touched last."""
        return "keys_mouse" if self.mouse.in_use else self.kits(1)[0].prompts

    def rumble(self, players: int, player: int, strength: float, milliseconds: int) -> None:
        """Not a pad that lies on the table while its player is at the keyboard."""
        if players > 1 or self.pad_in_use:
            for pad in self.kits(players)[player - 1].pads:
                pad.rumble(strength, milliseconds)

    def mute_held(self) -> None:
        """The press that closed a menu should not go on to strike a blow or to switch character."""
        self._muted = self.pressed & set(BUTTONS)

    def kits(self, players: int) -> list[Kit]:
        """A lone player has everything. Of two, player 1 has the pad; with no pad they share the keyboard."""
        pads = list(self._pads.values())
        if players < 2:
            prompts = _prompts(pads[0]) if self.pad_in_use else "keys_whole"
            return [Kit(pads, WHOLE, prompts)][:players]
        if not pads:
            return [Kit([], LEFT_HALF, "keys_left"), Kit([], RIGHT_HALF, "keys_right")]
        second = _prompts(pads[1]) if pads[1:] else "keys_whole"
        return [Kit(pads[:1], {}, _prompts(pads[0])), Kit(pads[1:2], WHOLE, second)]

    def commands(self, players: int) -> list[Command]:
        held = [self._held(kit) for kit in self.kits(players)]
        self._muted &= set().union(*held)
        return [command_of(controls - self._muted) for controls in held]

    def _held(self, kit: Kit) -> set[Control]:
        keys = {kit.keys[key] for key in self._keyboard.down if key in kit.keys}
        return keys.union(*(pad.controls.down for pad in kit.pads))


def _prompts(pad: Pad) -> str:
    return "keys_pad" if pad.known else "keys_stick"
