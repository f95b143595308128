"""Joypads. SDL knows the layout of most; any other is read by its buttons' numbers."""

import pygame
from pygame._sdl2 import controller

from battlecry.ui.devices.controls import Control, Switches

_KNOWN_BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: Control.ATTACK,
    pygame.CONTROLLER_BUTTON_B: Control.CHARACTER,
    pygame.CONTROLLER_BUTTON_X: Control.MAGIC,
    pygame.CONTROLLER_BUTTON_Y: Control.CRY,
    pygame.CONTROLLER_BUTTON_START: Control.PAUSE,
    pygame.CONTROLLER_BUTTON_DPAD_UP: Control.UP,
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: Control.DOWN,
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: Control.LEFT,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: Control.RIGHT,
}
_NUMBERED_BUTTONS = {
    0: Control.ATTACK,
    1: Control.CHARACTER,
    2: Control.MAGIC,
    3: Control.CRY,
    7: Control.PAUSE,
    9: Control.PAUSE,
}
_DEAD_ZONE = 0.4
_DIAGONAL = 0.41
"""The tangent of 22.5 degrees, which gives each of the eight directions an equal share."""
_FULL_TILT = 32768


class Pad:
    def __init__(self, device_index: int) -> None:
        self.known = controller.is_controller(device_index)
        # Each of these closes the device when it is dropped.
        self._controller = controller.Controller(device_index) if self.known else None
        self._joystick = pygame.Joystick(device_index)
        self.id = self._joystick.get_instance_id()
        self.controls = Switches[Control]()
        self._buttons: set[int] = set()
        self._stick = [0.0, 0.0]
        self._hat = 0, 0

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
        elif event.type == axis and event.axis < len(self._stick):
            self._stick[event.axis] = event.value / _FULL_TILT if self.known else event.value
        elif event.type == pygame.JOYHATMOTION and not self.known:
            self._hat = event.value[0], -event.value[1]
        layout = _KNOWN_BUTTONS if self.known else _NUMBERED_BUTTONS
        held = {layout.get(button) for button in self._buttons} | _directions(*self._stick) | _directions(*self._hat)
        for control in Control:
            self.controls.change(control, control in held)

    def rumble(self, strength: float, milliseconds: int) -> None:
        """A pad without motors ignores it."""
        self._joystick.rumble(strength, strength / 2, milliseconds)


def _directions(x: float, y: float) -> set[Control]:
    if x * x + y * y < _DEAD_ZONE**2:
        return set()
    least = _DIAGONAL * max(abs(x), abs(y))
    tilts = {Control.RIGHT: x, Control.LEFT: -x, Control.DOWN: y, Control.UP: -y}
    return {control for control, tilt in tilts.items() if tilt > least}


def start_pads() -> None:
    """Those already plugged in then announce themselves, as later ones do."""
    pygame.joystick.init()
    controller.init()
