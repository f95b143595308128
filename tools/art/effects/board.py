"""The spells of Light and Dark, each played once over a square of the board."""

import numpy as np

from tools.art.effects.frame import FEET, Effect, Frame
from tools.art.effects.lights import flash, glow, rays
from tools.art.effects.particles import PICTURES, rise, spread
from tools.art.effects.shapes import ring, stroke, union
from tools.art.icons.inks import outlined


def halo(frame: Frame, radius: float, colour: str, rim: str) -> None:
    """A ring that lies on the ground."""
    if radius:
        frame.fill(ring(frame, FEET + 2, radius, radius * 0.33, 1.4), colour, rim)


def teleport(frame: Frame) -> None:
    """A column of light that hides the creature in the middle frames, then thins to a thread."""
    radius = frame.beat(0, 9, 16, 20, 20, 20, 20, 18, 14, 8)
    halo(frame, radius, "wa4", "bl1")
    if width := frame.beat(0, 1, 3, 8, 13, 14, 13, 8, 3, 1):
        out, streak = np.clip(abs(frame.x) / width, 0, 1), frame.x // 2
        top = -23 + 9 * ((streak * 0.618 + frame.index * 0.3) % 1) * (width > 3)
        column = (out < 1) & (frame.y > top) & (frame.y < FEET + 2 + width * 0.3 * np.sqrt(1 - out**2))
        shimmer = 0.22 * np.sin(streak * 2.4 + frame.y * 0.16 + frame.index * 1.5)
        heat = 1.3 - out - np.clip(-frame.y - 4, 0, None) / 26 + shimmer
        frame.bands(np.where(column, np.maximum(heat, 0.1), 0), "bl2 bl3 wa4 white")
    rise(frame, "frost", 9, 19, FEET, 32)
    flash(frame, frame.beat(8, 10, 6), 4, "bl1 bl3 wa4 white", y=-10)


def revive(frame: Frame) -> None:
    """Golden beams that rise from a ring, and wings that rise with them."""
    halo(frame, frame.beat(0, 7, 14, 18, 19, 19, 19, 19, 18, 15, 9), "go4", "go1")
    for beam, x in enumerate((-16.5, 16.5, -9.5, 9.5)):
        if age := frame.age(spread(beam) * 2, 9):
            base = FEET + 7 - abs(x) * 0.25
            head, tail = base - 37 * min(age * 1.6, 1), base - 37 * max(age * 1.6 - 0.65, 0)
            joints = [(x, tail, 0.5), (x, tail * 0.6 + head * 0.4, 1.9), (x, head, 0.5)]
            glow(frame, stroke(frame, joints) * 1.3, "go2 go3 go4 white")
    if age := frame.age(2, 9):
        y = 8 - 24 * age
        wing = outlined(PICTURES["wing"], "go1")
        for side in (-1, 1) if age < 0.85 else ():
            frame.place(wing[:, ::side], side * (wing.shape[1] / 2 + 2), y)
        flash(frame, frame.beat(2, 4, 7, 9, 11, 9, 9, 9, 7, 4), 4, "go1 go3 go4 white", y=y + 2)
    rise(frame, "glint", 8, 19, FEET, 32)


def imprison(frame: Frame) -> None:
    """Violet bars close from above and below, and a lock snaps on."""
    shut = frame.index >= 4
    colours = "pu1 pink white" if frame.index == 4 else "pu0 pu2 pu3"
    rail = frame.beat(0, 21, 21, 20, 19, 16, 18, 17, 17, 17, 17)
    reach, girth = frame.beat(0, 4, 7, 9, 15), 1.2
    for side in (-1, 1) if not shut else (1,):
        end = (-rail, girth) if shut else (side * (rail - reach), 0.5)
        bars = [stroke(frame, [(x, side * rail, girth), (x, *end)]) for x in np.arange(-15, 16, 7.5).round()]
        glow(frame, union(bars), colours)
    for side in (-1, 1):
        glow(frame, stroke(frame, [(-17, side * rail, girth + 0.6), (17, side * rail, girth + 0.6)]), colours)
    rays(frame, 8, 23, frame.age(4, 3), "pu1 pu3 white")
    if shut:
        frame.place(outlined(PICTURES["padlock"], "pu0"), 0, 4 + frame.beat(4, -3, 1))
    flash(frame, frame.beat(4, 12), 4, "pu1 pu3 pink white")


EFFECTS = (Effect(teleport, 48, 10), Effect(revive, 48, 11), Effect(imprison, 48, 10))
