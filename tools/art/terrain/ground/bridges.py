"""Bridges. Their middle tiles are all alike, so they can have any length.

They have low kerbs instead of rails, for nothing stops a character from stepping off.
"""

from dataclasses import dataclass

import numpy as np

from tools.art.canvas import Canvas
from tools.art.palette import COLOUR_INDEX as COLOUR
from tools.art.raster import Image, Mask, blit
from tools.art.terrain.stamps import GRIDS
from tools.art.terrain.tile import SIZE, rectangle


@dataclass(frozen=True)
class Bridge:
    """A way of building: the deck's ramp and texture, the kerbs' ramp and texture, a post's grid, and a shadow."""

    material: str
    paving: str
    kerb: str
    kerb_texture: str
    post: str
    shadow: str
    pier_radius: float = 2

    def across(self, tiles: int) -> tuple[Image, Mask]:
        """The picture and the deck of one that runs left to right."""
        canvas = Canvas(tiles * SIZE, 2 * SIZE)
        left, length = 4, tiles * SIZE - 8
        posts = range(6, tiles * SIZE, 16)
        for x in posts[1:-1]:
            canvas.limb(
                self.kerb, (x + 2, 54, self.pier_radius), (x + 2, 62 - self.pier_radius, self.pier_radius), dim=1
            )
        # The far end slopes down, away from the light.
        deck = canvas.poly(self.material, 3 - (canvas.x > left + length - 4), *rectangle(left, 7, length, 47))
        canvas.texture(deck, GRIDS[self.paving])
        canvas.poly(self.kerb, 1, *rectangle(left, 54, length, 3))
        for y in (6, 51):
            kerb = canvas.poly(self.kerb, 2 + (canvas.y < y + 1), *rectangle(left, y, length, 3))
            canvas.texture(kerb, GRIDS[self.kerb_texture])
            for x in posts:
                self._post(canvas, x, y - 4)
        shadow = canvas.inside(rectangle(18, 56, tiles * SIZE - 36, 7))
        return self._over(canvas, shadow), canvas.inside(rectangle(left, 6, length, 49))

    def up_down(self, tiles: int) -> tuple[Image, Mask]:
        """The picture and the deck of one that runs away from the viewer."""
        canvas = Canvas(2 * SIZE, tiles * SIZE)
        top, length = 6, tiles * SIZE - 12
        deck = canvas.poly(self.material, 3 - (canvas.y > top + length - 4), *rectangle(7, top, 50, length))
        canvas.texture(deck, GRIDS[self.paving].cells.T)
        canvas.poly(self.kerb, 1, *rectangle(6, top + length, 52, 2))
        for x in (6, 55):
            kerb = canvas.poly(self.kerb, 2 + (canvas.x < x + 1), *rectangle(x, top, 3, length))
            canvas.texture(kerb, GRIDS[self.kerb_texture].cells.T)
            for y in range(3, tiles * SIZE, 16):
                self._post(canvas, x - 1, y)
        shadow = canvas.inside(rectangle(58, 22, 5, tiles * SIZE - 40))
        return self._over(canvas, shadow), canvas.inside(rectangle(6, top, 52, length + 1))

    def _post(self, canvas: Canvas, x: int, y: int) -> None:
        canvas.grid(GRIDS[self.post], x, y, {"w": self.kerb, "c": "teal"})

    def _over(self, canvas: Canvas, shadow: Mask) -> Image:
        image: Image = np.where(shadow, COLOUR[self.shadow], 0)
        blit(image, canvas.image(), 0, 0)
        return image


TIMBER = Bridge("wood", "planks", "wood", "log", "post", "wa0")
