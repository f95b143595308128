"""Bodies of fire, water and slime."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from tools.art.canvas import Point
from tools.art.fighters.figure import Figure, Rig
from tools.art.fighters.poses import BLOW, CAST, Pose
from tools.art.fighters.rigs.bending import waft
from tools.art.fighters.rigs.flats import flatly
from tools.art.fighters.rigs.keyposes import arm, between, emote, expression, footfalls, keyed
from tools.art.fighters.rigs.wings import along


def blaze(
    figure: Figure, heart: Point, radius: float, angle: float, length: float, layers: Sequence[tuple[str, int]]
) -> None:
    """Three tongues that stream one way, in layers of (ramp, tone) from the outside in."""
    flicker = figure.pose.step * 5 + (figure.pose.flap == 4) * 14
    for depth, (ramp, tone) in enumerate(layers):
        for fan, share, curl in ((-38, 0.72, -flicker), (38, 0.78, -flicker), (0, 1, flicker)):
            reach, girth = length * share - depth * 2.4, radius - depth * 1.1
            waist, tip = along(heart, angle + fan * 1.1 + 14, reach * 0.62), along(heart, angle + fan + curl / 2, reach)
            tongue = figure.curve(ramp, (*heart, girth), (*waist, girth * 0.36), (*tip, 0.6), edge=0)
            figure.put(tongue, ramp, tone, edge=0)  # flat, since a flame gives light and takes none


@dataclass(frozen=True, kw_only=True)
class Hearthling(Rig):
    """A flame that goes about in its own stove, with a ladle."""

    def draw(self, figure: Figure, pose: Pose) -> None:
        x, y = 14 + pose.lean + pose.fleeing * 3, 22 + pose.bob - pose.fleeing * 2
        head = x + keyed(figure, 0, blow=1, flee=1), y - keyed(figure, 8, windup=7, cast=9)
        hand, turn = keyed(
            figure,
            ((x + 11, y - 2 + pose.step / 2), 0),
            windup=((x + 12, y - 11), 0),
            blow=((x + 5, y - 1), 90),
            cast=((x + 12, y - 9), 0),
            flee=((x - 8, y - 2 + pose.step / 2), -90),
        )
        free = keyed(figure, (x - 10, y - pose.step / 2), cast=(x - 10, y - 9), flee=(x + 9, y - 6 - pose.step / 2))
        for foot_x, foot_y in footfalls(figure, 14 + pose.fleeing * 2, 4):
            figure.limb("iron", (x, y + 2, 1.4), (foot_x, foot_y, 1.1), (foot_x + 1.5, foot_y, 1))
        for end in (hand, free):
            arm(figure, "flame", (x, y - 3), end, 1.2)
        angle = keyed(figure, 95, blow=125, hurt=70, flee=150)
        blaze(figure, head, 6.6, angle, keyed(figure, 13, windup=10, hurt=10), (("fire", 1), ("fire", 2), ("fire", 3)))
        figure.part("hearthling-stove", x, y)
        emote(figure, head[0] + 1, head[1] - 1, edge=0)
        figure.part("hearthling-ladle", *hand, turn)
        figure.smeared = pose is BLOW


@dataclass(frozen=True, kw_only=True)
class Bogfire(Rig):
    """A grinning blue flame that holds out a false lantern, and swings it."""

    def draw(self, figure: Figure, pose: Pose) -> None:
        x, y, lean = keyed(
            figure,
            (12, 20 + pose.bob, -pose.step * 3),
            windup=(11, 22, -10),
            blow=(12, 21, 16),
            hurt=(12, 21, -14),
            cast=(13, 18, 0),
            flee=(20, 19 + pose.bob * 2, -22 - pose.bob * 8),
            portrait=(12, 17, 0),
        )
        hand = keyed(
            figure, (26, 15 + pose.step / 2), windup=(25, 4), blow=(23, 23), hurt=(25, 20), cast=(26, 7), flee=(9, 25)
        )
        if figure.zoom == 1:
            arm(figure, "sky", (x, y + 1), hand, 1.1)
        flatly(figure, partial(self._flame, figure, x, y, lean))
        if figure.zoom == 1:
            figure.part("bogfire-lantern", *hand, keyed(figure, 0, blow=-90, flee=90))
        figure.smeared = pose is BLOW

    def _flame(self, figure: Figure, x: float, y: float, lean: float) -> None:
        if figure.zoom > 1:
            figure.head(x, y)
        else:
            figure.face = figure.grid(waft(expression(figure), lean / 40, 12), x, y, figure.legend)


@dataclass(frozen=True, kw_only=True)
class Undine(Rig):
    """A maiden whose skirt is a waterspout, and who strikes with a wave."""

    def draw(self, figure: Figure, pose: Pose) -> None:
        sway = pose.step / 2
        x, y = 16 + pose.lean * 1.5 + pose.fleeing * 6, 13 + pose.bob + keyed(figure, 0, blow=1, flee=2)
        x -= 5 * (pose is BLOW)
        far, near = keyed(
            figure,
            ((x + 8, y + 3), (x - 5, y + 6 + sway)),
            windup=((x + 9, y - 2), (x + 4, y + 3)),
            blow=((x + 8, y + 2), (x + 6, y + 5)),
            hurt=((x + 8, y), (x - 7, y + 2)),
            cast=((x + 9, y - 4), (x - 9, y - 3)),
            flee=((x + 6, y + 2 + sway), (x - 9, y + 2 - sway)),
        )
        tress = keyed(figure, (x - 12, y + 5 - sway), flee=(x - 19, y - 5 + sway), hurt=(x - 9, y - 6))
        crown = x - 2, y - 6
        figure.curve("navy", (*crown, 4), (*between(crown, tress, 0.5, 1, 3), 3.4), (*tress, 1.6), (tress[0], y, 0.6))
        arm(figure, self.skin, (x + 1, y + 2), far, 0.9)
        base = 15 + pose.fleeing * 2
        figure.limb("sea", (base - 7 - sway, 28.5, 1.5), (base + 6 + sway, 28.5, 1.5))
        spout = figure.curve("sea", (x, y + 6, 2.2), (x + 2, y + 9, 3.8), (base - 2, 25, 2.2), (base, 27.5, 3), edge=0)
        figure.put(spout & ((figure.y + figure.x / 2 + pose.flap) % 4 < 1), "sea", 4, edge=0)
        for side in (-1, 1):
            figure.part("undine-foam", base + side * (7 + sway), 27 - (side * sway > 0), edge=0)
        figure.part("undine-bodice", x, y)
        emote(figure, x, y - 1)
        arm(figure, self.skin, (x - 2, y + 2), near, 0.9)
        if pose is BLOW:
            figure.part("undine-wave", 25, 29)
        elif not pose.fleeing:
            figure.ball("ice", far[0] + 1.5, far[1] - 4, keyed(figure, 2.2, windup=4, cast=3))


@dataclass(frozen=True, kw_only=True)
class Ooze(Rig):
    """Squashes and stretches round the bones of its last meal, and breaks over its prey like a wave."""

    def draw(self, figure: Figure, pose: Pose) -> None:
        # The centre and radius of the head, then the centre and half the width of the foot.
        x, y, radius, foot, spread = keyed(
            figure,
            (17, 21, 8.5, 16, 13),
            walk1=(16, 23, 8, 16, 14.5),
            walk2=(18, 18, 8.5, 16, 11),
            walk3=(20, 21, 8.5, 16, 12),
            windup=(10, 23, 8, 15, 13.5),
            blow=(22, 15, 8.5, 12, 10.5),
            hurt=(10, 19, 8, 16, 12),
            cast=(16, 15, 9, 16, 11),
            flee1=(22, 18, 8, 12, 10),
            flee2=(23, 22, 7, 15, 13.5),
        )
        figure.ball(self.skin, foot, 27.6, spread, 2.6)
        body = figure.curve(self.skin, (foot, 28, spread * 0.85), (foot, y + 4, radius), (x, y, radius), edge=0)
        figure.ramp[body & (figure.y > 30)] = 0  # the ground flattens it
        for back, rise, size in ((6, -2, 3), (7 + pose.step / 2, 4 + pose.flap / 2, 1.6), (-1, 3 - pose.flap / 2, 1.2)):
            figure.ball(self.skin, x - back, y - radius - rise, size, edge=0)
        figure.part("ooze-bone", foot - 6, 26, edge=0)
        figure.part("ooze-gleam", x - 5, y - 5, edge=0)
        emote(figure, x + 1, y - 1, edge=0)
        if pose is CAST:
            for side in (-1, 1):
                figure.ball(self.skin, x + side * 12.5, 13 + side * 2, 1.8)
