"""SDL's own virtual pads, whose events come just as they do from a real one."""

import ctypes
from ctypes import c_int, c_uint16, c_uint32, c_void_p
from pathlib import Path

import pygame
import pytest

RUMBLE = ctypes.CFUNCTYPE(c_int, c_void_p, c_uint16, c_uint16)


class Description(ctypes.Structure):
    """SDL_VirtualJoystickDesc."""

    _fields_ = (
        *((name, c_uint16) for name in ("version", "type", "axes", "buttons", "hats", "vendor", "product", "padding")),
        ("masks", c_uint32 * 2),
        ("name_data_update_index", c_void_p * 4),
        ("rumble", RUMBLE),
        ("triggers_light_effect", c_void_p * 3),
    )


def load_sdl():
    folder = Path(pygame.__file__).parent
    found = [
        *folder.parent.glob("pygame_ce.libs/libSDL2-2*"),
        *folder.glob("SDL2.dll"),
        *folder.glob(".dylibs/libSDL2-2*"),
    ]
    if not found:
        pytest.skip("this pygame has no SDL of its own")
    sdl = ctypes.CDLL(str(found[0]))
    sdl.SDL_JoystickFromInstanceID.restype = c_void_p
    return sdl


class VirtualPad:
    def __init__(self, sdl, game, known):
        self.sdl, self.game = sdl, game
        self.rumbles = []
        self._motor = RUMBLE(lambda _, low, high: self.rumbles.extend([low] * bool(low)) or 0)
        description = Description(version=1, type=int(known), axes=6, buttons=15, hats=1, rumble=self._motor)
        self.index = sdl.SDL_JoystickAttachVirtualEx(ctypes.byref(description))
        game.run(1)
        self.handle = c_void_p(sdl.SDL_JoystickFromInstanceID(pygame.Joystick(self.index).get_instance_id()))

    def set(self, part, number, value):
        getattr(self.sdl, f"SDL_JoystickSetVirtual{part}")(self.handle, number, value)
        self.game.run(1)

    def tap(self, *buttons):
        for button in buttons:
            self.set("Button", button, 1)
            self.set("Button", button, 0)
