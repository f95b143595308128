"""A feathered serpent that swims through the air."""

import math
from dataclasses import dataclass

from tools.art.canvas import Joint
from tools.art.fighters.figure import Figure, Rig
from tools.art.fighters.poses import BLOW, FLEE1, FLEE2, HURT, WALK2, WALK3, Pose
from tools.art.fighters.rigs.moods import moody_head
from tools.art.fighters.rigs.plumage import near_wing
from tools.art.fighters.rigs.serpents import scaly, striking

BEATS = {WALK2: "level", WALK3: "down", BLOW: "level", HURT: "down", FLEE1: "up", FLEE2: "down"}


@dataclass(frozen=True, kw_only=True)
class Plumesnake(Rig):
    def draw(self, figure: Figure, pose: Pose) -> None:
        x, y = striking(figure, 21, 9)
        spine: list[Joint]
        if pose.fleeing or pose is BLOW:
            wave = math.copysign(5, pose.step)
            spine = [(5, 20 - wave, 1), (8, 21 + wave, 1.6), (13, 20 - wave, 2.2), (17, 20 + wave / 2, 2.4)]
            shoulder = 15, 17
        else:
            sway = pose.step / 2
            spine = [(6, 22 + sway, 1), (10, 23, 1.3), (14, 28, 1.8), (24 + sway, 26, 2.3), (23, 19, 2.5)]
            spine.append((x - 7, y + 6, 2.5))
            shoulder = max(x - 6, 12), y + 6
        figure.part("plumesnake-tail", *spine[0][:2])
        scaly(figure, [*spine, (x - 1, y, 2.4)])
        near_wing(figure, "owl-wing", BEATS.get(pose, "up"), *shoulder)
        moody_head(figure, x, y)
