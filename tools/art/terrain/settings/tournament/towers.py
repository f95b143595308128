"""The stonework between the stands: gates, towers and the heralds' turrets."""

import numpy as np

from tools.art.canvas import Canvas
from tools.art.raster import Image, blit
from tools.art.terrain.settings.tournament.cloth import pole, stream
from tools.art.terrain.settings.tournament.parts import GRIDS, ellipse, masonry, obstacle, outer_wall, slab
from tools.art.terrain.settings.tournament.stands import HEIGHT, WIDTH, tiers
from tools.art.terrain.tile import FRAMES, Tile, rectangle

TOWER_WIDTH = 32
# A tower stands forward of the stands, so that its flag or trumpet is drawn over them.
TOWER_FOOT = HEIGHT + 4
OVERHANG = 24
TRUMPET_RISES = (0, 0, 2, 5, 6, 5, 6, 3)


def gate(colour: str) -> Tile:
    """A piece of stand with a portcullis under it."""
    canvas = Canvas(WIDTH, HEIGHT)
    masonry(canvas, 3 - (canvas.x > WIDTH - 5) - (canvas.y > HEIGHT - 3), (0, 76, WIDTH, HEIGHT - 76))
    battlements(canvas, 0, 70, WIDTH)
    below = np.minimum(canvas.y - 100, 0)
    radius, angle = np.hypot(canvas.x - 32, below), np.arctan2(below, canvas.x - 32)
    joints = np.where(below < 0, angle * 3.5 % 1 < 0.2, canvas.y % 5 < 1)
    canvas.put(radius < 19, "stone", 4 - 2 * joints)
    way = canvas.put(radius < 15, "raven", 1 + (canvas.y > 108))
    canvas.put(way & (canvas.y < 111) & (canvas.y % 5 < 1), "iron", 2, 0)
    canvas.put(way & (canvas.y < 114) & (canvas.x % 5 < 1), "iron", 3, 0)
    for x in (6, 57):
        canvas.grid(GRIDS["streamer"], x, 82, {"c": colour})
    return tiers(canvas, colour, "gate", 3)


def tower(colour: str) -> Tile:
    """Round, with a pointed roof and a flag."""
    frames = []
    for frame in range(FRAMES):
        canvas = _shaft(66, flip=False)
        middle = OVERHANG + TOWER_WIDTH // 2
        canvas.grid(GRIDS["loophole"], middle, 78)
        stream(canvas, colour, middle + 1, 32, 15, frame)
        slab(canvas, "wood", 3, (middle - 1, 27, 2, 16))
        across = (canvas.x - middle) / np.maximum((canvas.y - 37) * 0.6, 0.1)
        bow = canvas.y + across**2 * 3
        roof = canvas.put((abs(across) < 1) & (bow < 71), colour, 3 - np.digitize(across, (-0.4, 0.4)), 2)
        canvas.tone[roof & (bow % 5 < 1)] -= 1
        canvas.grid(GRIDS["streamer"], middle, 92, {"c": colour})
        frames.append(canvas.image())
    return obstacle(frames, rectangle(OVERHANG, 0, TOWER_WIDTH, TOWER_FOOT))


def herald(colour: str, flip: bool) -> Tile:
    """He lifts his trumpet and blows, from the top of a turret."""
    frames = []
    for frame, rise in enumerate(TRUMPET_RISES):
        canvas = _shaft(88, flip)
        x, y = OVERHANG + 8, 70 - (rise > 4)
        canvas.grid(GRIDS["herald"], x, y, {"c": colour, "b": "snow", "h": "wood"})
        bell = x + 23, y - rise * 2
        for step in range(9):
            top = y + (bell[1] - y) * (step + 7) // 19
            tone = 2 + (step < 2) - (step > 6)
            slab(canvas, colour, tone, (x + 11 + step, top + 1, 1, 11 - (4 - abs(step - 4)) // 2), 0)
        canvas.grid(GRIDS["lozenge"], x + 15, y - rise + 5, edge=0)
        canvas.line("gold", 2, (x + 4, y + 1), (bell[0], bell[1] + 1))
        canvas.line("gold", 4, (x + 4, y), bell)
        canvas.grid(GRIDS["bell"], *bell, edge=0)
        canvas.limb(colour, (x + 1, y + 7, 2), (x + 7, y + 7, 1.8), (x + 9, y + 3 - rise // 2, 1.4))
        canvas.ball("skin", x + 9.5, y + 1.5 - rise // 2, 1.8, edge=0)
        battlements(canvas, OVERHANG, 83, TOWER_WIDTH)
        canvas.grid(GRIDS["streamer"], OVERHANG + TOWER_WIDTH // 2, 95, {"c": "purple"})
        image = canvas.image()
        blit(image, _wall_flag(frame), OVERHANG + 2, 20)
        frames.append(image)
    return obstacle(frames, rectangle(OVERHANG, 0, TOWER_WIDTH, TOWER_FOOT), cheers=True)


def _wall_flag(frame: int) -> Image:
    """Drawn apart from the herald, so that it streams with the wind whichever way he faces."""
    canvas = Canvas()
    stream(canvas, "gold", 5, 12, 22, frame)
    pole(canvas, 4, 5, 28)
    for y in (21, 25):
        slab(canvas, "steel", 3 - (canvas.y > y + 1), (2, y, 4, 2))
    return canvas.image()


def _shaft(top: int, flip: bool) -> Canvas:
    """A round tower before a stretch of the outer wall."""
    canvas = Canvas(TOWER_WIDTH + 2 * OVERHANG, TOWER_FOOT + 1, flip)
    outer_wall(canvas, OVERHANG, TOWER_WIDTH, HEIGHT)
    across = (canvas.x - OVERHANG) / TOWER_WIDTH
    body = canvas.inside(rectangle(OVERHANG, top, TOWER_WIDTH, HEIGHT - top))
    body |= ellipse(canvas, OVERHANG + TOWER_WIDTH / 2, HEIGHT - 1, TOWER_WIDTH / 2, 5)
    tone = 3 - np.digitize(1 - across if flip else across, (0.55, 0.85))
    canvas.texture(canvas.put(body, "stone", tone), GRIDS["ashlar"])
    return canvas


def battlements(canvas: Canvas, left: int, top: int, width: int) -> None:
    slab(canvas, "stone", 3 + (canvas.y < top + 5) - (canvas.y > top + 8), (left, top + 4, width, 5), 1)
    for x in range(left + 1, left + width, 8):
        slab(canvas, "stone", 3 + (canvas.y < top + 2), (x, top, 6, 5), 0)
