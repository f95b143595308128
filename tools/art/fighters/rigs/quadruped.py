"""Four-legged beasts."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from tools.art.canvas import Joint, Point
from tools.art.fighters.figure import Figure, all_grids
from tools.art.fighters.poses import STAND, Pose
from tools.art.fighters.rigs.beast import BeastRig, between, crest, inset, jointed, put_part
from tools.art.fighters.rigs.gaits import ATTACKS, COMMON, SIT, Stance
from tools.art.fighters.rigs.moods import SOLE, framed
from tools.art.fighters.rigs.wings import feathered_wing


@dataclass(frozen=True, kw_only=True)
class Quadruped(BeastRig):
    """Joints say where it stands square; gaits.py moves them."""

    hips: Joint
    chest: Joint
    nape: Joint  # where the head is held
    waist: float  # this and the next are radii
    shank: float
    attack: str  # one of the gaits' ATTACKS
    tail: Sequence[Joint]  # from the hips
    tail_tip: str | None = None  # this and the next three are grids; a foot's letter f is the skin or the socks
    foot: str = "beast-paw"
    coat: str | None = None  # laid over the middle of the body
    fur: str | None = None  # repeated over the body
    tail_ramp: str | None = None
    tail_rings: bool = False  # like a scorpion's
    socks: str | None = None  # ramp
    crest: Sequence[float] = ()  # heights from hips to chest, in the ramp of h
    mane: Sequence[float] = ()  # the same from chest to nape
    feathers: tuple[str, str] | None = None  # a wing's two ramps
    span: float = 1  # of the wing
    neckline: int = 1  # by how many tones the head darkens what it touches
    sits: bool = False  # while at rest

    def act(self, figure: Figure, pose: Pose) -> None:
        stance = SIT if self.sits and pose is STAND else (COMMON | ATTACKS[self.attack])[pose]
        hips, chest = self._spine(stance)
        ahead, above = self.nape[0] - self.chest[0], self.chest[1] - self.nape[1]
        # A head that is carried low swings up with a rearing chest; one on a long neck is high already.
        swing = ahead * math.sin(math.radians(max(stance.pitch, 0))) * 0.6 * (above < ahead)
        x = chest[0] + ahead - swing / 2 + stance.head[0]
        y = chest[1] - above * (1 - stance.stoop) - swing + stance.head[1]
        nape = *self.neck_at(pose, x, y, stance.nod), self.nape[2]
        if stance.dust:
            figure.part("beast-dust", 1, SOLE, edge=0)
        self._leg(figure, hips, stance.hind[1], hind=True, far=True)
        self._leg(figure, chest, stance.fore[1], hind=False, far=True)
        self._tail(figure, hips, stance)
        self._trunk(figure, hips, chest, nape)
        self._leg(figure, hips, stance.hind[0], hind=True)
        self._leg(figure, chest, stance.fore[0], hind=False)
        self._back(figure, hips, chest, stance.pitch)
        if stance.slash:
            figure.part("beast-slash", 30, SOLE, edge=0)
        self.put_head(figure, *nape[:2], stance.nod, edge=self.neckline)

    def bust(self, figure: Figure) -> None:
        hips, chest = (3, 25, self.hips[2] + 1), (13.5, 25, max(self.chest[2] + 1, 5.8))
        self._wing(figure, (15, 22))
        self._trunk(figure, hips, chest, (14.5, 17, max(self.nape[2] + 0.8, 3.5)))
        figure.limb(self.skin, (11.5, 26, 2.8), (12, 31, 2.4))
        if self.coat:
            figure.part(self.coat, 12, 26, edge=0)

    def _length(self, top: Joint) -> float:
        return SOLE - top[1] - top[2] * 0.3

    def _spine(self, stance: Stance) -> tuple[Joint, Joint]:
        """The hips and the chest."""
        x = self.hips[0] + stance.hips[0]
        y = self.hips[1] + stance.hips[1] * max(self._length(self.hips), 6)
        body = complex(self.chest[0] - self.hips[0], self.chest[1] - self.hips[1]) * 1j ** (-stance.pitch / 90)
        hips, chest = inset([(x, y, self.hips[2]), (x + body.real, y + body.imag, self.chest[2])])
        return hips, chest

    def _trunk(self, figure: Figure, hips: Joint, chest: Joint, nape: Joint) -> None:
        for start, end, heights in ((hips, chest, self.crest), (chest, nape, self.mane)):
            if heights:
                crest(figure, figure.legend["h"], start, end, heights)
        x, y, _ = between(hips, chest, 0.4)
        body = figure.limb(self.skin, hips, (x, y - 0.4, self.waist), chest, nape, edge=0)
        if self.fur:
            figure.texture(body, all_grids()[self.fur])
        if self.belly:
            bib = [(u + radius * 0.8, v + radius * 0.25, radius * 0.62) for u, v, radius in (chest, nape)]
            figure.limb(self.belly, *bib, edge=0)

    def _leg(self, figure: Figure, joint: Joint, reach: Point, hind: bool, far: bool = False) -> None:
        length = self._length(self.hips if hind else self.chest)
        stride = max(length, 5.5)
        x, y = joint[0] + far * (1.5 + self.shank), joint[1] + joint[2] * 0.3
        top = x, y, max(joint[2] * (0.72 if hind else 0.5), self.shank)
        foot = x + reach[0] * stride, min(y + reach[1] * stride, SOLE), self.shank
        joints = jointed(top, foot, length, hind)
        leg = figure.limb(self.skin, *joints, dim=far, edge=int(reach[1] < 0 or self.sits))
        x, y, _ = joints[-1]
        if self.socks:
            figure.mark(leg & (np.hypot(figure.x - x, figure.y - y) < stride * 0.3), self.socks)
        put_part(figure, self.foot, x - 0.5, foot[1], dim=far, f=self.socks or self.skin)

    def _tail(self, figure: Figure, hips: Joint, stance: Stance) -> None:
        shares = np.linspace(0, 1, len(self.tail))
        xs, ys, radii = np.array(self.tail, float).T
        if stance.tail:
            own, given = (
                sum(math.dist(start[:2], end[:2]) for start, end in pairwise(path)) for path in (self.tail, stance.tail)
            )
            path = np.array(stance.tail) * np.clip(1.3 * own / given, 0.7, 1)
            xs, ys = (np.interp(shares, np.linspace(0, 1, len(path)), axis) for axis in path.T)
        xs, ys = hips[0] + xs + shares * stance.wag * 0.7, hips[1] + ys - shares * stance.wag * 0.7
        joints = inset(list(zip(xs, ys, radii, strict=True)))
        ramp = self.tail_ramp or self.skin
        if self.tail_rings:
            for start, end in pairwise(joints):
                figure.limb(ramp, (*start[:2], start[2] * 0.55), between(start, end, 0.75), edge=0)
                figure.ball(ramp, *between(start, end, 0.8))
        else:
            figure.curve(ramp, *joints)
        if self.tail_tip:
            put_part(figure, self.tail_tip, joints[-1][0] - 0.5, joints[-1][1] - 0.5)

    def _back(self, figure: Figure, hips: Joint, chest: Joint, pitch: float) -> None:
        x, y, _ = between(hips, chest, 0.5)
        if self.coat:
            coat = all_grids()[self.coat]
            figure.part(self.coat, *framed(coat, x, y), turn=-pitch * (abs(pitch) > 5), edge=0)
        self._wing(figure, (max(chest[0] - 2, 2 + 12 * self.span), max(chest[1] - 2, 3.5 + 14.5 * self.span)))

    def _wing(self, figure: Figure, shoulder: Point) -> None:
        if self.feathers:
            feathered_wing(figure, shoulder, figure.pose.flap, *self.feathers, self.span)
