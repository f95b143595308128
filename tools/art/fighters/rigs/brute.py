"""Giants and their kin. Each has its own trunk and proportions, with air left between trunk and limbs."""

from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from tools.art.canvas import Point
from tools.art.fighters.figure import Figure, all_grids
from tools.art.fighters.poses import BLOW, CAST, FLEE1, FLEE2, HURT, WALK1, WALK2, WALK3, WINDUP, Pose
from tools.art.fighters.rigs.moods import Sitter


class Stance(NamedTuple):
    """The trunk and feet are offsets from standing. Hands are places in the frame, or None at rest."""

    trunk: Point = (0, 0)
    far_foot: Point = (0, 0)
    near_foot: Point = (0, 0)
    far_hand: Point | None = None
    near_hand: Point | None = None


STANCES = {
    WALK1: Stance((0, 1), (2, 0), (-2, -1)),
    WALK2: Stance((0, 0), (-2, 0), (2, -3)),
    WALK3: Stance((1, 1), (-5, -1), (5, 0)),
    WINDUP: Stance((-1, 2), (3, -2), (-1, 0), (24, 5), (4.5, 20)),
    BLOW: Stance((0, 4), (2, 0), (-5, 0), (26, 25), (4.5, 13)),
    HURT: Stance((-2, 1), (4, -3), (0, 0), (26, 19), (4.5, 8)),
    CAST: Stance((0, 0), (2, 0), (-2, 0), (26, 6), (4, 6)),
    FLEE1: Stance((3, 1), (6, -3), (-6, -3), (27, 6), (6, 7)),
    FLEE2: Stance((3, 2), (-12, -5), (9, 0), (27, 13), (9, 5)),
}


class Skeleton(NamedTuple):
    """Where the joints are. Each pair is the far side, then the near one."""

    trunk: Point
    hips: tuple[Point, Point]
    feet: tuple[Point, Point]
    shoulders: tuple[Point, Point]
    hands: tuple[Point, Point]


@dataclass(frozen=True, kw_only=True)
class Colossus(Sitter):
    """Proportions and poses, for the rigs that put flesh or stone on them."""

    chest: Point  # between the shoulders
    breadth: float  # from there to a shoulder
    hips: float  # their row
    straddle: float  # from the middle to a foot
    hands: tuple[Point, Point]  # at rest: far, near
    neck: Point  # from the chest

    stances: ClassVar[dict[Pose, Stance]] = STANCES

    def skeleton(self, pose: Pose) -> Skeleton:
        stance, swing = self.stances.get(pose, Stance()), pose.step / 2
        x, y = self.chest[0] + stance.trunk[0], self.chest[1] + stance.trunk[1]
        if pose is WINDUP:  # The tall ones crouch, to make room overhead.
            y = max(y, 16)
        hip_x, hip_y = (x + self.chest[0]) / 2, self.hips + (y - self.chest[1]) * 0.6
        (far_x, far_y), (near_x, near_y) = self.hands
        return Skeleton(
            trunk=(x, y),
            hips=((hip_x + 2.5, hip_y), (hip_x - 2.5, hip_y)),
            feet=(
                (self.chest[0] + self.straddle + stance.far_foot[0], 28 + stance.far_foot[1]),
                (self.chest[0] - self.straddle + stance.near_foot[0], 28 + stance.near_foot[1]),
            ),
            shoulders=((x + self.breadth - 1, y), (x - self.breadth, y)),
            hands=(
                stance.far_hand or (far_x, far_y + pose.bob),
                stance.near_hand or (near_x + max(swing, 0), near_y + pose.bob - abs(swing)),
            ),
        )

    def paint_head(self, figure: Figure, trunk: Point) -> None:
        thrust = figure.pose.lean * (0.3 if figure.pose is BLOW else 0.9)
        self.put_head(figure, *self.neck_at(figure.pose, trunk[0] + self.neck[0] + thrust, trunk[1] + self.neck[1]))


@dataclass(frozen=True, kw_only=True)
class Brute(Colossus):
    """Has the grids HEAD-trunk, held by the chest, and HEAD-foot. The legend's l is the legs."""

    arm: tuple[float, float]  # radii at the shoulder and at the wrist
    leg: float  # radius
    item: str | None = None  # grid
    claw: str | None = None  # grid, for an empty hand
    shaggy: bool = False

    def act(self, figure: Figure, pose: Pose) -> None:
        bones = self.skeleton(pose)
        far_hand, near_hand, turn = self._grip(pose, *bones.hands)
        if pose is not BLOW:
            self._arm(figure, bones.shoulders[0], far_hand, 1, None if pose.fleeing else turn)
        for far, hip, foot in zip((1, 0), bones.hips, bones.feet, strict=True):
            knee = (hip[0] + foot[0]) / 2 + 1, (hip[1] + foot[1]) / 2
            joints = (*hip, self.leg + 0.4), (*knee, self.leg), (foot[0], foot[1] - 0.5, self.leg - 0.4)
            figure.limb(figure.legend["l"], *joints, dim=far)
            figure.part(f"{self.head}-foot", *foot, edge=0)
        figure.part(f"{self.head}-trunk", *bones.trunk)
        self._arm(figure, bones.shoulders[1], near_hand, -1, turn if pose.fleeing else None)
        if pose is BLOW:
            self._arm(figure, bones.shoulders[0], far_hand, 1, turn)
            figure.smeared = True
        self.paint_head(figure, bones.trunk)

    def wield(self, figure: Figure, hand: Point, turn: int) -> None:
        """Paint what the hand holds."""
        if self.item:
            figure.part(self.item, *hand, turn)

    def _grip(self, pose: Pose, far: Point, near: Point) -> tuple[Point, Point, int]:
        """Both hands, moved so that the item stays in the frame, and the item's turn."""
        if not self.item:
            return far, near, 0
        length = all_grids()[self.item].pivot[1]
        if pose.fleeing:
            return far, (length + 1, 18 + 2 * pose.bob), -90
        if pose is BLOW:
            return (30 - length, far[1]), near, 90
        if pose is WINDUP:
            return far, near, -90
        if pose is CAST:
            return (far[0], length + 1), near, 0
        return far, near, 0

    def _arm(self, figure: Figure, shoulder: Point, hand: Point, side: int, turn: int | None) -> None:
        """An arm with its elbow out, holding the item if it is given a turn."""
        upper, wrist = self.arm
        elbow = (shoulder[0] + hand[0]) / 2 + side * 1.5, (shoulder[1] + hand[1]) / 2 + 0.5
        joints = (*shoulder, upper), (*elbow, min(upper, wrist)), (*hand, wrist)
        arm = figure.limb(self.skin, *joints, dim=side > 0 and not self.shaggy)
        if self.shaggy:
            figure.texture(arm, "x... x... ..x. ..x.")
            figure.part("yeti-tuft", elbow[0] - 1, elbow[1] + 1, edge=0)
        if turn is not None:
            self.wield(figure, hand, turn)
        if self.claw and (turn is None or not self.item):
            figure.part(self.claw, *hand, turn=180 * (hand[1] < shoulder[1]), edge=0)
            return
        figure.ball(self.skin, hand[0], hand[1] + 0.5, wrist + 0.4)
