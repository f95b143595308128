"""A serpent with a woman's body, who fences with two sabres."""

from dataclasses import dataclass

from tools.art.canvas import Joint, Point
from tools.art.fighters.figure import Figure
from tools.art.fighters.poses import BLOW, CAST, FLEE1, FLEE2, HURT, WINDUP, Pose
from tools.art.fighters.rigs.moods import Sitter

# The far hand, then the near one: the offset from the neck, and the turn of the sabre.
GUARD = (9, 4, 0), (-11, 3, 0)
HANDS = {
    WINDUP: ((10, -3, 0), (-5, -8, -90)),
    BLOW: ((3, 4, 90), (0, 8, 90)),
    HURT: ((8, 6, 90), (-9, 1, 0)),
    CAST: ((9, -2, 0), (-9, -2, 0)),
    FLEE1: ((7, -5, 0), (-9, -1, -90)),
    FLEE2: ((-8, -4, -90), (-8, 3, -90)),
}


@dataclass(frozen=True, kw_only=True)
class Naga(Sitter):
    """`skin` is the tail; the legend's f is the woman."""

    def act(self, figure: Figure, pose: Pose) -> None:
        x, y = 17 + pose.lean + 3 * pose.fleeing, 12 + pose.bob + 2 * pose.fleeing
        far_hand, near_hand = HANDS.get(pose, GUARD)
        self._arm(figure, (x + 2, y + 2), (x + far_hand[0], y + far_hand[1]), far_hand[2])
        slide = pose.step * (1 if pose.fleeing else 0.7)
        tail: list[Joint]
        if pose.fleeing:
            tail = [(2, 22 + slide, 0.7), (5, 26 - slide, 1.2), (10, 25 + slide, 1.9), (17, 29, 2.4)]
        else:
            tail = [(4 + slide, 20, 0.7), (2, 24, 1.1), (5, 28.5, 1.7), (15, 27.5, 2.4), (26 + slide, 28, 2.6)]
        body = figure.curve(self.skin, *tail, (x + 3, y + 12, 2.8), (x - 1, y + 11, 2.8), (x, y + 8, 2.6))
        figure.mark(body & ((figure.x - figure.y / 2 + slide) % 5 < 1.3), figure.legend["n"])
        figure.part("naga-body", x, y + 1)
        self.put_head(figure, x, y)
        self._arm(figure, (x - 3, y + 2), (x + near_hand[0], y + near_hand[1]), near_hand[2])
        figure.smeared = pose is BLOW

    def _arm(self, figure: Figure, shoulder: Point, hand: Point, turn: int) -> None:
        elbow = (shoulder[0] + hand[0]) / 2, (shoulder[1] + hand[1]) / 2 + 2
        figure.limb(figure.legend["f"], (*shoulder, 1.3), (*elbow, 1.1), (*hand, 1.1))
        figure.part("naga-sabre", *hand, turn)
