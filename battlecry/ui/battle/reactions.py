"""How a figure takes a blow: it flashes, flinches and is thrown back. Its body in the battle stays where it is."""

from typing import NamedTuple

from battlecry.battle import events
from battlecry.battle.components import MILLI
from battlecry.core.geometry import Point, resized
from battlecry.sight.sight import Sight
from battlecry.ui.clock import PictureClock

FLASH_TICKS = 3
_FLINCH_TICKS = 12
_OUT_TICKS = 3
_FELT_MILLI = 2 * MILLI
"""Less than this, such as a second of venom, only counts if it is a blow."""
_PARRY_PX = 3
_LEAST_PX, _MOST_PX = 4, 10
_FELLED_PX, _FELLED_TICKS = 16, 22


class _Reaction(NamedTuple):
    began: float
    thrown: Point
    wounded: bool = True
    ticks: int = _FLINCH_TICKS
    hop_px: int = 0


class Shown(NamedTuple):
    """A reaction as it looks just now."""

    offset: Point = 0, 0
    flinches: bool = False
    flashes: bool = False


CALM = Shown()


class Reactions:
    def __init__(self, sight: Sight, clock: PictureClock) -> None:
        self._sight, self._clock = sight, clock
        self._latest: dict[int, _Reaction] = {}
        self.shown: dict[int, Shown] = {}
        """Only of those who are not calm."""

    def note(self, event: events.Event) -> None:
        now = self._clock.now
        match event:
            case events.BlowStruck(lucky=False) if not self._flinches(event.target):
                self._latest[event.target] = _Reaction(now, self._away(event.target, event.who, _PARRY_PX), False)
            case events.Hurt() if is_felt(event):
                px = min(_LEAST_PX + event.milli // (3 * MILLI), _MOST_PX)
                self._latest[event.who] = _Reaction(now, self._away(event.who, event.by, px))
            case events.BecameDying():
                thrown = self._away(event.who, self._sight.everyone[event.who].last_foe, _FELLED_PX)
                self._latest[event.who] = _Reaction(now, thrown, ticks=_FELLED_TICKS, hop_px=12)

    def tick(self) -> None:
        """After the tick's events have been noted."""
        now = self._clock.now
        self._latest = {who: it for who, it in self._latest.items() if now - it.began < it.ticks}
        self.shown = {who: self._show(it, now - it.began) for who, it in self._latest.items()}

    def _flinches(self, who: int) -> bool:
        reaction = self._latest.get(who)
        return reaction is not None and reaction.wounded and self._clock.now - reaction.began < reaction.ticks

    def _show(self, reaction: _Reaction, age: float) -> Shown:
        """Out fast, and back slowly."""
        out = reaction.ticks * _OUT_TICKS / _FLINCH_TICKS * (2 if reaction.hop_px else 1)
        share = (age + 1) / (out + 1) if age < out else (reaction.ticks - age) / (reaction.ticks - out)
        flown = min(age / (reaction.ticks * 0.7), 1)
        lift = 4 * reaction.hop_px * flown * (1 - flown)
        offset = round(reaction.thrown[0] * share), round(reaction.thrown[1] * share - lift)
        return Shown(offset, reaction.wounded, reaction.wounded and self._clock.flashes and age < FLASH_TICKS)

    def _away(self, who: int, by: int, px: int) -> Point:
        fighter, other = self._sight.everyone[who], self._sight.everyone.get(by)
        if other is None or other.spot == fighter.spot:
            return fighter.ahead(-px)
        return resized(fighter.x - other.x, fighter.y - other.y, px)


def is_felt(hurt: events.Hurt) -> bool:
    return hurt.milli >= _FELT_MILLI or hurt.cause is events.Cause.BLOW
