"""The restless dead, who float."""

from dataclasses import dataclass
from functools import partial

import numpy as np

from tools.art.canvas import Point
from tools.art.fighters.figure import Figure, Rig
from tools.art.fighters.poses import BLOW, CAST, Pose
from tools.art.fighters.rigs.flats import flatly
from tools.art.fighters.rigs.keyposes import arm, between, claws, emote, keyed
from tools.art.fighters.rigs.wings import along


@dataclass(frozen=True, kw_only=True)
class Ghost(Rig):
    """A shroud that tapers to a tail, and swings the ball on its chain."""

    def draw(self, figure: Figure, pose: Pose) -> None:
        wave = pose.step / 2
        x, y = keyed(
            figure, (15, 9 + pose.bob), windup=(11, 14), blow=(17, 12), hurt=(10, 10), flee=(22, 12 + pose.bob * 2)
        )
        hand, ball = keyed(
            figure,
            ((25, 16 + wave), (26 - wave, 26)),
            windup=((22, 13), (22, 4)),
            blow=((22, 21), (27, 25)),
            hurt=((20, 15), (26, 21)),
            cast=((25, 8), (27, 18)),
            flee=((17, 21), (5, 26 - wave)),
            portrait=((28, 16), (29, 26)),
        )
        waist, tail = keyed(figure, ((14, 26), (3, 23 + wave)), flee=((10, 19), (2, 13 + wave * 2)))
        free = keyed(figure, (x - 10, y + 8 - wave), cast=(4, 7), hurt=(2, 9), flee=(11, 8 + wave))
        figure.limb(self.skin, (x + 3, y + 7, 2.4), (*hand, 1.5), dim=1)
        figure.limb(self.skin, (x - 4, y + 6, 2.4), (*free, 1.3))
        figure.curve(self.skin, (x, y + 6, 5.8), (*waist, 3.6), (*between(waist, tail, 0.6, dy=2), 2), (*tail, 0.7))
        figure.limb(self.skin, (x, y, 6.8), (x - pose.fleeing * 3, y + 5, 5.8), edge=0)
        figure.limb(self.skin, (x - 2, y - 4, 2.6), (x - 7, y - 6, 0.8), edge=0)
        chain = figure.line("steel", 2, hand, ball)
        figure.texture(chain, "+x x+")
        figure.ball("iron", *ball, 3.3)
        emote(figure, x + 1, y, edge=0)
        figure.smeared = pose is BLOW


@dataclass(frozen=True, kw_only=True)
class Banshee(Rig):
    """A ragged white gown under streaming red hair. Her blow is a scream."""

    def draw(self, figure: Figure, pose: Pose) -> None:
        wave = pose.step * 0.7 + (pose.flap == 4)
        x, y = keyed(
            figure, (18, 14 + pose.bob), windup=(14, 14), blow=(16, 16), hurt=(13, 15), cast=(16, 16), flee=(24, 15)
        )
        hem = keyed(figure, (15 - wave / 2, 27), windup=(18, 27), blow=(8, 26), hurt=(19, 27), flee=(10, 25 + wave / 2))
        far, near = keyed(
            figure,
            ((27, 15 + wave / 2), (9, 19 - wave / 2)),
            windup=((24, 11), (7, 16)),
            blow=((20, 24), (7, 20)),
            hurt=((23, 14), (5, 18)),
            cast=((27, 15), (5, 16)),
            flee=((28, 21 - wave), (14, 19 + wave)),
        )
        for lock in range(3):
            angle = keyed(figure, 172 + lock * 22, cast=30 + lock * 60, windup=140 + lock * 35, hurt=100 + lock * 45)
            root, length = (x - 1, y - 7), keyed(figure, 17 - lock, cast=13, windup=12, hurt=11, flee=21 - lock * 2)
            bends = ((0, 0, 4), (0.45, -12, 2.8), (0.7, 10 + wave * 3, 1.8), (1, -wave * 3, 0.6))
            locks = ((*along(root, angle + bend, length * at), girth) for at, bend, girth in bends)
            figure.curve(self.legend["h"], *locks, edge=0)
        self._arm(figure, (x + 1, y + 2), far)
        rags = [(hem[0] + 6 - index * 2.2, hem[1] + 2.5 - index % 2 * 4 - index * 0.3) for index in range(7)]
        waist_x, waist_y = between((x, y), hem, 0.35)
        figure.poly("snow", 3, (x - 3, y), (x + 4, y), (waist_x + 3, waist_y), *rags, (waist_x - 2.5, waist_y))
        for fold in rags[1::2]:
            figure.line("snow", 2, between((waist_x, waist_y), fold, 0.4), fold)
        self._arm(figure, (x - 2, y + 2), near)
        flatly(figure, partial(emote, figure, x, y))
        if pose is BLOW:
            across, down = figure.x - x - 2, figure.y - y + 2
            rings = np.hypot(across, down) % 3 < 1.1
            figure.put(rings & (across > 6) & (abs(down) < across * 0.75), "sky", 4, edge=0)

    def _arm(self, figure: Figure, shoulder: Point, hand: Point) -> None:
        arm(figure, self.skin, shoulder, hand, 0.9)
        claws(figure, self.skin, hand, 90 if hand[1] < shoulder[1] else -90, 2.6)


@dataclass(frozen=True, kw_only=True)
class Shade(Rig):
    """A hooded darkness that rises from a pool of shadow, and reaches out with long cold claws."""

    def draw(self, figure: Figure, pose: Pose) -> None:
        sway = pose.step / 2
        x, y = keyed(
            figure, (15, 13 + pose.bob), windup=(12, 15), blow=(17, 16), hurt=(11, 14), flee=(22, 14 + pose.bob * 2)
        )
        # Each is a wrist and the angle of its claws.
        far, near = keyed(
            figure,
            (((26, 16 + sway), -65), ((5, 17 - sway), -105)),
            windup=(((24, 8), 80), ((5, 20), -100)),
            blow=(((26, 22), -30), ((7, 15), 150)),
            hurt=(((22, 17), 10), ((4, 20), -90)),
            cast=(((26, 11), 80), ((5, 11), 100)),
            flee=(((26, 21 + sway / 2), -40), ((10, 13 + sway), 160)),
            portrait=(((22, 29), -90), ((8, 29), -90)),
        )
        pool = keyed(figure, 14 + pose.lean / 2, flee=9)
        figure.ball("ink", pool, 28.6, 8 + abs(sway) / 2, 1.5)
        self._reach(figure, (x + 3, y + 2), *far)
        for side in (-1, 1):
            rag = between((x, y), (pool, 28), 0.75, dx=side * 6 - sway - 1)
            figure.limb(self.skin, (x + side * 2, y + 4, 2.8), (*rag, 0.6), dim=1, edge=0)
        wisp = (x, y + 3, 4.6), (x + 1, y + 8, 2.8), (pool - 2 - sway, 26, 1.3), (pool + 1, 28.5, 1)
        figure.curve(self.skin, *wisp, dim=figure.zoom == 1)  # A portrait hangs on a dark ground.
        self._reach(figure, (x - 3, y + 2), *near)
        emote(figure, x, y)
        if pose is CAST:
            figure.part("shade-frost", 16, 27, edge=0)
        figure.smeared = pose is BLOW

    def _reach(self, figure: Figure, shoulder: Point, wrist: Point, angle: float) -> None:
        figure.limb(self.skin, (*shoulder, 2), (*wrist, 1.8), dim=1, edge=0)
        for spread in (-1, 0, 1):
            knuckle = along(wrist, angle + spread * 60, 2.2)
            figure.line(self.legend["i"], 3, knuckle, along(knuckle, angle + spread * 12, 3))
