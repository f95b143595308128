"""Dragons: one that sits on its haunches, one that is all wings, and one that swims in the air."""

import math
from dataclasses import dataclass
from itertools import pairwise

from tools.art.canvas import Joint, Point
from tools.art.fighters.figure import Figure
from tools.art.fighters.poses import BLOW, CAST, FLEE1, FLEE2, HURT, WINDUP, Pose
from tools.art.fighters.rigs.beast import BeastRig, crest, inset, jointed, put_part
from tools.art.fighters.rigs.moods import SOLE
from tools.art.fighters.rigs.wings import spread_web, webbed_wing

# How far the head moves in a pose, and the slope of the snout.
THRUSTS = {
    WINDUP: (-5, -1, -0.25),
    BLOW: (3, 5, 0.15),
    HURT: (-5, 2, -0.25),
    CAST: (-2, 0, -0.34),
    FLEE1: (3, 5, 0),
    FLEE2: (3, 3, 0),
}


@dataclass(frozen=True, kw_only=True)
class Drake(BeastRig):
    """The letter n is the ramp of the throat's plates, h that of the spines and c that of any wing."""

    nape: Joint  # where the head is held at rest

    def act(self, figure: Figure, pose: Pose) -> None:
        dx, dy, nod = THRUSTS.get(pose, (0, pose.bob, 0))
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
    """Hovers, and swings the axe on its tail under itself."""

    def body(self, figure: Figure, pose: Pose, nape: Joint) -> None:
        x, y = 15.5 + pose.lean / 4, 15 - pose.flap / 3
        for side in (1, -1):
            spread_web(figure, (x + side * 1.5, y), side, pose.flap, "night", figure.legend["c"])
        swings: dict[Pose, tuple[Point, Point]] = {
            WINDUP: ((5, 27), (4, 19)),
            BLOW: ((17, 29), (26, 26)),
            CAST: ((13, 29), (8, 27)),
        }
        bend, blade = swings.get(pose, ((11, 29), (5, 25 + pose.step / 2)))
        figure.curve(self.skin, (x - 1, y + 4, 2.6), (x - 2, y + 9, 1.7), (*bend, 1.2), (*blade, 0.9))
        put_part(figure, "wyvern-axe", *blade)
        kick = pose.step * (1.3 if pose.fleeing else 0.4) + pose.rear
        self.leg(figure, (x + 1, y + 4, 1.8), x + 7 - kick / 2, y + 7.5, dim=1)
        self.neck(figure, (x - 0.5, y + 4, 2.6), (x + 0.5, y + 1, 3.4), (nape[0] - 3, nape[1] + 3, 1.7), nape)
        self.leg(figure, (x - 1, y + 4.5, 2.2), x + 2 + kick, y + 9.5)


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
