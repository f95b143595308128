"""The king's cup."""

import numpy as np

from tools.art.court.parts import paste
from tools.art.palette import COLOUR_INDEX
from tools.art.raster import Image

SIDE = 64
GOLD = [COLOUR_INDEX[name] for name in ("go1", "go2", "go3", "go4", "white")]
# For each frame: the column at which the slanting glint crosses the top row, and where a twinkle sits.
GLINTS = ((24, (13, 12)), (39, (22, 21)), (54, (45, 14)), (69, (57, 22)))


def trophy() -> list[Image]:
    """A band of light moves over the gold from left to right."""
    cup = np.zeros((SIDE, SIDE), int)
    paste(cup, "trophy", SIDE // 2, SIDE - 2)
    rows, columns = np.indices(cup.shape)
    frames = []
    for number, (start, twinkle) in enumerate(GLINTS):
        across = columns + rows // 2 - start
        band = (abs(across) <= 2) | (across == 5)
        frame = cup.copy()
        for tone, colour in enumerate(GOLD):
            frame[band & (cup == colour)] = GOLD[min(tone + 2, len(GOLD) - 1)]
        paste(frame, f"twinkle-{number % 2}", *twinkle, outline=False)
        frames.append(frame)
    return frames
