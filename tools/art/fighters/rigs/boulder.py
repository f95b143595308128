"""Whoever has been turned to stone."""

from dataclasses import dataclass

from tools.art.fighters.figure import Figure
from tools.art.fighters.poses import BLOW, WALK2, WINDUP, Pose
from tools.art.fighters.rigs.moods import Sitter


@dataclass(frozen=True, kw_only=True)
class Boulder(Sitter):
    """Hops about on two pebbles, with a flower on top that trails behind."""

    def act(self, figure: Figure, pose: Pose) -> None:
        hop = 2 * (pose is WALK2) + pose.rear + 3 * pose.fleeing
        squash = 1.5 * (pose in (WINDUP, BLOW))
        x, y = 16 + pose.lean * 1.5, 21 - hop + pose.bob + squash
        for side in (1, -1):
            stride = pose.step * (2 if pose.fleeing else 0.8)
            figure.rock(self.skin, 16 + side * (4 + stride), 28.3 - 2 * (pose.fleeing and side < 0), 2.8, 1.8, seed=1)
        figure.part(
            "stone-flower", x - 2, y - 9 + squash, turn=-90 * pose.fleeing - 15 * pose.lean * (not pose.fleeing)
        )
        figure.rock(self.skin, x - 1, y - 4 + squash, 6.5, 6, seed=4)
        figure.rock(self.skin, x, y, 9.5 + squash / 2, 7.5 - squash, seed=7)
        figure.part("moss", x - 6, y - 9 + squash, edge=0, h="green")
        figure.part("crack", x - 7, y, edge=0)
        self.put_head(figure, x + 2, y - 1, edge=0)
