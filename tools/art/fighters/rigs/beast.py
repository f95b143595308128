"""What beasts and dragons share: heads that gape, wince and panic, jointed legs, crests, and a portrait bust."""

import math
from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from tools.art.canvas import Joint, Point
from tools.art.fighters.figure import FRAME, Figure, Rig, all_grids, open_jaw
from tools.art.fighters.poses import HURT, Pose
from tools.art.raster import Cells, Grid, shift

SOLE = 29
MARGIN = 8  # round a head, so that no shear pushes it out of its grid


@dataclass(frozen=True, kw_only=True)
class BeastRig(Rig):
    """In its small head `@` is a pupil; pupils and glows are the eyes. The letter z is skin, lit as a form apart."""

    ears: int = 0  # how many of the head's first rows are laid back in fright
    belly: str | None = None  # ramp; the letter n in grids

    def draw(self, figure: Figure, pose: Pose) -> None:
        shared = {"z": self.skin, "n": self.belly or self.skin, "k": "raven", "p": "blush", "d": "wine"}
        figure.legend = shared | figure.legend
        if figure.zoom == 1:
            self.act(figure, pose)
        else:
            self.bust(figure)
            figure.head(16, 19)

    @abstractmethod
    def act(self, figure: Figure, pose: Pose) -> None:
        """Paint the whole animal."""

    def bust(self, figure: Figure) -> None:
        """Paint what a portrait shows under and behind a face whose neck is at (16, 19)."""
        figure.limb(self.skin, (15, 18, 4.5), (14.5, 27, 7))
        if self.belly:
            figure.limb(self.belly, (17, 19, 2.6), (17, 28, 4), edge=0)

    def expression(self, pose: Pose, nod: float = 0) -> Grid:
        """The head for a pose. `nod` is the slope of the snout, downwards."""
        head, (column, row) = all_grids()[self.head]
        head = eyes(head, pose)
        if self.jaw and pose.bite:
            head = gape(head, column, self.jaw, pose.bite + 1)
        head = np.pad(head, MARGIN, constant_values=".")
        if pose.fleeing or pose is HURT:
            for ear_row in range(self.ears):
                head[MARGIN + ear_row] = np.roll(head[MARGIN + ear_row], ear_row - self.ears)
        return tilted(Grid(head, (column + MARGIN, row + MARGIN)), nod)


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


def gape(head: Cells, hinge: int, jaw_rows: int, width: int) -> Cells:
    """Drop the jaw and show the throat."""
    lip = len(head) - jaw_rows
    head = open_jaw(head, hinge, jaw_rows, width)
    for column in range(hinge, head.shape[1] - 3):
        below = head[lip:, column]
        below[: (below != ".").argmax()] = "d"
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


def put_head(figure: Figure, head: Grid, x: float, y: float, edge: int = 1) -> None:
    figure.face = figure.grid(head, *framed(head, x, y), figure.legend, edge=edge)


def put_part(figure: Figure, name: str, x: float, y: float, dim: int = 0, **legend: str) -> None:
    """Paint a named grid, moved just enough to be whole."""
    grid = all_grids()[name]
    mask = figure.grid(grid, *framed(grid, x, y), figure.legend | legend, edge=0)
    figure.tone[mask] = np.maximum(figure.tone[mask] - dim, 1)


def inset(joints: Sequence[Joint]) -> list[Joint]:
    """Push joints back into the frame and out of the ground."""
    return [
        (np.clip(x, 1 + radius, FRAME - 1 - radius), np.clip(y, 1 + radius, SOLE + 1 - radius), radius)
        for x, y, radius in joints
    ]


def between(start: Joint, end: Joint, share: float) -> Joint:
    x, y, radius = (first + (last - first) * share for first, last in zip(start, end, strict=True))
    return x, y, radius


def jointed(top: Joint, foot: Joint, length: float, hind: bool) -> list[Joint]:
    """A leg that folds as its foot nears its top: a foreleg at the wrist, a hind leg at the knee and the hock."""
    dx, dy = foot[0] - top[0], foot[1] - top[1]
    reach = max(math.hypot(dx, dy), 0.1)
    fold = math.sqrt(max(length**2 - reach**2, 0)) / 2

    def bend(share: float, forwards: float, thickness: float) -> Joint:
        radius = foot[2] + (top[2] - foot[2]) * thickness
        return top[0] + dx * share + dy / reach * forwards, top[1] + dy * share - dx / reach * forwards, radius

    bends = (
        [bend(0.35, 0.4 + fold * 0.4, 0.5), bend(0.68, -0.7 - fold * 0.3, 0)] if hind else [bend(0.55, fold * 0.6, 0.1)]
    )
    return inset([top, *bends, foot])


def crest(figure: Figure, material: str, start: Joint, end: Joint, heights: Sequence[float]) -> None:
    """Bristles, spines or flames on the left of the way from `start` to `end`. They sway with the stride."""
    heading = math.atan2(end[1] - start[1], end[0] - start[0])
    cos, sin = math.cos(heading), math.sin(heading)
    for index, height in enumerate(heights):
        x, y, radius = between(start, end, index / (len(heights) - 1))
        sweep = height * 0.4 + math.sin(figure.pose.step + index * 2) * 0.7
        for tone, width, rise in ((2, 2.4, height), (3, 1.2, height * 0.65)):
            corners = (-width, radius - 1.5), (-sweep * rise / height, radius + rise), (width, radius - 1.5)
            points = [(x + along * cos + out * sin, y + along * sin - out * cos) for along, out in corners]
            figure.poly(material, tone, *points, edge=0)
