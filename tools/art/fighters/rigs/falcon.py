"""The falcon, seen from the front so that both of its pointed wings stand clear of its body."""

from dataclasses import dataclass

from tools.art.fighters.figure import Figure
from tools.art.fighters.poses import BLOW, Pose
from tools.art.fighters.rigs.keyposes import keyed
from tools.art.fighters.rigs.moods import Sitter
from tools.art.fighters.rigs.plumage import near_wing, opposite_wing


@dataclass(frozen=True, kw_only=True)
class Falcon(Sitter):
    """Strikes feet first. The legend's n is the breast."""

    def act(self, figure: Figure, pose: Pose) -> None:
        x, y = keyed(
            figure, (15, 15 + pose.bob - pose.flap // 2), windup=(14, 11), blow=(15, 14), cast=(15, 14), flee=(23, 18)
        )
        rump = keyed(figure, (x, y + 7), blow=(x + 4, y + 7), hurt=(x + 3, y + 6), flee=(x - 11, y + 4))
        beat = keyed(
            figure, "up", walk1="level", walk2="down", walk3="level", windup="level", hurt="down", flee2="down"
        )
        if pose.fleeing:
            near_wing(figure, "falcon-wing", "up", x - 2, y - 2)
        else:
            opposite_wing(figure, "falcon-wing", beat, x + 4, y + 1)
            near_wing(figure, "falcon-wing", beat, x - 3, y + 1)
        figure.part("falcon-tail", rump[0] - 3 * (pose is BLOW), rump[1] + 1, turn=90 * pose.fleeing)
        breast = figure.limb(
            figure.legend["n"], (x + 0.5 - 3 * pose.fleeing, y + 2, 4.2), (rump[0] + 0.5, rump[1], 2.6)
        )
        figure.texture(breast & (figure.y > y + 2), "... x.. ... .x.", depth=2)
        if pose.fleeing:
            near_wing(figure, "falcon-wing", beat, x - 5, y + 1)
        elif pose is BLOW:
            for foot in ((27, 20), (25, 26)):
                figure.line(figure.legend["l"], 2, rump, foot)
                figure.part("falcon-talons-open", *foot, edge=0)
        else:
            for side in (-3, 3):
                figure.part("falcon-talons", rump[0] + side, rump[1] - pose.rear / 2)
        self.put_head(figure, x - 2 * (pose.lean < 0), y - 1)
