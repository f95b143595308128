"""Draws the board of Light and Dark in each setting's look, and the field of its duels."""

from pathlib import Path

import numpy as np

from tools.art.board.borders import frame, kerb
from tools.art.board.emblems import moon, power_point, prison, sun
from tools.art.board.floors import floor
from tools.art.board.looks import LOOKS
from tools.art.board.rocks import rocks
from tools.art.board.squares import square
from tools.art.raster import save

OUTPUT = Path(__file__).parents[3] / "data" / "board"


def build(output: Path = OUTPUT) -> None:
    """Write every picture. Frames lie side by side."""
    pictures = {"rocks": rocks(), "power_point": power_point(), "prison": prison(), "sun": sun(), "moon": moon()}
    for look in LOOKS:
        pictures |= {
            f"{look.name}_squares": np.hstack([square(look, slab) for slab in look.slabs()]),
            f"{look.name}_floors": np.hstack([floor(look, slab) for slab in look.slabs()]),
            f"{look.name}_frame": frame(look),
            f"{look.name}_kerb": kerb(look),
        }
    output.mkdir(parents=True, exist_ok=True)
    for name, picture in pictures.items():
        save(picture, output / f"{name}.png")
