"""Woods, hills, dunes and peaks, scattered wherever the road and the landmarks leave room."""

import random
from collections.abc import Sequence

import numpy as np

from tools.art.canvas import Canvas
from tools.art.journey.island import HEIGHT, WIDTH, Island, X, Y, noise
from tools.art.journey.pieces import Piece, trimmed
from tools.art.raster import Image, Mask, grow, shift, stamp

TREE = "...0000... ..033320.. .03432220. 0333232210 0232222110 0222121110 .01211110. ..000000.. ...0550... ....00...."
PINE = "....0.... ...030... ...0320.. ..03210.. ..032110. .0032100. .0332110. 033221110 .0005000. ...050..."
SNAG = "0...0... 10.01..0 .1010.01 .0110010 ..01110. ..0110.. ..0110.. .011110."
CACTUS = "...0... ..020.. .0021.0 0202102 0222121 .002110 ..021.. ..021.."
REEDS = "..1.. 1.1.. 1.0.1 0.0.0 0.0.0 .000."
STONE = ".000.. 03320. 032210 .0000."


def tree(colours: str = "gr0 gr1 gr2 gr4 gr6") -> Image:
    """A round crown, coloured from its outline to its glint."""
    return stamp(TREE, f"{colours} wo1")


def peak(width: int, height: int, material: str, snow: float, seed: int) -> Image:
    """A lit and a shaded side that meet in a crooked ridge. `snow` is the share of its height that is white."""
    canvas, chance = Canvas(width + 6, height + 4), random.Random(seed)
    left, ridge, right = (
        np.repeat([chance.uniform(-1.3, 1.3) for _ in range(height)], run)[: height + 4, None] for run in (3, 2, 4)
    )
    across, fall = canvas.x - width / 2 - 3, (canvas.y - 1) / height
    reach = fall * width / 2 + 0.6
    body = (across > left * fall - reach) & (across < reach + right * fall) & (fall > 0)
    body &= canvas.y < height + 2 - abs(across) / 4
    shaded = across > ridge * 1.5 * np.minimum(fall * 3, 1) + fall * 2
    gully = (abs(abs(across + ridge) - reach * 0.5) < 0.7) & (fall > 0.4)
    canvas.put(body, material, np.where(shaded, 1 + gully * (fall < 0.75), 3 - gully - (fall > 0.85)))
    canvas.put(
        body & (fall < snow + canvas.x // 2 % 2 * 0.1) & (snow > 0), "snow", 3 - shaded - (across > reach / 2), 0
    )
    image = canvas.image()
    image[~body & shift(body, 0, 1) & (fall > 0.7)] = 0
    return trimmed(image)


def mound(width: int, height: int, colours: str) -> Image:
    """A hill or a dune, which fades into the ground at its foot. The colours are its crest, then dark to light."""
    y, x = np.indices((height + 1, width)) + 0.5
    across = x * 2 / width - 1
    body = (height + 1 - y < height * (1 - across**2) ** 1.4) & ((y < height) | ((x + y) % 2 < 1))
    side = across + (y / height - 0.5) * -0.5 + ((x + y) % 2 - 0.5) * 0.14
    tones = np.where(body & ~shift(body, 0, 1), 0, 3 - (side > -0.1) - (side > 0.3))
    image: Image = stamp("0123", colours)[0][tones] * body
    return image


def scatter_cover(island: Island, landmarks: Sequence[Piece]) -> list[Piece]:
    """Large things are placed first. None hides the road, a landmark or water."""
    hills, swamp, desert, mountains, home = island.countries.values()
    free = ~grow(grow(island.fresh_water)) & (island.from_road > 5) & (island.from_stop > 11)
    for landmark in landmarks:
        free[landmark.box] = False
    inland = island.land & shift(island.land, 0, -5) & shift(island.land, 6, 0) & shift(island.land, -6, 0)
    wooded, green = noise(31, 22) + 0.3 * noise(32, 7), hills | home
    heath = home & (Y < 170) & (X > 250)
    oaks = [tree()] * 7 + [tree("gr0 gr2 gr3 gr5 gr6")] * 4 + [tree("wo0 cl1 cl2 go2 go3")]
    pines = [stamp(PINE, "gr0 gr1 gr2 gr4 gr4 wo1")]
    kinds = (
        (mountains, [peak(32 + seed * 3, 27 + seed * 2, "slate", 0.38, seed) for seed in range(4)], 900, 9),
        (mountains, [peak(18 + seed * 2, 15 + seed, "slate", 0.3, seed) for seed in range(3)], 700, 7),
        (heath | desert & (Y > 122), [peak(20 + n * 3, 13 + n * 2, "rust", 0, n) for n in range(3)], 60, 7),
        (mountains, [stamp(PINE, "gr0 te1 st3 white white wo1"), *pines], 220, 4),
        (green & (wooded < 0), [mound(size, size // 3 + 1, "gr2 gr3 gr5 gr6") for size in (20, 26)], 50, 10),
        (green & (wooded > 0.1) & (X < 420), oaks, 2600, 3),
        (home & (wooded > -0.1) & (X >= 420), pines, 1300, 3),
        (green, oaks, 50, 6),
        (swamp & (wooded > -0.4), [tree("ol0 ol1 ol1 ol2 ol3"), tree("gr0 gr1 te1 te2 te3")], 500, 3),
        (swamp, [stamp(SNAG, "wo0 gv2"), stamp(REEDS, "ol3 wo2")], 260, 4),
        (desert, [mound(size, size // 4 + 1, "wo3 du1 sa2 go4") for size in (18, 24)], 70, 8),
        (desert, [stamp(CACTUS, "gr1 gr2 gr5"), stamp(STONE, "wo1 sk1 du1 sa3")], 45, 5),
    )
    chance, taken, pieces = random.Random(5), np.zeros((HEIGHT, WIDTH), bool), []
    for where, images, tries, room in kinds:
        spots = np.argwhere(where & inland).tolist()
        for y, x in chance.choices(spots, k=tries):
            piece = Piece(chance.choice(images), x, y)
            foot = np.s_[y - room : y + room // 2, x - room : x + room]
            if _fits(piece, free, island.land) and not taken[foot].any():
                taken[foot] = True
                pieces.append(piece)
    return pieces


def _fits(piece: Piece, free: Mask, land: Mask) -> bool:
    under = free[piece.box]
    return under.shape == piece.image.shape and bool(under[piece.image > 0].all() and land[piece.box][-1].all())
