"""Thrown and shot weapons as they strike. They come from any side, so none shows a direction."""

import numpy as np

from tools.art.effects.flames import FIREBALL, comets
from tools.art.effects.frame import Effect, Frame
from tools.art.effects.lights import GOLDEN, HOT, flash, glow, rays, shock_wave
from tools.art.effects.particles import PICTURES, scatter
from tools.art.effects.puffs import SMOKE, SOOT, dust_ring, puffs, smoke, wreath
from tools.art.effects.shapes import polar, stroke
from tools.art.icons.inks import outlined
from tools.art.raster import Image


def apple(frame: Frame) -> None:
    """The apple splits in a spray of juice."""
    flash(frame, frame.beat(0, 10, 13), 5, "gr2 gr6 go4 white")
    scatter(frame, "juice", 9, 19, frame.age(2, 5), 5)
    _halves(frame, outlined(PICTURES["apple_half"], "gr0"), 18)


def _halves(frame: Frame, half: Image, reach: float) -> None:
    """Two pieces that tumble apart."""
    if age := frame.age(2, 5):
        turned = np.rot90(half, frame.index // 2)
        for side in (-1, 1):
            frame.place(turned[:, ::-side], side * reach * age**0.5, age * (52 * age - 36) + side)


def stone(frame: Frame) -> None:
    """A dull knock, and chips."""
    shock_wave(frame, 19, frame.age(1, 4), "ro1 ro3 ro4 white", 0, 0.8)
    flash(frame, frame.beat(0, 11, 14), 5, "ro0 ro3 ro4 white")
    scatter(frame, "chip", 6, 19, frame.age(2, 5), 5)


def bow(frame: Frame) -> None:
    """A sharp glint, and the arrow snaps."""
    rays(frame, 4, 21, frame.age(1, 2), "re2 go4 white", 1.2)
    flash(frame, frame.beat(0, 11, 17), 4, "re2 go4 white")
    _halves(frame, outlined(PICTURES["arrow_half"]), 18)


def spear(frame: Frame) -> None:
    """A long gash of light, and the shaft flies into splinters."""
    for angle, first in ((-0.6, 0), (0.6, 1)):
        if width := frame.beat(first, 4.2, 2.8, 1.2):
            reach = 30 - 2 * width
            gash = [(*polar(angle, -reach), 0.3), (0, 0, width), (*polar(angle, reach), 0.3)]
            glow(frame, stroke(frame, gash) * 1.5, "re1 re3 white white")
    scatter(frame, "splinter", 9, 25, frame.age(2, 6), 7)


def bomb(frame: Frame) -> None:
    """A flash and a shock wave, then a fireball that rolls up into a mushroom of smoke."""
    shock_wave(frame, 54, frame.age(0, 6), GOLDEN, squash=0.55)
    dust_ring(frame, 44, frame.age(4, 7))
    comets(frame, 8, 0, 54, 26, 1, 7)
    rays(frame, 14, 58, frame.age(2, 3), HOT, 2.4)
    if frame.index > 1:
        y, reach = frame.key(4, -2, -18, -28, -34), frame.key(8, 19, 20, 22, 25)
        lobes = wreath(
            y, reach, reach * frame.key(1, 0.8, 0.45, 0.4), frame.key(8, 13, 11, 10, 8), 8, frame.index * 0.08
        )
        worn = max((frame.index - 3.5) / 10, 0.1)
        if frame.index > 4:
            stem = [
                (2 * (-1) ** puff, y + 10 + (3 - y) * puff / 4, frame.key(14, 9, 6, 3)) for puff in range(4, -1, -1)
            ]
            smoke(frame, stem, FIREBALL[3] if frame.index < 7 else SOOT, min(worn + 0.1, 1))
        smoke(frame, lobes, FIREBALL[frame.index - 1] if frame.index < 5 else SOOT, worn)
        core = wreath(y, reach * 0.42, reach * 0.3, frame.key(9, 12, 8, 6, 6), 5, frame.index * 0.3)
        if frame.index < 8:
            puffs(frame, core, FIREBALL[(0, 0, 1, 2, 2, 3)[frame.index - 2]])
        else:
            smoke(frame, core, SMOKE, worn)
    flash(frame, frame.beat(0, 24, 48), 8, HOT + " white white")


EFFECTS = (
    Effect(apple, 48, 7),
    Effect(stone, 48, 7),
    Effect(bow, 48, 7),
    Effect(spear, 64, 8),
    Effect(bomb, 120, 13),
)
