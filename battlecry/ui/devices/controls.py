"""The controls that every device has, and how one device's presses are kept."""

from collections import deque
from collections.abc import Hashable
from enum import StrEnum
from typing import Generic, TypeVar

from battlecry.core.command import Command

Key = TypeVar("Key", bound=Hashable)


class Control(StrEnum):
    UP = "up"
    DOWN = "down"
    LEFT = "left"
    RIGHT = "right"
    ATTACK = "attack"
    MAGIC = "magic"
    CHARACTER = "character"
    CRY = "cry"
    PAUSE = "pause"


BUTTONS = (Control.ATTACK, Control.MAGIC, Control.CHARACTER, Control.CRY)
DIRECTIONS = {Control.UP: (0, -1), Control.DOWN: (0, 1), Control.LEFT: (-1, 0), Control.RIGHT: (1, 0)}


def command_of(held: set[Control]) -> Command:
    dx = (Control.RIGHT in held) - (Control.LEFT in held)
    dy = (Control.DOWN in held) - (Control.UP in held)
    return Command(dx, dy, *(button in held for button in BUTTONS))


class Switches(Generic[Key]):
    """Which keys are down in this tick. Each change lasts a tick at least, so that no quick tap is lost."""

    def __init__(self) -> None:
        self.down: set[Key] = set()
        self.pressed: set[Key] = set()
        self._changes: dict[Key, deque[bool]] = {}

    def change(self, key: Key, down: bool) -> None:
        waiting = self._changes.setdefault(key, deque())
        if down != (waiting[-1] if waiting else key in self.down):
            waiting.append(down)

    def tick(self) -> None:
        before = set(self.down)
        for key, waiting in self._changes.items():
            if waiting:
                (self.down.add if waiting.popleft() else self.down.discard)(key)
        self.pressed = self.down - before
