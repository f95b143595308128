"""How a four-legged body carries itself in each pose."""

from dataclasses import dataclass

from tools.art.canvas import Point
from tools.art.fighters.poses import BLOW, CAST, FLEE1, FLEE2, HURT, STAND, WALK1, WALK2, WALK3, WINDUP, Pose

DOWN = 9  # further than any leg reaches, so the foot meets the ground

Feet = tuple[Point, Point]  # near and far, from the top of the leg, in leg lengths


def planted(near: float, far: float) -> Feet:
    return (near, DOWN), (far, DOWN)


@dataclass(frozen=True)
class Stance:
    """Differences from standing square."""

    hips: Point = (0, 0)  # pixels forwards, and leg lengths down
    pitch: float = 0  # degrees by which the chest is raised round the hips
    hind: Feet = ((-0.3, DOWN), (-0.05, DOWN))
    fore: Feet = ((-0.05, DOWN), (0.25, DOWN))
    head: Point = (0, 0)  # pixels
    stoop: float = 0  # the share of the neck's height that is given up
    nod: float = 0  # the slope of the snout
    wag: float = 0  # pixels by which the tail's tip swings forwards and up
    tail: tuple[Point, ...] = ()  # a path from the hips for the tail to follow instead of its own
    slash: bool = False  # claw marks hang in the air
    dust: bool = False  # the hind feet kick it up


TUCKED = (-2, 0), (-7, 0), (-8, 5), (-5, 8)
REAR = Stance((2, 0), 44, planted(-0.4, 0.15), ((0.65, 0.45), (0.85, -0.05)), head=(-1, 1), nod=-0.25, wag=-2)
SIT = Stance((1, 0.55), 36, planted(0.3, 0.1), planted(0.35, 0.5), head=(-1, 0))

# A trot, then a gallop at full stretch and gathered, with the rump thrown up.
COMMON: dict[Pose, Stance] = {
    STAND: Stance(),
    WALK1: Stance((0, 0.1), 0, planted(-0.7, -0.05), planted(0.6, -0.45), wag=1.5),
    WALK2: Stance((0, -0.05), 3, ((-0.45, 0.7), (-0.1, DOWN)), ((-0.05, DOWN), (0.4, 0.55))),
    WALK3: Stance((0, 0.1), 0, planted(0.15, -0.85), planted(-0.2, 0.45), head=(0, 0.6), wag=-1.5),
    HURT: Stance((0, 0.1), 22, planted(-0.3, 0.2), ((0.6, 0.7), (0.7, 0.3)), head=(-3, 1), nod=-0.25, wag=3),
    CAST: REAR,
    FLEE1: Stance((1, -0.25), 0, ((-1.1, 0.25), (-1, 0.7)), ((1.1, 0.55), (0.3, 0.85)), (1, 0), 0.4, wag=2, dust=True),
    FLEE2: Stance((1, -0.4), -20, ((0.55, 0.8), (0.1, 0.9)), planted(-0.55, -0.1), (1, -1), 0.3, tail=TUCKED),
}

PRANCE = Stance((0, 0), 26, planted(-0.45, 0), ((0.4, 0.5), (0.6, 0.6)), head=(-2, 1), wag=2)
CROUCH = Stance((-1, 0), -18, planted(-0.2, 0.1), planted(0.45, 0.6), head=(-2, 0), stoop=0.5, wag=3)

# The wind-up and the blow, by the way of fighting.
ATTACKS: dict[str, dict[Pose, Stance]] = {
    "pounce": {
        WINDUP: CROUCH,
        BLOW: Stance((2, -0.4), 16, ((-0.85, 0.8), (-0.7, 1)), ((1, 0.6), (0.9, 0.25)), (2, -1), 0.4, wag=-3),
    },
    "gore": {
        WINDUP: PRANCE,
        BLOW: Stance(
            (1, -0.15), -12, ((-1, 0.5), (-0.6, DOWN)), planted(-0.4, 0.3), (4, 0), 0.65, 0.4, wag=3, dust=True
        ),
    },
    "charge": {
        WINDUP: Stance((-1, 0), -10, ((-0.8, 0.4), (0, DOWN)), planted(0.2, 0.5), head=(-3, 2), wag=2, dust=True),
        BLOW: Stance((1, -0.2), 14, planted(-0.8, -0.5), ((0.5, 0.6), (0.8, 0.6)), (3, -2), nod=-0.12, dust=True),
    },
    "maul": {
        WINDUP: Stance((2, 0), 66, planted(-0.35, 0.25), ((-0.75, -0.6), (0.95, -0.35)), head=(-2, 0)),
        BLOW: Stance((1, 0), 18, planted(-0.7, -0.3), ((1.15, 0.6), (0, DOWN)), (0, 1), nod=0.15, slash=True),
    },
    "snap": {
        WINDUP: Stance((-1, 0.3), 0, head=(-5, 0), stoop=0.7),
        BLOW: Stance((0, 0), 10, planted(-0.7, -0.4), ((0.7, 0.7), (0.3, DOWN)), (5, 1), 0.3, wag=3, dust=True),
    },
    "sting": {
        WINDUP: PRANCE,
        BLOW: Stance(
            (1, -0.3),
            -22,
            planted(-0.5, -0.2),
            planted(0.4, 0.6),
            stoop=0.7,
            tail=((-2, -1), (-3, -9), (4, -17), (13, -16), (18, -10)),
        ),
    },
}
