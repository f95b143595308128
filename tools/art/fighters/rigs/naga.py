"""A serpent with a woman's body, who fences with a sabre."""

from dataclasses import dataclass

from tools.art.canvas import Joint, Point
from tools.art.fighters.figure import Figure
from tools.art.fighters.poses import BLOW, CAST, FLEE1, FLEE2, HURT, WINDUP, Pose
from tools.art.fighters.rigs.moods import Sitter
from tools.art.fighters.rigs.serpents import banded

# The neck, the hand that holds the sabre, the sabre's turn, and the empty hand.
GUARD = (18, 14), (27, 18), 0, (11, 17)
ACTIONS = {
    WINDUP: ((15, 14), (25, 12), 0, (9, 18)),
    BLOW: ((17, 15), (19, 19), 90, (9, 14)),
    HURT: ((14, 14), (24, 22), 0, (7, 11)),
    CAST: ((17, 14), (27, 12), 0, (8, 10)),
    FLEE1: ((23, 16), (13, 16), -90, (29, 19)),
    FLEE2: ((23, 15), (13, 13), -90, (29, 17)),
}


@dataclass(frozen=True, kw_only=True)
class Naga(Sitter):
    """`skin` is the tail; the legend's f is the woman."""

    def act(self, figure: Figure, pose: Pose) -> None:
        (x, y), hand, turn, empty_hand = ACTIONS.get(pose, GUARD)
        y += pose.bob * (pose not in ACTIONS)
        slide = pose.step * 0.6
        tail: list[Joint]
        if pose.fleeing:
            tail = [(2, 24 + slide, 0.7), (6, 25 - slide * 2, 1.4), (12, 25 + slide * 2, 2), (17, 25 - slide, 2.4)]
            tail.append((24, 28, 2.7))
        else:
            tail = [(3 + slide / 2, 13, 0.7), (1, 17, 1), (7, 21, 1.3), (1.5, 25, 1.6), (5, 29, 1.9)]
            tail += [(11, 26.5 + slide / 2, 2), (16, 27.8, 2.2), (24 + slide / 2, 27.8, 2.5), (x + 4, 23, 2.6)]
        banded(figure, [*tail, (x + 0.5, y + 6.5, 2.7)], 6)
        self._arm(figure, (x + 3, y + 1), hand)
        self._arm(figure, (x - 2.5, y + 1), empty_hand)
        figure.part("naga-body", x, y, edge=0)
        self.put_head(figure, x, y, edge=0)
        figure.part("naga-sabre", *hand, turn)
        figure.smeared = pose is BLOW

    def _arm(self, figure: Figure, shoulder: Point, hand: Point) -> None:
        elbow = (shoulder[0] + hand[0]) / 2, (shoulder[1] + hand[1]) / 2 + 1
        figure.limb(figure.legend["f"], (*shoulder, 1.2), (*elbow, 1), (*hand, 1.2), edge=0)
