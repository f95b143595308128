"""A serpent with a woman's body, who fences with two sabres."""

from dataclasses import dataclass

from tools.art.canvas import Point
from tools.art.fighters.figure import Figure, Rig
from tools.art.fighters.poses import BLOW, CAST, FLEE1, FLEE2, HURT, WINDUP, Pose
from tools.art.fighters.rigs.moods import moody_head
from tools.art.fighters.rigs.serpents import scaly

# The far hand, then the near one: the offset from the neck, and the turn of the sabre.
GUARD = (9, 4, 0), (-7, 6, -90)
HANDS = {
    WINDUP: ((10, -3, 0), (-7, -2, 0)),
    BLOW: ((3, 4, 90), (0, 8, 90)),
    HURT: ((8, 6, 90), (-7, 3, 0)),
    CAST: ((9, -2, 0), (-9, -2, 0)),
    FLEE1: ((7, -5, 0), (-9, -1, -90)),
    FLEE2: ((-8, -4, -90), (-8, 3, -90)),
}


@dataclass(frozen=True, kw_only=True)
class Naga(Rig):
    """`skin` is the tail; the legend's f is the woman."""

    def draw(self, figure: Figure, pose: Pose) -> None:
        x, y = 17 + pose.lean + 3 * pose.fleeing, 12 + pose.bob + 2 * pose.fleeing
        far_hand, near_hand = HANDS.get(pose, GUARD)
        self._arm(figure, (x + 2, y + 2), (x + far_hand[0], y + far_hand[1]), far_hand[2])
        slide = pose.step * (1 if pose.fleeing else 0.7)
        tail = (2, 24 - abs(slide), 0.7), (5, 29, 1.2), (10, 24 - slide, 1.9), (15, 29, 2.4)
        scaly(figure, [*tail, (24 - 5 * pose.fleeing, 27, 2.9), (x, y + 10, 3), (x, y + 8, 2.6)])
        figure.part("naga-body", x, y + 1)
        moody_head(figure, x, y)
        self._arm(figure, (x - 3, y + 2), (x + near_hand[0], y + near_hand[1]), near_hand[2])
        figure.smeared = pose is BLOW

    def _arm(self, figure: Figure, shoulder: Point, hand: Point, turn: int) -> None:
        elbow = (shoulder[0] + hand[0]) / 2, (shoulder[1] + hand[1]) / 2 + 2
        figure.limb(figure.legend["f"], (*shoulder, 1.3), (*elbow, 1.1), (*hand, 1.1))
        figure.part("naga-sabre", *hand, turn)
