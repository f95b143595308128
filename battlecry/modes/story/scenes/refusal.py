"""Why a campaign or a level cannot be played."""

from pathlib import Path

from pygame import Rect, Surface

from battlecry.content.terrain import WIDTH
from battlecry.core.errors import InputError, report
from battlecry.ui import colours
from battlecry.ui.stage import Stage
from battlecry.ui.widgets.boxes import dim, panel
from battlecry.ui.widgets.menu import draw_hint, goes_back, goes_on

_BOX = Rect(50, 150, WIDTH - 100, 112)


def refuse(stage: Stage, error: InputError) -> None:
    report(error)
    stage.audio.play("refused")
    stage.open(RefusalScene(stage, error))


class RefusalScene:
    def __init__(self, stage: Stage, error: InputError) -> None:
        """It names the place. What is wrong there is told in the terminal, and by `battlecry check`."""
        self._stage, self._path, self._line = stage, Path(error.file or ""), error.line

    def tick(self) -> None:
        if goes_on(self._stage) or goes_back(self._stage):
            self._stage.close(self)

    def draw(self, screen: Surface) -> None:
        stage, inside = self._stage, _BOX.inflate(-28, 0)
        dim(screen, 0.7)
        panel(screen, _BOX, colours.LIVERIES[2])
        title = stage.say("story.refused", file=self._path.name)
        stage.pen.headline(screen, title, (_BOX.centerx, _BOX.y + 10), colours.GOLDEN, most_px=inside.width)
        place = f"{self._path.parent.name}/{self._path.name}{f':{self._line}' * bool(self._line)}"
        stage.pen.write(screen, place, (_BOX.centerx, _BOX.y + 44), colours.GOLD, "centre", most_px=inside.width)
        more = Rect(inside.x, _BOX.y + 64, inside.width, 36)
        stage.pen.paragraph(screen, stage.say("story.refused_more"), more, align="centre")
        draw_hint(screen, stage, "court.hint_end", (_BOX.centerx, _BOX.bottom + 6))
