"""Plants that walk on their roots."""

from dataclasses import dataclass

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
