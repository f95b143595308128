"""A humanoid whose face is shaded as typed, whatever its colour, so that the light never drowns its features."""

from dataclasses import dataclass

from tools.art.fighters.figure import Figure
from tools.art.fighters.poses import Pose
from tools.art.fighters.rigs.humanoid import Humanoid
from tools.art.palette import RAMP_INDEX


@dataclass(frozen=True, kw_only=True)
class Person(Humanoid):
    """In its head and face, s is lit skin, S shaded skin, and t the deep shade of a crease."""

    def _head(self, figure: Figure, pose: Pose, x: float, y: float) -> None:
        legend = figure.legend
        # The canvas leaves the ramp "skin" flat; "tan" only marks the creases.
        figure.legend = legend | {"s": "skin", "t": "tan"}
        super()._head(figure, pose, x, y)
        figure.legend = legend
        figure.mark(figure.face & (figure.ramp == RAMP_INDEX["skin"]), self.skin)
        figure.put(figure.face & (figure.ramp == RAMP_INDEX["tan"]), self.skin, 1, edge=0)
