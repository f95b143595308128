"""A retreat, or the end of the game, over the field on which it came about."""

from collections.abc import Sequence

from pygame import Rect, Surface

from battlecry.content.terrain import WIDTH
from battlecry.modes.story.rules.attempt import Outcome
from battlecry.ui import colours
from battlecry.ui.stage import Stage
from battlecry.ui.widgets.boxes import dim, panel
from battlecry.ui.widgets.buttons import Choice, button_row
from battlecry.ui.widgets.menu import Menu

DEAF_TICKS = 30
_BOX = Rect(90, 110, WIDTH - 180, 226)


class DefeatScene:
    def __init__(self, stage: Stage, outcome: Outcome, defeats: int, choices: Sequence[Choice]) -> None:
        """Each defeat brings the next piece of advice."""
        self._stage, self._outcome = stage, outcome
        advice = [key for key in stage.say.texts if key.startswith("advice.")]
        self._advice = advice[(defeats - 1) % len(advice)]
        self._menu = Menu(stage, button_row(choices, (_BOX.centerx, _BOX.bottom - 84)))
        self._age = 0
        stage.audio.music("defeat")

    def tick(self) -> None:
        self._age += 1
        if self._age > DEAF_TICKS:
            self._menu.tick()

    def draw(self, screen: Surface) -> None:
        pen, say, inside = self._stage.pen, self._stage.say, _BOX.inflate(-28, 0)
        dim(screen, 0.6)
        panel(screen, _BOX, colours.LIVERIES[2])
        title = say(f"story.{self._outcome}")
        pen.headline(screen, title, (_BOX.centerx, _BOX.y + 8), colours.FIERY, zoom=4, most_px=inside.width)
        more = Rect(inside.x, _BOX.y + 64, inside.width, 26)
        pen.paragraph(screen, say(f"story.{self._outcome}_more"), more, align="centre")
        pen.paragraph(screen, say(self._advice), more.move(0, 32), colours.GOLD, "centre")
        self._menu.draw(screen)
        self._menu.draw_hint(screen, (_BOX.centerx, _BOX.bottom + 6))
