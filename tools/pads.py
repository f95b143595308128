"""SDL's own virtual pads, whose events come just as they do from a real one."""

import ctypes
from collections.abc import Callable
from ctypes import c_char_p, c_int, c_uint16, c_uint32, c_void_p
from functools import cache
from pathlib import Path

import pygame

_RUMBLE = ctypes.CFUNCTYPE(c_int, c_void_p, c_uint16, c_uint16)


class _Description(ctypes.Structure):
    """SDL_VirtualJoystickDesc."""

    _fields_ = (
        *((name, c_uint16) for name in ("version", "type", "axes", "buttons", "hats", "vendor", "product", "padding")),
        ("masks", c_uint32 * 2),
        ("name", c_char_p),
        ("data_update_index", c_void_p * 3),
        ("rumble", _RUMBLE),
        ("triggers_light_effect", c_void_p * 3),
    )


@cache
def load_sdl() -> ctypes.CDLL:
    """Raises LookupError for a pygame that has no SDL of its own."""
    folder = Path(pygame.__file__).parent
    found = [
        *folder.parent.glob("pygame_ce.libs/libSDL2-2*"),
        *folder.glob("SDL2.dll"),
        *folder.glob(".dylibs/libSDL2-2*"),
    ]
    sdl = ctypes.CDLL(str(found[0]))
    sdl.SDL_JoystickFromInstanceID.restype = c_void_p
    return sdl


class VirtualPad:
    def __init__(self, known: bool, changed: Callable[[], object], name: str = "Virtual") -> None:
        """`changed` is called after each change, and should let the game take its events."""
        self._sdl, self._changed = load_sdl(), changed
        self.rumbles: list[int] = []
        self._motor = _RUMBLE(self._rumble)
        description = _Description(1, int(known), 6, 15, 1, name=name.encode(), rumble=self._motor)
        self._joystick = pygame.Joystick(self._sdl.SDL_JoystickAttachVirtualEx(ctypes.byref(description)))
        self._id = self._joystick.get_instance_id()
        changed()

    def set(self, part: str, number: int, value: int, at_once: bool = True) -> None:
        """The part is Button, Axis or Hat."""
        handle = c_void_p(self._sdl.SDL_JoystickFromInstanceID(self._id))
        getattr(self._sdl, f"SDL_JoystickSetVirtual{part}")(handle, number, value)
        if at_once:
            self._changed()

    def tap(self, *buttons: int) -> None:
        for button in buttons:
            self.set("Button", button, 1)
            self.set("Button", button, 0)

    def unplug(self) -> None:
        for index in range(pygame.joystick.get_count()):
            if self._sdl.SDL_JoystickGetDeviceInstanceID(index) == self._id:
                self._sdl.SDL_JoystickDetachVirtual(index)
                break
        self._changed()

    def _rumble(self, _: object, low: int, _high: int) -> int:
        self.rumbles += [low] * bool(low)
        return 0
