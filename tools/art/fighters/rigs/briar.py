"""A thorn bush come alive."""

import math
from dataclasses import dataclass
from itertools import pairwise

from tools.art.canvas import Point
from tools.art.fighters.figure import Figure, Rig
from tools.art.fighters.poses import Pose
from tools.art.fighters.rigs.keyposes import between, emote, footfalls, keyed
from tools.art.fighters.rigs.wings import along

BERRIES = ((-10, 0), (-4, -7), (8, 3))  # from the middle of the bush


@dataclass(frozen=True, kw_only=True)
class Briar(Rig):
    """A mound of leaves with a face in its hollow, which lashes out with two canes. The legend's l is the leaves."""

    def draw(self, figure: Figure, pose: Pose) -> None:
        x, y = keyed(
            figure, (15, 20 + pose.bob), windup=(13, 21), blow=(13, 21), hurt=(13, 20), flee=(19, 18 + pose.bob)
        )
        sway = pose.step / 2
        far, near = keyed(
            figure,
            (((20, 18), (27, 15), (27, 7 + sway), (22, 3 + sway)), ((14, 16), (14, 7), (7, 3 - sway), (3, 11 - sway))),
            windup=(((19, 18), (27, 12), (23, 3), (13, 4)), ((9, 17), (7, 10), (3, 9), (2, 15))),
            blow=(((16, 16), (22, 11), (28, 16), (28, 27)), ((9, 16), (9, 8), (5, 5), (2, 8))),
            hurt=(((18, 16), (23, 12), (28, 16), (27, 23)), ((10, 16), (9, 9), (5, 8), (2, 13))),
            cast=(((19, 16), (25, 12), (21, 7), (23, 2)), ((11, 16), (6, 12), (11, 7), (9, 2))),
            flee=(((20, 13), (17, 5), (10, 5 + sway), (4, 4)), ((14, 16), (9, 12 - sway), (6, 15), (2, 13 + sway))),
            portrait=(((18, 16), (17, 10), (20, 7), (23, 10)), ((13, 16), (14, 9), (11, 6), (8, 9))),
        )
        for foot_x, foot_y in footfalls(figure, 15 + pose.fleeing * 2, 4):
            figure.limb(self.skin, (x, y + 4, 1.8), (foot_x, foot_y - 0.3, 1.3), (foot_x + 2.5, foot_y + 0.4, 0.8))
        for cane in (far, near):
            self._cane(figure, *cane)
        self._bush(figure, x + 0.5, y)
        emote(figure, x + 1, y - 1, edge=0)
        for dx, dy in BERRIES:
            figure.part("bramble-berries", x + dx, y + dy, edge=0)

    def _bush(self, figure: Figure, x: float, y: float) -> None:
        """Two rings of pointed leaves, each lit by the way it faces."""
        leaves = self.legend["l"]
        figure.ball(leaves, x, y, 9.5, 7, dim=1)
        for first, reach in ((-30, 12.5), (-17, 9.5)):
            for angle in range(first, 215, 27):
                across, down = along((0, 0), angle + figure.pose.step * 2, 1)
                tip = x + across * reach, y + down * reach * (0.8 if down < 0 else 1)
                widest = between((x, y), tip, 0.66)
                shaded = bool(figure.light(across * 0.8, down * 0.8, leaves) < 2)
                figure.limb(leaves, (*widest, 2.1), (*tip, 0.5), dim=shaded, edge=0)
                figure.line(leaves, 3 if shaded else 4, between(widest, tip, 0.2), between(widest, tip, 0.7))

    def _cane(self, figure: Figure, *points: Point) -> None:
        for start, end in pairwise(points):
            heading = math.degrees(math.atan2(start[1] - end[1], end[0] - start[0]))
            for share, side in ((0.35, 1), (0.7, -1)):
                root = between(start, end, share)
                square = round(heading / 90 + side) * 90  # a slanting thorn would fray
                figure.part("bramble-thorn", root[0] - 0.5, root[1] - 0.5, turn=90 - square, edge=0)
        figure.curve(self.skin, *((*point, 1.25 - index * 0.15) for index, point in enumerate(points)), edge=0)
