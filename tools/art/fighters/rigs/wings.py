"""Wings, shared by several rigs. `flap` is the pose's."""

import math
from itertools import pairwise

from tools.art.canvas import Point
from tools.art.fighters.figure import Figure


def along(start: Point, degrees: float, length: float, side: int = 1) -> Point:
    """The point `length` away, `degrees` above level, to the right (side 1) or left (-1)."""
    angle = math.radians(degrees)
    return start[0] + side * length * math.cos(angle), start[1] - length * math.sin(angle)


def membrane(figure: Figure, web: str, wrist: Point, tips: list[Point]) -> None:
    """Scalloped panels between finger tips, each darker than the last."""
    for panel, (first, second) in enumerate(pairwise(tips)):
        x, y = ((first[axis] + second[axis]) * 0.39 + wrist[axis] * 0.22 for axis in (0, 1))
        figure.poly(web, 3 - panel, wrist, first, (x, y), second, edge=0)


def webbed_wing(figure: Figure, shoulder: Point, flap: int, bone: str, web: str, span: float = 1) -> None:
    """A dragon's wing seen from the side."""

    def at(back: float, up: float) -> Point:
        return shoulder[0] - back * span, shoulder[1] - up * (1 - flap * 0.09)

    wrist, tips = at(1, 13), [at(13, 11), at(12, 3), at(6, 0), shoulder]
    membrane(figure, web, wrist, tips)
    for tip in tips[1:3]:
        figure.line(bone, 1, wrist, tip)
    figure.limb(bone, (*shoulder, 1.2), (*wrist, 1.1), (*at(7, 14), 0.8), (*tips[0], 0.6), edge=0)


def feathered_wing(figure: Figure, shoulder: Point, flap: int, arm: str, quills: str, span: float = 1) -> None:
    """A fan of feathers seen from the side."""

    def at(back: float, up: float) -> Point:
        return shoulder[0] - back * span, shoulder[1] - up * span * (1 - flap * 0.09)

    for back, up in ((6, 1), (9, 4), (11, 8), (11, 12), (9, 15)):
        figure.limb(quills, (*at(1, up / 2), 2), (*at(back * 0.7, up * 0.8), 1.7), (*at(back, up), 0.8))
    figure.limb(arm, (*shoulder, 2.2), (*at(0, 6), 2.2), (*at(4, 12), 1.2))


def spread_web(figure: Figure, shoulder: Point, side: int, flap: int, bone: str, web: str) -> None:
    """One of a bat's two wings seen from the front."""
    lift = 58 - flap * 15
    wrist = along(shoulder, lift, 9.5, side)
    fingers = (32, 12.5), (72, 10.5), (115, 7)
    tips = [along(shoulder, lift - droop, length, side) for droop, length in fingers]
    membrane(figure, web, wrist, [*tips, shoulder])
    for tip in tips[1:]:
        figure.line(bone, 1, wrist, tip)
    figure.limb(bone, (*shoulder, 1.2), (*wrist, 1.1), (*tips[0], 0.6), edge=0)


def gauze_wings(figure: Figure, root: Point, flap: int, gauze: str) -> None:
    """An insect's wings seen from the side: a small lobe and a large one, each with a bright vein."""
    for angle, length, width in ((170 + flap * 6, 8, 2.2), (122 + flap * 7, 11, 3.1)):
        widest, tip = along(root, angle, length * 0.72), along(root, angle, length)
        figure.limb(gauze, (*root, 0.8), (*widest, width), (*tip, width * 0.55))
        figure.line(gauze, 4, along(root, angle, length * 0.5), along(root, angle, length * 0.85))
