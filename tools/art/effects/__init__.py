"""Draws the effects of spells, blows and ailments, each as one horizontal strip of square frames."""

from pathlib import Path

from tools.art.effects import (
    ailments,
    blessings,
    blows,
    board,
    bosses,
    duels,
    earth,
    fire,
    gathering,
    impacts,
    missiles,
    morphs,
    storms,
    water,
    weapons,
    wind,
)
from tools.art.raster import save

OUTPUT = Path(__file__).parents[3] / "data" / "effects"
FAMILIES = (
    fire,
    earth,
    water,
    wind,
    storms,
    morphs,
    bosses,
    blows,
    weapons,
    impacts,
    gathering,
    blessings,
    ailments,
    missiles,
    duels,
    board,
)


def build(output: Path = OUTPUT) -> None:
    """Write one PNG for each effect, named after the function that draws it."""
    output.mkdir(parents=True, exist_ok=True)
    for family in FAMILIES:
        for effect in family.EFFECTS:
            save(effect.strip(), output / f"{effect.draw.__name__}.png")
