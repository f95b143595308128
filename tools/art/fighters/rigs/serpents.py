"""Bodies that are one long curve, from the ground up to a head that sways and strikes."""

from dataclasses import dataclass

import numpy as np

from tools.art.canvas import Point
from tools.art.fighters.figure import Figure, Rig
from tools.art.fighters.poses import BLOW, STAND, WALK2, WINDUP, Pose


def swaying(pose: Pose, x: float, y: float) -> Point:
    """Where a head that rests at (x, y) is in this pose."""
    forwards = pose.lean * 1.5 if pose.lean else pose.step / 2
    downwards = pose.bob - pose.rear + 4 * (pose is BLOW)
    return x + forwards, y + downwards


@dataclass(frozen=True, kw_only=True)
class Worm(Rig):
    """Rears out of a mound of earth."""

    def draw(self, figure: Figure, pose: Pose) -> None:
        x, y = swaying(pose, 20, 11)
        bend = 10 - pose.step / 2 + 2 * (pose is BLOW)
        figure.curve(self.skin, (8, 28, 1.6), (4, 26, 1.6), (4 + pose.step / 2, 21, 1.2))
        spine = (17, 27), (18, 22), (bend, 17), (bend + 1, 8 + pose.bob - pose.rear), (x, y)
        body = figure.curve(self.skin, *((u, v, 2.7) for u, v in spine))
        # Rings fan out from the inside of the bend, so that they cross the body all along it.
        turn = np.degrees(np.arctan2(figure.y - 15, 21 - figure.x))
        figure.put(body & (turn % 20 < 6), self.skin, np.maximum(figure.tone - 1, 1), edge=0)
        figure.part("mound", 16, 29)
        figure.head(x, y, edge=0)


@dataclass(frozen=True, kw_only=True)
class Cobra(Rig):
    """Stands on its coils with its hood spread."""

    hood: str  # grid
    belly: str  # ramp

    def draw(self, figure: Figure, pose: Pose) -> None:
        x, y = swaying(pose, 18, 8)
        slide = pose.step / 2
        figure.curve(self.skin, (9, 27, 2.2), (3, 26, 1.6), (4 - slide, 21, 1.2), (2.5, 18, 0.7))
        for coil in (((9, 27, 3), (23 + slide, 27, 3)), ((11 - slide, 23.5, 2.6), (20, 23.5, 2.6))):
            figure.mark(figure.limb(self.skin, *coil) & ((figure.x + figure.y / 2) % 6 < 1.5), self.belly)
        figure.part(self.hood, x - 2, y)
        neck = (16, 23), (19, 19), (x - 2, y + 8), (x - 2, y + 1)
        figure.curve(self.skin, *((u, v, 2.8) for u, v in neck), edge=0)
        figure.texture(figure.curve(self.belly, *((u + 0.7, v, 1.7) for u, v in neck), edge=0), ". x")
        figure.head(x + 3 * (pose is BLOW), y)
        if pose in (STAND, WALK2, WINDUP):
            figure.part("forked-tongue", x + 6, y + 1, edge=0, r="red")


@dataclass(frozen=True, kw_only=True)
class Wyrm(Rig):
    """Loops in and out of water that it brings along."""

    belly: str  # ramp

    def draw(self, figure: Figure, pose: Pose) -> None:
        x, y = swaying(pose, 19, 10)
        x, crest = min(x, 21), 16 + pose.step / 2
        figure.part("tail-fin", 3, 18 - pose.step / 2)
        figure.curve(self.skin, (4.5, 28, 1.6), (2.5, 24, 1.4), (3.5, 19 - pose.step / 2, 1))
        figure.part("back-fin", 11, crest)
        figure.curve(self.skin, (8.5, 27, 2), (8, crest + 2, 2.2), (16, crest + 2, 2.2), (15.5, 27, 2))
        neck = (22, 27), (26, 20), (x - 1, y + 7), (x, y)
        figure.curve(self.skin, *((u, v, 3) for u, v in neck))
        figure.texture(figure.curve(self.belly, *((u + 1.6, v + 0.5, 1.4) for u, v in neck), edge=0), ". x")
        for middle in (6, 14, 23):
            figure.part("splash", middle, 28, edge=0, w="ice")
        figure.head(x, y)
