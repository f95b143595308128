"""Missiles, pointing right. The game turns them."""

import numpy as np

from tools.art.effects.flames import FLAME
from tools.art.effects.frame import Effect, Frame
from tools.art.effects.particles import PICTURES, sized
from tools.art.effects.shapes import tongue
from tools.art.icons.inks import outlined


def shot_fire(frame: Frame) -> None:
    """An arrow whose flame streams back from its head."""
    upright = tongue(frame, 0.5, 14, 21 + 2 * np.sin(frame.phase), 6, frame.phase)
    frame.bands(upright.T * 1.3, FLAME, "re1")
    frame.place(PICTURES["charred_arrow"], -1, 0)
    for y, offset in ((-4, 0), (5, 0.5)):
        for age in frame.ages(1, offset):
            frame.place(sized("glint", 0.4 - age * 0.4), -4 - age * 11, y)


def shot_bow(frame: Frame) -> None:
    """A plain arrow."""
    frame.place(outlined(PICTURES["arrow"]), 0, 0)


def shot_spear(frame: Frame) -> None:
    """A spear."""
    frame.place(outlined(PICTURES["spear"]), 0, 0)


EFFECTS = (Effect(shot_fire, 32, 4), Effect(shot_bow, 32, 1), Effect(shot_spear, 32, 1))
