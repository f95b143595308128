"""Key poses and expressions, for bodies whose poses differ by more than the few numbers of a Pose."""

from typing import TypeVar

import numpy as np

from tools.art.canvas import Point
from tools.art.fighters.figure import Figure, all_grids
from tools.art.fighters.rigs.wings import along
from tools.art.raster import Grid

Key = TypeVar("Key")


def keyed(figure: Figure, usual: Key, **keys: Key) -> Key:
    """The value named after the figure's pose, or the usual one. `flee` and `portrait` are names too."""
    if figure.zoom == 2:
        return keys.get("portrait", usual)
    return keys.get(figure.pose.name, keys.get("flee", usual) if figure.pose.fleeing else usual)


def between(start: Point, end: Point, share: float, dx: float = 0, dy: float = 0) -> Point:
    """The point that share of the way from start to end, moved by (dx, dy)."""
    return start[0] + (end[0] - start[0]) * share + dx, start[1] + (end[1] - start[1]) * share + dy


def mood(figure: Figure) -> str:
    """Fury in attack, fright in pain or flight, and otherwise none."""
    return keyed(figure, "", blow="fury", cast="fury", hurt="fright", flee="fright")


def expression(figure: Figure) -> Grid:
    """The head, patched with the grid HEAD-fury or HEAD-fright to suit its mood.

    A patch's pivot is the head's cell under its top left corner. Its `_` clears a cell.
    """
    head = all_grids()[figure.rig.head]
    if not mood(figure):
        return head
    patch, (column, row) = all_grids()[f"{figure.rig.head}-{mood(figure)}"]
    height, width = patch.shape
    cells = np.pad(head.cells, ((0, height), (0, width)), constant_values=".")
    cells[row : row + height, column : column + width][patch != "."] = patch[patch != "."]
    cells[cells == "_"] = "."
    return Grid(cells, head.pivot)


def emote(figure: Figure, x: float, y: float, edge: int = 1) -> None:
    """Paint the head with the expression of its pose."""
    if mood(figure):
        figure.face = figure.grid(expression(figure), x, y, figure.legend, edge=edge)
    else:
        figure.head(x, y, edge)


def arm(figure: Figure, ramp: str, shoulder: Point, hand: Point, radius: float, dim: int = 0) -> None:
    """A limb that sags at the elbow."""
    elbow = between(shoulder, hand, 0.5, dy=1.2)
    figure.limb(ramp, (*shoulder, radius), (*elbow, radius * 0.9), (*hand, radius), dim=dim)


def claws(figure: Figure, ramp: str, hand: Point, angle: float, length: float) -> None:
    """Three spread fingers."""
    for spread in (-42, 0, 42):
        figure.line(ramp, 3, hand, along(hand, angle + spread, length))


def footfalls(figure: Figure, x: float, stance: float) -> tuple[Point, Point]:
    """Where a biped's far and near feet are. In flight they are at full stretch, then gathered."""
    spread = stance + figure.pose.step * (1 if figure.pose.step > 0 else 0.9)
    return keyed(
        figure,
        ((x + spread, 29), (x - spread, 29)),
        walk2=((x + spread, 27), (x - spread + 1, 29)),
        hurt=((x + stance + 3, 25), (x - stance, 29)),
        flee1=((x + stance + 6, 27), (x - stance - 6, 25)),
        flee2=((x - stance - 1, 25), (x + 2, 29)),
    )
