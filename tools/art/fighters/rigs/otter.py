"""The otter, who stands upright and fights with a fish."""

from dataclasses import dataclass

from tools.art.fighters.figure import Figure
from tools.art.fighters.poses import BLOW, CAST, FLEE1, FLEE2, HURT, WINDUP, Pose
from tools.art.fighters.rigs.beast import BeastRig, inset, put_part
from tools.art.fighters.rigs.moods import SOLE

# The neck, the hand that holds the fish by its tail, and the fish's turn.
AT_EASE = (15, 12), (26, 21), 0
ACTIONS = {
    WINDUP: ((12, 13), (24, 13), 0),
    BLOW: ((18, 15), (19, 24), 90),
    HURT: ((11, 13), (23, 16), 180),
    CAST: ((14, 10), (25, 12), 0),
    FLEE1: ((21, 17), (13, 13), 270),
    FLEE2: ((21, 14), (13, 9), 270),
}


@dataclass(frozen=True, kw_only=True)
class Otter(BeastRig):
    def act(self, figure: Figure, pose: Pose) -> None:
        (neck_x, neck_y), (hand_x, hand_y), turn = ACTIONS.get(pose, AT_EASE)
        neck_y, hand_y = neck_y + pose.bob, hand_y + pose.bob
        x, y = 14 + pose.lean / 2, 23.5 + pose.bob / 2 - 2 * (pose is FLEE1)
        shoulder = (x + 2 * neck_x) / 3, (y + 2 * neck_y) / 3 + 1
        tail = (x - 2, y + 2, 2.8), (x - 7, y + 5, 2.2), (x - 10, y + 3, 1.6), (x - 11, y - 2 + pose.step, 0.8)
        figure.curve(self.skin, *inset(tail))
        figure.limb(self.skin, (shoulder[0] + 2, shoulder[1], 1.6), (hand_x, hand_y, 1.3), dim=1)
        self._leg(figure, x + 3, y, -pose.step, dim=1)
        figure.limb(self.skin, (x, y, 4.4), (*shoulder, 3.5), (neck_x, neck_y, 3))
        figure.limb(figure.legend["n"], (x + 2, y + 0.5, 2.4), (neck_x + 1.5, neck_y + 2, 2), edge=0)
        self._leg(figure, x - 2, y, pose.step)
        paw = (shoulder[0] - 6, shoulder[1] - 2) if pose.rear else (shoulder[0] - pose.step, shoulder[1] + 4)
        figure.limb(self.skin, (shoulder[0] - 2, shoulder[1], 1.6), (*paw, 1.4))
        nod = -0.2 * (pose is HURT)
        self.put_head(figure, *self.neck_at(pose, neck_x, neck_y, nod), nod)
        figure.part("otter-fish", hand_x, hand_y, turn)
        figure.ball(self.skin, hand_x + 0.5, hand_y + 0.5, 1.2, edge=0)
        figure.smeared = pose is BLOW

    def bust(self, figure: Figure) -> None:
        super().bust(figure)
        figure.part("otter-fish", 12, 23, 90)
        figure.ball(self.skin, 12.5, 24, 1.6)

    def _leg(self, figure: Figure, x: float, y: float, step: float, dim: int = 0) -> None:
        sole = min(y + 6, SOLE) - 2 * (step < -2)
        figure.limb(self.skin, (x, y + 1.5, 2.4), (x + step * 1.4, sole - 0.5, 1.3), dim=dim, edge=0)
        put_part(figure, "beast-paw", x + step * 1.4, sole, f="umber")
