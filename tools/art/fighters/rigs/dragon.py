"""Dragons that sit up on their haunches."""

from dataclasses import dataclass

from tools.art.fighters.figure import Figure, Rig
from tools.art.fighters.poses import BLOW, Pose
from tools.art.fighters.rigs.wings import feathered_wing, webbed_wing


@dataclass(frozen=True, kw_only=True)
class Dragon(Rig):
    tail_tip: str  # grid
    belly: str  # ramp
    wing: str  # ramp
    feathered: bool = False

    def draw(self, figure: Figure, pose: Pose) -> None:
        x, y = 14.5 + pose.lean / 3, 21 + pose.bob / 2
        head_x, head_y = 21 + min(pose.lean, 0), 9 + pose.bob + 2 * (pose is BLOW) - pose.rear // 2
        hide = self.skin
        figure.limb(hide, (x + 3, y + 2, 2.5), (19 - pose.step, 28, 1.8), dim=1)
        figure.part("dragon-foot", 20 - pose.step, 28, edge=0)
        figure.limb(hide, (x - 2, y + 2, 4), (7, 27, 2.4), (3.5, 26, 1.6), (2.5, 22, 0.9))
        figure.part(self.tail_tip, 2, 21)
        figure.limb(hide, (x, y + 1, 5.5), (x + 4, y - 3, 4.3), (head_x - 1, head_y + 5, 2.8), (head_x, head_y, 2.5))
        throat = head_x + 1, head_y + 4, 1.3
        figure.texture(figure.limb(self.belly, (x + 3, y + 4, 2.2), (x + 6.5, y - 1, 2.2), throat, edge=0), ". x")
        figure.limb(hide, (x - 1, y + 3, 3.6), (12 + pose.step, 28, 1.8))
        figure.part("dragon-foot", 12 + pose.step, 28, edge=0)
        claw_y = y - max(pose.bite, pose.rear)
        figure.limb(hide, (x + 4, y - 2, 1.8), (x + 6, y + 1, 1.4), (x + 9, claw_y, 1.2))
        figure.part("dragon-claw", x + 10, claw_y)
        if self.feathered:
            feathered_wing(figure, (x - 1, y - 3), pose.flap, hide, self.wing, span=0.95)
        else:
            webbed_wing(figure, (x, y - 3), pose.flap, hide, self.wing, span=0.93)
        figure.head(head_x, head_y)
