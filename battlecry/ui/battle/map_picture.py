"""A whole map in one picture, layer upon layer as in Tiled, of the same pieces that a battle shows."""

import re
from functools import cache
from io import BytesIO

import pygame
from pygame import Surface

from battlecry.content.tiled.model import Map
from battlecry.sight.scenery import Cutout
from battlecry.ui.battle.cutting import Cutter

_RUN_OF_PARTLY_CLEAR = re.compile(rb"([^\0\xff])\1*+")


def draw_map(tiled: Map) -> Surface:
    """It is clear where the map has nothing. What is animated shows its first frame."""
    cutter = Cutter(tiled.size)
    pieces = [cutter.piece(stamp) for layer in tiled.layers for stamp in layer.stamps]
    # Only premultiplied colours blend correctly over what is itself partly clear.
    canvas = Surface(tiled.size, pygame.SRCALPHA)
    pictures = [_multiplied(cutout, canvas) for cutout in cutter.cutouts]
    canvas.fblits([(pictures[piece.frames[0]], piece.corner) for piece in pieces], pygame.BLEND_PREMULTIPLIED)
    return _unmultiplied(canvas)


def as_png(picture: Surface) -> bytes:
    file = BytesIO()
    pygame.image.save(picture, file, "png")
    return file.getvalue()


def _multiplied(cutout: Cutout, canvas: Surface) -> Surface:
    if not cutout.rgba:
        return Surface((0, 0))
    return pygame.image.frombuffer(cutout.rgba, cutout[:2], "RGBA").convert(canvas).premul_alpha()


def _unmultiplied(canvas: Surface) -> Surface:
    pixels = bytearray(pygame.image.tobytes(canvas, "RGBA"))
    alphas = pixels[3::4]
    for run in _RUN_OF_PARTLY_CLEAR.finditer(alphas):
        part = slice(4 * run.start(), 4 * run.end())
        pixels[part] = pixels[part].translate(_divided_by(run[1][0]))
    pixels[3::4] = alphas
    return pygame.image.frombuffer(pixels, canvas.size, "RGBA")


@cache
def _divided_by(alpha: int) -> bytes:
    return bytes(min(round(value * 255 / alpha), 255) for value in range(256))
