"""People and their like: a typed head and torso on rigged limbs, with an item in the far hand."""

from dataclasses import dataclass
from typing import Literal

from tools.art.fighters.figure import Figure, Rig, all_grids
from tools.art.fighters.poses import BLOW, CAST, HURT, WALK2, WINDUP, Pose
from tools.art.fighters.rigs.wings import webbed_wing


@dataclass(frozen=True, kw_only=True)
class Humanoid(Rig):
    torso: str  # grid
    item: str  # grid, upright and held by its grip
    grip: Literal["swing", "pole", "bow"] = "swing"
    shield: str | None = None  # grid
    tail: str | None = None  # grid
    arms: str  # this and the next five are ramps
    legs: str | None = None  # none under a robe
    boots: str = "wood"
    cape: str | None = None
    pads: str | None = None
    wings: tuple[str, str] | None = None  # bone and web
    bulk: float = 0  # about -1.5 to 2
    height: int = 0  # added to the shoulders
    reach: int = 9  # from the neck to the item, which must clear the head

    @property
    def thickness(self) -> float:
        """The radius of a limb."""
        return 1.6 + self.bulk * 0.4

    def draw(self, figure: Figure, pose: Pose) -> None:
        x, y = 14 + pose.lean, 16 - self.height + pose.bob
        if self.cape:
            self._cape(figure, pose, x, y, self.cape)
        if self.tail:
            figure.part(self.tail, max(x, 13) - 3, y + 6)
        if self.wings:
            webbed_wing(figure, (max(x, 14) - 3, y + 4), pose.flap + 2, *self.wings, span=0.75)
        if pose is not BLOW:
            self._item_arm(figure, pose, x, y)
        if self.legs:
            self._legs(figure, pose, y, self.legs)
            figure.part(self.torso, x, y)
        else:  # A hem stays on the ground, and sways instead of bobbing.
            figure.part(self.torso, x - (pose.step < 0), y + 1 - pose.bob)
        self._free_arm(figure, pose, x, y)
        figure.head(x + (pose is BLOW), y - 1)
        if self.shield:
            figure.part(self.shield, x - 5 - self.bulk - pose.step / 2, y + (0 if pose is CAST else 6))
        elif pose is CAST:
            self._raised_arm(figure, x, y)
        if pose is BLOW:
            self._item_arm(figure, pose, x, y)
            figure.smeared = self.grip != "bow"

    def _cape(self, figure: Figure, pose: Pose, x: float, y: float, cloth: str) -> None:
        tip = max(x - 10 - abs(pose.step) / 2, 1)
        hem = (x + 2, 27), (x - 5, 26), (tip + 3, 28), (tip, 26 - pose.bob)
        figure.poly(cloth, 2, (x - 3, y), (x + 2, y), *hem, (x - 7, y + 5))
        figure.line(cloth, 1, (x - 5, y + 5), (tip + 3, 26))

    def _legs(self, figure: Figure, pose: Pose, y: float, cloth: str) -> None:
        stance = 3 + max(self.bulk, 0) / 2 + pose.step * (1 if pose.step > 0 else 0.7)
        for side in (1, -1):
            far = side > 0
            hip = 14 + pose.lean / 2 + side * 2, min(y + 7, 24), self.thickness + 0.3
            foot, ankle = 14 + side * stance, 27 - (far and pose is WALK2)
            figure.limb(cloth, hip, (foot, ankle, min(self.thickness, 1.7)), dim=far)
            figure.part("boot", foot - 2, ankle, edge=0, w=self.boots)

    def _free_arm(self, figure: Figure, pose: Pose, x: float, y: float) -> None:
        shoulder, swing, radius = x - 4 - self.bulk, -pose.step / 2, self.thickness
        if pose is not CAST:
            elbow, wrist = (shoulder - 1 + swing / 2, y + 5, radius), (shoulder + swing, y + 6.5, radius)
            figure.limb(self.arms, (shoulder, y + 2.5, radius + 0.2), elbow, wrist)
            figure.ball(self.skin, shoulder + swing + 0.5, y + 7.5, radius, edge=0)
        if self.pads:
            figure.ball(self.pads, shoulder, y + 2, 2.8 + self.bulk / 3, 2.3)

    def _raised_arm(self, figure: Figure, x: float, y: float) -> None:
        radius = self.thickness
        figure.limb(self.arms, (x - 4, y + 3, radius), (x - 8, y + 1, radius), (x - 9.5, y - 2, radius))
        figure.ball(self.skin, x - 9.5, y - 3.5, max(radius, 1.8), edge=0)

    def _hand(self, pose: Pose, x: float, y: float) -> tuple[float, float, float]:
        """Where the item is held, and its turn. It is raised in front: a big head would hide it behind."""
        length = all_grids()[self.item].pivot[1]
        if pose in (WINDUP, CAST):
            lift = 0 if self.grip == "bow" and pose is WINDUP else 6
            return x + self.reach + 1, max(y + 3 - lift, length + 1), 0
        if pose is BLOW and self.grip != "bow":
            return min(x + 6, 30 - length), y + 4, 90
        return x + self.reach + (pose is HURT), y + (2 if pose is HURT else 4), 0

    def _item_arm(self, figure: Figure, pose: Pose, x: float, y: float) -> None:
        hand_x, hand_y, turn = self._hand(pose, x, y)
        shoulder, wrist = (x + 3, y + 2, self.thickness), (hand_x - 1, hand_y + 0.5, self.thickness - 0.2)
        figure.limb(self.arms, shoulder, wrist, dim=pose is not BLOW)
        figure.part(self.item, hand_x, hand_y, turn)
        if self.grip == "bow" and pose is WINDUP:
            figure.part("arrow", hand_x, hand_y)
        figure.ball(self.skin, hand_x + 0.5, hand_y + 0.5, 1.6, edge=0)
