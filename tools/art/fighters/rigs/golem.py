"""A heap of boulders. Air is left between them, or they read as one lump."""

from dataclasses import dataclass

from tools.art.canvas import Point
from tools.art.fighters.figure import Figure
from tools.art.fighters.poses import BLOW, HURT, Pose
from tools.art.fighters.rigs.brute import STANCES, Colossus, Stance


@dataclass(frozen=True, kw_only=True)
class Golem(Colossus):
    """Its fists hang from its shoulders by threads of the light that animates it."""

    stances = STANCES | {HURT: Stance((-1, 2), (3, -2), (0, 0), (26, 20), (5, 22))}

    def act(self, figure: Figure, pose: Pose) -> None:
        bones = self.skeleton(pose)
        x, y = bones.trunk
        for far, hip, foot in zip((1, 0), bones.hips, bones.feet, strict=True):
            figure.line(figure.legend["e"], 3, hip, foot)
            figure.rock(self.skin, (hip[0] * 2 + foot[0]) / 3, (hip[1] * 2 + foot[1]) / 3, 1.9, 2.2, seed=2, dim=1)
            figure.part("golem-foot", *foot, edge=far)
        self._arm(figure, bones.shoulders[0], bones.hands[0], seed=1)
        figure.part("golem-trunk", x, y)
        self._arm(figure, bones.shoulders[1], bones.hands[1], seed=9)
        figure.part("moss", max(bones.shoulders[1][0] - 3, 2), y - 4, edge=0, h="green")
        self.paint_head(figure, bones.trunk)
        figure.smeared = pose is BLOW

    def _arm(self, figure: Figure, shoulder: Point, hand: Point, seed: int) -> None:
        shoulder = min(max(shoulder[0], 5.2), 26.8), shoulder[1]
        figure.line(figure.legend["e"], 3, shoulder, hand)
        figure.rock(self.skin, shoulder[0], shoulder[1] - 1, 3.8, 3.3, seed=seed)
        figure.rock(self.skin, *hand, 3.2, 3.8, seed=seed + 1)
        figure.part("golem-knuckles", *hand, edge=0)
