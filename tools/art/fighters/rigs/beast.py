"""What beasts and dragons share: their ramps, a bare bust, jointed legs and crests."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from tools.art.canvas import Joint
from tools.art.fighters.figure import FRAME, Figure, all_grids
from tools.art.fighters.poses import Pose
from tools.art.fighters.rigs.moods import SOLE, Sitter, framed


@dataclass(frozen=True, kw_only=True)
class BeastRig(Sitter):
    """The letter z is skin, lit as a form apart."""

    belly: str | None = None  # ramp; the letter n in grids

    throat = "d"

    def draw(self, figure: Figure, pose: Pose) -> None:
        shared = {"z": self.skin, "n": self.belly or self.skin, "k": "raven", "p": "blush", "d": "wine"}
        figure.legend = shared | figure.legend
        super().draw(figure, pose)

    def portrait(self, figure: Figure) -> None:
        self.bust(figure)
        figure.head(16, 19)

    def bust(self, figure: Figure) -> None:
        """Paint what a portrait shows under and behind a face whose neck is at (16, 19)."""
        figure.limb(self.skin, (15, 18, 4.5), (14.5, 27, 7))
        if self.belly:
            figure.limb(self.belly, (17, 19, 2.6), (17, 28, 4), edge=0)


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
