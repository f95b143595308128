"""Small fliers. They are flat and have no outline, which sets them apart from the fighters."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from tools.art.raster import Image, blit, read_grids, stamp

GRIDS = read_grids(Path(__file__).with_name("birds.txt"))
PLUMAGE = {
    "dove": "st1 st3 white go2",
    "goose": "st0 ro4 white fi",
    "vulture": "ink ro0 ro4 pink",
    "eagle": "wo0 wo2 white go3",
    "bat": "ink pu1 pu3 go3",
    "butterfly": "pu0 pink white go3",
}
WING_BEAT = ("up", "level", "down", "level")


def flock(kind: str, places: Sequence[tuple[int, int]], glides: int = 0) -> list[Image]:
    """They beat their wings out of step, and hold them level for `glides` frames after each beat."""
    cycle = [stamp(GRIDS[f"{kind}-{pose}"], PLUMAGE[kind]) for pose in WING_BEAT + ("level",) * glides]
    width, height = np.max(places, 0) + np.max([pose.shape[::-1] for pose in cycle], 0)
    frames = [np.zeros((height, width), int) for _ in cycle]
    for frame, image in enumerate(frames):
        for index, (x, y) in enumerate(places):
            blit(image, cycle[(frame + index * 3) % len(cycle)], x, y)
    return frames
