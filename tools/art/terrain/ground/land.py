"""Terrains that are only a look: grass, meadow, path, dry grass and ash. They stay calm and use no ink."""

from tools.art.palette import COLOUR_INDEX as COLOUR
from tools.art.raster import Image, shift
from tools.art.terrain.ground.corners import (
    Painting,
    blades,
    frayed,
    layered,
    narrow,
    noise,
    own_noise,
    region,
    scatter,
    widen,
)
from tools.art.terrain.ground.mosaic import mosaic
from tools.art.terrain.stamps import stamps

PLATES = ((5, 4), (23, 1), (14, 16), (29, 17), (8, 26))


def turf(base: str, dark: str, light: str, seed: int, tufts: int) -> Image:
    """One colour with a few tufts one tone off."""
    specks = scatter(stamps("speck", light), 4, seed + 50)
    return layered(COLOUR[base], specks, scatter(stamps("tuft", f"{dark} {light}"), tufts, seed))


def cinders(base: str, dark: str, light: str, seed: int) -> Image:
    """One colour with a few cracks and flakes."""
    specks = scatter(stamps("speck", light), 3, seed + 50)
    return layered(COLOUR[base], specks, scatter(stamps("crack", f"{dark} {light}"), 1 + seed % 3, seed))


def grass(corners: int, variant: int, frame: int) -> Painting:
    """The ground that everything else lies on."""
    return Painting(turf("gr4", "gr3", "gr5", variant, 3 + variant % 5))


def meadow(corners: int, variant: int, frame: int) -> Painting:
    """Darker grass, whose large patches hide the grid."""
    mask = blades(frayed(region(corners, variant, 0.06, 0.1)))
    return Painting(turf("gr3", "gr2", "gr4", 20 + variant, 9) * mask)


def path(corners: int, variant: int, frame: int) -> Painting:
    """Trodden sand, a little lower than the grass."""
    mask = blades(region(corners, variant, 0.05))
    image = layered(COLOUR["sa2"], scatter(stamps("grit", "wo3 sa1 sa3"), 7, variant + corners)) * mask
    image[mask & ~narrow(mask, 2)] = COLOUR["sa1"]
    image[mask & (shift(~mask, 0, 1) | shift(~mask, 1, 0))] = COLOUR["wo3"]
    image[~mask & shift(mask, 0, -1)] = COLOUR["gr3"]
    image[~mask & shift(mask, 0, 1)] = COLOUR["gr5"]
    return Painting(image)


def dry_grass(corners: int, variant: int, frame: int) -> Painting:
    """Grass that the heat has withered."""
    mask = blades(frayed(region(corners, variant, 0.06, 0.1)))
    return Painting(turf("ol2", "ol1", "ol3", 40 + variant, 2 + variant % 4) * mask)


def burnt_earth(corners: int, variant: int, frame: int) -> Painting:
    """Bare, cracked ground inside a fringe of singed stubble."""
    area = region(corners, variant, 0.05, 0.1)
    mask = blades(area)
    image = blades(frayed(widen(area, 2))) * COLOUR["ol1"]
    image[mask] = cinders("gv2", "gv1", "ro3", 60 + variant)[mask]
    cracks = mosaic(PLATES, variant).joint & narrow(mask, 2) & (own_noise(variant) + 0.4 * noise(4, 2) > 0)
    image[shift(cracks, 0, 1)] = COLOUR["ro3"]
    image[cracks] = COLOUR["mu2"]
    image[mask & (shift(~mask, 0, 1) | shift(~mask, 1, 0))] = COLOUR["mu2"]
    return Painting(image)


def ash(corners: int, variant: int, frame: int) -> Painting:
    """Soot that has settled round a fire, with a live coal here and there."""
    mask = frayed(region(corners, variant, 0.06, 0.1))
    image = cinders("gv1", "ro1", "ro2", 80 + variant)
    coals = scatter(stamps("coal", "ro0 re2 go3"), variant % 2, variant + corners)
    return Painting(layered(0, image, coals) * mask)
