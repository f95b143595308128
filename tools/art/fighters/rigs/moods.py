"""Heads that change their expression, stay inside the frame when they lunge, and sit for a portrait."""

from abc import abstractmethod

from tools.art.fighters.figure import FRAME, Figure, Rig, all_grids
from tools.art.fighters.poses import BLOW, CAST, FLEE1, FLEE2, HURT, WINDUP, Pose

MOODS = {WINDUP: "fury", BLOW: "fury", CAST: "fury", HURT: "fright", FLEE1: "fright", FLEE2: "fright"}


class Sitter(Rig):
    """A rig whose portrait shows the grid HEAD-bust, if there is one, in place of its enlarged body."""

    def draw(self, figure: Figure, pose: Pose) -> None:
        if figure.zoom == 2 and (bust := all_grids().get(f"{self.head}-bust")):
            figure.grid(bust, 16, 16, figure.legend, fine=True)
            figure.head(16, 16)
        else:
            self.act(figure, pose)

    @abstractmethod
    def act(self, figure: Figure, pose: Pose) -> None:
        """Paint the whole body, as `Rig.draw` says."""


def moody_head(figure: Figure, x: float, y: float, edge: int = 1) -> None:
    """Paint the grid HEAD-fury or HEAD-fright if the pose calls for one that exists, or else the plain head."""
    name = f"{figure.rig.head}-{MOODS.get(figure.pose)}"
    if name in all_grids():
        figure.face = figure.part(name, x, y, edge=edge)
    else:
        figure.head(x, y, edge)


def within_frame(figure: Figure, x: float, y: float) -> tuple[int, int]:
    """The neck position nearest to (x, y) at which neither snout nor crest is cut off."""
    cells, (column, row) = all_grids()[figure.rig.head]
    return round(min(x, FRAME - 1 - cells.shape[1] + column)), round(max(y, row + 1))
