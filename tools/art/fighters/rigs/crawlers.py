"""Low animals of the pond's edge."""

from dataclasses import dataclass

from tools.art.fighters.figure import Figure, Rig
from tools.art.fighters.poses import BLOW, HURT, WALK1, WALK2, WALK3, WINDUP, Pose


@dataclass(frozen=True, kw_only=True)
class Frog(Rig):
    """Hops, and strikes with its tongue."""

    belly: str  # ramp

    def draw(self, figure: Figure, pose: Pose) -> None:
        hop = {WALK2: 5, WALK3: 2, WALK1: -1}.get(pose, 0)
        x, y = 15 + pose.lean / 2 - 2 * (pose is BLOW), 24 - hop
        ground = 29 - max(hop - 2, 0)
        figure.limb(self.skin, (x + 5, y, 1.5), (x + 7, ground - 1, 1.1), dim=1)
        figure.part("frog-foot", x + 7, ground, edge=0)
        back = figure.limb(self.skin, (x - 3, y + 1, 4.4), (x + 2, y - 2, 5))
        figure.texture(back, "xx... xx... ...x. .....")
        figure.ball(self.belly, x + 3.5, y + 1, 3.5, edge=0)
        heel = x - 6 - max(hop, 0) / 2, ground - 0.5
        figure.limb(self.skin, (*heel, 1.4), (x - 5, y + 2, 2.8), (x - 3, y + 1, 2.4))
        figure.part("frog-foot", heel[0] + 1, ground, edge=0)
        figure.limb(self.skin, (x + 1, y, 1.5), (x + 1.5, ground - 1, 1.1))
        figure.part("frog-foot", x + 1, ground, edge=0)
        figure.head(x + 2, y - 4 - pose.rear, edge=0)
        if pose is BLOW:
            figure.limb("rose", (x + 6, y - 3.5, 0.9), (28, y - 4, 0.9), (29, y - 4, 1.8), edge=0)


@dataclass(frozen=True, kw_only=True)
class Tortoise(Rig):
    """Draws in its head before a bite and when hurt."""

    shell: str  # grid

    def draw(self, figure: Figure, pose: Pose) -> None:
        x, y = 13 + pose.lean / 3, 24 + pose.bob / 2
        head_x = 23 + {WINDUP: -3, HURT: -4, BLOW: 1}.get(pose, -1)
        head_y = y - 5 - pose.rear * 1.5 + 3 * (pose is BLOW)
        figure.limb(self.skin, (x - 7, y, 1.6), (2, y + 2, 0.7))
        for side, dim in ((-1, 1), (1, 0)):
            for hip, lead in ((x - 6, -1), (x + 4, 1)):
                foot = hip + dim * 3 + side * lead * pose.step / 2
                figure.limb(self.skin, (hip + dim * 3, y, 2.2), (foot, 27.5, 2), dim=dim)
                figure.part("paw", foot, 28, edge=0, w=self.skin)
        figure.curve(self.skin, (x + 6, y - 1, 2.4), (head_x + 1, y - 1, 2.2), (head_x + 1, head_y, 2))
        figure.part(self.shell, x, y)
        figure.head(head_x, head_y)
