"""Birds and bats: either seen from the side on their legs, or from the front on spread wings."""

from dataclasses import dataclass

from tools.art.canvas import Point
from tools.art.fighters.figure import Figure, Rig
from tools.art.fighters.poses import BLOW, CAST, HURT, WALK2, WINDUP, Pose
from tools.art.fighters.rigs.wings import feathered_wing, spread_feathers, spread_web


@dataclass(frozen=True, kw_only=True)
class Strutter(Rig):
    """Walks with folded wings, and raises one to fight."""

    body: str  # grid
    folded_wing: str  # grid
    quills: str  # ramp of the raised wing
    shanks: str  # ramp
    height: int  # of the middle of the body
    neck: Point  # from there to the head
    neck_radius: float

    def draw(self, figure: Figure, pose: Pose) -> None:
        x, y = 15 + pose.lean / 2, 29 - self.height + pose.bob
        head_x = x + self.neck[0] + pose.lean / 2
        head_y = y + self.neck[1] * (0.4 if pose is BLOW else 1) - pose.rear / 2
        for side in (1, -1):
            foot = 15 + side * (2 + pose.step), 29 - 2 * (pose is WALK2 and side > 0)
            knee = (x + foot[0]) / 2 + side - 1, (y + 3 + foot[1]) / 2
            figure.line(self.shanks, 2 + (side < 0), (x + side, y + 2), knee, foot)
            figure.part("bird-foot", *foot, edge=0, w=self.shanks)
        figure.part(self.body, x, y)
        bends = (
            (x + 3, y),
            (x + 8, y * 0.7 + head_y * 0.3),
            (head_x - 2, y * 0.3 + head_y * 0.7),
            (head_x, head_y),
        )
        figure.curve(self.skin, *((u, v, self.neck_radius) for u, v in bends), edge=0)
        if pose in (WINDUP, BLOW, HURT, CAST):
            feathered_wing(figure, (x - 2, y - 1), pose.flap, self.skin, self.quills, span=0.8)
        else:
            figure.part(self.folded_wing, x, y - 1)
        figure.head(head_x, head_y, edge=0)


@dataclass(frozen=True, kw_only=True)
class Flier(Rig):
    """Never lands."""

    body: str  # grid, held by the neck
    wing: tuple[str, str]  # ramps of the arm, and of the quills or web
    height: int  # of the neck
    webbed: bool = False
    tail: str | None = None  # grid

    def draw(self, figure: Figure, pose: Pose) -> None:
        # The body rises as the wings beat down, and dives for a blow.
        x, y = 15 + pose.lean, 29 - self.height - pose.flap // 2 + 4 * (pose is BLOW)
        if self.tail:
            figure.part(self.tail, x - pose.step / 2, min(y + 6, 22))
        spread = spread_web if self.webbed else spread_feathers
        for side in (1, -1):
            spread(figure, (16 + pose.lean / 3 + side * 3, y + 1), side, pose.flap, *self.wing)
        figure.part(self.body, x, y)
        figure.head(x + (pose is BLOW), y - pose.rear // 2)
