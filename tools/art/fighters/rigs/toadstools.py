"""Faces on stalks, under caps that jump off in fright."""

from dataclasses import dataclass

from tools.art.fighters.figure import Figure, Rig
from tools.art.fighters.poses import BLOW, CAST, Pose
from tools.art.fighters.rigs.keyposes import arm, claws, emote, footfalls, keyed


def wear_cap(figure: Figure, x: float, y: float) -> None:
    """Paint the grid HEAD-cap over the eyes at (x, y). A portrait has a finer cap of its own."""
    if figure.zoom == 1:
        back, up = keyed(figure, (0, 0), windup=(0, -1), hurt=(-1, 3), cast=(0, 1), flee=(4, 3))
        figure.part(f"{figure.rig.head}-cap", x - back, y - 3 - up)


@dataclass(frozen=True, kw_only=True)
class Capling(Rig):
    """Small and round. It takes off its cap and rams with it."""

    def draw(self, figure: Figure, pose: Pose) -> None:
        x = keyed(figure, 15, windup=12, blow=16, hurt=11, flee=20)
        y = 19 + pose.bob + keyed(figure, 0, windup=2, cast=-3, flee=-2)
        hip, swing = keyed(figure, 15, blow=11, flee=16), pose.step / 2
        far, near = keyed(
            figure,
            ((x + 8, y + 5 - swing), (x - 7, y + 6 + swing / 2)),
            windup=((x + 8, y - 1), (x - 8, y - 1)),
            blow=((x + 7, y + 4), (x - 10, y + 1)),
            hurt=((x + 10, y + 2), (x - 8, y)),
            cast=((x + 10, y + 1), (x - 10, y + 1)),
            flee=((x + 8, y + 2 + swing), (x - 12, y + 1 - swing)),
        )
        arm(figure, self.skin, (x + 2, y + 3), far, 1.3, dim=1)
        for foot_x, foot_y in footfalls(figure, hip, 3):
            figure.limb(self.skin, (hip, 24, 2), (foot_x, foot_y - 0.5, 1.5), (foot_x + 1.5, foot_y - 0.3, 1.3), dim=1)
        arm(figure, self.skin, (x - 3, y + 3), near, 1.3)
        figure.limb(self.skin, (x, y, 4.8), ((x + hip) / 2, 22.3, 5.4))
        figure.part("capling-collar", (x * 2 + hip) / 3, y + 4, edge=0)
        emote(figure, x, y, edge=0)
        if pose is BLOW:
            figure.part("capling-cap", x + 5, y - 1, turn=90)
        else:
            wear_cap(figure, x, y)


@dataclass(frozen=True, kw_only=True)
class Deathcap(Rig):
    """Tall and stooping. It hops on its bulb and belches spores."""

    def draw(self, figure: Figure, pose: Pose) -> None:
        sway = pose.step / 2
        x, y = keyed(
            figure,
            (16 + sway, 13 + pose.bob),
            windup=(12, 15),
            blow=(16, 16),
            hurt=(12, 16),
            cast=(16, 13),
            flee=(22, 17),
        )
        bulb = keyed(
            figure, (14 - sway, 27), walk2=(14, 25), blow=(8, 27), hurt=(17, 27), flee1=(6, 24), flee2=(17, 27)
        )
        waist = (x + bulb[0]) / 2 - keyed(figure, 2, windup=-3, hurt=-2), (y + bulb[1]) / 2 + 1
        hands = keyed(
            figure,
            ((x + 9, y + 8 - sway), (x - 10, y + 8 + sway)),
            windup=((x + 13, y + 2), (x - 8, y + 5)),
            blow=((x + 1, y + 10), (x - 12, y + 2)),
            cast=((x + 11, y + 3), (x - 11, y + 3)),
            flee=((x + 6, y + 6 + sway), (x - 14, y + 1 - sway)),
            portrait=((x + 5, y + 9), (x - 6, y + 9)),
        )
        for hand in hands:
            figure.line(self.skin, 2, (waist[0], y + 5), (hand[0], hand[1] - 1), hand)
            claws(figure, self.skin, hand, 90 if pose is CAST else -90, 2.4)
        figure.ball("olive", *bulb, 4.8, 3)
        figure.curve(self.skin, (x, y, 4), (x, y + 3, 3.6), (*waist, 1.8), (bulb[0], bulb[1] - 2, 2.2))
        figure.part("deathcap-ring", waist[0] + 0.5, waist[1])
        emote(figure, x, y, edge=0)
        wear_cap(figure, x, y)
        if pose is BLOW:
            for puff in ((21, 20, 1.6), (27, 17.5, 2.8), (25, 22, 3.2), (28, 25, 2.2)):
                figure.ball("lime", *puff)
