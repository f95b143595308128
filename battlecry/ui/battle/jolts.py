"""What gives a blow its weight: a moment's stop, a shake of the field, and a rumble of the pad."""

from battlecry.battle import events
from battlecry.battle.components import MILLI
from battlecry.core.geometry import Point
from battlecry.sight.sight import Sight
from battlecry.ui.battle.effects import HEAVY_FORCE_PERCENT
from battlecry.ui.battle.reactions import is_felt
from battlecry.ui.stage import Stage

_STOP_GAP_TICKS = 12
"""For each player. Or one who is set upon by three would play in a stutter."""
_SHAKE = (1, -0.6), (-1, 0.4), (0.7, 0.8), (-0.6, -1)
_CALMING_PX = 0.35


class Jolts:
    """Only what a player does or suffers stops the game. Explosions and deaths shake it for everyone."""

    def __init__(self, stage: Stage, sight: Sight, live: bool) -> None:
        self._stage, self._sight, self._live = stage, sight, live
        self._tick = 0
        self._shake_px = 0.0
        self._may_stop_at = 0

    @property
    def offset(self) -> Point:
        if not self._stage.settings.shake:
            return 0, 0
        across, down = _SHAKE[self._tick // 2 % len(_SHAKE)]
        return round(across * self._shake_px), round(down * self._shake_px)

    def tick(self, happened: list[events.Event]) -> None:
        self._tick += 1
        self._shake_px = max(self._shake_px - _CALMING_PX, 0)
        for event in happened:
            self._note(event)

    def shake(self, px: float) -> None:
        self._shake_px = max(self._shake_px, px)

    def _note(self, event: events.Event) -> None:
        sight = self._sight
        match event:
            case events.BlowStruck(lucky=False):
                self._rumble(0.2, 50, event.who, event.target)
            case events.BlowStruck() if sight.players_of(event.who):
                heavy = event.force_percent >= HEAVY_FORCE_PERCENT
                self._stop(6 if heavy else 3)
                self.shake(3 if heavy else 0)
                self._rumble(0.7 if heavy else 0.35, 110 if heavy else 60, event.who)
            case events.Hurt() if is_felt(event) and sight.players_of(event.who):
                self._stop(2)
                self.shake(min(1 + event.milli / (8 * MILLI), 3))
                self._rumble(min(0.4 + event.milli / (25 * MILLI), 1), 140, event.who)
            case events.TerrainHurt():
                self._rumble(0.3, 120, event.who)
            case events.ShotArrived():
                shot = sight.billing.shots[event.shot]
                self.shake(4 if shot.burst_px else 2 if shot.line_px else 0)
            case events.Cried():
                self.shake(3)
                self._rumble(0.6, 300, event.who)
            case events.Died() if not sight.everyone[event.who].who.creator:
                self.shake(2)
            case events.Ended(ending="defeat"):
                self.shake(4)
                self._rumble(1, 450, *(seat.held for seat in sight.seats))

    def _stop(self, ticks: int) -> None:
        if self._live and self._tick >= self._may_stop_at:
            self._may_stop_at = self._tick + _STOP_GAP_TICKS * len(self._sight.seats)
            self._stage.freeze(ticks)

    def _rumble(self, strength: float, milliseconds: int, *fighters: int) -> None:
        struck = self._sight.players_of(*fighters) if self._live else []
        for number, seat in enumerate(self._sight.here, 1):
            if seat.player in struck:
                self._stage.couch.rumble(number, strength, milliseconds)
