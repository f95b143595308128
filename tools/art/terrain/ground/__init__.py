"""The tileset of flat things: corner terrains and patches."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from tools.art.raster import Image, Mask
from tools.art.terrain.ground.corners import ALL_CORNERS, CROP, Painting
from tools.art.terrain.ground.patches import Patch
from tools.art.terrain.outline import outline
from tools.art.terrain.tile import SIZE, Nature, Tile

SHEET_COLUMNS = 24
EDGE_VARIANTS, FULL_VARIANTS = 3, 8


@dataclass(frozen=True)
class Terrain:
    """A transparent overlay with a layer of its own. With no `letters` it covers the whole map."""

    name: str
    paint: Callable[[int, int, int], Painting]  # corner bits, variant, frame
    letters: str
    swatch: str
    nature: Nature | None = None
    frames: int = 1


class GroundTileset:
    """Draws every tile and gives it an id. An animation's later frames take the ids after its first."""

    def __init__(self, terrains: Sequence[Terrain], patches: dict[str, Patch]) -> None:
        self.terrains = terrains
        self.tiles: dict[int, Tile] = {}
        self.terrain_ids: dict[str, dict[int, list[int]]] = {}  # by name, then by corner bits
        self.patch_ids: dict[str, dict[tuple[int, int], int]] = {}  # by name, then by (column, row)
        self.count = 0
        self._known: dict[bytes, int] = {}
        for terrain in terrains:
            self.terrain_ids[terrain.name] = self._add_terrain(terrain)
            self._end_row()
        for name, patch in patches.items():
            self.patch_ids[name] = self._add_patch(patch)
        self._end_row()

    def _add_terrain(self, terrain: Terrain) -> dict[int, list[int]]:
        ids: dict[int, list[int]] = {}
        for corners in range(1, ALL_CORNERS + 1) if terrain.letters else [ALL_CORNERS]:
            variants = set()
            for variant in range(FULL_VARIANTS if corners == ALL_CORNERS else EDGE_VARIANTS):
                paintings = [terrain.paint(corners, variant, frame) for frame in range(terrain.frames)]
                frames, extent = [painting.image[CROP] for painting in paintings], paintings[0].extent
                variants.add(self._add(frames, terrain.nature, None if extent is None else extent[CROP]))
            ids[corners] = sorted(variants)
        return ids

    def _add_patch(self, patch: Patch) -> dict[tuple[int, int], int]:
        ids = {}
        height, width = patch.frames[0].shape
        for row, column in np.ndindex(height // SIZE, width // SIZE):
            cell = np.s_[row * SIZE : (row + 1) * SIZE, column * SIZE : (column + 1) * SIZE]
            extent = None if patch.extent is None else patch.extent[cell]
            ids[column, row] = self._add([frame[cell] for frame in patch.frames], patch.nature, extent)
        return ids

    def _add(self, frames: list[Image], nature: Nature | None, extent: Mask | None) -> int:
        key = b"".join(frame.tobytes() for frame in frames)
        if key not in self._known:
            if extent is None or extent.all():
                tile = Tile(frames, nature)
            else:
                shapes = outline(extent)
                # With no shape left, a nature would claim the whole tile.
                tile = Tile(frames, nature if shapes else None, shapes)
            self._known[key], self.tiles[self.count] = self.count, tile
            self.count += len(frames)
        return self._known[key]

    def _end_row(self) -> None:
        self.count += -self.count % SHEET_COLUMNS
