"""Bodies without limbs, which get about by hopping."""

from dataclasses import dataclass

from tools.art.fighters.figure import Figure, Rig
from tools.art.fighters.poses import BLOW, CAST, WALK1, WALK2, WALK3, WINDUP, Pose


@dataclass(frozen=True, kw_only=True)
class Slime(Rig):
    """Squashes and stretches."""

    def draw(self, figure: Figure, pose: Pose) -> None:
        stretch = {WALK1: -1.5, WALK2: 1.5, WALK3: -0.7, WINDUP: -2.5, CAST: 3}.get(pose, 0)
        x, y, radius = 16 + pose.lean * 1.3, 21 - stretch * 1.5, 8.5 - abs(stretch) * 0.4
        figure.limb(self.skin, (7 + stretch, 27.6, 2.4), (25 - stretch, 27.6, 2.4))
        figure.ball(self.skin, x - 5, y - radius + 1.5, 3)
        figure.ball(self.skin, x - 7 + pose.step / 2, y - radius - 4 - pose.flap / 2, 1.5)
        if pose is BLOW:
            figure.limb(self.skin, (x, y + 2, 3), (28, y - 2, 2.8))
        figure.ball(self.skin, (x + 16) / 2, (y - radius + 30) / 2, 9.5 - stretch, (30 - y + radius) / 2, edge=0)
        figure.part("gleam", x - 6, y - 5, edge=0)
        figure.head(x + 1, y - 1, edge=0)
