"""What every part of the computer player goes by."""

from dataclasses import dataclass

from battlecry.battle.components import Fighter
from battlecry.battle.state import Seat, State
from battlecry.content.skills import Knack
from battlecry.core.chance import Chance
from battlecry.core.command import NO_COMMAND, Command


@dataclass(frozen=True, slots=True)
class Player:
    battle: State
    seat: Seat
    knack: Knack
    chance: Chance
    """Its own: a draw from the battle's would spoil a replay."""

    @property
    def held(self) -> Fighter:
        return self.battle.fighters[self.seat.held]

    def tap(self, press: Command) -> Command:
        """A press, once everything has been let go for a beat."""
        return press if self.seat.command == NO_COMMAND else NO_COMMAND

    def notices(self) -> bool:
        return not self.chance.percent(self.knack.oversight_percent)
