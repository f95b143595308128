"""What every device has: inputs that go down and up, and the controls that they are bound to."""

from collections import deque
from collections.abc import Hashable
from typing import Generic, TypeVar

from battlecry.content.bindings import Control, Layout
from battlecry.core.command import Command

Key = TypeVar("Key", bound=Hashable)

BUTTONS = (Control.ATTACK, Control.MAGIC, Control.CHARACTER, Control.CRY)
DIRECTIONS = {Control.UP: (0, -1), Control.DOWN: (0, 1), Control.LEFT: (-1, 0), Control.RIGHT: (1, 0)}

_REPEAT_AFTER_TICKS = 20
_REPEAT_TICKS = 5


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

    def release_all(self, but: frozenset[Key] | set[Key] = frozenset()) -> None:
        for key in self._changes.keys() - but:
            self.change(key, False)

    def tick(self) -> None:
        before = set(self.down)
        for key, waiting in self._changes.items():
            if waiting:
                (self.down.add if waiting.popleft() else self.down.discard)(key)
        self.pressed = self.down - before


class Controls:
    """How the controls of a device, or of several together, stand in this tick."""

    def __init__(self, *several: "Controls") -> None:
        self.held: set[Control] = {control for one in several for control in one.held}
        self.pressed: set[Control] = {control for one in several for control in one.pressed}
        self.stepped: set[Control] = {control for one in several for control in one.stepped}
        """What is pressed, and now and again a direction that is held."""


class Device(Controls):
    """Half of the keyboard, or a pad."""

    def __init__(self, name: str, inputs: Switches[str]) -> None:
        super().__init__()
        self.name = name
        """Of its bindings."""
        self.inputs = inputs
        self._held_ticks = 0

    def has(self, name: str) -> bool:
        """Whether it can give an input of that name."""
        return True

    def rumble(self, strength: float, milliseconds: int) -> None:
        """Only a pad with motors does."""

    def read(self, layout: Layout) -> None:
        down, pressed = self.inputs.down, self.inputs.pressed
        self.held = {control for control, names in layout.items() if not down.isdisjoint(names)}
        self.pressed = {control for control in self.held if not pressed.isdisjoint(layout[control])}
        self._held_ticks = self._held_ticks + 1 if self.held and not self.pressed else 0
        repeats = self._held_ticks >= _REPEAT_AFTER_TICKS and self._held_ticks % _REPEAT_TICKS == 0
        self.stepped = self.held & DIRECTIONS.keys() if repeats else self.pressed
