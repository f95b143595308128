"""The straw dummy on which a new player practises."""

from dataclasses import dataclass

from tools.art.fighters.figure import Figure, Rig
from tools.art.fighters.poses import HURT, Pose

FOOT_X, FOOT_Y = 16, 28
# Where each loose straw flies, and how it is turned.
LOOSE_STRAWS = ((24, 21, 0), (28, 16, 90), (27, 26, 90), (20, 4, 0), (5, 26, 0))


@dataclass(frozen=True, kw_only=True)
class Dummy(Rig):
    """A stuffed sack on a post, which sways about its foot."""

    def draw(self, figure: Figure, pose: Pose) -> None:
        sway = pose.lean * 1.6 + pose.step / 2

        def x_at(y: float) -> int:
            return round(FOOT_X + sway * (FOOT_Y - y) / 18)

        figure.limb("wood", (FOOT_X, FOOT_Y, 1.6), (x_at(20), 20, 1.6))
        figure.part("dummy-foot", FOOT_X, FOOT_Y)
        for side in (1, -1):
            reach = 7 if pose is HURT else 8
            x, y = x_at(15) + side * reach, 15 + round(side * sway / 2) - (pose.rear > 2)
            figure.part("dummy-tuft-right" if side > 0 else "dummy-tuft-left", x - (side < 0), y)
            figure.limb("wood", (x_at(15), 15.5, 1.9), (x, y + 0.5, 1.6))
        figure.part("dummy-skirt", x_at(22), 23)
        figure.part("dummy-sack", x_at(18), 13)
        figure.head(x_at(9), 12)
        if pose is HURT:
            for x, y, turn in LOOSE_STRAWS:
                figure.part("dummy-straw", x, y, turn=turn, edge=0)
