"""The mummy: a sleepwalker in flat white bandages, one of which has come loose."""

from dataclasses import dataclass
from functools import partial

from tools.art.canvas import Joint
from tools.art.fighters.figure import Figure
from tools.art.fighters.poses import HURT, Pose
from tools.art.fighters.rigs.flats import flatly
from tools.art.fighters.rigs.humanoid import Humanoid


@dataclass(frozen=True, kw_only=True)
class Mummy(Humanoid):
    def _back(self, figure: Figure, pose: Pose, x: float, y: float) -> None:
        wave = pose.step / 2
        drop = -8 if pose.fleeing or pose is HURT else 2
        bends = (x - 3, y + 2), (x - 9, y + 1 + wave), (x - 7, y + 7 + drop), (max(x - 11, 2), y + 8 + drop - wave)
        figure.put(figure.curve(self.skin, *((*bend, 0.8) for bend in bends)), self.skin, 4, edge=0)

    def _body(self, figure: Figure, pose: Pose, x: float, y: float) -> None:
        self._legs(figure, pose, y, self.skin)
        flatly(figure, partial(figure.part, self.torso, x, y))

    def _head(self, figure: Figure, pose: Pose, x: float, y: float) -> None:
        flatly(figure, partial(super()._head, figure, pose, x, y))

    def _limb(self, figure: Figure, cloth: str, *joints: Joint, dim: int) -> None:
        limb = figure.put(figure.limb(cloth, *joints, edge=2), cloth, 4 - dim, edge=0)
        (x0, y0, _), *_, (x1, y1, _) = joints
        lengthwise = figure.x if abs(x1 - x0) > abs(y1 - y0) else figure.y
        figure.put(limb & (lengthwise % 4 < 1), cloth, 1, edge=0)
