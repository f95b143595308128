"""The pieces of a scenery, as surfaces."""

from typing import NamedTuple

import pygame
from pygame import Surface

from battlecry.core.geometry import Point
from battlecry.sight.scenery import Cutout, Piece, Scenery
from battlecry.ui.art import in_runs

Timing = tuple[int, ...]
"""The milliseconds of each frame."""


class Placed(NamedTuple):
    frames: list[Surface]
    timing: Timing
    corner: Point
    foot_y: float
    drift_px: int
    cheers: bool


def placed(scenery: Scenery, pieces: list[Piece], packed: bool = False) -> list[Placed]:
    numbers, cutouts = {number for piece in pieces for number in piece.frames}, scenery.cutouts
    pictures = {n: in_runs(_surface(cutouts[n])) if packed else _surface(cutouts[n]) for n in numbers}
    return [Placed([pictures[number] for number in piece.frames], *piece[1:]) for piece in pieces]


def frame_index(timing: Timing, milliseconds: int) -> int:
    left, index = milliseconds % sum(timing), 0
    while left >= timing[index]:
        left, index = left - timing[index], index + 1
    return index


def _surface(cutout: Cutout) -> Surface:
    """In the screen's own order of colours, which blits faster."""
    surface = Surface(cutout[:2], pygame.SRCALPHA)
    if cutout.rgba:
        surface.blit(pygame.image.frombuffer(cutout.rgba, cutout[:2], "RGBA"))
    return surface
