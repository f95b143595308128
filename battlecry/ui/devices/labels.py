"""What to call the key or button that is really bound."""

import re

from battlecry.content.bindings import KEYBOARDS, Control
from battlecry.content.language import Language
from battlecry.ui.devices.controls import Device
from battlecry.ui.devices.hub import Devices
from battlecry.ui.devices.pads import Pad

_WAYS = Control.UP, Control.LEFT, Control.DOWN, Control.RIGHT


class Labels:
    def __init__(self, say: Language, devices: Devices) -> None:
        self._say, self._devices = say, devices

    def of(self, device: Device, control: Control) -> str:
        """The first input that works it."""
        return self.of_input(device, self._first(device, control))

    def all_of(self, device: Device, control: Control) -> list[str]:
        return list(dict.fromkeys(self.of_input(device, name) for name in self._inputs(device, control)))

    def of_input(self, device: Device, name: str) -> str:
        say = self._say
        if numbered := re.fullmatch(r"(button|axis|key|num_|f)(\d+[+-]?)", name):
            return say(f"input.{numbered[1].rstrip('_')}", number=numbered[2])
        if isinstance(device, Pad):
            shape = say.texts.get(f"pad_shapes.{name}") if device.has_shapes else None
            return shape or say.name("pad", name)
        return say.texts.get(f"key.{name}") or self._devices.printed.get(name) or say.name("key", name)

    def walking(self, device: Device) -> str:
        """All four directions in a word."""
        names = [self._first(device, way) for way in _WAYS]
        for group in ("", "stick_", "dpad_"):
            if names == [f"{group}{way}" for way in _WAYS]:
                return self._say(f"input.{group.rstrip('_') or 'arrows'}")
        labels = [self.of(device, way) for way in _WAYS]
        return ("" if max(map(len, labels)) == 1 else " ").join(labels)

    def steering(self, device: Device) -> str:
        return f"{self.of(device, Control.LEFT)} {self.of(device, Control.RIGHT)}"

    def name(self, device: Device) -> str:
        if device.name in KEYBOARDS:
            return self._say(f"device.{device.name}")
        return self._say("device.pad", number=device.name.removeprefix("pad"))

    def for_menus(self) -> dict[str, str]:
        """The placeholders of a menu's hint, for the device that was touched last."""
        say, device = self._say, self._devices.latest
        labels = {control.value: self.of(device, control) for control in Control}
        if self._devices.mouse.in_use:
            return labels | {"choose": say("input.click"), "back": say("input.right_click")}
        back = Control.CHARACTER if isinstance(device, Pad) else Control.PAUSE
        return labels | {"choose": labels[Control.ATTACK], "back": labels[back]}

    def _inputs(self, device: Device, control: Control) -> list[str]:
        names = self._devices.bindings[device.name].get(control, ("escape",))
        return [name for name in names if device.has(name)]

    def _first(self, device: Device, control: Control) -> str:
        return next(iter(self._inputs(device, control)), "none")
