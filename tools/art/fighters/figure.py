"""One frame of a fighter while it is painted, and the base of the rigs that paint it."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from itertools import pairwise
from pathlib import Path

import numpy as np

from tools.art.canvas import Canvas, Joint
from tools.art.fighters.poses import HURT, Pose
from tools.art.raster import Cells, Grid, Mask, read_grid_folder, shift

FRAME = 32


@cache
def all_grids() -> dict[str, Grid]:
    return read_grid_folder(Path(__file__).with_name("grids"))


def wince(head: Cells) -> Cells:
    """Shut upright eyes and blanch glowing ones."""
    ink = head == "#"
    eye_tops = ink & shift(ink, 0, -1) & shift(head == "s", 1, 0)
    head = np.where(shift(eye_tops, -1, 1), "#", head)
    head[eye_tops] = "s"
    head[head == "*"] = "o"
    return head


def open_jaw(head: Cells, hinge: int, jaw_rows: int, gape: int) -> Cells:
    """Shear the last rows downwards, more the further they are from the hinge column."""
    top = len(head) - jaw_rows
    head = np.pad(head, ((0, gape), (0, 0)), constant_values=".")
    for column in range(hinge, head.shape[1]):
        head[top:, column] = np.roll(head[top:, column], min(gape, (column - hinge) // 2))
    return head


@dataclass(frozen=True, kw_only=True)
class Rig(ABC):
    """A body plan. Its fields are the keys of an entry in families/."""

    head: str  # a grid, held by the neck
    skin: str = "skin"  # the main ramp; the letter s in grids
    legend: Mapping[str, str] = field(default_factory=dict)  # ramps for other letters
    jaw: int = 0  # how many of the head's last rows drop for a bite

    @abstractmethod
    def draw(self, figure: "Figure", pose: Pose) -> None:
        """Paint back to front, facing right, centred on x = 16, with any soles on row 29."""


class Figure(Canvas):
    """A canvas that knows the grids by name, and its fighter's colours and pose."""

    def __init__(self, rig: Rig, pose: Pose, flip: bool = False, zoom: int = 1) -> None:
        super().__init__(FRAME, FRAME, flip, zoom)
        self.rig = rig
        self.pose = pose
        self.legend = {"s": rig.skin, **rig.legend}
        self.face: Mask = np.zeros(self.ramp.shape, bool)  # what a portrait centres on
        self.smeared = False  # set by a rig that swings something overarm

    def part(self, name: str, x: float, y: float, turn: float = 0, edge: int = 1, **legend: str) -> Mask:
        """Paint a named grid with its pivot on (x, y)."""
        return self.grid(all_grids()[name], x, y, self.legend | legend, turn=turn, edge=edge)

    def head(self, x: float, y: float, edge: int = 1) -> None:
        """Paint the fighter's head, wincing or biting as the pose asks. A portrait takes the grid HEAD-face."""
        if self.zoom == 2 and (face := all_grids().get(f"{self.rig.head}-face")):
            self.face = self.grid(face, x, y, self.legend, edge=edge, fine=True)
            return
        cells, pivot = all_grids()[self.rig.head]
        if self.pose is HURT:
            cells = wince(cells)
        if self.rig.jaw and self.pose.bite:
            cells = open_jaw(cells, pivot[0], self.rig.jaw, self.pose.bite + 1)
        self.face = self.grid(Grid(cells, pivot), x, y, self.legend, edge=edge)

    def curve(self, material: str, *joints: Joint, dim: int = 0, edge: int = 1) -> Mask:
        """A limb with its corners cut round, for necks, tails and stalks."""
        path = np.array(joints, float)
        for _ in range(2):
            cuts = [start + (end - start) * share for start, end in pairwise(path) for share in (0.25, 0.75)]
            path = np.array([path[0], *cuts, path[-1]])
        return self.limb(material, *((x, y, radius) for x, y, radius in path), dim=dim, edge=edge)

    def mark(self, mask: Mask, material: str) -> None:
        """Change the material of painted pixels and keep their light, for stripes and patches."""
        self.put(mask & (self.ramp > 0), material, self.tone, edge=0)
