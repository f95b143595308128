"""The four elementals that a mage summons. Each has the outline of its element: funnel, peak, flame and wave."""

import math
from dataclasses import dataclass
from functools import partial

from tools.art.canvas import Point
from tools.art.fighters.figure import Figure, Rig, all_grids
from tools.art.fighters.poses import BLOW, CAST, WINDUP, Pose
from tools.art.fighters.rigs.bending import waft
from tools.art.fighters.rigs.elementals import blaze
from tools.art.fighters.rigs.flats import flatly
from tools.art.fighters.rigs.keyposes import between, emote, footfalls, keyed

FLAME = ("fire", 1), ("fire", 2), ("fire", 3)


@dataclass(frozen=True, kw_only=True)
class Whirlwind(Rig):
    """An old storm with shoulders of cloud, who stands on the tip of a tornado."""

    def draw(self, figure: Figure, pose: Pose) -> None:
        x, y = 16 + pose.lean + pose.fleeing * 3, 13 + pose.bob
        sway = pose.step / 2
        far, near = keyed(
            figure,
            ((27, 21 - sway), (4, 21 + sway)),
            windup=((22, 18), (4, 6)),
            blow=((28, 12), (25, 18)),
            hurt=((25, 18), (4, 9)),
            cast=((27, 9), (5, 9)),
            flee=((28, 18 + sway), (6, 14 - sway)),
        )
        self._arm(figure, (x + 7, y), far)
        self._funnel(figure, (x, y + 2), (keyed(figure, 16 - pose.step, blow=10, hurt=21, flee=8 + sway), 29))
        for across, down in ((4, 0), (-4, 0), (0, 1)):
            figure.ball("steel", x + across, y + down, 3.6, 3, edge=0)
        self._arm(figure, (x - 7, y), near)
        emote(figure, x + keyed(figure, 0, blow=1), y - 6)

    def _funnel(self, figure: Figure, top: Point, tip: Point) -> None:
        spin = figure.pose.flap + figure.pose.step
        for share, radius in ((0.97, 1.7), (0.8, 2.8), (0.6, 4.2), (0.38, 5.8), (0.15, 7.4)):
            x, y = between(top, tip, share, dx=1.8 * share * math.sin(share * 7 + spin))
            coil = figure.ball("mint", x, y, radius, 1.9)
            figure.put(coil & (abs(figure.y - y) < 0.6) & ((figure.x + spin * 2 + share * 19) % 8 < 4), "mint", 4, 0)

    def _arm(self, figure: Figure, shoulder: Point, hand: Point) -> None:
        figure.limb("mint", (*shoulder, 2.2), (*hand, 1.8))
        figure.ball(self.skin, shoulder[0], shoulder[1] - 1, 3.2, 3)
        figure.ball(self.skin, shoulder[0] + math.copysign(2.6, shoulder[0] - 16), shoulder[1], 2.2, edge=0)
        figure.part("air_elemental-fist", *hand)


@dataclass(frozen=True, kw_only=True)
class Mountain(Rig):
    """A hill that walks on its knuckles, with turf on its back and crystals for a peak."""

    def draw(self, figure: Figure, pose: Pose) -> None:
        x, y = 14 + pose.lean // 2 + pose.fleeing * 2, 16 + pose.bob - (pose is CAST)
        far, near = keyed(
            figure,
            ((26.5 - abs(pose.step) / 2, 26 - max(pose.step, 0)), (7 + pose.step / 2, 26 + min(pose.step, 0))),
            windup=((26, 11), (9, 10)),
            blow=((27, 12), (19, 26)),
            hurt=((26, 21), (5, 22)),
            cast=((27, 10), (5, 11)),
            flee=((27, 24 + pose.step / 2), (6, 22 - pose.step)),
        )
        self._arm(figure, (x + 9, y - 1), far, dim=1)
        for foot_x, foot_y in footfalls(figure, 16, 2.5):
            figure.limb("umber", (x + 1, y + 6, 3), (foot_x, foot_y - 2, 2.2))
            figure.rock(self.skin, foot_x, foot_y - 0.8, 3, 2, seed=2, dim=1)
        figure.part("earth_elemental-crystals", x - 1, y - 7)
        back = figure.rock(self.skin, x + 1, y, 10, 8.5, seed=4)
        figure.mark(back & (figure.y < y - 5 + figure.x.astype(int) % 3 // 2), "green")
        if pose is WINDUP:
            figure.rock("stone", 18, 6.5, 7, 5, seed=3)
        self._arm(figure, (x - 6, y - 1), near, dim=0)
        emote(figure, x + keyed(figure, 6, blow=7, hurt=4), y - keyed(figure, 1, blow=0, cast=2))

    def _arm(self, figure: Figure, shoulder: Point, hand: Point, dim: int) -> None:
        figure.limb(self.skin, (*shoulder, 2.6), (*hand, 3), dim=1)
        cap = figure.rock(self.skin, *shoulder, 4.2, 4, seed=9, dim=dim)
        figure.mark(cap & (figure.y < shoulder[1] - 2 + figure.x.astype(int) % 2), "green")
        figure.rock(figure.legend["k"], *hand, 4.2, 4, seed=1)
        figure.part("earth_elemental-seam", *hand, edge=0)


@dataclass(frozen=True, kw_only=True)
class Inferno(Rig):
    """A broad giant of flame behind a horned mask of coal. It crouches, then flares on every side."""

    def draw(self, figure: Figure, pose: Pose) -> None:
        x = 16 + keyed(figure, 0, hurt=-2, flee=3)
        y = 16 + pose.bob + keyed(figure, 0, windup=2, blow=-1)
        sway = pose.step / 2
        far, near = keyed(
            figure,
            ((27, 22 - sway), (4, 22 + sway)),
            windup=((21, 23), (11, 23)),
            blow=((27, 14), (5, 14)),
            hurt=((26, 18), (5, 17)),
            cast=((26, 10), (6, 10)),
            flee=((27, 21 + sway), (8, 20 - sway)),
        )
        wind = keyed(figure, 92, hurt=70, flee=135)
        if pose is BLOW:
            for angle in (-25, 50, 130, 205):
                blaze(figure, (x, y + 1), 5, angle, 17, FLAME[:2])
        mane = waft(all_grids()["fire_elemental-mane"], keyed(figure, pose.step / 10, hurt=0.3, flee=-0.5), 8)
        flatly(figure, partial(figure.grid, mane, x, y - 6, figure.legend))
        for foot in footfalls(figure, 16, 4.5):
            knee = between((x, y + 6), foot, 0.55, dx=(foot[0] - x) * 0.25)
            figure.limb("red", (x, y + 6, 2.2), (*knee, 1.9), (foot[0], foot[1] - 1, 1.5))
            blaze(figure, (foot[0], foot[1] - 1.2), 2.3, wind + 25, 5.5, FLAME[1:])
        for side, hand in ((1, far), (-1, near)):
            figure.limb("red", (x + side * 5, y, 2.2), (*hand, 1.3))
        figure.limb(self.skin, (x, y + 1, 5.4), (x, y + 6, 2.6), edge=0)
        figure.ball("lemon", x + 0.5, y + 3, 2.2, 2.6, edge=0)
        for hand in (far, near):
            flatly(figure, partial(figure.part, "fire_elemental-fist", *hand))
        emote(figure, x + 1, y - 6, edge=0)


@dataclass(frozen=True, kw_only=True)
class Breaker(Rig):
    """A wave that never falls, and glares from under its crest."""

    def draw(self, figure: Figure, pose: Pose) -> None:
        x = 14 + keyed(figure, 0, windup=-2, blow=2, hurt=-2, flee=2)
        y = 15 + pose.bob + keyed(figure, 0, blow=3, flee=1)
        sway = pose.step / 2
        far, near = keyed(
            figure,
            ((27, 22 - sway), (4, 21 + sway)),
            windup=((23, 20), (4, 17)),
            blow=((28, 21), (23, 25)),
            hurt=((26, 20), (3, 18)),
            cast=((28, 18), (3, 12)),
            flee=((28, 24 + sway), (4, 18 - sway)),
        )
        self._arm(figure, (x + 3, y + 7), far, dim=1)
        figure.limb(self.skin, (3, 29, 1.4), (14, 28, 3.4), (27, 29, 1.4))
        body = figure.curve(
            self.skin, (14, 30, 9), (x - 2, y + 7, 5.6), (x - 2, y - 1, 8.4), (x - 1, y - 4, 7.8), edge=0
        )
        figure.ramp[figure.y > 30] = 0  # the ground flattens it
        current = (figure.x - (figure.y - 19) ** 2 / 22 + pose.flap) % 5 < 1
        figure.put(body & current & (figure.y > y + 6) & (figure.y < 29), self.skin, figure.tone + 1, edge=0)
        for foam_x in (5 - sway, 15 + sway, 25 - sway):
            figure.part("water_elemental-foam", foam_x, 29, edge=0)
        self._arm(figure, (x - 5, y + 6), near, dim=0)
        figure.part("water_elemental-crest", min(x + 4, 18), y - keyed(figure, 14, portrait=12), edge=0)
        emote(figure, x + 1, y - 2, edge=0)
        if pose is WINDUP:
            figure.ball("ice", far[0] + 2, far[1] - 1, 4.8)

    def _arm(self, figure: Figure, shoulder: Point, hand: Point, dim: int) -> None:
        elbow = between(shoulder, hand, 0.6, dy=3)
        figure.curve(self.skin, (*shoulder, 2.6), (*elbow, 2), (*hand, 2.2), dim=dim)
        figure.ball("ice", *hand, 2.8, edge=0)
        figure.part("water_elemental-foam", hand[0], hand[1] - 1, edge=0)
