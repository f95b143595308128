"""What every part of the computer player goes by."""

from dataclasses import dataclass, field
from enum import Enum, auto

from battlecry.battle.components import Fighter, Headway
from battlecry.battle.state import Seat, State
from battlecry.content.skills import Knack
from battlecry.core.chance import Chance
from battlecry.core.command import NO_COMMAND, TICKS_PER_SECOND, Command
from battlecry.core.geometry import Point

_MOOD_TICKS = 3 * TICKS_PER_SECOND


class Mood(Enum):
    SHARP = auto()
    """It is heedful, and also punishes openings, dodges shots and uses the ground."""
    HEEDFUL = auto()
    """It minds the whole field."""
    BLINKERED = auto()
    """It sees only the enemy before it."""
    LENIENT = auto()
    """It only taps at the nearest enemy, and slowly, to give the losing side a chance."""


@dataclass(slots=True)
class Player:
    battle: State
    seat: Seat
    knack: Knack
    chance: Chance
    """Its own: a draw from the battle's would spoil a replay."""
    mood: Mood = Mood.BLINKERED
    mood_until: int = 0
    headway: Headway = field(default_factory=Headway)
    destination: Point | None = None
    """Where it walks while there is no enemy."""

    @property
    def held(self) -> Fighter:
        return self.battle.fighters[self.seat.held]

    @property
    def heedful(self) -> bool:
        return self.mood in (Mood.SHARP, Mood.HEEDFUL)

    def has_noticed(self, began_at: int) -> bool:
        """Whether its reaction time has passed since something began."""
        return self.battle.tick - began_at >= self.knack.reaction_ticks

    def fall_into(self, mood: Mood) -> None:
        self.mood, self.mood_until = mood, self.battle.tick + _MOOD_TICKS

    def tap(self, press: Command) -> Command:
        """A press, once everything has been let go for a beat."""
        return press if self.seat.command == NO_COMMAND else NO_COMMAND

    def tap_toward(self, start: int, end: int, count: int) -> Command:
        """Left or right, whichever is the shorter way along a row that wraps round."""
        return self.tap(Command(dx=1 if 2 * ((end - start) % count) <= count else -1))
