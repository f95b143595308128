"""Spiders and insects. Their legs are one-pixel lines: tubes would merge into a lump."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from tools.art.canvas import Point
from tools.art.fighters.figure import Figure, Rig
from tools.art.fighters.poses import BLOW, CAST, WINDUP, Pose
from tools.art.fighters.rigs.wings import along, gauze_wings

# From the middle of the frame: the knee's x and its rise above the body, then the foot's x and row.
Leg = tuple[int, int, int, int]


@dataclass(frozen=True, kw_only=True)
class Spider(Rig):
    """Rears its forelegs, then pounces."""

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


def scuttle(figure: Figure, pose: Pose, ramp: str, hips: Sequence[Point], tone: int) -> None:
    """One side's short legs, splayed from the middle one and stepping alternately."""
    for index, (x, y) in enumerate(hips):
        splay = (index - (len(hips) - 1) / 2) * 2.5
        stride = pose.step / 2 * (-1) ** (index + tone)
        figure.line(ramp, tone, (x, y), (x + splay, y + 2), (x + splay * 1.3 + stride, 29), edge=1)


@dataclass(frozen=True, kw_only=True)
class Beetle(Rig):
    """Lowers its horn and tosses it; opens its wings to cast."""

    def draw(self, figure: Figure, pose: Pose) -> None:
        x, y = 13 + pose.lean / 2, 20 + pose.bob
        figure.ball("iron", x + 1, y + 2.5, 8, 3, dim=1)
        scuttle(figure, pose, "iron", [(x + offset, y + 4) for offset in (-4, 1, 6)], tone=3)
        if pose is CAST:
            gauze_wings(figure, (x + 2, y - 4), pose.flap, "ice")
        case = figure.ball(self.skin, x - 1, y - 1, 9, 6.5)
        figure.line(self.skin, 1, (x - 9, y), (x - 4, y - 3), (x + 4, y - 4))
        figure.texture(case & (figure.y > y), "x.. x.. ...")
        figure.part("gleam", x - 5, y - 6, edge=0)
        figure.ball(self.skin, x + 7, y - pose.rear / 2, 4, 4.8)
        toss = {WINDUP: -2, BLOW: 5}.get(pose, pose.rear)
        figure.head(x + 9 + pose.lean / 3, y + 2 - toss)


@dataclass(frozen=True, kw_only=True)
class Wasp(Rig):
    """Hovers, and strikes with its sting."""

    def draw(self, figure: Figure, pose: Pose) -> None:
        x, y = 16 + pose.lean, 15 - pose.flap // 2
        # The abdomen swings under the body, to bring the sting forwards.
        angle = {BLOW: -55, WINDUP: -165}.get(pose, -135)
        gauze_wings(figure, (x, y - 2), pose.flap * 2 - 2, "ice")
        for leg in (1, 4):
            figure.line("amber", 2, (x + leg, y + 2), (x + leg + 1, y + 5), (x + leg * 1.3, y + 6))
        waist = x - 1, y + 1
        widest, end = along(waist, angle, 7), along(waist, angle + 14, 12)
        figure.limb("bone", (*end, 1.2), (*along(waist, angle + 24, 15), 0.5))
        abdomen = figure.limb(self.skin, (*waist, 1.2), (*widest, 4.4), (*end, 1.8))
        figure.mark(abdomen & (np.hypot(figure.x - x, figure.y - y) % 4 < 1.8), "raven")
        figure.ball("wood", x + 1, y, 3.6, 3.3)
        figure.head(x + 6, y - pose.rear / 2)


@dataclass(frozen=True, kw_only=True)
class Scorpion(Rig):
    """Stabs over its own head."""

    def draw(self, figure: Figure, pose: Pose) -> None:
        x, y = 14 + pose.lean / 2, 23 + pose.bob / 2
        pincer = "pincer-shut" if pose.step < 0 or pose is BLOW else "pincer"
        figure.limb(self.skin, (x + 4, y - 1, 1.3), (x + 8, y - 7 - pose.rear, 1.2), dim=1)
        figure.part(pincer, x + 8, y - 7 - pose.rear)
        tail: Sequence[Point]
        if pose is BLOW:
            tail = (7, 21), (6, 16.5), (8, 12), (12, 9), (16.5, 8), (21, 9)
        else:
            sway = pose.lean + pose.step / 3
            tail = (6.5, 21), (4, 17), (4, 12.5), (6 + sway / 2, 8.5), (9.5 + sway, 6), (13.5 + sway, 6.5)
        for u, v in tail[:-1]:
            figure.ball(self.skin, u, v, 2.6)
        figure.part("sting", *tail[-1])
        for offset in (-5, -2, 1):
            figure.ball(self.skin, x + offset, y, 3.2, 3.4)
        scuttle(figure, pose, self.skin, [(x + offset, y + 2) for offset in (-6, -2, 1)], tone=2)
        figure.head(x + 4, y - 1)
        figure.limb(self.skin, (x + 3, y + 3, 1.3), (x + 9, y + 3.5 - pose.rear, 1.2))
        figure.part(pincer, x + 9, y + 3 - pose.rear)
