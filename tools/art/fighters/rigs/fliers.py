"""Birds and bats that never land, and strike from the air."""

from dataclasses import dataclass
from typing import NamedTuple

from tools.art.canvas import Point
from tools.art.fighters.figure import Figure, all_grids
from tools.art.fighters.poses import BLOW, CAST, FLEE1, FLEE2, HURT, STAND, WALK1, WALK2, WALK3, WINDUP, Pose
from tools.art.fighters.rigs.moods import Sitter
from tools.art.fighters.rigs.plumage import far_wing, near_wing
from tools.art.fighters.rigs.wings import along


class Flight(NamedTuple):
    """How a flier hangs in the air. Angles are degrees from straight down, positive forwards."""

    shift: Point  # of the neck
    pitch: float  # of the body
    kick: float  # of the legs
    near_beat: str
    far_beat: str


FLIGHTS = {
    STAND: Flight((0, 0), 0, 10, "up", "up"),
    WALK1: Flight((1, 1), -12, -20, "up", "up"),
    WALK2: Flight((1, 0), -12, -30, "level", "level"),
    WALK3: Flight((1, -2), -12, -10, "down", "down"),
    WINDUP: Flight((-3, -3), 45, 100, "up", "up"),
    BLOW: Flight((-3, 1), 75, 95, "level", "up"),
    HURT: Flight((-4, 1), 55, 60, "level", "up"),
    CAST: Flight((-3, -3), 20, 55, "level", "level"),
    FLEE1: Flight((4, 6), -55, -100, "up", "down"),
    FLEE2: Flight((4, 3), -45, -60, "down", "up"),
}
DIVE = Flight((6, 6), -50, -70, "up", "up")


@dataclass(frozen=True, kw_only=True)
class Flier(Sitter):
    """The letters n, l and a of the legend are the breast, the legs and the wings' arms."""

    wing: str  # kind, see plumage.py
    neck: Point
    girth: float
    length: float  # from the chest to the rump
    slant: float  # the body's own pitch
    droop: float = 0  # lowers the roots of the wings
    shanks: float = 3  # their length
    bars: str = "."  # a texture for the breast, see Canvas.texture
    tail: str | None = None  # grid
    bites: bool = False  # instead of clawing
    swept: bool = False  # both wings point backwards

    def act(self, figure: Figure, pose: Pose) -> None:
        diving = self.bites and pose is BLOW
        flight = DIVE if diving else FLIGHTS[pose]
        x, y = self.neck_at(pose, self.neck[0] + flight.shift[0], self.neck[1] + flight.shift[1])
        chest = (x - 3, y) if pose.fleeing or diving else (x - 1, y + 2)
        rump = along(chest, max(self.slant + flight.pitch, -95) - 90, self.length)
        shoulders = chest[1] + self.droop
        spread = pose is CAST or not (self.swept or pose.fleeing or pose in (WINDUP, BLOW))
        far_wing(figure, self.wing, flight.far_beat, chest[0] + (self.girth + 1 if spread else 1), shoulders, spread)
        if self.tail:
            figure.part(self.tail, max(rump[0], all_grids()[self.tail].pivot[0] + 1), rump[1])
        self._leg(figure, (rump[0] + 2.5, rump[1] - 0.5 - 2 * (pose is BLOW)), flight.kick + 15)
        figure.limb(self.skin, (*chest, self.girth), (*rump, self.girth * 0.65))
        front = (chest[0] + 1.5, chest[1] + 0.5, self.girth * 0.7), (rump[0] + 1, rump[1], self.girth * 0.45)
        figure.texture(figure.limb(figure.legend["n"], *front, edge=0), self.bars, depth=2)
        self._leg(figure, (rump[0] - 0.5, rump[1] + 1), flight.kick)
        near_wing(figure, self.wing, flight.near_beat, chest[0] - self.girth, shoulders)
        self.put_head(figure, x, y)
        if pose is CAST:
            figure.part("owl-orb", 27, 20, edge=0)

    def _leg(self, figure: Figure, hip: Point, kick: float) -> None:
        striking = figure.pose is BLOW and not self.bites
        foot = along(hip, kick - 90, self.shanks + 4 * striking)
        foot = min(foot[0], 27), min(foot[1], 27)
        figure.line(figure.legend["l"], 2, hip, foot)
        figure.part("falcon-talons-open" if striking else "falcon-talons", *foot, edge=0)
