"""A feathered serpent that swims through the air."""

import math
from dataclasses import dataclass

from tools.art.canvas import Joint, Point
from tools.art.fighters.figure import Figure
from tools.art.fighters.poses import BLOW, FLEE1, FLEE2, HURT, WALK2, WALK3, Pose
from tools.art.fighters.rigs.moods import Sitter
from tools.art.fighters.rigs.plumage import near_wing
from tools.art.fighters.rigs.serpents import scaly, striking

BEATS = {WALK2: "level", WALK3: "down", BLOW: "up", HURT: "down", FLEE1: "up", FLEE2: "level"}


@dataclass(frozen=True, kw_only=True)
class Plumesnake(Sitter):
    def act(self, figure: Figure, pose: Pose) -> None:
        x, y = striking(self, pose, 21, 9)
        spine: list[Joint]
        shoulder: Point
        if pose.fleeing or pose is BLOW:
            wave = math.copysign(5, pose.step)
            spine = [(6, 22 - wave / 2, 1), (10, 23 + wave, 1.5), (14, 23 - wave, 2), (19, 25 + wave / 2, 2.3)]
            shoulder = 16, 14
        else:
            sway = pose.step / 2
            spine = [(6, 22 + sway, 1), (10, 23, 1.3), (14, 28, 1.8), (24 + sway, 26, 2.3), (23, 19, 2.5)]
            spine.append((x - 7, y + 6, 2.5))
            shoulder = x - 6, y + 7
        figure.part("plumesnake-tail", *spine[0][:2])
        scaly(figure, [*spine, (x - 1, y, 2.4)])
        near_wing(figure, "crow-wing", BEATS.get(pose, "up"), *shoulder)
        self.put_head(figure, x, y)
