"""Joypads. SDL knows the layout of most; any other is read by its buttons' numbers."""

import re

import pygame
from pygame._sdl2 import controller

from battlecry.content.bindings import PAD_BUTTONS, is_numbered
from battlecry.ui.devices.controls import Device, Switches

_DEAD_ZONE = 0.4
_DIAGONAL = 0.41
"""The tangent of 22.5 degrees, which gives each of the eight directions an equal share."""
_FULL_TILT = 32768
_TRIGGERS = {4: "left_trigger", 5: "right_trigger"}
_MOST_AXES = 99


class Pad(Device):
    def __init__(self, device_index: int, name: str) -> None:
        super().__init__(name, Switches[str]())
        self.known = controller.is_controller(device_index)
        # Each of these closes the device when it is dropped.
        self._controller = controller.Controller(device_index) if self.known else None
        self._joystick = pygame.Joystick(device_index)
        self.id = self._joystick.get_instance_id()
        self.has_shapes = bool(re.search("PS[2-5]|Dual(Shock|Sense)|PlayStation", self._joystick.get_name() or ""))
        """Its buttons bear a cross, a circle and so on, in place of letters."""
        self._buttons: set[int] = set()
        self._axes: dict[int, float] = {}
        self._rests: dict[int, float] = {}
        """SDL tells first where an axis rests. A trigger does at one end."""
        self._hat = 0, 0

    def has(self, name: str) -> bool:
        return name.startswith(("stick_", "dpad_")) or is_numbered(name) != self.known

    def handle(self, event: pygame.Event) -> None:
        """A known pad sends each change twice, as a controller and as a joystick. Only one may count."""
        down, up, axis = (
            (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP, pygame.CONTROLLERAXISMOTION)
            if self.known
            else (pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP, pygame.JOYAXISMOTION)
        )
        if event.type == down:
            self._buttons.add(event.button)
        elif event.type == up:
            self._buttons.discard(event.button)
        elif event.type == axis and event.axis < _MOST_AXES:
            self._axes[event.axis] = event.value / _FULL_TILT if self.known else event.value
            self._rests.setdefault(event.axis, self._axes[event.axis])
        elif event.type == pygame.JOYHATMOTION and not self.known:
            self._hat = event.value[0], -event.value[1]
        held = self._held()
        self.inputs.release_all(but=held)
        for name in held:
            self.inputs.change(name, True)

    def rumble(self, strength: float, milliseconds: int) -> None:
        self._joystick.rumble(strength, strength / 2, milliseconds)

    def _held(self) -> set[str]:
        axes = self._axes
        held = _directions("stick", axes.get(0, 0), axes.get(1, 0)) | _directions("dpad", *self._hat)
        if self.known:
            held |= _directions("stick2", axes.get(2, 0), axes.get(3, 0))
            held |= {name for axis, name in _TRIGGERS.items() if axes.get(axis, 0) > _DEAD_ZONE}
            return held | {PAD_BUTTONS[button] for button in self._buttons if button < len(PAD_BUTTONS)}
        tilted = {axis: tilt for axis, tilt in axes.items() if axis > 1 and self._is_tilted(axis, tilt)}
        held |= {f"axis{axis + 1}{'+' if tilt > 0 else '-'}" for axis, tilt in tilted.items()}
        return held | {f"button{button + 1}" for button in self._buttons}

    def _is_tilted(self, axis: int, tilt: float) -> bool:
        return abs(tilt) > _DEAD_ZONE and tilt * self._rests[axis] < _DEAD_ZONE**2


def _directions(stick: str, x: float, y: float) -> set[str]:
    if x * x + y * y < _DEAD_ZONE**2:
        return set()
    least = _DIAGONAL * max(abs(x), abs(y))
    return {f"{stick}_{side}" for side, tilt in {"right": x, "left": -x, "down": y, "up": -y}.items() if tilt > least}


def start_pads() -> None:
    """Those already plugged in then announce themselves, as later ones do."""
    pygame.joystick.init()
    controller.init()
