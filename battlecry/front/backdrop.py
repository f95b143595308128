"""A battle that plays by itself behind the menus, for ever and in silence."""

from pygame import Surface

from battlecry.battle.engine import Battle
from battlecry.core.command import TICKS_PER_SECOND
from battlecry.modes.arena.rules.match import Match
from battlecry.sight.observing import Observer
from battlecry.ui.battle.field import Field
from battlecry.ui.battle.landscape import Landscape
from battlecry.ui.stage import Stage
from battlecry.ui.widgets.boxes import dim

_HEAD_START_TICKS = TICKS_PER_SECOND
_JOY_TICKS = 3 * TICKS_PER_SECOND
_FADE_TICKS = 16


class Backdrop:
    def __init__(self, stage: Stage, match: Match, landscape: Landscape, seed: int) -> None:
        self._stage, self._match, self._landscape = stage, match, landscape
        self._begin(seed)

    def tick(self) -> None:
        self._field.tick(self._observer.note(self.battle.step()))
        self._ticks_shown += 1
        if self.battle.result:
            if not self._ticks_over:
                self._field.celebrate(self.battle.result.winner)
            self._ticks_over += 1
            if self._ticks_over > _JOY_TICKS:
                self._begin(self.battle.setup.seed + 1)

    def draw(self, screen: Surface) -> None:
        self._field.draw(screen)
        from_a_cut = min(self._ticks_shown, _JOY_TICKS - self._ticks_over)
        if from_a_cut < _FADE_TICKS:
            dim(screen, 1 - from_a_cut / _FADE_TICKS)

    def _begin(self, seed: int) -> None:
        self.battle = Battle(self._match.setup(seed))
        for _ in range(_HEAD_START_TICKS):
            self.battle.step()
        self._observer = Observer(self.battle)
        self._field = Field(self._stage, self._observer.sight, self._landscape)
        self._ticks_shown = self._ticks_over = 0
