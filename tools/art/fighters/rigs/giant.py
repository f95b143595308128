"""The giant, who fills his frame."""

from dataclasses import dataclass

from tools.art.fighters.poses import BLOW, CAST, FLEE1, FLEE2, HURT, WALK3, WINDUP
from tools.art.fighters.rigs.brute import STANCES, Brute, Stance


@dataclass(frozen=True, kw_only=True)
class Giant(Brute):
    """Has no room to lean, so he fights with his fists and runs upright."""

    stances = STANCES | {
        WALK3: Stance((0, 1), (-4, -1), (4, 0)),
        WINDUP: Stance((-1, 2), (2, 0), (-1, 0), (25, 5), (4.5, 23)),
        BLOW: Stance((1, 4), (1, 0), (-4, 0), (26, 26), (4.5, 18)),
        HURT: Stance((-2, 1), (4, -3), (0, 0), (26, 17), (4.5, 19)),
        CAST: Stance((0, 2), (2, 0), (-2, 0), (27, 5), (4, 5)),
        FLEE1: Stance((2, 1), (5, -3), (-5, -2), (27, 14), (4.5, 17)),
        FLEE2: Stance((2, 2), (-11, -3), (9, 0), (27, 20), (11, 19)),
    }
