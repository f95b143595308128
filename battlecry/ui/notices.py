"""What went wrong with a file, told over whatever is on the screen."""

from collections import deque
from collections.abc import Callable
from pathlib import Path

from pygame import Rect, Surface

from battlecry.content.keeping import Mishap
from battlecry.content.language import Language
from battlecry.content.terrain import WIDTH
from battlecry.core.command import TICKS_PER_SECOND
from battlecry.core.errors import InputError, report
from battlecry.ui import colours
from battlecry.ui.art import Art
from battlecry.ui.text.fonts import LINE_PX
from battlecry.ui.text.pen import Pen
from battlecry.ui.widgets.boxes import panel

SHOWN_TICKS = 7 * TICKS_PER_SECOND
_MOST_AT_ONCE = 3
_MOST_LINES = 4
_TEXT_PX = 470


class Notices:
    def __init__(self) -> None:
        self.waiting: deque[Mishap] = deque()
        self.terminal: Callable[[InputError], object] = report
        """It gets the details."""
        self._age = 0

    def tell(self, mishap: Mishap) -> None:
        if any(str(other.error) == str(mishap.error) for other in self.waiting):
            return
        self.terminal(mishap.error)
        self.waiting.append(mishap)
        if len(self.waiting) <= _MOST_AT_ONCE:
            self._age = 0

    def skipped(self, error: InputError) -> None:
        self.tell(Mishap("skipped", error))

    def forget(self, *kinds: str) -> None:
        """Those that a file which is about to be read again may have outdated."""
        self.waiting = deque(mishap for mishap in self.waiting if mishap.kind not in kinds)

    def tick(self) -> None:
        self._age += bool(self.waiting)
        if self._age > SHOWN_TICKS:
            self._age, self.waiting = 0, deque(list(self.waiting)[_MOST_AT_ONCE:])

    def draw(self, screen: Surface, say: Language, pen: Pen, art: Art) -> None:
        top = 4
        for kind, error, aside, quote in list(self.waiting)[:_MOST_AT_ONCE]:
            path = Path(error.file or "")
            text = say(
                f"notice.{kind}",
                file=path.name,
                folder=path.parent,
                line=error.line,
                quote=quote,
                aside=aside and aside.name,
            )
            height = min(len(pen.wrap(text, _TEXT_PX)), _MOST_LINES) * LINE_PX
            box = Rect((WIDTH - _TEXT_PX - 40) // 2, top, _TEXT_PX + 40, max(height, 16) + 14)
            panel(screen, box, colours.LIVERIES[2])
            screen.blit(art.icon("warning"), (box.x + 8, box.centery - 8))
            pen.paragraph(screen, text, Rect(box.x + 30, box.centery - height // 2, _TEXT_PX, height))
            top = box.bottom + 2
