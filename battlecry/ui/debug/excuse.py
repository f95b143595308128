"""What the overlay's key does where there is no live battle."""

from pygame import Rect, Surface

from battlecry.content.terrain import WIDTH
from battlecry.core.command import TICKS_PER_SECOND
from battlecry.ui.debug.keys import Key, Keys
from battlecry.ui.stage import Stage
from battlecry.ui.widgets.boxes import panel

SHOWN_TICKS = 4 * TICKS_PER_SECOND
_BOX = Rect(60, 150, WIDTH - 120, 28)


class Excuse:
    def __init__(self, stage: Stage) -> None:
        self._stage, self._keys = stage, Keys(stage.devices)
        self._ticks_left = 0

    def tick(self) -> None:
        if Key.SHOW in self._keys.read():
            self._ticks_left = 0 if self._ticks_left else SHOWN_TICKS
        elif self._ticks_left:
            self._ticks_left -= 1

    def draw(self, screen: Surface) -> None:
        if self._ticks_left:
            panel(screen, _BOX)
            text, at = self._stage.say("debug.live_only"), (_BOX.centerx, _BOX.y + 8)
            self._stage.pen.write(screen, text, at, align="centre", most_px=_BOX.width - 16)
