"""The floors of great halls: inlay, steps, a dais, a long carpet and a wheel of hours."""

import numpy as np

from tools.art.palette import COLOUR_INDEX as COLOUR
from tools.art.terrain.ground.corners import Painting, X, Y, layered, narrow, region, scatter
from tools.art.terrain.ground.patches import Patch
from tools.art.terrain.stamps import stamps
from tools.art.terrain.tile import SIZE
from tools.art.terrain.tones import banded, coloured


def inlay(corners: int, variant: int, frame: int) -> Painting:
    """Dark slabs laid crosswise, inside a painted border."""
    area, rising, falling = region(corners, 0, 0, 0), X + 2 * Y, X - 2 * Y
    slabs = coloured((rising // SIZE + falling // SIZE) % 2, "gv1 ro2")
    slabs[(rising % SIZE < 2) | (falling % SIZE < 2)] = COLOUR["ro1"]
    image = area * COLOUR["wo1"]
    for inset, colour in ((1, "go2"), (2, "te1"), (6, "go2"), (7, "ro0")):
        image[narrow(area, inset)] = COLOUR[colour]
    floor = narrow(area, 8)
    image[floor] = layered(0, slabs, scatter(stamps("crack", "ro1 gv2"), variant % 2, variant))[floor]
    return Painting(image)


def stairs() -> Patch:
    """They climb a cliff between two parapets, and are ground whatever lies under them."""
    y, x = np.indices((4 * SIZE, 3 * SIZE))
    inset = np.minimum(x, 3 * SIZE - 1 - x)
    image = coloured(y % 8, "sa3 du2 du2 du2 du2 wo3 wo3 wo2")
    image[(x < 16) & (y % 8 < 5)] = COLOUR["sa1"]
    parapet = coloured(inset, "none none wo1 white ro4 ro4 ro4 ro4 te2 ro4 ro3 wo1")
    parapet[(inset > 2) & ((y % 16 == 15) | (y > 119))] = COLOUR["ro3"]
    parapet[(inset > 1) & (y == 127)] = COLOUR["wo1"]
    return Patch([np.where(inset < 12, parapet, image)], "ground", inset >= 12)


def dais() -> Patch:
    """Three shallow steps up to a chequered floor."""
    y, x = np.indices((3 * SIZE, 6 * SIZE))
    inset, image = np.minimum(x, 6 * SIZE - 1 - x), np.zeros_like(x)
    for step in range(3):
        side, front = inset - step * 8, 3 * SIZE - 1 - step * 10 - y
        slab = (side >= 0) & (front >= 0)
        image[slab] = coloured(front, "wo1 cl1 cl2 cl2 white ro4")[slab]
        image[slab & (side == 0)] = COLOUR["wo1"]
    image[(inset > 20) & (y < 68)] = COLOUR["go2"]
    floor = (inset > 22) & (y < 66)
    image[floor] = coloured((x // 8 + y // 6) % 2, "te1 te2")[floor]
    return Patch([image])


def runner() -> Patch:
    """A long purple carpet with a fringe at its near end."""
    y, x = np.indices((9 * SIZE, 2 * SIZE)) + 0.5
    out = abs(x - SIZE)
    image = banded(out, "pu1 go2 re1 go2 wo1 none", (17, 18, 22, 23, 24))
    lozenge = out + abs(y % SIZE - SIZE / 2)
    image[lozenge < 12] = banded(lozenge, "go2 te2 pu0 pu1 pu2", (3, 5, 7, 10))[lozenge < 12]
    image[(abs(out - 20) < 1) & (y % 8 < 2)] = COLOUR["go3"]
    return Patch([np.where(y < 9 * SIZE - 4, image, (out < 23) * (x % 2 < 1) * COLOUR["go2"])])


def hour_wheel() -> Patch:
    """A sun of twelve rays in a ring of hours."""
    y, x = np.indices((5 * SIZE, 6 * SIZE)) + 0.5
    u, v = x - 3 * SIZE, (y - 2.5 * SIZE) * 1.4
    radius, angle = np.hypot(u, v), np.arctan2(v, u)
    image = banded(radius, "go2 cl2 sa3 du1 wo3 sa3 te2 sa3 wo3 none", (30, 32, 35, 74, 76, 78, 90, 92, 94))
    ray = (angle * 6 / np.pi + 0.5) % 1 - 0.5
    rays = (radius > 35) & (radius < 74 - abs(ray) * 76)
    image[rays] = np.where(ray > 0, COLOUR["go2"], COLOUR["go3"])[rays]
    image[(abs(radius - 84) < 6) & (angle * 36 / np.pi % 1 < 0.18)] = COLOUR["te1"]
    hours = np.hypot(radius - 84, ray * 44)
    image[hours < 5.5] = banded(hours, "go3 wo1", (4,))[hours < 5.5]
    return Patch([image])
