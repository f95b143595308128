"""The lie of the land, from plan.toml."""

import random
import tomllib
from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np

from tools.art.canvas import Canvas
from tools.art.raster import Field, Mask

WIDTH, HEIGHT = 640, 480
PLAN = tomllib.loads(Path(__file__).with_name("plan.toml").read_text("utf-8"))
_CAMPAIGN = Path(__file__).resolve().parents[3] / "levels/hush/campaign.toml"
Y: Field = np.indices((HEIGHT, WIDTH))[0] + 0.5
X: Field = np.indices((HEIGHT, WIDTH))[1] + 0.5


class Island(NamedTuple):
    land: Mask
    """All within the coast, wet or dry."""
    fresh_water: Mask
    bog: Mask
    """The part of the fresh water that is murky."""
    countries: dict[str, Mask]
    from_road: Field
    from_stop: Field


def noise(seed: int, size: int) -> Field:
    """From -1 to 1, in blots that are about `size` pixels high and half as wide again."""
    chance = random.Random(seed)
    knots = np.array([[chance.uniform(-1, 1) for _ in range(WIDTH // size + 2)] for _ in range(HEIGHT // size + 2)])
    (u, across), (v, down) = np.modf(X / size / 1.5), np.modf(Y / size)
    column, row, u, v = across.astype(int), down.astype(int), u * u * (3 - 2 * u), v * v * (3 - 2 * v)
    above, below = (knots[at, column] * (1 - u) + knots[at, column + 1] * u for at in (row, row + 1))
    field: Field = above * (1 - v) + below * v
    return field


def survey() -> Island:
    """The plan's straight lines are bent by noise."""
    warped = Canvas(WIDTH, HEIGHT)
    x = warped.x = X + 5 * noise(1, 12) + 2 * noise(2, 5)
    y = warped.y = Y + 4 * noise(3, 11) + 2 * noise(4, 4)
    land = warped.inside(PLAN["coast"]) | _ovals(x, y, PLAN["islets"])
    stops = list(tomllib.loads(_CAMPAIGN.read_text("utf-8"))["stops"].values())
    from_stop, from_road = _from_points(X, Y, stops), _from_path(X, Y, stops)
    x, y = X + 3 * noise(5, 8), Y + 3 * noise(6, 7)
    water = _ovals((x + X) / 2, (y + Y) / 2, PLAN["lakes"])
    for river in PLAN["rivers"]:
        water |= _from_path(x, y, river) < np.minimum(1.2 + _from_points(X, Y, river[:1]) / 45, 3.3)
    x, y = X + 12 * noise(7, 16) + 4 * noise(8, 2), Y + 12 * noise(9, 16) + 4 * noise(10, 2)
    nearest = np.argmin([_from_points(x, y, points) for points in PLAN["countries"].values()], axis=0)
    countries = {name: land & (nearest == index) for index, name in enumerate(PLAN["countries"])}
    pools = countries["swamp"] & (noise(11, 9) + 0.25 * noise(12, 3) > 0.45) & (from_road > 7) & (from_stop > 12)
    return Island(land, (water | pools) & land, pools & ~water, countries, from_road, from_stop)


def _ovals(x: Field, y: Field, ovals: Sequence[Sequence[int]]) -> Mask:
    mask: Mask = np.any([((x - u) / rx) ** 2 + ((y - v) / ry) ** 2 < 1 for u, v, rx, ry in ovals], axis=0)
    return mask


def _from_points(x: Field, y: Field, points: Sequence[Sequence[int]]) -> Field:
    distance: Field = np.sqrt(np.min([(x - u) ** 2 + (y - v) ** 2 for u, v in points], axis=0))
    return distance


def _from_path(x: Field, y: Field, points: Sequence[Sequence[int]]) -> Field:
    squares = np.full(x.shape, np.inf)
    for (x0, y0), (x1, y1) in pairwise(points):
        dx, dy = x1 - x0, y1 - y0
        along = np.clip(((x - x0) * dx + (y - y0) * dy) / (dx * dx + dy * dy), 0, 1)
        squares = np.minimum(squares, (x - x0 - along * dx) ** 2 + (y - y0 - along * dy) ** 2)
    distance: Field = np.sqrt(squares)
    return distance
