"""Things that float."""

from dataclasses import dataclass

from tools.art.fighters.figure import Figure, Rig
from tools.art.fighters.poses import BLOW, CAST, WINDUP, Pose
from tools.art.fighters.rigs.wings import gauze_wings


@dataclass(frozen=True, kw_only=True)
class Ghost(Rig):
    """A shroud that tapers to a tail."""

    def draw(self, figure: Figure, pose: Pose) -> None:
        x, y = 16 + pose.lean, 10 + pose.bob + 2 * (pose is BLOW)
        wave = pose.step / 2
        hand_y = y + {WINDUP: -2, CAST: -3, BLOW: 8}.get(pose, 6 + wave)
        figure.limb(self.skin, (x + 4, y + 7, 2.4), (x + 9, hand_y, 1.8), (x + 11, hand_y + 2, 0.9), dim=1)
        figure.curve(self.skin, (x, y + 8, 5.8), (15, 25, 4), (8, 27.5, 2), (3, 24 + wave, 0.7))
        figure.limb(self.skin, (x, y, 7), (x, y + 7, 6), edge=0)
        figure.line(self.skin, 1, (x - 1, y + 11), (13, 25))
        near_y = y - 3 if pose is CAST else y + 6 - wave
        figure.limb(self.skin, (x - 5, y + 7, 2.2), (x - 9.5, near_y, 1.8), (x - 11.5, near_y + 2, 0.9), edge=0)
        figure.head(x + 1, y - pose.rear // 2, edge=0)
        figure.smeared = pose is BLOW


@dataclass(frozen=True, kw_only=True)
class Flame(Rig):
    """Three tongues in three layers, and two sparks for hands."""

    heart: str  # ramp; the skin is the flame's outer layer

    def draw(self, figure: Figure, pose: Pose) -> None:
        x, y = 16 + pose.lean * 1.5, 19 + pose.bob - pose.rear / 2
        flicker = pose.step * 0.7 + (pose.flap == 4) * 1.5
        layers = (self.skin, 2, 1), (self.heart, 2, 0.78), (self.heart, 3, 0.58)
        for ramp, tone, size in layers:
            for root, height, sway in ((-4, 11, -flicker), (4, 10, -flicker), (0, 16, flicker)):
                base = x + root * size * 0.4, y, 6.3 * size
                waist = x + root * size * 1.5 - sway - 1, y - height * size * 0.55, 2.4 * size
                tip = x + root * size * 1.3 + sway - pose.lean * 2, y - height * size, 0.6
                tongue = figure.curve(ramp, base, waist, tip, edge=0)
                figure.put(tongue, ramp, tone, edge=0)  # flat, since a flame gives light and takes none
        for side in (1, -1):
            hand = 16 + pose.lean / 2 + side * 11.5, y + 2 + side * flicker - pose.rear * 3
            figure.limb(self.heart, (*hand, 1.7), (hand[0] - 0.5, hand[1] - 3, 0.5), edge=0)
        figure.head(x + 0.5, y - 1, edge=0)


@dataclass(frozen=True, kw_only=True)
class Fairy(Rig):
    """Too slight for the humanoid rig: its limbs are lines."""

    torso: str  # grid
    item: str  # grid
    wings: str  # ramp

    def draw(self, figure: Figure, pose: Pose) -> None:
        x, y = 16 + pose.lean, 17 - pose.flap // 2
        gauze_wings(figure, (max(x, 15) - 3, y + 1), pose.flap, self.wings)
        for side in (1, -1):
            figure.line(
                self.skin,
                2 + (side < 0),
                (x + side, y + 5),
                (x + side - 1, y + 8),
                (x + side * 2 - 2, y + 10),
            )
        hand = {WINDUP: (x + 8, y - 4), CAST: (x + 9, y - 6), BLOW: (x + 4, y + 3)}.get(pose, (x + 9, y + 3))
        figure.line(self.skin, 2, (x + 1, y + 1), (x + 5, y + 2), hand)
        figure.part(self.item, *hand, turn=90 * (pose is BLOW))
        figure.part(self.torso, x, y)
        figure.line(self.skin, 3, (x - 2, y + 1), (x - 4, y + 3 - pose.rear))
        figure.head(x, y - 1)
        figure.smeared = pose is BLOW
