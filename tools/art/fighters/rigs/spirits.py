"""The restless dead, who float."""

from dataclasses import dataclass

import numpy as np

from tools.art.canvas import Point
from tools.art.fighters.figure import Figure, Rig
from tools.art.fighters.poses import BLOW, CAST, Pose
from tools.art.fighters.rigs.keyposes import arm, between, claws, emote, keyed
from tools.art.fighters.rigs.wings import along
from tools.art.palette import RAMP_INDEX
from tools.art.raster import shift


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
    """A ragged gown under streaming hair. Her blow is a scream."""

    def draw(self, figure: Figure, pose: Pose) -> None:
        wave = pose.step * 0.7 + (pose.flap == 4)
        x, y = keyed(
            figure, (19, 13 + pose.bob), windup=(14, 12), blow=(18, 16), hurt=(13, 15), cast=(16, 16), flee=(24, 15)
        )
        hem = keyed(figure, (15 - wave / 2, 27), windup=(18, 27), blow=(8, 26), hurt=(19, 27), flee=(10, 25 + wave / 2))
        far, near = keyed(
            figure,
            ((27, 17 + wave / 2), (10, 19 - wave / 2)),
            windup=((23, 9), (7, 16)),
            blow=((20, 24), (7, 20)),
            hurt=((23, 14), (5, 18)),
            cast=((27, 15), (5, 16)),
            flee=((28, 21 - wave), (14, 19 + wave)),
        )
        for lock in range(4):
            angle = keyed(figure, 160 + lock * 17, cast=35 + lock * 38, windup=150 + lock * 33, hurt=90 + lock * 35)
            root, length = (x - 1, y - 6), keyed(figure, 16 - lock, cast=11, windup=11, hurt=9, flee=20 - lock * 2)
            bends = ((0, 0, 3), (0.4, -14, 2.6), (0.7, 12 + wave * 3, 1.7), (1, -wave * 3, 0.6))
            figure.curve("snow", *((*along(root, angle + bend, length * at), girth) for at, bend, girth in bends))
        self._arm(figure, (x + 1, y + 2), far)
        rags = [(hem[0] + 6 - index * 2.2, hem[1] + 2.5 - index % 2 * 4 - index * 0.3) for index in range(7)]
        waist = between((x, y), hem, 0.4)
        gown = figure.poly(
            "purple", 2, (x - 3, y), (x + 3, y), (waist[0] + 2.5, waist[1]), *rags, (waist[0] - 2.5, waist[1])
        )
        figure.put(gown & (figure.y > hem[1] - 3), "purple", 3, edge=0)
        for fold in rags[1::2]:
            figure.line("purple", 1, between(waist, fold, 0.3), fold)
        self._arm(figure, (x - 2, y + 2), near)
        emote(figure, x, y)
        if pose is BLOW:
            across, down = figure.x - x - 2, figure.y - y + 2
            rings = np.hypot(across, down) % 3 < 1.1
            figure.put(rings & (across > 5) & (abs(down) < across * 0.75), "sky", 4, edge=0)

    def _arm(self, figure: Figure, shoulder: Point, hand: Point) -> None:
        arm(figure, self.skin, shoulder, hand, 0.9)
        claws(figure, self.skin, hand, 90 if hand[1] < shoulder[1] else -90, 2.6)


@dataclass(frozen=True, kw_only=True)
class Shade(Rig):
    """Rises from a pool of shadow, all shoulders and icy claws."""

    def draw(self, figure: Figure, pose: Pose) -> None:
        sway = pose.step / 2
        x, y = keyed(
            figure,
            (17 + sway, 13 + pose.bob),
            windup=(12, 13),
            blow=(18, 15),
            hurt=(11, 15),
            cast=(16, 11),
            flee=(23, 20 + pose.bob * 2),
        )
        # Each is an elbow, a hand and the way its claws point.
        arms = keyed(
            figure,
            (((25, 15), (26, 19 + sway), -85), ((6, 15), (6, 20 - sway), -80)),
            windup=(((21, 13), (23, 8), 60), ((4, 15), (4, 9), 80)),
            blow=(((23, 18), (26, 20), -20), ((14, 22), (20, 25), -15)),
            hurt=(((19, 19), (23, 17), 10), ((4, 19), (4, 23), -80)),
            cast=(((24, 15), (26, 11), 85), ((7, 15), (5, 11), 95)),
            flee=(((18, 17), (15, 13 + sway), 130), ((13, 22), (8, 19 - sway), 160)),
        )
        pool = 14 + pose.lean / 2
        figure.ball(self.skin, pool, 28.6, 7 + abs(sway), 1.6, dim=1)
        self._arm(figure, (x + 2, y + 1), *arms[0])
        figure.curve(self.skin, (x - 2, y + 2, 5), (x - 2, y + 7, 3.2), (pool - 3 - sway, 25, 1.2), (pool + 1, 28, 2))
        for tatter in (0, 3):
            figure.limb(self.skin, (x - 4, y + tatter, 2.4), (x - 9 - tatter / 2, y - 5 + tatter * 1.5 + sway, 0.6))
        self._arm(figure, (x - 5, y + 2), *arms[1])
        # Frost on its upper edges keeps it visible on dark ground.
        body = figure.ramp == RAMP_INDEX[self.skin]
        figure.put(body & shift(figure.ramp == 0, 0, 1), "blue", 3, edge=0)
        emote(figure, x, y)
        if pose is CAST:
            figure.part("shade-frost", 16, 27, edge=0)
        figure.smeared = pose is BLOW

    def _arm(self, figure: Figure, shoulder: Point, elbow: Point, hand: Point, angle: float) -> None:
        figure.limb(self.skin, (*shoulder, 2), (*elbow, 1.1), (*hand, 1.2))
        claws(figure, "ice", hand, angle, 5.5)
        figure.ball(self.skin, *hand, 1.8, edge=0)
