"""A woman with wings for arms, who turns her face to the viewer and her talons to the foe."""

from dataclasses import dataclass
from typing import NamedTuple

from tools.art.canvas import Point
from tools.art.fighters.figure import Figure
from tools.art.fighters.poses import BLOW, CAST, FLEE1, FLEE2, HURT, STAND, WALK1, WALK2, WALK3, WINDUP, Pose
from tools.art.fighters.rigs.moods import Sitter
from tools.art.fighters.rigs.plumage import near_wing, opposite_wing


class Hover(NamedTuple):
    neck: Point
    beats: tuple[str, str]  # of the far wing and the near one
    feet: tuple[Point, Point]  # likewise


HOVERS = {
    STAND: Hover((16, 13), ("up", "up"), ((19, 26), (13, 26))),
    WALK1: Hover((16, 14), ("up", "up"), ((18, 27), (12, 27))),
    WALK2: Hover((16, 14), ("level", "level"), ((17, 27), (11, 26))),
    WALK3: Hover((16, 13), ("down", "down"), ((18, 26), (12, 26))),
    WINDUP: Hover((14, 13), ("up", "up"), ((22, 22), (16, 24))),
    BLOW: Hover((12, 15), ("up", "down"), ((27, 19), (26, 26))),
    HURT: Hover((13, 14), ("level", "up"), ((22, 25), (16, 27))),
    CAST: Hover((16, 13), ("level", "level"), ((22, 26), (10, 26))),
    FLEE1: Hover((20, 15), ("down", "up"), ((14, 27), (8, 25))),
    FLEE2: Hover((20, 13), ("down", "level"), ((15, 26), (9, 24))),
}


@dataclass(frozen=True, kw_only=True)
class Harpy(Sitter):
    """The legend's f is the woman, a and q are the feathers, and l is the legs."""

    def act(self, figure: Figure, pose: Pose) -> None:
        (x, y), (far_beat, near_beat), feet = HOVERS[pose]
        opposite_wing(figure, "harpy-wing", far_beat, x + 3, y + 1)
        near_wing(figure, "harpy-wing", near_beat, x - 4, y + 1)
        figure.part("harpy-tail", x - 3, y + 7)
        for side, foot in zip((1, -1), feet, strict=True):
            hip = x + 0.5 + side * 2.5, y + 8
            figure.limb(figure.legend["l"], (*hip, 1.1), (foot[0] + 0.5, foot[1] + 0.5, 0.8))
            figure.part("harpy-talons", *foot, turn=-90 * (pose is BLOW), edge=0)
        figure.part("harpy-body", x, y, edge=0)
        self.put_head(figure, x, y, edge=0)
