"""The link has ended: why, and what now."""

from collections.abc import Callable
from pathlib import Path

from pygame import Rect, Surface

from battlecry.content.bindings import Control
from battlecry.content.skills import Skill
from battlecry.content.terrain import WIDTH
from battlecry.net.trouble import TroubleError
from battlecry.ui import colours
from battlecry.ui.company.signs import words_of
from battlecry.ui.stage import Stage
from battlecry.ui.widgets.boxes import dim, panel
from battlecry.ui.widgets.buttons import Choice, button_row
from battlecry.ui.widgets.menu import Menu

DEAF_TICKS = 45
"""For one who was striking blows a moment ago."""
_BOX = Rect(80, 120, WIDTH - 160, 222)


class PartingScene:
    def __init__(
        self,
        stage: Stage,
        ending: TroubleError,
        evidence: Path | None,
        stand_in: Callable[[Skill], object] | None,
        leave: Callable[[], object],
    ) -> None:
        """With `stand_in`, the computer offers to take the empty seat."""
        self._stage, self._ending, self._evidence, self._stand_in = stage, ending, evidence, stand_in
        choices = [Choice("computer", self._accept, "net_stand_in")] * bool(stand_in) + [
            Choice("back", leave, "net_leave")
        ]
        buttons = button_row(choices, (_BOX.centerx, _BOX.bottom - 84))
        self._menu = Menu(stage, buttons, back=(lambda: self._menu.move(buttons[-1])) if stand_in else leave)
        self._deaf = DEAF_TICKS
        stage.audio.play("depart")

    def tick(self) -> None:
        if not self._deaf:
            self._menu.tick()
        elif self._deaf > 1 or Control.ATTACK not in self._stage.devices.anyone.held:
            self._deaf -= 1

    def draw(self, screen: Surface) -> None:
        stage, say, inside = self._stage, self._stage.say, _BOX.inflate(-52, 0)
        dim(screen, 0.7)
        panel(screen, _BOX)
        title = say("net.stopped" if self._ending.kind == "desync" else "net.parted")
        stage.pen.headline(screen, title, (_BOX.centerx, _BOX.y + 12), colours.GOLDEN, most_px=inside.width)
        why = inside.move_to(top=_BOX.y + 48, height=36)
        more = why.move(0, stage.pen.paragraph(screen, words_of(stage, self._ending), why, align="centre") + 10)
        if self._stand_in:
            offer = say("net.offer", skill=say(f"skill.{stage.settings.difficulty}"))
            stage.pen.paragraph(screen, offer, more, colours.GOLD, "centre")
        elif self._evidence:
            stage.pen.paragraph(screen, say("net.evidence", folder=self._evidence), more, colours.GOLD, "centre")
        if not self._deaf:
            self._menu.draw(screen)
            self._menu.draw_hint(screen, (_BOX.centerx, _BOX.bottom + 6), "menu.hint")

    def _accept(self) -> None:
        self._stage.close(self)
        if self._stand_in:
            self._stand_in(self._stage.settings.difficulty)
