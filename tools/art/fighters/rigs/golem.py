"""A heap of boulders. Air is left between them, or they read as one lump."""

from dataclasses import dataclass

from tools.art.fighters.figure import Figure, Rig
from tools.art.fighters.poses import BLOW, CAST, WINDUP, Pose


@dataclass(frozen=True, kw_only=True)
class Golem(Rig):
    def draw(self, figure: Figure, pose: Pose) -> None:
        x, y, stone = 15.5 + pose.lean / 3, 14 + pose.bob, self.skin
        far_drop = {WINDUP: -14, BLOW: -4, CAST: -15}.get(pose, pose.step / 2)
        near_drop = -15 if pose is CAST else -pose.step / 2
        for side in (1, -1):
            figure.rock(stone, 15 + side * 3, 23, 2.4, 3.5, seed=2, dim=1)
            figure.rock(stone, 15.5 + side * (4 + pose.step / 2), 27.6, 3.4, 2.6, seed=3, dim=side > 0)
        figure.rock(stone, x + 8, y - 2, 4, 3.6, seed=1)
        figure.rock(stone, x + 10.5, y + 3 + far_drop / 2, 2, 3.5, seed=4, dim=1)
        figure.rock(stone, x + 11, y + 8 + far_drop, 3.3, 3.4, seed=5)
        figure.rock(stone, x, y + 6, 3.6, 3, seed=6, dim=1)
        figure.rock(stone, x, y, 6.5, 5.5, seed=7)
        figure.part("rune", x, y, edge=0)
        figure.rock(stone, x - 10, y + 3 + near_drop / 2, 2, 3.5, seed=8, dim=1)
        figure.rock(stone, x - 8, y - 3, 4.5, 4, seed=9)
        figure.part("moss", x - 11, y - 7, edge=0, h="green")
        figure.rock(stone, x - 10, y + 8 + near_drop, 3.4, 3.6, seed=10)
        figure.head(x + 1, y - 4)
        figure.smeared = pose is BLOW
