"""Heads that change their expression, stay inside the frame when they lunge, and sit for a portrait."""

from abc import abstractmethod
from dataclasses import dataclass
from typing import ClassVar

import numpy as np

from tools.art.canvas import Point
from tools.art.fighters.figure import FRAME, Figure, Rig, all_grids, open_jaw
from tools.art.fighters.poses import BLOW, CAST, FLEE1, FLEE2, HURT, STAND, WINDUP, Pose
from tools.art.raster import Cells, Grid, shift

SOLE = 29
MARGIN = 8  # round a head, so that no shear pushes it out of its grid
MOODS = {WINDUP: "fury", BLOW: "fury", CAST: "fury", HURT: "fright", FLEE1: "fright", FLEE2: "fright"}


@dataclass(frozen=True, kw_only=True)
class Sitter(Rig):
    """A rig with moods and a portrait. The grids HEAD-fury, HEAD-fright and HEAD-bust are used if they exist.

    A mood without a grid is derived from the plain head, whose eyes are its pupils (`@`) and its glows.
    """

    ears: int = 0  # how many of the head's first rows are laid back in fright

    throat: ClassVar[str] = "."  # the letter that shows between open jaws

    def draw(self, figure: Figure, pose: Pose) -> None:
        if figure.zoom == 1:
            self.act(figure, pose)
        elif bust := all_grids().get(f"{self.head}-bust"):
            figure.grid(bust, 16, 16, figure.legend, fine=True)
            figure.head(16, 16)
        else:
            self.portrait(figure)

    @abstractmethod
    def act(self, figure: Figure, pose: Pose) -> None:
        """Paint the whole body, as `Rig.draw` says."""

    def portrait(self, figure: Figure) -> None:
        """Paint the portrait of one who has no typed bust."""
        self.act(figure, STAND)

    def expression(self, pose: Pose, nod: float = 0) -> Grid:
        """The head for a pose. `nod` is the slope of the snout, downwards."""
        typed = all_grids().get(f"{self.head}-{MOODS.get(pose)}")
        head, (column, row) = typed or self._grimace(pose)
        head = np.pad(head, MARGIN, constant_values=".")
        if MOODS.get(pose) == "fright":
            for ear_row in range(self.ears):
                head[MARGIN + ear_row] = np.roll(head[MARGIN + ear_row], ear_row - self.ears)
        return tilted(Grid(head, (column + MARGIN, row + MARGIN)), nod)

    def put_head(self, figure: Figure, x: float, y: float, nod: float = 0, edge: int = 1) -> None:
        """Paint the head for the figure's pose, with its neck on (x, y)."""
        if figure.zoom == 2:
            figure.head(x, y, edge)
        else:
            figure.face = figure.grid(self.expression(figure.pose, nod), x, y, figure.legend, edge=edge)

    def neck_at(self, pose: Pose, x: float, y: float, nod: float = 0) -> Point:
        """The place nearest to (x, y) at which neither snout nor crest is cut off."""
        return framed(self.expression(pose, nod), x, y)

    def _grimace(self, pose: Pose) -> Grid:
        head, pivot = all_grids()[self.head]
        head = eyes(head, pose)
        if self.jaw and pose.bite:
            head = gape(head, pivot[0], self.jaw, pose.bite + 1, self.throat)
        return Grid(head, pivot)


def eyes(head: Cells, pose: Pose) -> Cells:
    """Screw the eyes shut for a wound, and roll them back white for flight."""
    eye = np.isin(head, ["@", "*"])
    corner = eye & ~shift(eye, -1, 0) & ~shift(eye, 0, -1)
    head = np.where(head == "@", "#", head)
    if pose is HURT:
        head[eye] = "S"
        head[corner | shift(corner, -1, 0) | shift(corner, -2, 0)] = "#"
    if pose.fleeing:
        for row, column in zip(*corner.nonzero(), strict=True):
            head[row - 2 : row + 1, column - 1 : column + 1] = "o"
            head[row - 1, column - 1] = "#"
    return head


def gape(head: Cells, hinge: int, jaw_rows: int, width: int, throat: str) -> Cells:
    """Drop the jaw and show the throat."""
    lip = len(head) - jaw_rows
    head = open_jaw(head, hinge, jaw_rows, width)
    for column in range(hinge, head.shape[1] - 3):
        below = head[lip:, column]
        below[: (below != ".").argmax()] = throat
    return head


def tilted(grid: Grid, slope: float) -> Grid:
    """Turn a grid clockwise by two shears, which lose no pixel as a true turn would."""
    cells, (column, row) = grid
    cells = np.array([np.roll(line, round((row - at) * slope)) for at, line in enumerate(cells)])
    cells = np.array([np.roll(line, round((at - column) * slope)) for at, line in enumerate(cells.T)]).T
    return Grid(cells, grid.pivot)


def framed(grid: Grid, x: float, y: float) -> Point:
    """The nearest place at which the frame cuts nothing off a grid."""
    rows, columns = (grid.cells != ".").nonzero()
    columns, rows = columns - grid.pivot[0], rows - grid.pivot[1]
    return (
        np.clip(round(x), 1 - columns.min(), FRAME - 2 - columns.max()),
        np.clip(round(y), 1 - rows.min(), SOLE - rows.max()),
    )
