"""The terrains that are only a look. They stay calm, and light enough for the parties' shadows."""

import numpy as np

from tools.art.palette import COLOUR_INDEX as COLOUR
from tools.art.raster import Mask, grow, shift
from tools.art.terrain.ground.corners import (
    Painting,
    X,
    Y,
    frayed,
    layered,
    noise,
    region,
    scatter,
    widen,
)
from tools.art.terrain.settings.tournament.parts import GRIDS, family, marks
from tools.art.terrain.tile import SIZE


def squared(corners: int) -> Mask:
    """The quarters of a tile that its corner bits cover: what masons lay has straight sides."""
    quarter = (X >= SIZE // 2) + 2 * (Y >= SIZE // 2)
    mask: Mask = corners >> quarter & 1 == 1
    return mask


def lawn(corners: int, variant: int, frame: int) -> Painting:
    """Mown in stripes."""
    dark = (X + 8 + (Y % 4 == 0) - (Y % 4 == 2)) % SIZE < SIZE // 2
    tufts = scatter(marks("blade", "gr4"), 8, variant) > 0
    shades = np.array([COLOUR[name] for name in ("gr3", "gr4", "gr5")])
    return Painting(shades[~dark * 1 + tufts])


def flagstones(corners: int, variant: int, frame: int) -> Painting:
    """Every pattern has joints along the tile's top and left, and through its middle."""
    patterns = family("paving")
    stones = GRIDS[patterns[variant % len(patterns)]].cells[Y % SIZE // 8, X % SIZE // 8]
    paved = squared(corners)
    joints = (X % SIZE == 0) | (Y % SIZE == 0) | (stones != np.roll(stones, 1, 0)) | (stones != np.roll(stones, 1, 1))
    image = layered(COLOUR["ro3"], scatter(marks("chip", "ro2 ro4"), 2, variant))
    image[shift(joints, 0, 1) & (noise(variant, 2) > -0.4)] = COLOUR["ro4"]
    image[joints | grow(~paved)] = COLOUR["ro2"]
    return Painting(image * paved + (shift(paved, 1, 1) & ~paved) * COLOUR["gr2"])


def sand(corners: int, variant: int, frame: int) -> Painting:
    """Raked in long waves, inside a kerb that lies flush."""
    area = region(corners, 0, 0, 0)
    middle = np.sin(X * np.pi / SIZE) * np.sin(Y * np.pi / SIZE)
    wave = np.round(Y + 1.2 * np.sin(X * 2 * np.pi / SIZE)) % 8
    fresh = noise(2, 2) * 0.4 + noise(50 + variant, 2) * middle
    image = layered(COLOUR["sa2"])
    image[(wave == 0) & (fresh > -0.25)] = COLOUR["sa1"]
    image[(wave == 1) & (fresh > 0.65)] = COLOUR["sa3"]
    image = layered(0, image, scatter(marks("hoof", "sa1 sa3"), (0, 2, 0, 0, 1, 0, 0, 0)[variant], variant)) * area
    image[area & ~(shift(area, 0, 2) & shift(area, 2, 0))] = COLOUR["sa1"]
    kerb = widen(area, 4) & ~area
    image[kerb] = COLOUR["ro4"]
    upright = kerb & shift(kerb, 0, 4) & shift(kerb, 0, -4)
    image[kerb & (np.where(upright, Y, X) % 8 == 0)] = COLOUR["ro3"]
    image[kerb & ~shift(kerb, 0, -1) | kerb & ~shift(kerb, -1, 0)] = COLOUR["ro2"]
    return Painting(image)


def trodden_sand(corners: int, variant: int, frame: int) -> Painting:
    """Where the horses turn."""
    mask = frayed(region(corners, variant, 0.06, 0.1))
    prints = scatter(marks("hoof", "wo3 sa2"), 3 + variant % 3, variant + corners)
    return Painting(layered(COLOUR["sa1"], prints) * mask)
