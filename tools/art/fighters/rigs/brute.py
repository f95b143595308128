"""Giants and trolls: a small head on a body that fills the frame."""

from dataclasses import dataclass

from tools.art.fighters.figure import Figure, Rig, all_grids
from tools.art.fighters.poses import BLOW, CAST, WINDUP, Pose


@dataclass(frozen=True, kw_only=True)
class Brute(Rig):
    clothes: str  # grid, held by the belt
    item: str  # grid
    stoop: int = 0  # lowers the shoulders and pushes the head out

    def draw(self, figure: Figure, pose: Pose) -> None:
        x, y = 14 + pose.lean * 0.7, 13 + pose.bob + self.stoop / 2
        if pose is not BLOW:
            self._item_arm(figure, pose, x, y)
        for side in (1, -1):
            foot = 14.5 + side * (4 + pose.step * 0.7)
            figure.limb(self.skin, (x + side * 3, 22, 2.8), (foot, 27.5, 2), dim=side > 0)
            figure.part("big-foot", foot - 0.5, 28, edge=0)
        figure.limb(self.skin, (x, y + 1, 6.8), (x + 0.5, 18, 5.5))
        figure.part(self.clothes, x, 19 + pose.bob + self.stoop // 2)
        if pose is CAST:
            elbow, fist = (x - 9.5, y - 3), (x - 9, y - 8)
        else:
            elbow, fist = (x - 8.5, y + 4), (x - 7.5 - pose.step / 2, y + 8.5 + self.stoop / 2)
        figure.limb(self.skin, (x - 5.5, y - 1, 3.3), (*elbow, 2.3), (*fist, 2))
        figure.ball(self.skin, *fist, 2.8)
        if pose is BLOW:
            self._item_arm(figure, pose, x, y)
            figure.smeared = True
        figure.head(x + 1 + self.stoop / 2, y - 3 + self.stoop * 0.6)

    def _item_arm(self, figure: Figure, pose: Pose, x: float, y: float) -> None:
        length = all_grids()[self.item].pivot[1]
        if pose is BLOW:
            hand_x, hand_y, turn = 30 - length, 22.0, 90
        elif pose in (WINDUP, CAST):
            hand_x, hand_y, turn = 25, length + 1, 0
        else:
            hand_x, hand_y, turn = 27, y + 7, 0
        figure.limb(self.skin, (x + 4, y, 3), (hand_x - 1, hand_y, 2), dim=pose is not BLOW)
        figure.part(self.item, hand_x, hand_y, turn)
        figure.ball(self.skin, hand_x, hand_y + 0.5, 2.4)
