"""What one player tells the game in one tick."""

from typing import NamedTuple

TICKS_PER_SECOND = 60


class Command(NamedTuple):
    """The state of a joypad: a direction (each of dx and dy is -1, 0 or 1) and the buttons held down."""

    dx: int = 0
    dy: int = 0
    attack: bool = False
    magic: bool = False
    character: bool = False
    cry: bool = False


NO_COMMAND = Command()
LEAVE = Command(magic=True, character=True, cry=True)
"""With it a guest gives up its seat."""
