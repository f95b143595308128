"""Birds, bats and harpies that never land, and strike with their talons."""

from dataclasses import dataclass
from typing import NamedTuple

from tools.art.canvas import Point
from tools.art.fighters.figure import Figure, Rig
from tools.art.fighters.poses import BLOW, CAST, FLEE1, FLEE2, HURT, STAND, WALK1, WALK2, WALK3, WINDUP, Pose
from tools.art.fighters.rigs.moods import moody_head, within_frame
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
    WINDUP: Flight((-4, -2), 25, 70, "up", "up"),
    BLOW: Flight((-2, 3), 75, 95, "level", "up"),
    HURT: Flight((-5, 1), 50, 50, "down", "level"),
    CAST: Flight((-2, -3), 25, 0, "level", "level"),
    FLEE1: Flight((4, 6), -55, -100, "up", "down"),
    FLEE2: Flight((4, 3), -45, -60, "down", "up"),
}


@dataclass(frozen=True, kw_only=True)
class Flier(Rig):
    """The letters n, l and a of the legend are the breast, the legs and the wings' arms."""

    wing: str  # kind, see plumage.py
    neck: Point
    girth: float
    length: float  # from the chest to the rump
    slant: float  # the body's own pitch
    shanks: float = 3  # their length
    bars: str = "."  # a texture for the breast
    tail: str | None = None  # grid
    swept: bool = False  # both wings point backwards

    def draw(self, figure: Figure, pose: Pose) -> None:
        flight = FLIGHTS[pose]
        x, y = within_frame(figure, self.neck[0] + flight.shift[0], self.neck[1] + flight.shift[1])
        chest = x - 1 - pose.fleeing * 2, y + 2 - pose.fleeing * 2
        rump = along(chest, max(self.slant + flight.pitch, -95) - 90, self.length)
        spread = not (self.swept or pose.fleeing or pose is BLOW)
        far_wing(figure, self.wing, flight.far_beat, chest[0] + (3 if spread else 2), chest[1] - 2, spread)
        if self.tail:
            figure.part(self.tail, *rump, turn=20 * pose.fleeing)
        self._leg(figure, (rump[0] + 2.5, rump[1] - 0.5 - 2 * (pose is BLOW)), flight.kick + 15)
        body = figure.limb(self.skin, (*chest, self.girth), (*rump, self.girth * 0.65))
        front = (chest[0] + 1.5, chest[1] + 0.5, self.girth * 0.7), (rump[0] + 1, rump[1], self.girth * 0.45)
        figure.texture(body & figure.limb(figure.legend["n"], *front, edge=0), self.bars)
        self._leg(figure, (rump[0] - 0.5, rump[1] + 1), flight.kick)
        near_wing(figure, self.wing, flight.near_beat, chest[0] - self.girth + 0.5, chest[1] - 1)
        moody_head(figure, x, y)

    def _leg(self, figure: Figure, hip: Point, kick: float) -> None:
        striking = figure.pose is BLOW
        foot = along(hip, kick - 90, self.shanks + 3 * striking)
        foot = min(foot[0], 27), min(foot[1], 27)
        figure.line(figure.legend["l"], 2, hip, foot)
        figure.part("falcon-talons-open" if striking else "falcon-talons", *foot, edge=0)
