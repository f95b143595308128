"""Brutes whose heads are half their height. They keep their hands and weapons clear of the face."""

from dataclasses import dataclass

from tools.art.canvas import Point
from tools.art.fighters.figure import Figure, all_grids
from tools.art.fighters.poses import BLOW, CAST, FLEE1, FLEE2, HURT, WINDUP
from tools.art.fighters.rigs.brute import STANCES, Brute, Stance
from tools.art.fighters.rigs.grips import fit
from tools.art.fighters.rigs.keyposes import keyed
from tools.art.fighters.rigs.wings import along

CLEAR_STANCES = STANCES | {
    WINDUP: Stance((-2, 2), (2, 0), (-1, 0), (26, 10), (3.5, 23)),
    BLOW: Stance((-1, 2), (2, 0), (-4, 0), (26, 24), (3.5, 17)),
    HURT: Stance((-1, 0), (3, -1), (0, 0), (26, 19), (3.5, 17)),
    CAST: Stance((1, 0), (2, 0), (-2, 0), (27, 12), (3.5, 12)),
    FLEE1: Stance((4, 0), (5, -2), (-3, -1), (28, 19), (7, 20)),
    FLEE2: Stance((4, 1), (-10, -3), (9, 0), (27, 23), (8, 19)),
}

# Where the head of the ogre's club is, and where he holds it if that is not the stance's place.
CLUB_HEADS = {WINDUP: (19, 4.5), BLOW: (26.5, 25.5), HURT: (26.5, 16), CAST: (26.5, 5), FLEE1: (5, 9), FLEE2: (5.5, 10)}
CLUB_GRIPS = {WINDUP: (26, 14), BLOW: (17, 23), HURT: (23, 24), CAST: (26, 15)}


@dataclass(frozen=True, kw_only=True)
class Bighead(Brute):
    stances = CLEAR_STANCES


@dataclass(frozen=True, kw_only=True)
class Ogre(Bighead):
    """Swings a spiked club as long as himself."""

    stances = CLEAR_STANCES | {pose: CLEAR_STANCES[pose]._replace(far_hand=hand) for pose, hand in CLUB_GRIPS.items()}

    def wield(self, figure: Figure, hand: Point, turn: int) -> None:
        head = CLUB_HEADS.get(figure.pose, (26.5, 8 + figure.pose.bob))
        neck = (hand[0] + head[0]) / 2, (hand[1] + head[1]) / 2
        for angle in range(0, 360, 60):
            figure.line("snow", 3, head, along(head, angle + 30, 4.2))
        figure.limb("wood", (*hand, 1), (*neck, 1.8), (*head, 3.2))
        figure.line("snow", 3, head)


@dataclass(frozen=True, kw_only=True)
class Cyclops(Bighead):
    """Swings a smith's hammer."""

    stances = Ogre.stances

    def wield(self, figure: Figure, hand: Point, turn: int) -> None:
        turn = keyed(figure, 0, blow=90)
        figure.part("cyclops-hammer", *fit(all_grids()["cyclops-hammer"], hand, turn)[0], turn)
