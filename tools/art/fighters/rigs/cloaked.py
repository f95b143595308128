"""A humanoid whose cloak hangs from its wrists, and so opens like a bat's wings."""

from dataclasses import dataclass

from tools.art.fighters.figure import Figure
from tools.art.fighters.poses import Pose
from tools.art.fighters.rigs.person import Person


@dataclass(frozen=True, kw_only=True)
class Cloaked(Person):
    lining: str  # ramp

    def _back(self, figure: Figure, pose: Pose, x: float, y: float) -> None:
        hold = self._hold(pose)
        for side, (dx, dy) in ((1, hold.far), (-1, hold.near)):
            wrist = min(max(x + side * max(abs(dx) + 1, 9) + 0.5, 2), 30), y + min(dy, 4)
            span, low = wrist[0] - x, 27 - 4 * pose.fleeing
            tips = [(x + span * out - pose.step / 2, low - up) for out, up in ((1.1, 5), (0.75, 1), (0.3, -1))]
            hem = [point for u, v in tips for point in ((u + side * 0.5, v - 2.5), (u, v + 1))]
            figure.poly(self.lining, 2, (x, y), (x + span / 2, y + 2), wrist, *hem, (x, low))
            for tip in tips[:2]:
                figure.line(self.lining, 1, (x + span * 0.35, y + 3), (tip[0] - side, tip[1] - 1))
