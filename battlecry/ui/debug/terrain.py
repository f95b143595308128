"""The terrain as the simulation sees it."""

from functools import lru_cache

import pygame
from pygame import Surface

from battlecry.battle.ground import ALL_BUT_GROUND, CLEARANCE_PX, WALLS, Ground
from battlecry.battle.routes import Routes
from battlecry.content.terrain import HEIGHT, WIDTH, Terrain
from battlecry.ui import colours
from battlecry.ui.debug.inks import TERRAINS

Paint = tuple[int, int, int, int]

_WASH_ALPHA = 105
_HATCH_PX = 8


@lru_cache(maxsize=4)
def terrain_picture(ground: Ground, routes: Routes) -> Surface:
    """With the margin that feet keep from obstacles, and a dot for each post of these routes."""
    kinds = Terrain.OBSTACLE, Terrain.WATER, Terrain.FIRE
    picture = _painted(ground.terrain, {kind: (*TERRAINS[kind.name.lower()], _WASH_ALPHA) for kind in kinds})
    picture.blit(_hatching(ground))
    picture.blit(_painted(ground.room[WALLS], dict.fromkeys(range(1, CLEARANCE_PX), (*TERRAINS["margin"], 60))))
    picture.blit(_painted(ground.room[ALL_BUT_GROUND], {1: (*colours.WHITE, 150)}))
    for post in routes.posts.values():
        picture.set_at(post, (*colours.WHITE, 170))
    return picture


def _hatching(ground: Ground) -> Surface:
    """Over obstacles, since a wash alone turns grey on green."""
    lines = Surface((WIDTH, HEIGHT), pygame.SRCALPHA)
    for x in range(0, WIDTH + HEIGHT, _HATCH_PX):
        pygame.draw.line(lines, colours.WHITE, (x, 0), (x - HEIGHT, HEIGHT))
    lines.blit(_painted(ground.terrain, {Terrain.OBSTACLE: (*colours.LILAC, 90)}), special_flags=pygame.BLEND_RGBA_MULT)
    return lines


def _painted(field: bytes, paints: dict[int, Paint]) -> Surface:
    """A byte for each pixel becomes its paint, a channel at a time."""
    pixels = bytearray(4 * len(field))
    for channel in range(4):
        pixels[channel::4] = field.translate(bytes(paints[it][channel] if it in paints else 0 for it in range(256)))
    picture = Surface((WIDTH, HEIGHT), pygame.SRCALPHA)  # in the screen's order of channels, which is quicker to draw
    picture.blit(pygame.image.frombuffer(pixels, picture.size, "RGBA"))
    return picture
