"""An errand is one thing that the computer player has set out to do. These are the simple ones."""

from dataclasses import dataclass
from typing import ClassVar, Protocol

from battlecry.battle.systems.switching import free_characters
from battlecry.bots.player import Player
from battlecry.bots.walking import walk_to
from battlecry.core.command import NO_COMMAND, Command
from battlecry.core.geometry import Point


class Errand(Protocol):
    absorbing: ClassVar[bool]
    """It is carried through to its end, with no look at the rest of the field."""

    def command(self, player: Player) -> Command | None:
        """What to do in this beat. None when the errand is over."""


@dataclass
class Go:
    spot: Point
    absorbing: ClassVar[bool] = False

    def command(self, player: Player) -> Command | None:
        return walk_to(player, self.spot) or NO_COMMAND


@dataclass
class Fetch:
    item: int
    absorbing: ClassVar[bool] = False

    def command(self, player: Player) -> Command | None:
        row = player.battle.items().get(self.item)
        return walk_to(player, row.item.spot) if row else None


@dataclass
class Switch:
    character: int
    absorbing: ClassVar[bool] = True

    def command(self, player: Player) -> Command | None:
        seat = player.seat
        lined_up = sorted(free_characters(player.battle, seat), key=lambda fighter: fighter.body.pixel[0])
        ids = [fighter.id for fighter in lined_up]
        if self.character not in ids:
            return None
        if seat.marker == self.character or seat.marker not in ids:
            return player.tap(Command(character=True))
        return player.tap(Command(dx=shorter_way(ids.index(seat.marker), ids.index(self.character), len(ids))))


def shorter_way(start: int, end: int, count: int) -> int:
    """The step, 1 or -1, toward a place in a row that wraps round."""
    return 1 if 2 * ((end - start) % count) <= count else -1
