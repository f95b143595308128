"""Fences and barriers, and the people who stand behind them. All join end to end."""

import random
from collections.abc import Sequence

from tools.art.canvas import Canvas
from tools.art.raster import Image, blit
from tools.art.terrain.scenery.standing import oval, over_shadow
from tools.art.terrain.settings.tournament.cloth import garland
from tools.art.terrain.settings.tournament.parts import GRIDS, beam, obstacle, slab, stripes
from tools.art.terrain.settings.tournament.spectators import LIVERIES, Spectator, View, bystander
from tools.art.terrain.tile import FRAMES, Tile, rectangle

LENGTH = 64
SIDE_LENGTH, SIDE_WIDTH = 32, 34
# Room for the arms, hats and pennants that reach over a piece's neighbours.
REACH = 16


def barrier(colour: str) -> Tile:
    """A rail hung with cloth, from left to right."""
    return obstacle([_hoarding(colour, 20)], rectangle(REACH, 11, LENGTH, 7))


def near_crowd(colour: str, variant: str) -> Tile:
    """For the bottom of a map: a row seen from behind, on this side of a barrier."""
    chance = random.Random(f"near {colour} {variant}")
    places = [(x, 29) for x in range(REACH + 8, REACH + LENGTH, 16)]
    behind = _boards(LENGTH + 2 * REACH, 52, (REACH, 16, LENGTH, 32))
    blit(behind, _hoarding(colour, 52), 0, 0)
    frames = _crowd(behind, _gather(chance, colour, places), "back", flip=False)
    return obstacle(frames, rectangle(REACH, 8, LENGTH, 40), cheers=True)


def side_crowd(colour: str, variant: str, flip: bool) -> Tile:
    """For the left of a map, or flipped for the right: people who look over a barrier that runs down it."""
    chance = random.Random(f"side {colour} {variant}")
    width = SIDE_WIDTH + 2 * REACH
    places = [(width - REACH - x if flip else REACH + x, y) for x, y in ((18, 28), (9, 44))]
    canvas = Canvas(width, 64, flip)
    _rail(canvas, REACH + SIDE_WIDTH - 7, 26, colour)
    boards = _boards(width, 64, (REACH + 6 * flip, 16, SIDE_WIDTH - 6, SIDE_LENGTH))
    frames = _crowd(boards, _gather(chance, colour, places), "side", flip)
    for image in frames:
        blit(image, canvas.image(), 0, 0)
    return obstacle(frames, rectangle(REACH, 26, SIDE_WIDTH, SIDE_LENGTH), cheers=True)


def fence() -> Tile:
    """Two white rails, from left to right."""
    canvas = Canvas(40, 24)
    for y in (7, 14):
        slab(canvas, "bone", 3 + (canvas.y < y + 1), (3, y, 32, 2))
    for x in (3, 35):
        canvas.grid(GRIDS["post"], x, 19)
    return obstacle([over_shadow(canvas, canvas.inside(rectangle(4, 20, 34, 2)))], rectangle(1, 14, 36, 6))


def side_fence() -> Tile:
    """From top to bottom."""
    canvas = Canvas(12, 56)
    canvas.tone[beam(canvas, "bone", 2, 8, 4, SIDE_LENGTH)] += 1
    canvas.grid(GRIDS["post"], 4, 49)
    return obstacle([over_shadow(canvas, canvas.inside(rectangle(6, 18, 4, 32)))], rectangle(1, 18, 6, SIDE_LENGTH))


def field_gate() -> Tile:
    """An opening in a fence, wide enough for two."""
    frames = []
    for frame in range(FRAMES):
        canvas = Canvas(76, 62)
        garland(canvas, 6, 70, 10, frame)
        for x in (6, 70):
            post = beam(canvas, "wood", x - 3, 7, 6, 51)
            stripes(canvas, post & (canvas.y < 52), (canvas.y + canvas.x) % 12 < 6, "purple", canvas.tone, 0)
            canvas.ball("gold", x, 5, 3.6)
        frames.append(canvas.image())
    return obstacle(frames, oval(6, 56, 4, 3), oval(70, 56, 4, 3))


def _hoarding(colour: str, height: int) -> Image:
    canvas = Canvas(LENGTH + 2 * REACH, height)
    cloth = canvas.inside(rectangle(REACH, 6, LENGTH, 11))
    swag = canvas.y + ((canvas.x - REACH) % 32 - 16) ** 2 / 50
    canvas.put(cloth, LIVERIES[colour], 2 - (swag > 16))
    canvas.put(cloth & (abs(swag - 15.5) < 0.5), "gold", 1, edge=0)
    beam(canvas, "wood", REACH, 4, LENGTH, 3)
    for x in range(REACH, REACH + LENGTH + 1, 32):
        canvas.grid(GRIDS["post"], x, 17)
    return canvas.image()


def _boards(width: int, height: int, box: tuple[int, int, int, int]) -> Image:
    """The dark floor that a crowd stands on."""
    canvas = Canvas(width, height)
    slab(canvas, "umber", 2 - (canvas.y % 8 < 1), box)
    return canvas.image(outline=False)


def _rail(canvas: Canvas, x: int, top: int, colour: str) -> None:
    """Seen from above, ten pixels over the ground that it stands on. Its cloth hangs towards the field."""
    cloth = canvas.inside(rectangle(x + 3, top - 10, 4, SIDE_LENGTH))
    canvas.put(cloth, LIVERIES[colour], 2 - (canvas.x > x + 6))
    beam(canvas, "wood", x, top - 10, 3, SIDE_LENGTH)
    canvas.grid(GRIDS["post"], x + 2, top + SIDE_LENGTH - 1)


def _gather(chance: random.Random, colour: str, places: Sequence[tuple[int, int]]) -> list[Spectator]:
    people = [bystander(chance, colour, x + chance.randint(-1, 1), y + chance.randint(-1, 1)) for x, y in places]
    return sorted(people, key=lambda person: person.y)


def _crowd(behind: Image, people: Sequence[Spectator], view: View, flip: bool) -> list[Image]:
    frames = [behind.copy() for _ in range(FRAMES)]
    for frame, image in enumerate(frames):
        for person in people:
            person.draw(image, frame, view, flip)
    return frames
