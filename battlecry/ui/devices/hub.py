"""All devices, as they come and go."""

from contextlib import suppress

import pygame

from battlecry.content.bindings import KEYBOARDS, PADS, USUAL_BINDINGS, Bindings, Control, Layout, key_name
from battlecry.ui.devices.controls import BUTTONS, Controls, Device, Switches
from battlecry.ui.devices.keys import MENU_KEYS, asks_to_paste, printed_on_keys
from battlecry.ui.devices.mouse import Mouse
from battlecry.ui.devices.pads import Pad, start_pads

_FOCUS_LOST = pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED


class Devices:
    def __init__(self) -> None:
        start_pads()
        self.bindings: Bindings = USUAL_BINDINGS
        self.keys = Switches[str]()
        self.printed = printed_on_keys()
        self.halves = [Device(name, self.keys) for name in KEYBOARDS]
        self.menu_keys = Device("menu_keys", self.keys)
        self._pads: dict[int, Pad] = {}
        self.mouse = Mouse()
        self.anyone = Controls()
        """All of them together, for menus."""
        self.latest = self.halves[0]
        """The one that was last played with."""
        self.lost_focus = False
        """In this tick."""
        self._losing_focus = False
        self.typed = ""
        """In this tick, while it takes text."""
        self._typing: str | None = None

    @property
    def pads(self) -> list[Pad]:
        return list(self._pads.values())

    @property
    def all(self) -> list[Device]:
        return [*self.halves, *self._pads.values()]

    @property
    def bound_keys(self) -> set[str]:
        """Those that work a player's control, and so nothing else."""
        return {name for half in KEYBOARDS for names in self._layout(half).values() for name in names}

    def take_text(self, wanted: bool) -> None:
        """Meanwhile the keyboard types, and of its keys only the menus' own do anything else."""
        self.typed, self._typing = "", "" if wanted else None
        (pygame.key.start_text_input if wanted else pygame.key.stop_text_input)()

    def handle(self, event: pygame.Event) -> None:
        if event.type in (pygame.KEYDOWN, pygame.KEYUP):
            if scancode := getattr(event, "scancode", 0):
                self.keys.change(key_name(scancode), event.type == pygame.KEYDOWN)
            if self._typing is not None and asks_to_paste(event):
                with suppress(pygame.error):  # it holds no text
                    self._typing += pygame.scrap.get_text()
        elif event.type == pygame.TEXTINPUT and self._typing is not None:
            self._typing += event.text
        elif event.type == pygame.KEYMAPCHANGED:
            self.printed = printed_on_keys()
        elif event.type in _FOCUS_LOST:
            self._losing_focus = True
            self.keys.release_all()
        elif event.type == pygame.WINDOWFOCUSGAINED:  # it was only a flicker, as when going full screen
            self._losing_focus = False
        elif event.type == pygame.JOYDEVICEADDED:
            self._plug_in(event.device_index)
        elif event.type == pygame.JOYDEVICEREMOVED:
            if self._pads.pop(event.instance_id, None) is self.latest:
                self.latest = self.halves[0]
        elif pad := self._pads.get(getattr(event, "instance_id", -1)):
            pad.handle(event)
        else:
            self.mouse.handle(event)

    def tick(self) -> None:
        self.lost_focus, self._losing_focus = self._losing_focus, False
        if self._typing is not None:
            self.typed, self._typing = self._typing, ""
        for inputs in (self.keys, *(pad.inputs for pad in self._pads.values())):
            inputs.tick()
        for device in self.all:
            device.read(self._layout(device.name))
            if device.pressed and self.is_played_on(device):
                self.latest = device
        taken = self.bound_keys
        self.menu_keys.read({control: tuple(set(names) - taken) for control, names in MENU_KEYS.items()})
        if isinstance(self.latest, Pad) and self.keys.pressed:
            self.latest = self.halves[0]
        self.anyone = Controls(self.menu_keys, *self.all)
        self.mouse.tick(others_used=bool(self.anyone.pressed))

    def blank(self) -> None:
        """For the rest of this tick nothing is pressed."""
        for controls in (self.anyone, self.menu_keys, *self.all):
            controls.held, controls.pressed, controls.stepped = set(), set(), set()
        self.keys.pressed, self.mouse.buttons.pressed = set(), set()
        self.mouse.moved, self.mouse.wheel = False, 0

    def in_menus(self, device: Device) -> Controls:
        """Where each player has a cursor, Enter and the arrows go with the right half of the keyboard."""
        controls = Controls(device, self.menu_keys) if device is self.halves[1] else Controls(device)
        if device in self.halves:
            controls.pressed.discard(Control.PAUSE)  # Escape is everybody's
        return controls

    def is_played_on(self, device: Device) -> bool:
        """The arrows and Enter are everybody's, and do not show that someone plays on that half."""
        if isinstance(device, Pad):
            return True
        return not device.pressed.isdisjoint(BUTTONS) and self.keys.pressed.isdisjoint(MENU_KEYS[Control.ATTACK])

    def _layout(self, name: str) -> Layout:
        return {} if self._typing is not None and name in KEYBOARDS else self.bindings[name]

    def _plug_in(self, index: int) -> None:
        """A pad gets the first free bindings, so that a replacement has those of the one it replaces."""
        taken = {pad.name for pad in self._pads.values()}
        with suppress(pygame.error):  # unplugged again already
            pad = Pad(index, next((name for name in PADS if name not in taken), PADS[-1]))
            if self._pads.setdefault(pad.id, pad) is pad and not self.keys.down and len(self._pads) == 1:
                self.latest = pad
