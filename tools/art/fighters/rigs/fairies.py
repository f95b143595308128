"""Small winged folk, too slight for the humanoid rig."""

from dataclasses import dataclass

from tools.art.fighters.figure import Figure, Rig
from tools.art.fighters.poses import BLOW, Pose
from tools.art.fighters.rigs.keyposes import arm, between, emote, footfalls, keyed
from tools.art.fighters.rigs.wings import gauze_wings, spread_web


@dataclass(frozen=True, kw_only=True)
class Fairy(Rig):
    """Hovers with a wand. Her limbs are lines."""

    def draw(self, figure: Figure, pose: Pose) -> None:
        x, y = 16 + pose.lean + pose.fleeing * 5, 17 - pose.flap // 2
        hip = x + keyed(figure, 0, windup=2, blow=-2, hurt=2, flee=-3), y
        feet = keyed(
            figure,
            ((1 - pose.step / 2, 10), (-3 + pose.step / 2, 9)),
            windup=((5, 8), (1, 10)),
            blow=((-4, 10), (-7, 6)),
            hurt=((7, 6), (5, 10)),
            cast=((0, 11), (-4, 7)),
            flee1=((5, 9), (-8, 6)),
            flee2=((-7, 9), (-1, 10)),
        )
        hand, turn = keyed(
            figure,
            ((x + 9, y + 3), 0),
            windup=((x + 9, y - 5), 0),
            cast=((x + 8, y - 7), 0),
            blow=((x + 4, y + 3), 90),
            flee=((x - 10, y + 4), -90),
            portrait=((x + 5, y + 5), 90),
        )
        gauze_wings(figure, (max(x, 15) - 3, y + 1 - pose.fleeing * 2), pose.flap, "ice")
        for across, down in feet:
            foot = hip[0] + across, y + down
            figure.line(self.skin, 3, (hip[0], y + 4), between((hip[0], y + 4), foot, 0.5, dx=1), foot)
            figure.line("rose", 2, foot)
        figure.line(self.skin, 2, (x + 1, y + 1), between((x, y), hand, 0.5, dy=2), hand)
        if figure.zoom == 1:  # A portrait would cut the wand to a scrap.
            figure.part("fairy-wand", *hand, turn)
        figure.part("fairy-frock", (x + hip[0]) / 2, y)
        free = keyed(figure, (x - 4, y + 3), cast=(x - 8, y - 1), hurt=(x - 7, y + 3), flee=(x + 7, y + pose.bob * 2))
        figure.line(self.skin, 3, (x - 1, y + 1), free)
        emote(figure, x, y - 1)
        figure.smeared = pose is BLOW


@dataclass(frozen=True, kw_only=True)
class Imp(Rig):
    """All horns and grin, with a fork that is too big for it."""

    def draw(self, figure: Figure, pose: Pose) -> None:
        x, y = 15 + pose.lean + pose.fleeing * 6, 19 + pose.bob - keyed(figure, 0, cast=3, walk2=1, blow=2)
        hip = x - keyed(figure, 0, blow=3, flee=3, hurt=-2), y + 4
        hand, turn = keyed(
            figure,
            ((x + 11, y + 1), 0),
            windup=((x - 2, y + 2), 90),
            blow=((x + 2, y + 3), 90),
            cast=((x + 10, y - 3), 0),
            flee=((x - 8, y + 3), -90),
        )
        spread_web(figure, (max(x, 14) - 2, y), -1, pose.flap, "wine", "purple")
        sting = keyed(figure, (4, 24 + pose.step / 2), flee=(8, 16 + pose.step / 2))
        figure.curve(self.skin, (*hip, 1), (*between(hip, sting, 0.6, dy=4), 0.8), (*sting, 0.7))
        figure.part("imp-barb", *sting)
        for foot_x, foot_y in footfalls(figure, hip[0], 2.5):
            foot_y -= keyed(figure, 0, cast=3, blow=2)
            figure.limb(self.skin, (*hip, 1.6), (foot_x, foot_y - 1, 1))
            figure.ball("iron", foot_x + 0.5, foot_y, 1.8, 1.2, edge=0)
        arm(figure, self.skin, (x + 1, y + 1), keyed(figure, hand, flee=(x + 7, y + 2)), 1)
        figure.ball(self.skin, (x + hip[0]) / 2, y + 3, 3.8, 3.6)
        figure.ball("amber", (x + hip[0]) / 2 + 1, y + 3.5, 2.2, edge=0)
        emote(figure, x, y - 1)
        figure.part("imp-fork", *hand, turn)
        free = keyed(figure, (x - 5, y + 4), cast=(x - 9, y - 1), windup=(x - 3, y + 3), flee=hand)
        arm(figure, self.skin, (x - 2, y + 1), free, 1)
