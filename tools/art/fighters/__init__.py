"""The fighters' sprite sheets: typed grids for what identifies a race, lit rigs for what moves.

To add a fighter, type a head named after it in grids/, give it an entry in families/, and look at it
with `python -m tools.art.fighters.preview`. Fighters on one rig should differ in the outline of the
head, the main ramp, and item or bulk: a recolour is not recognised at actual size.
"""

from collections.abc import Collection
from pathlib import Path

from tools.art.fighters.roster import read_roster
from tools.art.fighters.sheet import draw_sheet
from tools.art.raster import save

SPRITES = Path(__file__).parents[3] / "data" / "sprites"


def build(folder: Path = SPRITES, only: Collection[str] = ()) -> None:
    """Write each fighter's sheet as <stem>.png."""
    folder.mkdir(parents=True, exist_ok=True)
    for stem, rig in read_roster().items():
        if not only or stem in only:
            save(draw_sheet(rig), folder / f"{stem}.png")
