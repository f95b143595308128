"""Four-legged beasts."""

from collections.abc import Sequence
from dataclasses import dataclass

from tools.art.canvas import Joint, Point
from tools.art.fighters.figure import Figure, Rig, all_grids
from tools.art.fighters.poses import BLOW, Pose
from tools.art.fighters.rigs.wings import feathered_wing


@dataclass(frozen=True, kw_only=True)
class Quadruped(Rig):
    neck: Point  # from the chest to the head
    tail: Sequence[Joint]  # from the rump
    height: int = 7  # of the spine
    girth: float = 0  # added to the body's radius, and half of it to the legs'
    fur: str | None = None  # texture grid
    fleece: str | None = None  # grid that covers the body
    mane: str | None = None  # this and the next two are ramps
    feet: str | None = None
    wings: tuple[str, str] | None = None  # arm and quills

    def draw(self, figure: Figure, pose: Pose) -> None:
        x, y = 14 + pose.lean * 0.6, 28 - self.height + pose.bob
        head_x = x + 5 + self.neck[0] + pose.lean * 0.3 - 2 * (pose is BLOW)
        head_y = y + self.neck[1] - pose.rear + 2 * (pose is BLOW)
        self._legs(figure, pose, x, y, far=True)
        tail = [
            (max(x - 7 + dx, radius + 1), y + dy + joint * pose.step / 5, radius)
            for joint, (dx, dy, radius) in enumerate(self.tail)
        ]
        figure.limb(self.mane or self.skin, *tail)
        spine = (x - 5, y, 3.8), (x - 1, y, 3.4), (x + 3, y - pose.rear / 2, 4.6), (head_x, head_y + 1, 2.8)
        trunk = [(u, v - self.girth / 2, radius + self.girth) for u, v, radius in spine]
        body = figure.limb(self.skin, *trunk)
        if self.fur:
            figure.texture(body, all_grids()[self.fur])
        self._legs(figure, pose, x, y, far=False)
        if self.fleece:
            figure.part(self.fleece, x, y)
        if self.mane:
            for share in (0, 0.33, 0.66):
                u, v = x + 1 + (head_x - 3 - x) * share, y - 3 + (head_y + 1 - y) * share
                figure.limb(self.mane, (u + 1, v - 1, 2), (u - 3, v + 1, 0.7))
        if self.wings:
            feathered_wing(figure, (max(x, 13), y - 2), pose.flap, *self.wings)
        figure.head(head_x, head_y)

    def _legs(self, figure: Figure, pose: Pose, x: float, y: float, far: bool) -> None:
        """The hind leg and foreleg of one side."""
        step, ahead = (-pose.step, 2.5) if far else (pose.step, 0)
        lift = pose.rear * 1.5
        hind = (x - 5, y + 1, 3), (8 - step / 2, 25.5, 1.4), (7.5 - step, 28.5, 1.2)
        knee = x + 3 + step / 2 + lift, 25.5 - lift, 1.4
        fore = (x + 3, y + 1, 2.3), knee, (17 + step + lift, 28.5 - lift, 1.2)
        foot = "paw" if self.girth > 0 else "hoof"
        for leg in (hind, fore):
            joints = [(u + ahead, v, radius + self.girth / 2) for u, v, radius in leg]
            above_ground = [(u, min(v, 30 - radius), radius) for u, v, radius in joints]
            figure.limb(self.skin, *above_ground, dim=far, edge=0)
            foot_x, foot_y, _ = joints[-1]
            figure.part(foot, foot_x, foot_y - 0.5, edge=0, w=self.feet or self.skin)
