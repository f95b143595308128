"""Bugs that crawl. Their legs are one-pixel lines: tubes would merge into a lump."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from tools.art.canvas import Point
from tools.art.fighters.figure import Figure, Rig
from tools.art.fighters.poses import BLOW, CAST, Pose
from tools.art.fighters.rigs.flats import flatly
from tools.art.fighters.rigs.keyposes import between, emote, keyed
from tools.art.fighters.rigs.wings import along, gauze_wings


def scuttle(figure: Figure, ramp: str, hips: Sequence[Point], tone: int = 3) -> None:
    """One side's legs, splayed from the middle and stepping alternately. Those lifted too high paw the air."""
    for index, (x, y) in enumerate(hips):
        splay = (index - (len(hips) - 1) / 2) * keyed(figure, 2.0, flee1=4, flee2=0.5)
        stride = figure.pose.step * 0.6 * (-1) ** index
        foot = x + splay * 1.4 + stride, 29 - keyed(figure, 0, flee1=abs(splay) * 0.6, walk2=index % 2 * 2)
        if y < 20:
            figure.line(ramp, tone, (x, y), (x + 4, y + 3), (x + 7, y + 2), edge=1)
        else:
            figure.line(ramp, tone, (x, y), (x + splay, y + 2), foot, edge=1)


@dataclass(frozen=True, kw_only=True)
class Spider(Rig):
    """Rears its forelegs, then pounces."""

    def draw(self, figure: Figure, pose: Pose) -> None:
        belly, head = keyed(
            figure,
            ((10, 12 + pose.bob), (20, 20 + pose.bob)),
            windup=((8, 20), (17, 13)),
            blow=((13, 11), (24, 21)),
            hurt=((8, 17), (16, 18)),
            cast=((15, 10), (20, 22)),
            flee=((9, 14 + pose.bob * 3), (23, 19 + pose.bob)),
            portrait=((16, 14), (20, 20)),
        )
        stride = pose.step * 0.6
        # Each is a knee and a foot, from the hindmost leg to the foremost.
        legs = keyed(
            figure,
            (((3, 19), (1.5, 27 + stride)), ((8, 21), (6 + stride, 29)), ((13, 23), (12 - stride, 29))),
            blow=(((6, 17), (1, 21)), ((9, 20), (3, 26)), ((14, 23), (9, 28))),
            flee1=(((5, 22), (1, 21)), ((8, 25), (2, 27)), ((15, 25), (9, 29))),
            flee2=(((5, 21), (7, 27)), ((10, 22), (13, 29)), ((16, 23), (20, 29))),
        )
        forelegs = keyed(
            figure,
            (((27, 12), (30, 20 - stride)), ((27, 22), (28 + stride / 2, 29))),
            windup=(((21, 4), (26, 2)), ((26, 12), (29, 6))),
            blow=(((25, 10), (30, 14)), ((19, 25), (17, 29))),
            hurt=(((21, 10), (19, 6)), ((25, 20), (28, 16))),
            cast=(((26, 17), (25, 11)), ((28, 22), (30, 29))),
            flee=(((21, 11), (19 + stride, 6)), ((28, 13), (27 - stride, 7))),
        )
        hip = between(belly, head, 0.75, dy=2)
        self._legs(figure, hip, forelegs)
        figure.limb(self.skin, (*belly, 2), (*hip, 2.6))
        figure.ball(self.skin, *belly, 7.3, 6.8)
        figure.part("spider-hourglass", belly[0] - 1, belly[1] - 1, edge=0)
        self._legs(figure, hip, legs)
        emote(figure, *head)

    def _legs(self, figure: Figure, hip: Point, legs: Sequence[tuple[Point, Point]]) -> None:
        for knee, foot in legs:
            figure.line("purple", 2, hip, knee, between(knee, foot, 0.5, dx=(foot[0] - hip[0]) / 16), foot, edge=1)
            figure.line("fire", 3, knee)


@dataclass(frozen=True, kw_only=True)
class Beetle(Rig):
    """Lowers its horn and tosses it; opens its wings to cast and to flee."""

    def draw(self, figure: Figure, pose: Pose) -> None:
        rump, head, horn = keyed(
            figure,
            ((8, 20 + pose.bob), (22, 22 + pose.bob), 80 + pose.step * 2),
            windup=((7, 16), (17, 25), 35),
            blow=((11, 22), (23, 14), 100),
            hurt=((7, 22), (18, 19), 115),
            cast=((9, 22), (20, 15), 85),
            flee=((9, 18 + pose.bob * 2), (24, 22 - pose.bob), 120),
            portrait=((10, 19), (22, 23), 92),
        )
        scuttle(figure, "iron", [between(rump, head, share, dy=4) for share in (0, 0.35, 0.7)])
        if pose is CAST or pose.fleeing:
            gauze_wings(figure, between(rump, head, 0.45, dy=-5), pose.flap * 2, "ice")
        figure.limb(self.skin, (*rump, 5.8), (*between(rump, head, 0.35, dy=-1.5), 6.6))
        figure.line(self.skin, 1, *(between(rump, head, *bend) for bend in ((-0.3, 0, 1), (0, 0, -1), (0.6, 0, -3))))
        figure.part("beetle-gleam", rump[0] - 2, rump[1] - 4, edge=0)
        shield = between(rump, head, 0.72, dy=-2)
        figure.ball("gold", shield[0] - 1, shield[1], 4.4, 5.8)
        figure.ball(self.skin, *shield, 4.2, 5.4, edge=0)
        root = along(head, horn - 30, 3)
        fork = along(root, horn, 9)
        figure.curve("gold", (*root, 2.3), (*along(root, horn - 35, 6), 1.7), (*fork, 1.1))
        for spread in (-35, 45):
            figure.limb("gold", (*fork, 1.2), (*along(fork, horn + spread, 3.5), 0.7), edge=0)
        emote(figure, *head)


@dataclass(frozen=True, kw_only=True)
class Scorpion(Rig):
    """Stabs over its own head."""

    def draw(self, figure: Figure, pose: Pose) -> None:
        x, y = 13 + pose.lean, 23 + pose.bob / 2
        sway = pose.step / 2
        tail = keyed(
            figure,
            ((6, 21), (4, 17), (4, 12.5), (6 + sway / 2, 8.5), (9.5 + sway, 6), (13 + sway, 6)),
            windup=((5, 21), (4, 17), (3.5, 13), (3.5, 9), (4.5, 5), (7, 3)),
            blow=((9, 19), (10, 14.5), (13, 11), (17, 9), (21, 9), (24, 11)),
            hurt=((5, 22), (3.5, 18), (5, 14), (3.5, 10), (6, 7), (8, 8)),
            cast=((7, 20), (7, 16), (8, 12), (9, 8), (11, 4.5), (14, 3)),
            flee=((10, 24), (7, 23), (4, 21), (3.5, 17 + sway / 2), (4.5, 14 + sway), (6, 13 + sway)),
            portrait=((11, 19), (11, 15.5), (11.5, 12), (14, 9.5), (16, 9), (17, 9)),
        )
        far, near, turn = keyed(
            figure,
            ((22, 16 + sway), (22, 26), 0),
            windup=((22, 15), (21, 25), 0),
            blow=((23, 21), (23, 27), 0),
            hurt=((20, 16), (19, 26), 0),
            cast=((26, 18), (15, 19), -90),
            flee=((26, 15 + sway), (17, 15 - sway), -90),
            portrait=((23, 26), (10, 27), 0),
        )
        pincer = "scorpion-pincer-shut" if pose.step < 0 or pose is BLOW else "scorpion-pincer"
        figure.limb(self.skin, (x + 6, y, 1.2), (*far, 1.1), dim=1)
        figure.part(pincer, *far, turn)
        for u, v in tail[:-1]:
            figure.ball(self.skin, u, v, 2.5)
        figure.part("scorpion-sting", *tail[-1])
        scuttle(figure, "amber", [(x + offset, y + 2) for offset in (-6, -2, 1)])
        for offset in (-5, -2, 1):
            figure.ball(self.skin, x + offset, y, 3.2, 3.4)
        figure.limb(self.skin, (x + 2, y + 2, 1.2), (*near, 1.2))
        emote(figure, x + 4, y - keyed(figure, 2, portrait=4))
        figure.part(pincer, *near, turn)


@dataclass(frozen=True, kw_only=True)
class Antlion(Rig):
    """A red ant with the head of a lion, which rears and pounces."""

    def draw(self, figure: Figure, pose: Pose) -> None:
        rump, head = keyed(
            figure,
            ((6, 18 + pose.bob), (22, 14 + pose.bob)),
            windup=((6, 22), (18, 13)),
            blow=((7, 14), (22, 21)),
            hurt=((6, 21), (19, 16)),
            cast=((7, 23), (21, 13)),
            flee=((6, 14 + pose.bob * 3), (22, 19 - pose.bob)),
            portrait=((12, 24), (22, 15)),
        )
        chest = keyed(figure, (15.5, 20.5), windup=(14.5, 21), cast=(16, 21))
        stride = pose.step * 0.7
        for index, splay in enumerate((-1, 0, 1)):
            spread = keyed(figure, 8, flee1=12, flee2=5) * splay
            knee = chest[0] + spread * 0.7 + (splay == 0), 24.5
            foot = chest[0] + spread + stride * (-1) ** index, 29 - keyed(figure, 0, walk2=index % 2 * 2)
            if splay > 0 and pose.rear > 1:
                knee, foot = (24, 25), (28, 22)
            figure.line(self.skin, 2, chest, knee, foot, (foot[0] + 1, foot[1]))
        figure.limb(self.skin, (*rump, 1), (*chest, 1), (*head, 1.5), dim=1)
        figure.ball(self.skin, *chest, 3, 2.6)
        figure.ball(self.skin, *rump, 5, 4.4)
        flatly(figure, partial(emote, figure, *head))
