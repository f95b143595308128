"""Spiders and insects. Their legs are one-pixel lines: tubes would merge into a lump."""

from collections.abc import Sequence
from dataclasses import dataclass

from tools.art.fighters.figure import Figure, Rig
from tools.art.fighters.poses import BLOW, Pose

# From the middle of the frame: the knee's x and its rise above the body, then the foot's x and row.
Leg = tuple[int, int, int, int]


@dataclass(frozen=True, kw_only=True)
class Spider(Rig):
    marks: str  # ramp

    def draw(self, figure: Figure, pose: Pose) -> None:
        x, y = 17 + pose.lean / 2, 20 + pose.bob
        pounce = 3 * (pose is BLOW)
        self._legs(figure, pose, x, y, ((6, 7, 10, 24), (11, 5, 14, 25), (-11, 2, -14, 26)), tone=2)
        figure.ball(self.skin, x - 6, y - 6 - pounce, 7.5, 7)
        figure.part("hourglass", x - 7, y - 8 - pounce, edge=0, r=self.marks)
        self._legs(figure, pose, x, y, ((-8, -1, -11, 29), (-4, -2, -6, 29), (9, 0, 11, 29)), tone=3)
        figure.head(x + 2 + pounce, y - pose.rear * 1.5)

    def _legs(self, figure: Figure, pose: Pose, x: float, y: float, legs: Sequence[Leg], tone: int) -> None:
        for index, (knee_x, rise, foot_x, ground) in enumerate(legs):
            stride = pose.step / 2 * (-1) ** index * (abs(foot_x) < 13)
            lift = pose.rear * 4 * (knee_x > 8)
            knee = 16 + knee_x, y - rise - lift / 2
            shin, foot = (16 + foot_x, knee[1] + 4 - lift / 2), (16 + foot_x + stride, ground - lift * 1.4)
            figure.line(self.skin, tone, (x + knee_x * 0.2, y + 2), knee, shin, foot, edge=1)
            figure.line(self.marks, tone, knee)
