"""The speaking portraits. A bust and the patches for its mouth and eyes are all held by the frame's middle."""

import numpy as np

from tools.art.court.parts import paste
from tools.art.raster import Image

SPEAKERS = ("king", "princess", "herald")
WIDTH, HEIGHT = 48, 64


def speaker(name: str) -> list[Image]:
    """Silent, speaking and blinking."""
    middle = WIDTH // 2, HEIGHT // 2
    silent = np.zeros((HEIGHT, WIDTH), int)
    paste(silent, name, *middle)
    speaking, blinking = silent.copy(), silent.copy()
    paste(speaking, f"{name}-speaking", *middle, outline=False)
    paste(blinking, f"{name}-blinking", *middle, outline=False)
    return [silent, speaking, blinking]
