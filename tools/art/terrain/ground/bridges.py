"""Bridges. Their middle tiles are all alike, so they can have any length.

They have low kerbs instead of rails, for nothing stops a character from stepping off.
"""

from dataclasses import dataclass

import numpy as np

from tools.art.canvas import Canvas
from tools.art.palette import COLOUR_INDEX as COLOUR
from tools.art.raster import Image, Mask, blit
from tools.art.terrain.scenery.masonry import block
from tools.art.terrain.stamps import GRIDS
from tools.art.terrain.tile import SIZE, rectangle


@dataclass(frozen=True)
class Bridge:
    """A way of building: the deck's ramp and texture, the kerbs' ramp and texture, a post's grid, and a shadow.

    One of `masonry` has broad kerbs and stands on arches instead of piles.
    """

    material: str
    paving: str
    kerb: str
    kerb_texture: str
    post: str
    shadow: str
    masonry: bool = False

    def build(self, tiles: int, up_down: bool) -> tuple[Image, Mask]:
        """The picture and the deck."""
        return self.up_down(tiles) if up_down else self.across(tiles)

    def across(self, tiles: int) -> tuple[Image, Mask]:
        """The picture and the deck of one that runs left to right."""
        canvas = Canvas(tiles * SIZE, 2 * SIZE)
        left, length = 4, tiles * SIZE - 8
        posts = range(6, tiles * SIZE, 16)
        if self.masonry:
            self._arches(canvas, tiles)
        else:
            for x in posts[1:-1]:
                canvas.limb(self.kerb, (x + 2, 54, 2), (x + 2, 60, 2), dim=1)
        near = 44 if self.masonry else 51
        # The far end slopes down, away from the light.
        deck = canvas.poly(self.material, 3 - (canvas.x > left + length - 4), *rectangle(left, 7, length, near - 4))
        canvas.texture(deck, GRIDS[self.paving])
        canvas.poly(self.kerb, 1, *rectangle(left, near + 3, length, 3))
        for y in (6, near):
            if self.masonry:
                canvas.texture(block(canvas, self.kerb, left, y - 2, length, 8, 4), GRIDS[self.kerb_texture])
            else:
                kerb = canvas.poly(self.kerb, 2 + (canvas.y < y + 1), *rectangle(left, y, length, 3))
                canvas.texture(kerb, GRIDS[self.kerb_texture])
            for x in (left, left + length - 4) if self.masonry else posts:
                self._post(canvas, x, y - 4)
        shadow = canvas.inside(rectangle(18, 56, tiles * SIZE - 36, 7))
        return self._over(canvas, shadow), canvas.inside(rectangle(left, 6, length, near - 2))

    def up_down(self, tiles: int) -> tuple[Image, Mask]:
        """The picture and the deck of one that runs away from the viewer."""
        canvas = Canvas(2 * SIZE, tiles * SIZE)
        top, length = 6, tiles * SIZE - 12
        deck = canvas.poly(self.material, 3 - (canvas.y > top + length - 4), *rectangle(7, top, 50, length))
        canvas.texture(deck, GRIDS[self.paving].cells.T)
        canvas.poly(self.kerb, 1, *rectangle(6, top + length, 52, 2))
        width = 5 if self.masonry else 3
        for x in (6, 58 - width):
            kerb = canvas.poly(self.kerb, 2 + (canvas.x < x + width - 2), *rectangle(x, top, width, length))
            canvas.texture(kerb, GRIDS[self.kerb_texture].cells.T)
            for y in (3, length) if self.masonry else range(3, tiles * SIZE, 16):
                self._post(canvas, x - 1 + self.masonry, y)
        shadow = canvas.inside(rectangle(58, 22, 5, tiles * SIZE - 40))
        return self._over(canvas, shadow), canvas.inside(rectangle(6, top, 52, length + 1))

    def _arches(self, canvas: Canvas, tiles: int) -> None:
        """One under each joint between tiles."""
        side = canvas.inside([(4, 48), (tiles * SIZE - 4, 48), (tiles * SIZE - 12, 62), (12, 62)])
        canvas.texture(canvas.put(side, self.kerb, 2), GRIDS["bricks"])
        span = np.hypot((canvas.x + SIZE / 2) % SIZE - SIZE / 2, (canvas.y - 63) * 1.2)
        side &= abs(canvas.x - tiles * SIZE / 2) < tiles * SIZE / 2 - 16
        canvas.put(side & (span < 14), self.kerb, 3, edge=0)
        canvas.put(side & (span < 11.5), "ink", 0, edge=0)

    def _post(self, canvas: Canvas, x: int, y: int) -> None:
        canvas.grid(GRIDS[self.post], x, y, {"w": self.kerb, "c": "teal"})

    def _over(self, canvas: Canvas, shadow: Mask) -> Image:
        image: Image = np.where(shadow, COLOUR[self.shadow], 0)
        blit(image, canvas.image(), 0, 0)
        return image


TIMBER = Bridge("wood", "planks", "wood", "log", "post", "wa0")
