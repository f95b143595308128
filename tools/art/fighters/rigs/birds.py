"""Birds that go on foot, seen from the side."""

from dataclasses import dataclass
from typing import NamedTuple

from tools.art.canvas import Point
from tools.art.fighters.figure import Figure
from tools.art.fighters.poses import BLOW, CAST, FLEE1, FLEE2, HURT, STAND, WALK1, WALK2, WALK3, WINDUP, Pose
from tools.art.fighters.rigs.moods import Sitter
from tools.art.fighters.rigs.plumage import far_wing, near_wing


class Strut(NamedTuple):
    """Offsets from standing."""

    body: Point
    head: Point
    far_foot: Point
    near_foot: Point
    beat: str | None = None  # of the wings, unless they are folded
    stoop: float = 0  # the share of the neck's height that is lost


STRUTS = {
    STAND: Strut((0, 0), (0, 0), (0, 0), (0, 0)),
    WALK1: Strut((0, 1), (2, 1), (3, 0), (-3, 0)),
    WALK2: Strut((0, -1), (-1, -1), (-2, 0), (3, -3)),
    WALK3: Strut((0, 1), (2, 1), (-6, 0), (6, 0)),
    WINDUP: Strut((-1, 1), (-3, -1), (3, -3), (-1, 0), "up"),
    BLOW: Strut((0, 1), (7, 2), (2, 0), (-7, -1), "level", stoop=0.9),
    HURT: Strut((-1, 0), (-6, 1), (2, -2), (2, 0), "down"),
    CAST: Strut((0, -2), (-1, -3), (0, 0), (0, 0), "up"),
    FLEE1: Strut((0, -1), (5, -1), (6, -3), (-8, -4), "up", stoop=0.1),
    FLEE2: Strut((0, 0), (5, 0), (-12, -5), (8, 0), "down", stoop=0.25),
}
FLYING_KICK = Strut((0, -4), (-3, -3), (9, -12), (12, -7), "level")


@dataclass(frozen=True, kw_only=True)
class Strutter(Sitter):
    """Has the grids HEAD-body, HEAD-tail and HEAD-folded. The legend's v and l are the neck and the legs."""

    wing: str  # kind, see plumage.py
    height: int  # of the middle of the body
    neck: Point  # from there to the head
    neck_radii: tuple[float, float]  # at the body and at the head
    crook: float = 0  # how far the neck bends into an S
    spurred: bool = False  # kicks instead of pecking

    def act(self, figure: Figure, pose: Pose) -> None:
        kicking = self.spurred and pose is BLOW
        strut = FLYING_KICK if kicking else STRUTS[pose]
        x, y = 15 + strut.body[0], 29 - self.height + strut.body[1]
        head_y = 29 - self.height + self.neck[1] * (1 - strut.stoop) + strut.head[1]
        head = self.neck_at(pose, 15 + self.neck[0] + strut.head[0], head_y)
        x = min(x, head[0] - 8) if strut.stoop else x
        if strut.beat:
            far_wing(figure, self.wing, "level" if pose is BLOW else "up", x + 3, y - 3, spread=pose is CAST)
        figure.part(f"{self.head}-tail", max(x, 14), y + 2 * pose.fleeing)
        foot = "falcon-talons-open" if kicking else "heron-foot"
        for side, (forwards, down) in ((1, strut.far_foot), (-1, strut.near_foot)):
            ankle = 15 + side * 2.5 + forwards, 29 + down
            heel = (x + ankle[0]) / 2 + side - 1, (y + 4 + ankle[1]) / 2
            figure.line(figure.legend["l"], 2 + (side < 0), (x + side, y + 2), heel, ankle)
            figure.part(foot, *ankle, edge=0)
        figure.part(f"{self.head}-body", x, y)
        self._neck(figure, (x + 3, y - 1), head, self.crook * (1 - strut.stoop))
        if strut.beat:
            near_wing(figure, self.wing, strut.beat, x - 2, y - 1)
        else:
            figure.part(f"{self.head}-folded", x, y)
        self.put_head(figure, *head, edge=0)

    def _neck(self, figure: Figure, root: Point, head: Point, crook: float) -> None:
        thick, thin = self.neck_radii
        joints = [
            (
                root[0] + (head[0] - root[0]) * share + crook * bend,
                root[1] + (head[1] - root[1]) * share,
                thick + (thin - thick) * share,
            )
            for share, bend in ((0, 0), (0.3, 1), (0.7, -0.6), (1, 0))
        ]
        figure.curve(figure.legend["v"], *joints, edge=0)
