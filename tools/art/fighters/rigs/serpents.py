"""Bodies that are one long curve, from the ground up to a head that sways and strikes."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from tools.art.canvas import Joint, Point
from tools.art.fighters.figure import Figure
from tools.art.fighters.poses import BLOW, CAST, FLEE1, FLEE2, HURT, STAND, WALK1, WALK2, WALK3, WINDUP, Pose
from tools.art.fighters.rigs.moods import Sitter
from tools.art.raster import shift

STRIKES = {
    STAND: (0, 0),
    WALK1: (2, 1),
    WALK2: (0, -1),
    WALK3: (-2, 1),
    WINDUP: (-7, 0),
    BLOW: (8, 7),
    HURT: (-6, 3),
    CAST: (-1, -4),
    FLEE1: (8, 10),
    FLEE2: (8, 6),
}

# A serpent that bolts throws itself into one high loop, then flat. From the tail to the root of the neck.
BOLTS: dict[Pose, list[Joint]] = {
    FLEE1: [(2, 22, 0.3), (3, 29, 0.6), (8, 28, 0.9), (6, 13, 1), (15, 13, 1), (13, 28, 1), (20, 28, 1)],
    FLEE2: [(2, 15, 0.3), (2, 21, 0.5), (6, 29, 0.8), (11, 20, 1), (16, 29, 1), (20, 25, 1)],
}


def striking(rig: Sitter, pose: Pose, x: float, y: float) -> Point:
    """Where a head that rests at (x, y) on a long neck is in this pose."""
    forwards, down = STRIKES[pose]
    return rig.neck_at(pose, x + forwards, y + down)


def bolting(pose: Pose, head: Point, radius: float) -> list[Joint]:
    """The spine of a serpent in flight, from its tail to its head."""
    return [(x, y, max(share * radius, 0.8)) for x, y, share in [*BOLTS[pose], (*head, 1)]]


def scaly(figure: Figure, spine: Sequence[Joint]) -> None:
    """A length of serpent, with belly plates in the legend's n below and in front."""
    body = figure.curve(figure.rig.skin, *spine)
    depth = round(max(radius for _, _, radius in spine) * 0.4) * figure.zoom
    belly = body & ~shift(body, -depth, -depth)
    figure.put(belly, figure.legend["n"], 3 - ((figure.x.astype(int) + figure.y.astype(int)) % 3 == 0), edge=0)


def banded(figure: Figure, spine: Sequence[Joint], spacing: float) -> None:
    """A length of serpent, with evenly spaced bands in the legend's k."""
    body = figure.curve(figure.rig.skin, *spine)
    path = np.array(spine)
    distances = np.cumsum([0, *np.hypot(*np.diff(path[:, :2], axis=0).T)])
    steps = np.arange(0, distances[-1], 0.25)
    xs, ys = (np.interp(steps, distances, path[:, axis]) for axis in (0, 1))
    nearest = np.hypot(figure.x[..., None] - xs, figure.y[..., None] - ys).argmin(axis=2)
    figure.mark(body & (steps[nearest] / spacing % 1 > 0.6), figure.legend["k"])


@dataclass(frozen=True, kw_only=True)
class Worm(Sitter):
    """Rears out of a mound of earth, which it abandons in a panic."""

    def act(self, figure: Figure, pose: Pose) -> None:
        x, y = striking(self, pose, 19, 11)
        if pose.fleeing:
            body = figure.curve(self.skin, *bolting(pose, (x, y), 2.4))
            rings = figure.x % 3 < 1
        else:
            bend = 15 if pose is BLOW else 9 - pose.step / 2
            figure.curve(self.skin, (8, 28, 1.6), (4, 26, 1.6), (4 + pose.step / 2, 21, 1.2))
            spine = (17, 27), (19, 22), (bend, 17), (min(bend + 1, x - 4), min(y - 2, 11)), (x, y)
            body = figure.curve(self.skin, *((u, v, 2.7) for u, v in spine))
            figure.mark(body & (abs(figure.y - 19 + (figure.x - 14) / 2) < 1.5), figure.legend["n"])
            # Rings fan out from the inside of the bend, so that they cross the body all along it.
            rings = np.degrees(np.arctan2(figure.y - 15, 21 - figure.x)) % 20 < 6
        figure.tone = np.where(body & rings, np.maximum(figure.tone - 1, 1), figure.tone)
        if not pose.fleeing:
            figure.part("mound", 16, 29)
        self.put_head(figure, x, y, edge=0)


@dataclass(frozen=True, kw_only=True)
class Cobra(Sitter):
    """Stands on one coil with its hood spread, and folds the hood to flee."""

    def act(self, figure: Figure, pose: Pose) -> None:
        x, y = striking(self, pose, 19, 7)
        if pose.fleeing:
            scaly(figure, bolting(pose, (x, y), 2.2))
        elif pose is BLOW:
            y -= 3
            for row, start in ((5, 4), (10, 1), (15, 2)):
                figure.line("snow", 3, (start, row), (start + 3, row))
            figure.part("cobra-hood", x - 4, y - 2)
            scaly(figure, [(2, 22, 0.7), (2, 28, 1.6), (9, 28, 2.3), (12, 21, 2.5), (x - 3, y + 1, 2.6)])
        else:
            slide = pose.step / 2
            figure.curve(self.skin, (10, 27, 2), (4, 27, 1.6), (5 - slide, 21, 1.2), (3 + slide, 18, 0.7))
            coil = figure.limb(self.skin, (10 - slide, 27.4, 2.6), (22 + slide, 27.4, 2.6))
            figure.mark(coil & ((figure.x + figure.y / 2 + slide) % 6 < 1.5), figure.legend["r"])
            neck = (13, 25), (22, 22), (x - 3, y + 8), (x - 2, y + 1)
            figure.part("cobra-hood", max(x - 3, 10), y)
            figure.curve(self.skin, *((u, v, 2.6) for u, v in neck))
            figure.texture(figure.curve(figure.legend["n"], *((u + 0.7, v, 1.6) for u, v in neck), edge=0), ". x")
        self.put_head(figure, x, y)
        if pose in (STAND, WALK2):
            figure.part("forked-tongue", x + 8, y + 1, edge=0, r="red")


@dataclass(frozen=True, kw_only=True)
class Wyrm(Sitter):
    """Loops in and out of water that it brings along."""

    def act(self, figure: Figure, pose: Pose) -> None:
        x, y = striking(self, pose, 19, 10)
        y = min(y, 14 + 2 * pose.bob)  # Any lower, and the head would hide the neck.
        crest, tail = 18 + pose.step * (1.2 if pose.fleeing else 0.6), 19 - pose.step * 0.8
        figure.part("tail-fin", 3, tail - 1)
        figure.curve(self.skin, (4.5, 28, 1.6), (2.5, 24, 1.4), (3.5, tail, 1))
        figure.part("back-fin", 11, crest)
        figure.curve(self.skin, (8.5, 27, 1.8), (8, crest + 2, 2), (16, crest + 2, 2), (15.5, 27, 1.8))
        lunging = pose is BLOW or pose.fleeing
        bends = ((17, 20), (x - 5, y)) if lunging else ((26, 20), (x - 1, y + 7))
        scaly(figure, [(u, v, 3) for u, v in ((22, 27), *bends, (x, y))])
        for middle in (6, 14, 23):
            figure.part("splash", middle, 28, edge=0, w="ice")
        self.put_head(figure, x, y)
        if pose is CAST or lunging:
            figure.part("lakewyrm-spray", 5 + pose.bob * 2, 11, edge=0, e="ice")


@dataclass(frozen=True, kw_only=True)
class Sandcoil(Sitter):
    """A banded zigzag with a rattle, and air between its bends."""

    def act(self, figure: Figure, pose: Pose) -> None:
        x, y = striking(self, pose, 17, 8)
        x = max(x, 14)  # Further back, the head would hide the rattle.
        if pose.fleeing:
            spine = bolting(pose, (x, y), 2.2)
        else:
            slide = pose.step / 2
            spine = [(3.5 + slide / 2, 17, 1.1), (3, 24, 1.5), (6, 28, 1.9), (16, 27.7, 2.2), (28 + slide / 2, 28, 2.3)]
            if pose is BLOW:
                spine[-2:] = [(12, 28, 2.1), (13, 20, 2.2), (15, y, 2.1)]
            else:
                spine += [(27 + slide / 2, 19.5, 2.3), (17, 20, 2.3), (9 - slide / 2, 19.5, 2.2), (x - 7, y + 1, 2.1)]
            spine.append((x, y, 2.1))
        figure.part("sandcoil-rattle", max(spine[0][0] - 0.5, 3), spine[0][1])
        banded(figure, spine, 8)
        self.put_head(figure, x, y, edge=0)
        if pose in (STAND, WALK2, WALK3):
            figure.part("forked-tongue", x + 8, y + 1, edge=0, r="red")

    def portrait(self, figure: Figure) -> None:
        figure.part("sandcoil-rattle", 22, 26)
        banded(figure, [(26, 29, 2.8), (17, 28, 2.8), (10, 26, 2.8), (11, 19, 2.6), (14, 15, 2.6)], 7)
        figure.head(14, 16)
