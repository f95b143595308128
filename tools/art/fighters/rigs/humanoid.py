"""People and their like: a typed head and torso on rigged limbs, with an item in the far hand."""

from dataclasses import dataclass, replace

from tools.art.canvas import Joint, Point
from tools.art.fighters.figure import Figure, Rig, all_grids
from tools.art.fighters.poses import BLOW, FLEE1, FLEE2, HURT, WALK2, WINDUP, Pose
from tools.art.fighters.rigs.bending import doff, goggle, hitch, slant
from tools.art.fighters.rigs.grips import COMMON, HOLDS, Grip, Hold, fit

# A knee and an ankle, from the middle of the ground, for the far leg and then the near one.
Stride = tuple[tuple[Point, Point], tuple[Point, Point]]
STRIDES: dict[Pose, Stride] = {
    BLOW: (((6, -3), (7, 0)), ((-3, -2), (-8, 0))),
    HURT: (((3, -4), (6, -3)), ((-3, -2), (-4, 0))),
    FLEE1: (((6, -4), (10, -3)), ((-4, -2), (-9, -3))),
    FLEE2: (((1, -2), (-3, 0)), ((6, -5), (5, -2))),
}


@dataclass(frozen=True, kw_only=True)
class Humanoid(Rig):
    torso: str  # grid
    item: str | None = None  # grid, upright and held by its grip
    grip: Grip = "swing"
    shield: str | None = None  # grid; anything in the near hand
    pack: str | None = None  # grid, worn on the back and held by the neck
    arms: str  # this and the next four are ramps
    legs: str | None = None  # none under a robe
    boots: str = "wood"
    cape: str | None = None
    pads: str | None = None
    bulk: float = 0  # about -1.5 to 2
    height: int = 0  # added to the shoulders
    stoop: int = 0  # pushes the head out and down
    stance: float = 0  # sets the feet apart
    hovers: bool = False
    reach: int = 9  # from the neck to the item, which must clear the head
    carry: tuple[int, int] = (4, 0)  # at rest: how far the item is below the neck, and its turn
    rest: Point | None = None  # the near hand, from the neck; by default it hangs
    hat: int = 0  # how many of the head's rows fly off in a panic
    mouth: Point | None = None  # where a shout opens, from the chin

    @property
    def thickness(self) -> float:
        """The radius of a limb."""
        return 1.6 + self.bulk * 0.4

    def draw(self, figure: Figure, pose: Pose) -> None:
        # A portrait would cut an item to a scrap and an outstretched arm to a stump.
        at_ease = replace(self, item=None, reach=round(5 + self.bulk), carry=(8, 0), rest=None)
        (at_ease if figure.zoom > 1 else self)._paint(figure, pose)

    def _paint(self, figure: Figure, pose: Pose) -> None:
        x, y = self._neck(pose)
        hold = self._hold(pose)
        far, near = ((x + dx, y + dy) for dx, dy in (hold.far, hold.near))
        dragging = pose.fleeing and self.grip != "ride"
        self._back(figure, pose, x, y)
        if dragging:
            near = self._item(figure, near, hold.turn)
            self._arm(figure, (x + 3, y + 2), far, dim=1)
        elif not hold.in_front:
            self._item_arm(figure, pose, (x + 3, y + 2), far, hold)
        self._body(figure, pose, x, y)
        if hold.in_front:
            self._item_arm(figure, pose, (x + 3, y + 2), far, hold)
        shoulder = x - 4 - self.bulk, y + 2.5
        self._arm(figure, shoulder, near)
        if self.pads:
            figure.ball(self.pads, shoulder[0], y + 2, 2.8 + self.bulk / 3, 2.3)
        stoop = 0 if pose.rear or pose is BLOW else self.stoop
        self._head(figure, pose, x + stoop + pose.fleeing, y - 1 + stoop // 2)
        if self.shield:
            figure.grid(all_grids()[self.shield], *fit(all_grids()[self.shield], near, 0)[0], figure.legend)
        figure.smeared = pose is BLOW and self.grip not in ("thrust", "bow")

    def _neck(self, pose: Pose) -> Point:
        # A thrust needs the room ahead for the weapon.
        lean = -1 if pose is BLOW and self.grip == "thrust" else pose.lean
        return 14 + lean + pose.fleeing, 16 - self.height + pose.bob + (pose is FLEE2 or pose is BLOW)

    def _hold(self, pose: Pose) -> Hold:
        if hold := HOLDS[self.grip].get(pose) or COMMON.get(pose):
            return hold
        drop, turn = self.carry
        near_x, near_y = self.rest or (-4.5 - self.bulk, 6.5)
        return Hold((self.reach + pose.step // 2, drop), turn, (near_x - pose.step * 0.7, near_y))

    def _back(self, figure: Figure, pose: Pose, x: float, y: float) -> None:
        if self.cape:
            tip = max(x - 10 - abs(pose.step), 1)
            low = 27 - (7 + 3 * pose.bob if pose.fleeing else 5 if pose is BLOW else pose.bob)
            hem = (x + 2, 26), (x - 5, low), (tip + 3, low + 1), (tip, low - 1)
            figure.poly(self.cape, 2, (x - 3, y), (x + 2, y), *hem, (x - 7, (y + low) / 2 - 2))
            figure.line(self.cape, 1, (x - 5, y + 4), (tip + 3, low - 1))
        if self.pack:
            pack = all_grids()[self.pack]
            figure.grid(pack, *fit(pack, (x, y), 0)[0], figure.legend)

    def _body(self, figure: Figure, pose: Pose, x: float, y: float) -> None:
        torso, drift = all_grids()[self.torso], (14 - x) / 12
        if self.legs:
            self._legs(figure, pose, y, self.legs)
        elif self.hovers:
            drift -= pose.step / 12 * (not pose.fleeing) + 0.2 * pose.fleeing
        elif pose.fleeing:
            self._legs(figure, pose, y, self.skin)
            torso, drift = hitch(torso, 5), -0.4
        else:  # A hem stays on the ground, and sways instead of bobbing.
            torso, drift = hitch(torso, round(y) + self.height - 16), drift - pose.step / 14
            y += 1
            figure.ball(self.arms, x, y, 2.5, 1)
            if abs(pose.step) > 1:
                figure.part("toe", 15 + 2.5 * pose.step, 28, w=self.boots)
        figure.grid(slant(torso, drift), x, y, figure.legend)

    def _stride(self, pose: Pose) -> Stride:
        if self.grip == "kick" and pose in (WINDUP, BLOW):
            return ((0, -2), (-1, 0)), (((5, -6), (4, -3)) if pose is WINDUP else ((7, -5), (13, -7)))
        apart = 3 + max(self.bulk, 0) / 2 + self.stance + pose.step * (1 if pose.step > 0 else 0.7 + self.stance / 3)
        knee, lift = (apart + 2 + self.stance) / 2, -(pose is WALK2)
        return STRIDES.get(pose, (((knee, lift - 2.5), (apart, lift)), ((-knee, -2.5), (-apart, 0))))

    def _legs(self, figure: Figure, pose: Pose, y: float, cloth: str) -> None:
        for side, ((knee_x, knee_y), (foot_x, foot_y)) in zip((1, -1), self._stride(pose), strict=True):
            hip = 14 + pose.lean / 2 + side * 2, min(y + 7, 24), self.thickness + 0.3
            knee, ankle = (14 + knee_x, 27 + knee_y, self.thickness), (14 + foot_x, 27 + foot_y)
            self._limb(figure, cloth, hip, knee, (*ankle, min(self.thickness, 1.7)), dim=side > 0)
            # A foot in the air shows its sole.
            turn = 0 if foot_y > -3 or abs(foot_x) < 6 else -90 if foot_x > 0 else 90
            figure.grid(all_grids()["boot"], *ankle, {"w": self.boots}, pivot=(2, 0), turn=turn, edge=0)

    def _head(self, figure: Figure, pose: Pose, x: float, y: float) -> None:
        if pose.fleeing:
            head = goggle(all_grids()[self.head])
            if self.hat:
                head = doff(head, self.hat, min(3, int(y) - head.pivot[1] - 1))
            figure.face = figure.grid(head, x, y, figure.legend)
        else:
            figure.head(x, y)
        if self.mouth and pose.bite:
            figure.part("scream" if pose.fleeing else "shout", x + self.mouth[0], y + self.mouth[1], edge=0, r="wine")

    def _limb(self, figure: Figure, cloth: str, *joints: Joint, dim: int) -> None:
        figure.limb(cloth, *joints, dim=dim)

    def _arm(self, figure: Figure, shoulder: Point, hand: Point, dim: int = 0) -> None:
        radius = self.thickness
        x, y = min(max(hand[0], 2.5), 28.5) + 0.5, hand[1] + 0.5
        elbow = shoulder[0] * 0.4 + x * 0.6, (shoulder[1] + y) / 2 + min(abs(x - shoulder[0]) / 4, 1.5)
        self._limb(figure, self.arms, (*shoulder, radius + 0.2), (*elbow, radius), (x, y, radius - 0.2), dim=dim)
        figure.ball(self.skin, x, y, max(radius, 1.5), edge=0)

    def _item(self, figure: Figure, hand: Point, turn: float) -> Point:
        """Paint the item, and say where the hand closes on it."""
        if self.item:
            pivot, hand = fit(all_grids()[self.item], hand, turn)
            figure.part(self.item, *pivot, turn)
        return hand

    def _item_arm(self, figure: Figure, pose: Pose, shoulder: Point, hand: Point, hold: Hold) -> None:
        x, y = fit(all_grids()[self.item], hand, hold.turn)[1] if self.item else hand
        self._arm(figure, shoulder, (x, y), dim=not hold.in_front)
        if self.item:
            self._item(figure, hand, hold.turn)
            if self.grip == "bow" and pose is WINDUP:
                figure.part("arrow", x, y)
            figure.ball(self.skin, x + 0.5, y + 0.5, 1.6, edge=0)
