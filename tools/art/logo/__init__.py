"""Draws the title's lettering, the crest behind it and the window's icon."""

from pathlib import Path

from tools.art.logo.crest import crest, icon
from tools.art.logo.lettering import lettering
from tools.art.raster import save

OUTPUT = Path(__file__).parents[3] / "data" / "logo"


def build(output: Path = OUTPUT) -> None:
    """Write lettering.png, crest.png and icon.png."""
    output.mkdir(parents=True, exist_ok=True)
    for draw in (lettering, crest, icon):
        save(draw(), output / f"{draw.__name__}.png")
