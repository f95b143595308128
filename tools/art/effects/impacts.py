"""Things that burst: blows, bombs, tomatoes and changes of shape."""

import math

import numpy as np

from tools.art.effects.frame import Effect, Frame
from tools.art.effects.particles import PICTURES, radiate, spread
from tools.art.effects.puffs import DUST, LILAC, SMOKE, SOOT, puffs, wisps, wreath
from tools.art.effects.shapes import burst, disc, ring, union

# The fireball's outline, shade, body and light as it cools.
FIREBALL = ("go2 go3 go4 white", "re2 fi go3 go4", "re1 re2 fi go3", "re0 re1 re2 fi")


def morph(frame: Frame) -> None:
    """A puff of smoke thick enough to hide the change, and stars."""
    reach = frame.key(4, 8, 10, 11, 13, 15, 17, 18, 19)
    lobes = wreath(frame.key(2, 1, -2), reach, reach, frame.key(5, 7, 8, 8, 7, 5.5, 4, 2.8, 1.6), 8)
    puffs(frame, [*lobes, (0, 0, frame.key(6, 9, 10, 9, 6, 0, 0, 0, 0))], LILAC)
    if frame.index > 6:
        radiate(frame, "glint", 5, 21, 2 - frame.progress * 1.6, frame.index * 0.2)
    elif frame.index:
        for star in range(5):
            angle = frame.index * 0.2 + star * math.tau / 5
            out = min(8 + frame.index * 3, 18.5)
            frame.place(PICTURES["star"], out * math.cos(angle), out * math.sin(angle))


def bomb(frame: Frame) -> None:
    """A flash, a fireball and a shock wave, then smoke."""
    if frame.index < 2:
        frame.bands(burst(frame, 0, 15 + 14 * frame.index, 10, 0.5, frame.index * 0.3), "go3 go4 white white", "fi")
        return
    if frame.index < 5:
        width = 19 + frame.index * 3
        frame.fill(ring(frame, 12, width, width * 0.36, 5 - frame.index), "go4")
    y, reach = frame.key(2, -1, -7), frame.key(6, 13, 16, 18, 20)
    radius = frame.key(0, 0, 9, 10.5, 10.5, 10, 9, 8, 7, 5.5)
    colours = FIREBALL[frame.index - 2] if frame.index < 5 else SOOT
    lobes = wreath(y, reach, reach * 0.85, radius, 9)
    if frame.index < 7:
        puffs(frame, lobes, colours)
    else:
        wisps(frame, lobes + wreath(y, reach * 0.35, 6, radius * 0.8, 3), SMOKE, 0.25 * (frame.index - 6))
    if frame.index < 7:
        core = wreath(y, reach * 0.4, reach * 0.35, radius * (0.6 if frame.index == 6 else 0.85), 4, 1)
        puffs(frame, core, FIREBALL[max(frame.index - 3, 0)])
    if frame.index < 8:
        radiate(frame, "lava", 11, frame.key(14, 27, 30, 30), 1.1 - frame.progress)


def spark(frame: Frame) -> None:
    """A star that flashes and flies apart."""
    frame.place(PICTURES[f"spark_{frame.index}"], 0, 0)


def splat(frame: Frame) -> None:
    """A tomato flattens, sprays, and drips."""
    y = frame.key(0, 0, 0, 1, 2.5)
    radius = frame.key(3.5, 4.5, 4.2, 3.6, 2.8, 1.8)
    pulp = [disc(frame, 0, y, radius) + 0.15 * np.cos(5 * np.arctan2(frame.y - y, frame.x))]
    if frame.index:
        for drop in range(6):
            angle, out = drop * math.tau / 6 + 0.4, frame.key(2, 5, 5.8, 6, 5) * (0.85 + 0.15 * spread(drop))
            height = min(out * math.sin(angle) + y * 1.3, 5.6)
            pulp.append(disc(frame, out * math.cos(angle), height, frame.key(1.7, 1.3, 0.7)))
    frame.bands(union(pulp), "re2 re2 re3", "re1")
    if frame.index < 5:
        for across, down in ((-1.5, -0.5), (1.5, 0.5), (0.5, -2.5)):
            frame.fill(disc(frame, across, round(y) + down, 0.6) > 0, "go4")


def dust(frame: Frame) -> None:
    """A little dust, kicked up and thinning."""
    out, radius = frame.key(1.5, 3.6, 4.6, 5.4), frame.key(2, 3, 3, 3, 2.7, 2.3)
    y = frame.key(3, 1, 0)
    lobes = [(0.5, y - out * 0.8, radius * 1.1), (-out, y, radius), (out, y + 0.5, radius * 0.92)]
    if frame.index < 3:
        puffs(frame, lobes, DUST)
    else:
        wisps(frame, lobes, DUST, 0.22 * (frame.index - 2))


def sparkle(frame: Frame) -> None:
    """A flash that scatters into glints."""
    if frame.index < 4:
        frame.bands(burst(frame, 0, (7, 14, 11, 5)[frame.index], 4, 0.78), "go4 white white", "go2")
    if frame.index:
        radiate(frame, "glint", 8, frame.key(4, 11, 13, 14), frame.key(0.5, 1, 0.7, 0.25), frame.progress + 0.4)


EFFECTS = (
    Effect(morph, 48, 9),
    Effect(bomb, 64, 10),
    Effect(spark, 16, 5),
    Effect(splat, 16, 6),
    Effect(dust, 16, 6),
    Effect(sparkle, 32, 8),
)
