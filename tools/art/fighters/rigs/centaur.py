"""The centaur: a person's upper half on a horse that trots, rears and bolts."""

from dataclasses import dataclass

from tools.art.canvas import Point
from tools.art.fighters.figure import Figure
from tools.art.fighters.poses import BLOW, FLEE1, FLEE2, Pose
from tools.art.fighters.rigs.person import Person

# How far the hind hooves and the fore hooves are flung forwards, and how far all leave the ground.
GALLOP = {BLOW: (-2, 4, 0), FLEE1: (-3, 6, 2), FLEE2: (3, -2, 1)}


@dataclass(frozen=True, kw_only=True)
class Centaur(Person):
    coat: str  # this and the next are ramps
    mane: str

    def _neck(self, pose: Pose) -> Point:
        return 18 + round(pose.lean / 2) - (pose.rear > 1), 12 + pose.bob

    def _body(self, figure: Figure, pose: Pose, x: float, y: float) -> None:
        rump, chest = (8.5, 20.5 + pose.bob / 2 + pose.rear / 2), (x, y + 8.5 - pose.rear / 3)
        sway = (3, 12 + pose.bob, 0.7) if pose in GALLOP else (2.5 + pose.step / 3, 26, 0.7)
        figure.curve(self.mane, (6, rump[1] - 2, 1), (3, 16.5, 1.7), (2.5, (17 + sway[1]) / 2, 1.6), sway)
        self._horse_legs(figure, pose, rump, chest, far=True)
        figure.limb(self.coat, (*rump, 3.5), (13, (rump[1] + chest[1]) / 2 + 0.3, 2.7), (*chest, 3.5))
        self._horse_legs(figure, pose, rump, chest, far=False)
        figure.part(self.torso, x, y)

    def _horse_legs(self, figure: Figure, pose: Pose, rump: Point, chest: Point, far: bool) -> None:
        """The hind leg and foreleg of one side."""
        step = -pose.step if far else pose.step
        hind, fore, air = GALLOP.get(pose, (0, 0, 0) if pose.rear else (-step, step, 0))
        ahead, lift = 5 * far, pose.rear * (2.4 if far else 1.6)
        hind_x, fore_x = 6 + hind + ahead, min(17 + fore + lift * 1.2 + ahead, 28)
        hock, knee = (hind_x - hind / 2 - 0.5, 25 - air / 2), (fore_x - fore / 3, 25 - lift - air / 2)
        for top, joint, hoof in (
            ((rump[0] - 1 + ahead / 2, rump[1] + 1, 2.3), hock, (hind_x, 28 - air)),
            ((chest[0] - 1 + ahead / 2, chest[1] + 1, 1.7), knee, (fore_x, 28 - lift - air)),
        ):
            figure.limb(self.coat, top, (*joint, 1), (hoof[0], hoof[1], 1), dim=far, edge=0)
            figure.part("centaur-hoof", hoof[0] - 1, hoof[1], edge=0, k="iron")
