"""An errand is one thing that the computer player has set out to do."""

from typing import ClassVar, Protocol

from battlecry.bots.player import Player
from battlecry.core.command import Command


class Errand(Protocol):
    absorbing: ClassVar[bool]
    """It is carried through to its end, with no look at the rest of the field."""

    def command(self, player: Player) -> Command | None:
        """What to do in this beat. None when the errand is over."""
