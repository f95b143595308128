"""Insects that fly or stand upright."""

from dataclasses import dataclass

import numpy as np

from tools.art.canvas import Point
from tools.art.fighters.figure import Figure, Rig
from tools.art.fighters.poses import BLOW, CAST, Pose
from tools.art.fighters.rigs.bugs import scuttle
from tools.art.fighters.rigs.keyposes import between, emote, keyed
from tools.art.fighters.rigs.wings import along, gauze_wings
from tools.art.raster import Mask

# The hind and the fore wing, as outlines: how far out from the body, and how far down.
MOTH_WING = (
    ((0, 0), (8, 1), (11, 4), (9, 8), (9, 12), (4, 8), (0, 4)),
    ((0, -1), (6, -9), (14.5, -12), (14, -4), (11, 1), (0, 2)),
)


def stripe(figure: Figure, abdomen: Mask, waist: Point, ramp: str) -> None:
    """Ring an abdomen with bands that curve round its waist."""
    figure.mark(abdomen & (np.hypot(figure.x - waist[0], figure.y - waist[1]) % 4 < 1.8), ramp)


@dataclass(frozen=True, kw_only=True)
class Honeybee(Rig):
    """A ball of stripes with a helmet, a cell of comb for a shield and a honey dipper for a mace."""

    def draw(self, figure: Figure, pose: Pose) -> None:
        x, y = 17 + pose.lean, 14 - pose.flap // 2 + 2 * (pose is BLOW)
        belly = keyed(figure, (x - 5, y + 7), flee=(x - 7, y + 4), blow=(x - 8, y + 4), hurt=(x - 2, y + 7))
        hand, turn = keyed(
            figure,
            ((x + 11, y + 4), 0),
            windup=((x + 10, y - 4), 0),
            cast=((x + 9, y - 5), 0),
            blow=((x + 3, y + 6), 90),
            flee=((x - 4, y + 13), -90),
        )
        gauze_wings(figure, (max(x, 16) - 5, y + 1), pose.flap * 2 - 1, "ice")
        for leg in (0, 4):
            foot = belly[0] + leg - pose.step / 2, belly[1] + 7.5
            figure.line("umber", 3, (belly[0] + leg, belly[1]), foot, (foot[0] + 1, foot[1]))
        figure.limb("bone", (*belly, 2.5), (belly[0] - 9, belly[1] + 3, 0.6))
        stripe(figure, figure.ball(self.skin, *belly, 7.2, 6.2), (belly[0] + 10, belly[1] - 3), "raven")
        figure.line("umber", 3, (x + 2, y + 3), hand)
        figure.ball("cream", x, y + 2, 5, 2.8)
        emote(figure, x + pose.fleeing * 3, y)
        shield = keyed(figure, (x + 4, y + 8), cast=(x - 8, y - 3), blow=(x - 2, y + 9), flee=(x + 5, y + 6))
        figure.part("honeyguard-comb", *shield)
        figure.part("honeyguard-dipper", *hand, turn)
        figure.smeared = pose is BLOW


@dataclass(frozen=True, kw_only=True)
class Hornet(Rig):
    """Swings its abdomen under its body, to bring the sting forwards."""

    def draw(self, figure: Figure, pose: Pose) -> None:
        chest, head, angle, curl = keyed(
            figure,
            ((16, 12 - pose.flap // 2), (22, 11 - pose.flap // 2), -135 + pose.step * 4, 34),
            windup=((18, 16), (23, 18), -185, -35),
            blow=((11, 13), (15, 9), -52, 28),
            hurt=((13, 12), (16, 9), -95, 15),
            cast=((16, 12), (20, 9), -105, 5),
            flee=((19, 16), (24, 18), -180 + pose.step * 4, 8),
            portrait=((18, 16), (21, 11), -125, 45),
        )
        for lift, length in ((160, 13), (128, 12)):
            beat = lift + pose.flap * 7 - 25 * (angle < -160)
            vane = [(*along(chest, beat, length * share), radius) for share, radius in ((0, 0.6), (0.7, 2), (1, 1))]
            figure.limb("snow", *vane)
        for leg in (0, 3):
            x, y = chest[0] + leg, chest[1] + 2
            figure.line("amber", 3, (x, y), (x + 1 + leg / 2, y + 4), (x + leg - pose.step, y + 7))
        widest, end = along(chest, angle, 8), along(chest, angle + curl * 0.55, 12.5)
        figure.limb("steel", (*end, 1.3), (*along(chest, angle + curl, 17.5), 0.5))
        abdomen = figure.limb(self.skin, (*chest, 0.8), (*along(chest, angle, 4), 0.9), (*widest, 3.5), (*end, 1.6))
        stripe(figure, abdomen, chest, "raven")
        figure.ball("wine", *chest, 3.2, 3)
        emote(figure, *head)


@dataclass(frozen=True, kw_only=True)
class Mantis(Rig):
    """Stands tall and reaps with both forelegs."""

    def draw(self, figure: Figure, pose: Pose) -> None:
        x, y = keyed(
            figure,
            (16 + pose.step / 2, 10 + pose.bob),
            windup=(11, 11),
            blow=(20, 13),
            hurt=(10, 12),
            cast=(16, 9),
            flee=(23, 15 + pose.bob),
        )
        # Each is an elbow, a wrist and the tip of the blade.
        far, near = keyed(
            figure,
            (((x + 7, y + 7), (x + 10, y + 2), (x + 13, y + 10)), ((x + 1, y + 11), (x + 5, y + 9), (x + 7, y + 16))),
            windup=(((19, 11), (21, 3), (29, 5)), ((17, 18), (22, 11), (29, 14))),
            blow=(((24, 17), (29, 19), (28, 27)), ((19, 21), (24, 23), (20, 29))),
            hurt=(((17, 15), (22, 12), (27, 17)), ((14, 21), (19, 19), (23, 25))),
            cast=(((24, 14), (26, 7), (29, 13)), ((9, 14), (6, 7), (2, 13))),
            flee=(((17, 13), (15, 6), (8, 5 + pose.bob * 2)), ((15, 17), (11, 12), (4, 13 - pose.bob * 2))),
        )
        hip = 13 + pose.lean / 2, 22 + pose.bob
        tail = keyed(figure, (3, 19 + pose.step / 2), flee=(3, 22), blow=(4, 16))
        self._scythe(figure, (x, y + 4), *far)
        scuttle(figure, self.skin, [(hip[0] + offset, hip[1] + 1) for offset in (-4, -1, 2)])
        figure.limb(self.skin, (*hip, 2), (*between(hip, tail, 0.5, dy=1), 3.2), (*tail, 1))
        wing = along(hip, 115 if pose is CAST else 152, 11)
        figure.limb("rose", (hip[0], hip[1] - 1, 1.2), (*between(hip, wing, 0.55), 2.2), (*wing, 0.8))
        figure.limb(self.skin, (*hip, 1.9), (x - 1, y + 5, 1.8), (x, y, 1.2))
        emote(figure, x, y)
        self._scythe(figure, (x - 1, y + 5), *near)
        figure.smeared = pose is BLOW

    def _scythe(self, figure: Figure, shoulder: Point, elbow: Point, wrist: Point, tip: Point) -> None:
        figure.limb(self.skin, (*shoulder, 0.9), (*elbow, 0.9), (*wrist, 1.5))
        bulge = between(wrist, tip, 0.4, (tip[1] - wrist[1]) / 5, -abs(tip[0] - wrist[0]) / 5)
        figure.curve("cream", (*wrist, 1.4), (*bulge, 1.5), (*tip, 0.5))


@dataclass(frozen=True, kw_only=True)
class Silkmoth(Rig):
    """A ruff of down between broad wings, which it claps forwards."""

    def draw(self, figure: Figure, pose: Pose) -> None:
        x, y = keyed(figure, 17, windup=15, blow=14, hurt=14, flee=22), 17 - pose.flap // 2
        # How far each wing is spread, to the right if positive, and how far its tip droops.
        near, far, droop = keyed(
            figure,
            (-1 + pose.flap * 0.04, 0.85, pose.flap * 1.8),
            windup=(-0.9, -0.5, -3),
            blow=(1.1, 1, 5),
            hurt=(-0.8, 0.8, 11),
            cast=(-1, 0.9, -3),
            flee1=(-1.1, -0.6, -3),
            flee2=(-1.3, -1, 9),
        )
        self._wing(figure, x, y - (pose is BLOW) * 3, far, droop)
        self._wing(figure, x - 1, y, near, droop)
        tail = keyed(figure, (x - 2, y + 9), flee=(x - 7, y + 8), blow=(x - 9, y + 5), hurt=(x + 4, y + 9))
        abdomen = figure.limb("cream", (x, y + 2, 2), (*between((x, y), tail, 0.65), 2.6), (*tail, 1.2))
        stripe(figure, abdomen, (x, y - 1), "gold")
        figure.part("silkmoth-ruff", x, y + 1)
        emote(figure, x + 1, y)

    def _wing(self, figure: Figure, x: float, y: float, spread: float, droop: float) -> None:
        for lobe in MOTH_WING:
            rim = [(x + out * spread, y + down + droop * out / (14 if down < 3 else 40)) for out, down in lobe]
            wing = figure.poly("rose", 3, *rim)
            out = abs((figure.x - x) / spread)
            figure.put(wing & (abs(out - lobe[2][0] * 0.62) < 2.6), "lemon", 3, edge=0)
            figure.put(wing & (out < 4), "rose", 2, edge=0)
            figure.part("silkmoth-eyespot", *between(rim[0], between(rim[2], rim[3], 0.5), 0.7, -0.5, -0.5), edge=0)
