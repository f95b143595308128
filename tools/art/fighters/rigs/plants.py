"""Plants that walk on their roots."""

import math
from dataclasses import dataclass
from itertools import pairwise

from tools.art.canvas import Point
from tools.art.fighters.figure import Figure, Rig, all_grids
from tools.art.fighters.poses import BLOW, Pose
from tools.art.fighters.rigs.keyposes import arm, between, claws, emote, footfalls, keyed
from tools.art.fighters.rigs.wings import along

# The balls of a crown, back to front: offset from the top of the trunk, and radius.
CROWN = ((-8, 2, 3.8), (6, -1, 3.8), (-5, -2, 4.2), (1, -2.5, 4.2), (-1, -0.5, 3.6))


@dataclass(frozen=True, kw_only=True)
class Tree(Rig):
    """An old face in a trunk, with boughs for arms."""

    def draw(self, figure: Figure, pose: Pose) -> None:
        swing = pose.step * 0.8
        x, y = keyed(
            figure, (15, 7 + pose.bob), windup=(12, 8), blow=(17, 9), hurt=(12, 9), flee=(19, 8 + pose.bob * 2)
        )
        far, near = keyed(
            figure,
            ((26, 23 - swing), (4 + swing / 2, 22)),
            windup=((25, 5), (4, 21)),
            blow=((27, 24), (4, 17)),
            hurt=((25, 15), (3, 17)),
            cast=((27, 9), (4, 11)),
            flee=((28, 11 + swing / 2), (4, 16 - swing)),
        )
        hip = (x + 14) / 2, 23
        self._bough(figure, (x + 3, y + 13), far, keyed(figure, 1.6, windup=3.4, blow=3.4))
        for dim, (foot_x, foot_y) in zip((1, 0), footfalls(figure, 14, 3.5), strict=True):
            figure.limb(self.skin, (*hip, 2.6), (foot_x, foot_y - 1, 1.6), (foot_x + 3.5, foot_y + 0.3, 0.9), dim=dim)
        trunk = figure.limb(self.skin, (x, y + 4, 5.5), (x, y + 10, 5.2), (hip[0], 21, 4.6))
        figure.texture(trunk & (figure.x < x - 1), "x... x... x.x. ..x. ..x.")
        for dx, dy, radius in CROWN:
            lobe = figure.ball("green", x + dx - pose.fleeing * 2, y + dy, radius, radius * 0.85, edge=0)
            figure.texture(lobe, all_grids()["treant-leaves"])
        figure.part("treant-apples", x - pose.fleeing * 2, y, edge=0)
        self._bough(figure, (x - 4, y + 11), near, 1.6)
        emote(figure, x + 2, y + 7, edge=0)
        figure.smeared = pose is BLOW

    def _bough(self, figure: Figure, shoulder: Point, hand: Point, fist: float) -> None:
        arm(figure, self.skin, shoulder, hand, 1.3)
        claws(figure, self.skin, hand, 90 if hand[1] < shoulder[1] else -90, 3.6)
        figure.ball(self.skin, *hand, fist, edge=0)


@dataclass(frozen=True, kw_only=True)
class Vine(Rig):
    """A flower with jaws, which coils its stalk and shoots it out."""

    def draw(self, figure: Figure, pose: Pose) -> None:
        sway = pose.step / 2
        root, low, high, head = keyed(
            figure,
            (15, (17, 19), (6 - sway, 16), (16 + sway, 9 + pose.bob)),
            windup=(16, (25, 21), (8, 21), (9, 11)),
            blow=(9, (4, 19), (9, 10), (19, 15)),
            hurt=(16, (21, 21), (17, 16), (9, 12)),
            cast=(15, (14, 22), (14, 15), (15, 8)),
            flee=(16, (12, 20), (10, 13), (18, 10 + pose.bob * 2)),
            portrait=(15, (22, 21), (10, 17), (16, 10)),
        )
        for foot_x, foot_y in footfalls(figure, root, 3):
            figure.limb("wood", (root, 25.5, 1.8), (foot_x, foot_y - 0.5, 1.3), (foot_x + 2, foot_y + 0.4, 0.8))
        figure.curve(self.skin, (root, 25, 2), (*low, 1.7), (*high, 1.4), (head[0] - 2, head[1], 1.5))
        for side in (1, -1):
            lift = keyed(figure, 12 + side * sway * 12, cast=55, hurt=50, blow=10, flee=45 + side * sway * 14)
            stem = root + side, 24
            tip = along(stem, lift, keyed(figure, 10, blow=7), side)
            figure.limb(self.skin, (*stem, 0.6), (*between(stem, tip, 0.55), 2.4), (*tip, 0.6))
            figure.line(self.skin, 1, stem, between(stem, tip, 0.7))
        for angle in range(70, 300, 42):
            tip = along(head, angle, keyed(figure, 7.3, cast=8, windup=6.5))
            figure.limb("gold", (*between(head, tip, 0.6), 2.1), (*tip, 1))
        emote(figure, *head)


@dataclass(frozen=True, kw_only=True)
class Briar(Rig):
    """A scowling blackberry, which lashes out with the thorny canes that are its arms."""

    def draw(self, figure: Figure, pose: Pose) -> None:
        x, y = keyed(
            figure, (15, 14 + pose.bob), windup=(12, 16), blow=(14, 16), hurt=(12, 15), flee=(20, 13 + pose.bob)
        )
        sway = pose.step / 2
        far, near = keyed(
            figure,
            (((21, 19), (27, 20), (28, 14 + sway), (27, 8 + sway)), ((9, 18), (4, 17), (3, 22 - sway), (4, 27 - sway))),
            windup=(((19, 19), (26, 15), (24, 6), (15, 2)), ((7, 21), (3, 24), (3, 28))),
            blow=(((20, 18), (26, 17), (29, 22), (27, 28)), ((8, 19), (3, 16), (3, 9))),
            hurt=(((19, 19), (24, 22), (27, 18), (29, 24)), ((7, 20), (3, 23), (3, 28))),
            cast=(((22, 16), (26, 12), (24, 7), (22, 2)), ((9, 16), (4, 12), (7, 7), (9, 2))),
            flee=(((15, 10), (9, 7 + sway), (3, 9 - sway)), ((14, 18), (8, 17 - sway), (2, 19 + sway))),
        )
        for foot_x, foot_y in footfalls(figure, 15 + pose.fleeing * 2, 4):
            hip = (x + foot_x) / 2, y + 6, 1.2
            figure.limb(self.skin, hip, (foot_x, foot_y - 0.5, 1), (foot_x + 2.5, foot_y + 0.4, 0.8))
        for cane in (far, near):
            self._cane(figure, *cane)
        emote(figure, x, y)
        figure.smeared = pose is BLOW

    def _cane(self, figure: Figure, *points: Point) -> None:
        for index, (start, end) in enumerate(pairwise(points)):
            heading = math.degrees(math.atan2(start[1] - end[1], end[0] - start[0]))
            for share, side in ((0.3, 1), (0.7, -1)) if index else ((0.7, -1),):
                root = between(start, end, share)
                figure.line("cream", 3, root, along(root, heading + 70 * side, 2.8))
        figure.curve(self.skin, *((*point, 1.2 - index * 0.12) for index, point in enumerate(points)), edge=0)
