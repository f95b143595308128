"""Plants that walk on their roots."""

from dataclasses import dataclass

from tools.art.fighters.figure import Figure, Rig, all_grids
from tools.art.fighters.poses import BLOW, CAST, WINDUP, Pose
from tools.art.fighters.rigs.serpents import swaying

# The balls of a crown, back to front: offset from the top of the trunk, and radius.
CROWN = ((-7, 1, 4.5), (7, 1, 4.5), (-3, -2, 4.8), (3.5, -2, 4.6), (0, 1, 4))


@dataclass(frozen=True, kw_only=True)
class Tree(Rig):
    """A face in a trunk, with branches for arms."""

    foliage: str  # ramp

    def draw(self, figure: Figure, pose: Pose) -> None:
        x, y = 16 + pose.lean * 0.7, 8 + pose.bob
        swing = pose.step / 2
        far_hand = {WINDUP: (28, 12), BLOW: (29, 23), CAST: (28, 11)}.get(pose, (28, 17 + swing))
        near_hand = (3, 11) if pose is CAST else (3, 17 - swing)
        for side, (hand_x, hand_y) in ((1, far_hand), (-1, near_hand)):
            figure.limb(
                self.skin,
                (x + side * 4, y + 10, 2),
                (16 + side * 10, hand_y + 4, 1.4),
                (hand_x + 0.5, hand_y, 1),
            )
            figure.part("twigs", hand_x, hand_y, edge=0)
            foot = 16 + side * (4.5 + swing)
            figure.limb(self.skin, (16 + side * 2, 23, 3), (foot, 27.5, 2), (foot + side * 3, 29, 1), dim=side > 0)
        trunk = figure.limb(self.skin, (x, y + 4, 5.5), (x, y + 10, 5.2), (16, 21, 5))
        figure.texture(trunk, "x... x... x.x. ..x. ..x.")
        for dx, dy, radius in CROWN:
            lobe = figure.ball(self.foliage, x + dx, y + dy, radius, radius * 0.85, edge=0)
            figure.texture(lobe, all_grids()["leaf-clumps"])
        figure.part("fruit", x, y, edge=0)
        figure.head(x + 1, y + 8, edge=0)
        figure.smeared = pose is BLOW


@dataclass(frozen=True, kw_only=True)
class Vine(Rig):
    """A flower with jaws on a swaying stalk."""

    def draw(self, figure: Figure, pose: Pose) -> None:
        x, y = swaying(pose, 15, 12)
        sway = pose.step / 2
        figure.curve(self.skin, (16, 28, 1.8), (17, 22, 1.5), (10 - sway, 17, 1.3), (x - 2, y, 1.5))
        for side in (-1, 0, 1):
            figure.limb("wood", (16, 27, 1.8), (16 + side * (5 + sway), 29, 1))
        figure.part("left-leaf", 13, 25 - sway)
        figure.part("right-leaf", 18, 25 + sway)
        figure.part("petals", x - 1, y - 1)
        figure.head(x, y)
