"""Small animals of the hedge and the pond's edge."""

from dataclasses import dataclass

from tools.art.canvas import Joint
from tools.art.fighters.figure import Figure
from tools.art.fighters.poses import BLOW, CAST, FLEE1, FLEE2, HURT, WALK1, WALK2, WALK3, WINDUP, Pose
from tools.art.fighters.rigs.beast import BeastRig, put_part
from tools.art.fighters.rigs.moods import SOLE
from tools.art.fighters.rigs.wings import along


@dataclass(frozen=True, kw_only=True)
class Frog(BeastRig):
    """Hops, puffs up its throat, and strikes with its tongue."""

    def act(self, figure: Figure, pose: Pose) -> None:
        hop = {WALK1: -1, WALK2: 6, WALK3: 3, CAST: 5, HURT: 2, FLEE1: 8, FLEE2: 2}.get(pose, 0)
        x, y = 15 + pose.lean - 5 * (pose is BLOW) + 2 * (pose is FLEE1), 24 - hop
        heel = {WALK2: (-9, 8), CAST: (-3, 10), FLEE1: (-13, 3), FLEE2: (-9, -5), HURT: (1, 6)}.get(pose, (-6, 5))
        hand = {WALK2: (3, 4), WALK3: (4, 7), CAST: (4, -3), FLEE1: (6, 1), FLEE2: (2, 7), HURT: (4, 1)}.get(
            pose, (1, 5)
        )
        self._limb(figure, (x + 5, y, 1.5), x + hand[0] + 5, y + hand[1], dim=1)
        back = figure.limb(self.skin, (x - 3, y + 1 - 4 * (pose is FLEE2), 4.4), (x + 2, y - 2, 5))
        figure.texture(back, "xx... xx... ...x. .....")
        figure.ball(figure.legend["n"], x + 3.5, y + 1, 3.5, edge=0)
        self._limb(figure, (x - 4, y + 1.5 - 4 * (pose is FLEE2), 3), x + heel[0], y + heel[1])
        self._limb(figure, (x + 1, y, 1.5), x + hand[0], y + hand[1])
        self.put_head(figure, *self.neck_at(pose, x + 2, y - 4 - pose.rear))
        if pose is WINDUP:
            figure.ball("cream", x + 7, y - 0.5, 5, 4.4)
        if pose is BLOW:
            figure.limb("rose", (x + 6, y - 3, 1), (27, y - 4, 0.8), (28.5, y - 4, 2.2), edge=0)

    def bust(self, figure: Figure) -> None:
        for x in (9.5, 22.5):
            figure.ball(self.skin, x, 25, 3, 4, dim=1)
        figure.ball(self.skin, 16, 21.5, 6, 6.5)
        figure.ball(figure.legend["n"], 17, 22, 4, 5.5, edge=0)
        for x in (12, 21):
            self._limb(figure, (x, 20.5, 1.6), x, 27)

    def _limb(self, figure: Figure, top: Joint, x: float, y: float, dim: int = 0) -> None:
        y = min(y, SOLE)
        figure.limb(self.skin, top, (x, y - 0.5, 1.1), dim=dim)
        put_part(figure, "frog-foot", x, y)


@dataclass(frozen=True, kw_only=True)
class Hedgehog(BeastRig):
    """Trots on its hind feet under a heap of quills, and rolls into a ball to strike."""

    def act(self, figure: Figure, pose: Pose) -> None:
        if pose is WINDUP:
            self._quills(figure, 12, 22, 8.5)
            figure.part("hedgehog-peep", 13, 23)
            return
        if pose is BLOW:
            for row, start in ((11, 4), (16, 1), (21, 3)):
                figure.line("cream", 3, (start, row), (start + 4, row))
            self._quills(figure, 20, 16, 10.5)
            figure.part("hedgehog-spin", 20, 16, edge=0)
            return
        jump = {CAST: 3, HURT: 2, FLEE1: 3}.get(pose, 0)
        x, y = 14.5 + pose.lean * 0.5, 20 + pose.bob - jump
        self._quills(figure, x - 1, y - 1, 11 if jump else 10)
        figure.ball(figure.legend["n"], x + 4, y + 3.5, 4.5, 4.2)
        stride = pose.step * (1.6 if pose.fleeing else 1.2)
        for foot_x, lift in ((x + 6 - stride, pose is WALK2), (x + 1 + stride, 0)):
            sole = SOLE - jump - 2 * lift
            figure.limb(self.skin, ((foot_x + x + 3) / 2, y + 6, 1.4), (foot_x, sole - 0.5, 1), edge=0)
            put_part(figure, "beast-paw", foot_x, sole, f="wood")
        nod = -0.25 * (pose in (CAST, HURT))
        self.put_head(figure, *self.neck_at(pose, x + 5, y - 1, nod), nod)
        hand = (x - 2, y - 2) if pose.fleeing or pose is CAST else (x + 4 - pose.step / 2, y + 4)
        figure.limb(self.skin, (x + 1, y + 2, 1.3), (*hand, 1.2))

    def bust(self, figure: Figure) -> None:
        self._quills(figure, 15, 17, 12, rings=(34, 28, 22))
        figure.ball(figure.legend["n"], 16.5, 25, 4.8, 6)
        for x in (14, 19.5):
            figure.ball(self.skin, x, 22.5, 1.7, 1.3)

    def _quills(self, figure: Figure, x: float, y: float, radius: float, rings: tuple[int, ...] = (14, 9)) -> None:
        """Rings of so many pale-tipped spikes, from the outside in."""
        quills = figure.legend["h"]
        figure.ball(quills, x, y, radius - 3, dim=1)
        for ring, count in enumerate(rings):
            length = radius - ring * 3.8 / figure.zoom
            for index in range(count):
                angle = index * 360 / count + figure.pose.step * 3
                base = [along((x, y), angle + side * 200 / count, length - 4.5) for side in (-1, 1)]
                tip = along((x, y), angle + 6, length + 1)
                spike = figure.poly(quills, 3 if 40 < angle < 200 else 2, *base, tip, edge=0)
                figure.put(
                    spike & ((figure.x - tip[0]) ** 2 + (figure.y - tip[1]) ** 2 < 7 + 4 / figure.zoom),
                    "cream",
                    2,
                    edge=0,
                )
