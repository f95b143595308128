"""Draws the map of the story's island, over which the game lays the road and its stops."""

from pathlib import Path

from tools.art.journey.cover import scatter_cover
from tools.art.journey.ground import paint_ground
from tools.art.journey.island import survey
from tools.art.journey.landmarks import place_landmarks
from tools.art.raster import Image, blit, save

OUTPUT = Path(__file__).parents[3] / "levels" / "hush"


def build(output: Path = OUTPUT) -> None:
    """Write journey.png."""
    output.mkdir(parents=True, exist_ok=True)
    save(draw(), output / "journey.png")


def draw() -> Image:
    """The ground, and all that stands on it from back to front."""
    island, landmarks = survey(), place_landmarks()
    image = paint_ground(island)
    for piece in sorted(landmarks + scatter_cover(island, landmarks), key=lambda piece: piece.y):
        blit(image, piece.image, *piece.corner)
    return image
