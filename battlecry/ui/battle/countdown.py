"""Three, two, one, fight."""

from pygame import Surface

from battlecry.content.terrain import WIDTH
from battlecry.core.command import TICKS_PER_SECOND
from battlecry.sight.sight import Sight
from battlecry.ui import colours
from battlecry.ui.battle.names import label_of
from battlecry.ui.battle.plates import draw_plated
from battlecry.ui.colours import PLAYER_SHADES
from battlecry.ui.stage import Stage

COUNT_TICKS = 3 * TICKS_PER_SECOND
_SHOUT_TICKS = 40
_DROP_TICKS = 14
_TOP_PX = 116


class Countdown:
    def __init__(self, stage: Stage, sight: Sight) -> None:
        self._stage, self._sight = stage, sight
        self._left = COUNT_TICKS
        for seconds in range(1, COUNT_TICKS // TICKS_PER_SECOND + 1):
            stage.pen.prepare_headline(str(seconds), colours.GOLDEN, zoom=8)
        stage.pen.prepare_headline(stage.say("arena.fight"), colours.FIERY, zoom=8)

    @property
    def counting(self) -> bool:
        return self._left > 0

    @property
    def showing(self) -> bool:
        return self._sight.tick < _SHOUT_TICKS

    def tick(self) -> None:
        if self._left % TICKS_PER_SECOND == 0:
            self._stage.audio.play("count")
        self._left -= 1
        if not self._left:
            self._stage.audio.play("fight")

    def draw(self, screen: Surface) -> None:
        stage, sight = self._stage, self._sight
        if not self.counting:
            at = WIDTH // 2, _TOP_PX - _bounce_px(sight.tick)
            stage.pen.headline(screen, stage.say("arena.fight"), at, colours.FIERY, zoom=8)
            return
        seconds, age = -(-self._left // TICKS_PER_SECOND), -self._left % TICKS_PER_SECOND
        stage.pen.headline(screen, str(seconds), (WIDTH // 2, _TOP_PX - _bounce_px(age)), colours.GOLDEN, zoom=8)
        name = stage.say.name("level", sight.billing.level)
        draw_plated(screen, stage.pen, name, _TOP_PX - 62, colours.SILVERY, 0.55)
        for seat in sight.seats:
            if held := sight.fighters.get(seat.held):
                label = label_of(stage.say, sight, seat.player)
                x, y = held.spot
                aside = 24 if x < WIDTH // 2 else -24
                stage.pen.headline(
                    screen, label, (x + aside, y - 26), PLAYER_SHADES[seat.player], "left" if aside > 0 else "right"
                )


def _bounce_px(age: int) -> int:
    """It falls in, and hops once."""
    fall, hop = age / (_DROP_TICKS / 2), age / (_DROP_TICKS / 2) - 1
    return round(40 * (1 - fall * fall)) if fall < 1 else max(round(24 * hop * (1 - hop)), 0)
