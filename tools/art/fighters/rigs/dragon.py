"""Dragons: one sits on its haunches, one is all wings, one struts, and one swims in the air."""

import math
from dataclasses import dataclass
from itertools import pairwise
from typing import ClassVar

from tools.art.canvas import Joint, Point
from tools.art.fighters.figure import Figure
from tools.art.fighters.poses import BLOW, CAST, FLEE1, FLEE2, HURT, WALK2, WINDUP, Pose
from tools.art.fighters.rigs.beast import BeastRig, crest, inset, jointed, put_part
from tools.art.fighters.rigs.keyposes import footfalls
from tools.art.fighters.rigs.moods import SOLE
from tools.art.fighters.rigs.wings import along, membrane, webbed_wing

# How far the head moves in a pose, and the slope of the snout.
THRUSTS = {
    WINDUP: (-5, -1, -0.25),
    BLOW: (3, 5, 0.15),
    HURT: (-5, 2, -0.25),
    CAST: (-2, 0, -0.34),
    FLEE1: (3, 5, 0),
    FLEE2: (3, 3, 0),
}
# Those with long necks strike level, so that the neck stays in sight.
LEVEL_THRUSTS = THRUSTS | {WINDUP: (-4, -1, 0), BLOW: (3, 4, 0), HURT: (-3, 2, -0.12), CAST: (-1, -2, 0)}


@dataclass(frozen=True, kw_only=True)
class Drake(BeastRig):
    """The letter n is the ramp of the throat's plates, h that of the spines and c that of any wing."""

    nape: Joint  # where the head is held at rest

    thrusts: ClassVar[dict[Pose, tuple[int, int, float]]] = THRUSTS

    def act(self, figure: Figure, pose: Pose) -> None:
        dx, dy, nod = self.thrusts.get(pose, (0, pose.bob, 0))
        x, y = self.neck_at(pose, self.nape[0] + dx, self.nape[1] + dy, nod)
        self.body(figure, pose, (x, y, self.nape[2]))
        self.put_head(figure, x, y, nod)

    def body(self, figure: Figure, pose: Pose, nape: Joint) -> None:
        """A heavy sitter."""
        x, y = 14 + pose.lean * 0.6, 22 + pose.bob / 2 - 2 * (pose is FLEE1)
        chest = (x + nape[0]) / 2, y - 4 + (nape[1] - self.nape[1]) * 0.35, 4.2
        stride = pose.step * (1.7 if pose.fleeing else 1.3)
        self.leg(figure, (x + 3, y + 1, 2.6), x + 6 - stride, min(y + 7, SOLE) - (0 < pose.step < 1) * 2, dim=1)
        tip = 3, y - 1 + pose.step / 2 - pose.rear
        figure.curve(self.skin, *inset([(x - 2, y + 2, 3.6), (x - 8, y + 6, 2.2), (2.5, y + 4, 1.5), (*tip, 0.9)]))
        put_part(figure, "dragon-barb", tip[0] - 1, tip[1])
        webbed_wing(figure, (max(chest[0] - 3, 14), chest[1] - 1), pose.flap, self.skin, figure.legend["c"])
        self.neck(figure, (x, y + 0.5, 5.2), chest, (nape[0] - 1, nape[1] + 3, 2.8), nape)
        self.leg(figure, (x - 1.5, y + 1.5, 3.6), x - 2 + stride, min(y + 7, SOLE))
        claw = chest[0] + 6, chest[1] + 3 - 2 * pose.rear + (pose.step if pose.fleeing else 0)
        figure.limb(self.skin, (*chest[:2], 1.8), (chest[0] + 2, chest[1] + 3, 1.4), (*claw, 1.2))
        put_part(figure, "drake-claw", *claw)

    def bust(self, figure: Figure) -> None:
        if web := self.legend.get("c"):
            webbed_wing(figure, (13, 27), 0, self.skin, web)
        crest(figure, figure.legend["h"], (13, 28, 4.5), (13, 17, 3.5), (3, 3, 3, 3))
        self.neck(figure, (15, 30, 6.5), (14, 23, 4.4), (13.5, 17, 4))

    def neck(self, figure: Figure, *joints: Joint) -> None:
        """Hide with a band of plates down its front."""
        hide = figure.curve(self.skin, *joints)
        if figure.zoom == 2:
            figure.texture(hide, "x... .... ..x. ....")
        plates = [(x + radius * 0.55, y + radius * 0.25, radius * 0.5) for x, y, radius in joints]
        figure.texture(figure.curve(figure.legend["n"], *plates, edge=0), ". x")

    def leg(self, figure: Figure, hip: Joint, x: float, y: float, dim: int = 0) -> None:
        figure.limb(self.skin, *jointed(hip, (x, y, hip[2] * 0.45), 6, hind=True), dim=dim)
        put_part(figure, "drake-foot", x, y, dim)


@dataclass(frozen=True, kw_only=True)
class Wyvern(Drake):
    """Stands on its two legs, and spreads the wings that are its arms."""

    thrusts = THRUSTS | {WINDUP: (-3, 0, -0.12), BLOW: (6, 8, 0), HURT: (-3, 2, -0.12), CAST: (0, 0, -0.12)}
    thrusts |= {FLEE1: (7, 5, 0), FLEE2: (7, 7, 0)}

    def body(self, figure: Figure, pose: Pose, nape: Joint) -> None:
        x, y = 15.5 + pose.lean / 2, 21 + pose.bob / 2
        chest = (x + nape[0]) / 2 + 0.5, y - 4 + (nape[1] - self.nape[1]) * 0.3, 3.2
        barb = 3, 25 + pose.step / 3
        figure.curve(self.skin, (x, y + 1, 2.6), (x - 5, y + 6, 1.7), (5, 29.5, 1.2), (barb[0] + 0.5, barb[1] + 1, 0.9))
        for side in (1, -1):
            self._wing(figure, (16 + side * 2, 17), side, pose.flap - pose.rear / 2)
        put_part(figure, "wyvern-barb", *barb)
        far, near = footfalls(figure, 16, 3)
        self.leg(figure, (x + 2, y + 1, 2.4), *far, dim=1)
        self.leg(figure, (x - 2, y + 1, 2.6), *near)
        self.neck(figure, (x, y + 1, 3.2), chest, (nape[0] - 0.5, nape[1] + 3, 2), nape)

    def bust(self, figure: Figure) -> None:
        for side in (1, -1):
            self._wing(figure, (16 - side * 2, 29), side, 0)
        self.neck(figure, (17, 30, 4), (15.5, 23, 3.2), (14, 16, 3.4))

    def _wing(self, figure: Figure, shoulder: Point, side: int, flap: float) -> None:
        def at(out: float, up: float) -> Point:
            return shoulder[0] + side * out, shoulder[1] - up + flap * (up + 6) / 12

        high = 8 if side > 0 else 11  # The snout needs air.
        wrist, tips = at(9, high), [at(13, -4), at(8, -4), at(1, -4)]
        figure.poly(figure.legend["c"], 2, shoulder, wrist, at(12.5, 6), tips[0], at(9, 0), at(4, -1), edge=0)
        membrane(figure, figure.legend["c"], wrist, tips)
        figure.line(figure.legend["c"], 1, wrist, tips[1])
        figure.limb(self.skin, (*shoulder, 1.5), (*at(5, 3), 1.1), (*wrist, 1.1), dim=1, edge=0)
        figure.limb(self.skin, (*wrist, 1), (*at(12.3, 6), 0.8), (*at(12.5, -3), 0.6), dim=1, edge=0)
        figure.line(figure.legend["b"], 3, at(9, high + 1))


@dataclass(frozen=True, kw_only=True)
class Sundrake(Drake):
    """Struts on four legs, with a swan's neck and a wing ribbed like the rays of the sun."""

    thrusts = LEVEL_THRUSTS

    def body(self, figure: Figure, pose: Pose, nape: Joint) -> None:
        x, y = 11 - (pose in (WINDUP, HURT)), 21.5 + pose.bob / 2 - 2 * (pose is FLEE1)
        chest = x + 8, y - pose.rear
        stride = pose.step * (1.1 if pose.fleeing else 0.7)
        hind, fore = min(y + 8, SOLE), min(chest[1] + 8 - pose.rear, SOLE)
        self._shank(figure, (x + 2, y), x + 3 + stride, hind, dim=1)
        self._shank(figure, (chest[0] + 2, chest[1]), chest[0] + 5 - stride + pose.rear, fore - 2 * (pose is WALK2), 1)
        self._wing(figure, (x + 5, y - 2), pose.flap)
        tip = 3, y + pose.step / 3
        figure.curve(self.skin, *inset([(x, y, 2.2), (x - 5, y + 4, 1.3), (2, y + 5, 1), (*tip, 0.8)]), edge=0)
        put_part(figure, "dragon-barb", tip[0] - 1, tip[1])
        self._shank(figure, (x - 0.5, y + 1), x - 2 - stride, hind)
        self._shank(figure, (chest[0], chest[1] + 1), chest[0] + stride + pose.rear, fore)
        figure.limb(self.skin, (x, y, 2.7), (*chest, 3), edge=0)
        spine = (*chest, 3), (chest[0] + 3, chest[1] - 3, 2.3), (nape[0] - 1, nape[1] + 3, 1.9), nape
        figure.curve(self.skin, *spine, edge=0)
        figure.curve(figure.legend["n"], *((u + r * 0.6, v + r * 0.3, r * 0.4) for u, v, r in spine), edge=0)

    def bust(self, figure: Figure) -> None:
        self._wing(figure, (19, 33), 0)
        self.neck(figure, (18, 30, 5), (16.5, 23, 3.2), (14, 16, 3.2))

    def _shank(self, figure: Figure, top: Point, x: float, y: float, dim: int = 0) -> None:
        figure.limb(self.skin, (*top, 1.8), (x, y - 0.5, 1), dim=dim, edge=0)
        put_part(figure, "beast-paw", x, y, dim, f=self.skin)

    def _wing(self, figure: Figure, shoulder: Point, flap: int) -> None:
        x, y = shoulder
        wrist = x - 2, max(y - 14 + flap * 1.5, 4.5)
        tips = [along(wrist, angle, length) for angle, length in ((165, 12.5), (203, 12.5), (238, 12))]
        figure.poly(figure.legend["c"], 1, wrist, tips[-1], (x - 4, y - 2), shoulder, edge=0)
        membrane(figure, figure.legend["c"], wrist, tips)
        for tip in tips:
            figure.line(self.skin, 3, wrist, tip)
        figure.limb(self.skin, (*shoulder, 1.2), (*wrist, 1), edge=0)


@dataclass(frozen=True, kw_only=True)
class Mistdrake(Drake):
    """A ribbon that coils over its own cloud."""

    def body(self, figure: Figure, pose: Pose, nape: Joint) -> None:
        sway = pose.step * 0.7
        path: list[Point]
        if pose.fleeing or pose is BLOW:
            swing = math.copysign(7, pose.step)
            path = [(17, 15 + swing), (12, 16 + swing), (11, 16 - swing), (5, 15 - swing), (3, 16 + swing / 2)]
        else:
            back = pose.lean * 0.5
            path = [(nape[0] - 2, nape[1] + 4), (23 + back, 21 - sway), (17 + back, 27), (9.5 + back, 23)]
            path += [(11.5 + back, 11 + sway), (7 + back, 5.5 + sway), (4, 8 + sway), (4, 14 - sway)]
        coil = inset([nape, *((x, y, 2.3 - 1.4 * (index / len(path)) ** 2) for index, (x, y) in enumerate(path))])
        for start, end in pairwise(coil[1:]):
            crest(figure, figure.legend["h"], end, start, (1.8, 1.8))
        figure.curve(self.skin, *coil, edge=0)
        plates = [(x + radius * 0.4, y + radius * 0.5, radius * 0.4) for x, y, radius in coil[:5]]
        figure.curve(figure.legend["n"], *plates, edge=0)
        put_part(figure, "mistdrake-tuft", *coil[-1][:2])
        put_part(figure, "mistdrake-cloud", 8 if pose.fleeing else 21 - pose.step, SOLE)
