"""Humped bridges. Their middle tiles are all alike, so they can have any length.

They have low kerbs instead of rails, for nothing stops a character from stepping off.
"""

from dataclasses import dataclass

import numpy as np

from tools.art.canvas import Canvas
from tools.art.raster import Image, Mask, blit
from tools.art.terrain.scenery.masonry import block
from tools.art.terrain.scenery.standing import over_shadow
from tools.art.terrain.stamps import GRIDS
from tools.art.terrain.tile import SIZE, rectangle

HUMP = 6


@dataclass(frozen=True)
class Bridge:
    """A way of building: the deck's ramp and texture, the kerbs' ramp and texture, and a post's grid.

    One of `masonry` has broad kerbs and stands on arches instead of piles. `shade` is the colour of its
    shadow on the water, or None for a mesh.
    """

    material: str
    paving: str
    kerb: str
    kerb_texture: str
    post: str
    masonry: bool = False
    shade: str | None = "wa0"

    def build(self, tiles: int, up_down: bool) -> tuple[Image, Mask]:
        """The picture and the deck."""
        return self.up_down(tiles) if up_down else self.across(tiles)

    def across(self, tiles: int) -> tuple[Image, Mask]:
        """The picture and the deck of one that runs left to right. It is painted level, and then its ends sink."""
        width = tiles * SIZE
        canvas, length = Canvas(width, 2 * SIZE), width - 8
        # The left ramp faces the light, and the right one faces away.
        tone = 3 + (canvas.x < 20) * (canvas.x % 8 < 1) - (canvas.x > width - 16)
        canvas.texture(canvas.poly(self.material, tone, *rectangle(4, 6, length, 42)), GRIDS[self.paving])
        canvas.tone[9:12] -= canvas.tone[9:12] > 1
        canvas.poly(self.kerb, 1, *rectangle(4, 48, length, 3))
        for y in (4, 43):
            canvas.texture(block(canvas, self.kerb, 4, y, length, 6, 3), GRIDS[self.kerb_texture])
        slope = np.clip(1 - (width / 2 - abs(canvas.x - width / 2) - 4) / (SIZE - 4), 0, 1)
        rows = np.maximum(canvas.y - np.round(HUMP * slope**1.7), 0).astype(int)
        canvas.ramp, canvas.tone = (np.take_along_axis(layer, rows, 0) for layer in (canvas.ramp, canvas.tone))
        for y in (1, 40):
            for x in (3, width - 9):
                self._post(canvas, x, y + HUMP - 1)
            for x in () if self.masonry else range(SIZE - 3, width - SIZE, SIZE):
                self._post(canvas, x, y)
        image = self._underside(tiles)
        blit(image, canvas.image(), 0, 0)
        return image, canvas.inside(rectangle(4, 6, length, 49))

    def up_down(self, tiles: int) -> tuple[Image, Mask]:
        """The picture and the deck of one that runs away from the viewer."""
        canvas = Canvas(2 * SIZE, tiles * SIZE)
        top, length = 6, tiles * SIZE - 12
        deck = canvas.poly(self.material, 3 - (canvas.y > top + length - 12), *rectangle(7, top, 50, length))
        canvas.texture(deck, GRIDS[self.paving].cells.T)
        canvas.poly(self.kerb, 1, *rectangle(6, top + length, 52, 2))
        for x in (6, 53):
            kerb = canvas.poly(self.kerb, 2 + (canvas.x < x + 3), *rectangle(x, top, 5, length))
            canvas.texture(kerb, GRIDS[self.kerb_texture].cells.T)
            for y in (3, length, *(() if self.masonry else range(SIZE - 5, length - 16, SIZE))):
                self._post(canvas, x, y)
        shadow = canvas.inside(rectangle(58, 22, 5, tiles * SIZE - 40))
        return over_shadow(canvas, shadow, self.shade), canvas.inside(rectangle(6, top, 52, length + 1))

    def _underside(self, tiles: int) -> Image:
        """An arch or a pile at each joint between tiles. Shaded water shows between them."""
        canvas = Canvas(tiles * SIZE, 2 * SIZE)
        from_end = tiles * SIZE / 2 - abs(canvas.x - tiles * SIZE / 2)
        from_joint = abs((canvas.x + SIZE / 2) % SIZE - SIZE / 2)
        below = (canvas.y > 48) & (from_end > 13)
        if self.masonry:
            span = np.hypot(from_joint, (canvas.y - 61) * 1.5)
            canvas.put(below & (canvas.y < 59) & (span > 13), self.kerb, 2 + (span < 15.5))
        else:
            canvas.put(below & (canvas.y < 58) & (from_joint < 2), self.kerb, 1 + (canvas.x % SIZE > 16))
        return over_shadow(canvas, below & (canvas.y < 61) & (from_end > 20), self.shade)

    def _post(self, canvas: Canvas, x: int, y: int) -> None:
        canvas.grid(GRIDS[self.post], x, y, {"w": self.kerb, "c": "teal", "r": "cream"})


TIMBER = Bridge("wood", "planks", "rust", "log", "pile")
