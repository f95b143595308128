"""The earth spells, which share one effect."""

from tools.art.effects.frame import FEET, Effect, Frame
from tools.art.effects.particles import fountain
from tools.art.effects.puffs import DUST, puffs, wisps, wreath
from tools.art.effects.shapes import burst, disc, turbulence

SOIL = "wo0 wo1 wo2 wo3"


def summon(frame: Frame) -> None:
    """The earth bursts open, throws up clods, and settles in dust."""
    width = frame.key(7, 12, 15, 15, 14, 12, 0, 0, 0)
    frame.bands(disc(frame, 0, FEET, width, width * 0.4) * 1.5, "wo2 wo0 ink")
    if 0 < frame.index < 5:
        spray = burst(frame, FEET + 2, frame.key(0, 17, 27, 25, 16, 0, 0, 0, 0), 14, 0.5, 0.1)
        upward = (abs(frame.x) < 10 + (FEET - frame.y) * 0.5) & (frame.y < FEET + 2)
        frame.bands((spray * 1.3 + 0.12 * turbulence(frame, frame.index * 5, 0.6)) * upward, "wo3 wo2 wo1 wo0", "wo0")
    if frame.index > 2:
        dust = wreath(frame.key(14, 13, 8), frame.key(6, 16, 19), frame.key(2, 5, 6), frame.key(0, 5, 5.5, 4.6, 3.5), 9)
        if frame.index < 6:
            puffs(frame, dust, DUST)
        else:
            wisps(frame, dust, DUST, 0.25 * (frame.index - 5))
    if frame.index < 5:
        rubble = wreath(FEET, width, width * 0.35, frame.key(2.2, 3.4, 3, 0, 0), 11)
        puffs(frame, [lobe for lobe in rubble if lobe[1] > FEET - 2], SOIL)
    fountain(frame, "clod", 9, FEET, 21, 31, (frame.index + 0.2) / 8)


EFFECTS = (Effect(summon, 48, 9),)
