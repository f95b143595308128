"""A question over another scene, and its answers."""

from collections.abc import Callable, Sequence

from pygame import Rect, Surface

from battlecry.content.terrain import WIDTH
from battlecry.ui import colours
from battlecry.ui.stage import Stage
from battlecry.ui.widgets.boxes import dim, panel
from battlecry.ui.widgets.buttons import Choice, button_row
from battlecry.ui.widgets.menu import Menu

_BOX = Rect(120, 140, WIDTH - 240, 176)


class QuestionScene:
    def __init__(
        self,
        stage: Stage,
        name: str,
        answers: Sequence[Choice],
        usual: int = 0,
        close: Callable[[], object] | None = None,
    ) -> None:
        """It asks `NAME` and `NAME_more` under [question], and closes on any answer.

        `close` is for one that is not on the stage.
        """
        self._stage, self._name = stage, name
        self._close = close or (lambda: stage.close(self))
        closing = [Choice(answer.name, self._closing(answer.act), answer.text) for answer in answers]
        buttons = button_row(closing, (_BOX.centerx, _BOX.bottom - 84))
        self._menu = Menu(stage, buttons, self._close)
        self._menu.focus = buttons[usual]

    def tick(self) -> None:
        self._menu.tick()

    def draw(self, screen: Surface) -> None:
        pen, say, inside = self._stage.pen, self._stage.say, _BOX.inflate(-24, 0)
        dim(screen, 0.7)
        panel(screen, _BOX)
        pen.headline(screen, say(f"question.{self._name}"), (_BOX.centerx, _BOX.y + 12), colours.GOLDEN, most_px=370)
        more = Rect(inside.x, _BOX.y + 46, inside.width, 36)
        pen.paragraph(screen, say(f"question.{self._name}_more"), more, align="centre")
        self._menu.draw(screen)
        self._menu.draw_hint(screen, (_BOX.centerx, _BOX.bottom + 6))

    def _closing(self, act: Callable[[], object]) -> Callable[[], None]:
        def answer() -> None:
            self._close()
            act()

        return answer
