"""Draws the people of the tournament as they are seen up close, and the king's cup."""

from pathlib import Path

import numpy as np

from tools.art.court.fans import FANS, fan
from tools.art.court.speakers import SPEAKERS, speaker
from tools.art.court.trophy import trophy
from tools.art.raster import save

OUTPUT = Path(__file__).parents[3] / "data" / "court"


def build(output: Path = OUTPUT) -> None:
    """Write each picture as a horizontal strip of its frames."""
    strips = {name: speaker(name) for name in SPEAKERS}
    strips |= {f"fan_{number}": fan(who) for number, who in enumerate(FANS, start=1)}
    strips["trophy"] = trophy()
    output.mkdir(parents=True, exist_ok=True)
    for name, frames in strips.items():
        save(np.hstack(frames), output / f"{name}.png")
