"""The overlay's keys. One that a player has bound to a control is the player's, and does nothing here."""

from enum import StrEnum

from battlecry.ui.devices.hub import Devices

_REPEAT_AFTER_TICKS = 20
_REPEAT_TICKS = 4


class Key(StrEnum):
    SHOW = "f3"
    FREEZE = "f4"
    STEP = "f5"
    INSPECT = "f6"
    BODIES = "f7"
    TERRAIN = "f8"
    PATHS = "f9"
    FEELINGS = "f10"
    TABLES = "f12"


LAYERS = frozenset({Key.BODIES, Key.TERRAIN, Key.PATHS, Key.FEELINGS, Key.TABLES})
"""A layer goes by the key that toggles it."""


class Keys:
    def __init__(self, devices: Devices) -> None:
        self._devices = devices
        self._step_held_ticks = 0

    def works(self, key: Key) -> bool:
        return key not in self._devices.bound_keys

    def read(self) -> set[Key]:
        """Call once a tick: those that are pressed, and now and again the step while it is held."""
        keys = self._devices.keys
        held = self._step_held_ticks = self._step_held_ticks + 1 if Key.STEP in keys.down else 0
        repeats = held >= _REPEAT_AFTER_TICKS and held % _REPEAT_TICKS == 0
        names = keys.pressed | {Key.STEP} if repeats else keys.pressed
        return {key for key in Key if key in names and self.works(key)} if names else set()
