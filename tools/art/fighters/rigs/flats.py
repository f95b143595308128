"""Flat colour, for typed parts that give their own light or that shading would turn to noise."""

from collections.abc import Callable
from string import ascii_lowercase

from tools.art.fighters.figure import Figure


def flatly(figure: Figure, paint: Callable[[], object]) -> None:
    """Paint grids with each letter in its ramp's light tone, and each capital in its body tone."""
    legend, tone = figure.legend, figure.tone.copy()
    paint()
    ramp = figure.ramp
    # The canvas leaves the ramp "skin" flat, so a second coat in it gives the tones.
    figure.legend, figure.tone = dict.fromkeys(ascii_lowercase, "skin"), tone
    paint()
    figure.legend, figure.ramp = legend, ramp
