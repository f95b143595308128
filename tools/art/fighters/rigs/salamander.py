"""A newt that sprawls on splayed legs and burns at the tip of its tail."""

from dataclasses import dataclass

from tools.art.canvas import Joint, Point
from tools.art.fighters.figure import Figure
from tools.art.fighters.poses import BLOW, CAST, FLEE1, FLEE2, HURT, WINDUP, Pose
from tools.art.fighters.rigs.beast import BeastRig, inset, put_part
from tools.art.fighters.rigs.moods import SOLE

# The neck, and the row of the chest.
AT_REST = (21, 18), 22.5
POSTURES = {
    WINDUP: ((17, 14), 21),
    BLOW: ((17, 18), 22),
    HURT: ((18, 16), 21),
    CAST: ((19, 12), 19),
    FLEE1: ((21, 20), 22),
    FLEE2: ((21, 21), 23),
}


@dataclass(frozen=True, kw_only=True)
class Salamander(BeastRig):
    """The legend's g is its spots and toes."""

    def act(self, figure: Figure, pose: Pose) -> None:
        (x, y), row = POSTURES.get(pose, AT_REST)
        y += pose.bob * (pose not in POSTURES)
        hips, chest = (11, 22.5), (x - 1, row)
        tip: Point = (4, 15 + pose.step / 2) if pose.fleeing else (5 + pose.step / 2, 11)
        lift = 6 * (pose in (CAST, HURT))
        self._leg(figure, (hips[0] + 1, hips[1]), 14 - pose.step / 2, SOLE - 1, 1, dim=1)
        self._leg(figure, (chest[0] + 2, chest[1]), x + 6 + pose.step / 2, SOLE - 1 - lift, 1, dim=1)
        put_part(figure, "salamander-flame", *tip)
        tail: list[Joint] = [(tip[0], tip[1], 0.9), (tip[0], tip[1] + 3, 1.1), (2, 18, 1.5), (4, 23, 2)]
        body = figure.curve(self.skin, *inset(tail), (*hips, 2.7), (*chest, 2.9), (x + 1, y, 2.8), edge=0)
        figure.limb(figure.legend["n"], (14, 24.2, 0.8), (x + 1, row + 1, 1.4), (x + 3, y + 1, 1.8), edge=0)
        for u, v in ((4, 20), (8, 22), (13, 22), (x - 3, row - 1)):
            figure.put(body & (abs(figure.x - u) < 1) & (abs(figure.y - v) < 1), figure.legend["g"], 2, edge=0)
        self._leg(figure, (hips[0] - 1, hips[1] + 1), 7 + pose.step, SOLE, -1)
        self._leg(figure, (chest[0] - 1, chest[1] + 1), x - pose.step, SOLE - lift, -1)
        self.put_head(figure, *self.neck_at(pose, x, y))
        if pose is BLOW:
            put_part(figure, "salamander-spit", x + 8, y - 1)

    def bust(self, figure: Figure) -> None:
        figure.part("salamander-flame", 12, 9)
        super().bust(figure)
        for x, y in ((12, 21), (10.5, 25), (13, 27.5)):
            figure.ball(figure.legend["g"], x, y, 1.2, edge=0)

    def _leg(self, figure: Figure, top: Point, x: float, y: float, side: int, dim: int = 0) -> None:
        elbow = (top[0] + x) / 2 + side * 1.5, (top[1] + y) / 2 - 0.5
        figure.limb(self.skin, (*top, 1.5), (*elbow, 1.2), (x + 0.5, y - 1, 1), dim=dim, edge=0)
        put_part(figure, "salamander-foot", x, y, dim)
