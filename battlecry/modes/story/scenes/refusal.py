"""Why a campaign or a level cannot be played."""

from pathlib import Path

from pygame import Rect, Surface

from battlecry.content.terrain import WIDTH
from battlecry.core.errors import InputError, report
from battlecry.ui import colours
from battlecry.ui.stage import Stage
from battlecry.ui.widgets.boxes import dim, panel
from battlecry.ui.widgets.menu import draw_hint, goes_back, goes_on

_BOX = Rect(50, 150, WIDTH - 100, 150)


def refuse(stage: Stage, error: InputError) -> None:
    report(error)
    stage.audio.play("refused")
    stage.open(RefusalScene(stage, error))


class RefusalScene:
    def __init__(self, stage: Stage, error: InputError) -> None:
        """It quotes the error, untranslated, for the level's maker, who may have no terminal."""
        self._stage, path = stage, Path(error.file or "")
        self._file = path.name
        self._error = str(InputError(error.problem, error.mend, Path(path.parent.name, path.name), error.line))

    def tick(self) -> None:
        if goes_on(self._stage) or goes_back(self._stage):
            self._stage.close(self)

    def draw(self, screen: Surface) -> None:
        stage, inside = self._stage, _BOX.inflate(-28, 0)
        dim(screen, 0.7)
        panel(screen, _BOX, colours.LIVERIES[2])
        title = stage.say("story.refused", file=self._file)
        stage.pen.headline(screen, title, (_BOX.centerx, _BOX.y + 10), colours.GOLDEN, most_px=inside.width)
        stage.pen.paragraph(screen, self._error, Rect(inside.x, _BOX.y + 48, inside.width, 96))
        draw_hint(screen, stage, "court.hint_end", (_BOX.centerx, _BOX.bottom + 6))
