"""Grandstands, which join sideways. A post at each end hides the join."""

import random

import numpy as np

from tools.art.canvas import Canvas
from tools.art.raster import Image, blit
from tools.art.terrain.settings.tournament.parts import GRIDS, beam, masonry, obstacle, slab, stripes
from tools.art.terrain.settings.tournament.spectators import spectator
from tools.art.terrain.tile import FRAMES, Tile, rectangle

WIDTH, HEIGHT = 64, 116
NECKS = (41, 53, 65, 77, 89)
PARAPET = 94


def grandstand(colour: str, variant: str) -> Tile:
    """Five tiers under an awning, above a wall hung with the party's colour."""
    front = Canvas(WIDTH, HEIGHT)
    masonry(front, 2 - (front.y > HEIGHT - 3), (0, PARAPET, WIDTH, HEIGHT - PARAPET))
    across = front.x % 32 - 16
    sag = front.y - PARAPET + across**2 / 26
    swag = (front.y > PARAPET) & (sag < 16)
    front.put(swag, colour, 2 - (sag % 5 < 1))
    front.put(swag & (sag > 12), "bone", 4 - (sag > 14.5), 0)
    beam(front, "wood", 0, PARAPET, WIDTH, 3)
    front.grid(GRIDS[f"arms_{variant}"], WIDTH // 2, PARAPET + 5, {"c": colour, "b": "snow"}, edge=2)
    return tiers(front, colour, variant, len(NECKS))


def tiers(front: Canvas, colour: str, seed: str, rows: int) -> Tile:
    """The upper rows of a stand, behind whatever is painted on `front`."""
    chance = random.Random(f"stand {colour} {seed}")
    frames = [_back() for _ in range(FRAMES)]
    for row, neck in enumerate(NECKS[:rows]):
        places = list(range(7 + row % 2 * 5, WIDTH - 5, 10))
        chance.shuffle(places)
        people = [spectator(chance, colour, x + chance.randint(-1, 1), neck + chance.randint(0, 1)) for x in places]
        bench = Canvas(WIDTH, HEIGHT)
        slab(bench, "umber", 1 + 2 * (bench.y < neck + 8), (0, neck + 7, WIDTH, 10))
        for frame, image in enumerate(frames):
            for person in people:
                person.draw(image, frame, "front", shaded=row == 0)
            blit(image, bench.image(outline=False), 0, 0)
    for image in frames:
        for layer in (_roof(colour), front.image()):
            blit(image, layer, 0, 0)
    return obstacle(frames, rectangle(0, 0, WIDTH, HEIGHT), cheers=True)


def _back() -> Image:
    canvas = Canvas(WIDTH, HEIGHT)
    slab(canvas, "umber", 1, (0, 0, WIDTH, HEIGHT))
    return canvas.image()


def _roof(colour: str) -> Image:
    canvas = Canvas(WIDTH, HEIGHT)
    for x in (0, WIDTH - 1):
        slab(canvas, "wood", 2 + (x > 0), (x, 0, 1, PARAPET))
    scallop = np.sqrt(16 - (canvas.x % 8 - 4) ** 2)
    tone = np.select([canvas.y < 4, canvas.y < 19, canvas.y < 22, canvas.y < 23], [1, 2, 3, 1], 2)
    stripes(canvas, canvas.y < 26 + scallop, canvas.x % 16 > 8, colour, tone)
    return canvas.image()
