"""The people who watch: half a fighter's size, each with looks and a way of cheering of their own."""

import random
from dataclasses import dataclass, replace
from typing import Literal

from tools.art.canvas import Canvas
from tools.art.raster import Image, blit
from tools.art.terrain.settings.tournament.parts import GRIDS, family
from tools.art.terrain.tile import FRAMES

View = Literal["front", "side", "back"]

NECK_X, NECK_Y = 12, 20
SKINS = ("skin", "skin", "skin", "tan")
HAIRS = ("wood", "umber", "gold", "clay", "raven", "bone", "rust")
DARK_HAIRS = ("wood", "rust", "driftwood")
CLOTHES = ("leaf", "bone", "gold", "night", "teal", "moss", "iron")
# Darker than the flags, so that faces and hands stand out.
LIVERIES = {"blue": "navy", "red": "wine"}
PARTISAN_SHARE = 0.6

# For each frame: the pose of the arms, and how high the body is lifted.
CHEERS = {
    "watch": (("down", 0), ("down", 0), ("down", 0), ("down", 0)),
    "bob": (("down", 0), ("down", 1), ("down", 1), ("down", 0)),
    "clap": (("clap", 0), ("bent", 0), ("clap", 1), ("bent", 1)),
    "jump": (("bent", 0), ("up", 2), ("up", 3), ("up", 1)),
    "hooray": (("bent", 0), ("bent", 0), ("up", 1), ("up", 1)),
    "fist": (("wave", 0), ("one", 1), ("one", 1), ("wave", 0)),
    "pennant": (("one", 1), ("one", 1), ("wave", 0), ("wave", 0)),
    "toss": (("bent", 0), ("up", 1), ("up", 1), ("bent", 0)),
}
TOSS_HEIGHTS = (0, 4, 6, 3)


@dataclass(frozen=True)
class Spectator:
    """Placed by the neck."""

    x: int
    y: int
    legend: dict[str, str]
    hair: str
    hat: str | None
    cheer: str
    lag: int

    def draw(self, image: Image, frame: int, view: View, flip: bool = False, shaded: bool = False) -> None:
        beat = (frame + self.lag) % FRAMES
        pose, lift = CHEERS[self.cheer][beat]
        canvas, y = Canvas(2 * NECK_X, 32, flip), NECK_Y - lift
        canvas.grid(GRIDS["legs"], NECK_X, y, {"w": "umber"})
        canvas.grid(GRIDS[f"arms-{pose}"], NECK_X, y, self.legend, edge=0)
        mouth = "wine" if lift or pose == "up" else self.legend["s"]
        canvas.grid(GRIDS[f"face-{view}"], NECK_X, y, self.legend | {"m": mouth}, edge=0)
        canvas.grid(GRIDS[self.hair], NECK_X, y, self.legend, edge=0)
        if self.hat:
            tossed = TOSS_HEIGHTS[beat] * (self.cheer == "toss")
            canvas.grid(GRIDS[self.hat], NECK_X, y - tossed, self.legend, edge=0)
        if self.cheer == "pennant":
            canvas.grid(GRIDS[f"pennant-{pose}"], NECK_X, y, self.legend, edge=0)
        canvas.tone = (canvas.tone - shaded).clip(0)
        blit(image, canvas.image(), self.x - NECK_X, self.y - NECK_Y)


def spectator(chance: random.Random, colour: str, x: int, y: int) -> Spectator:
    """Many wear the colour of the party that they came for."""
    cheer = chance.choice(list(CHEERS))
    legend = {
        "s": chance.choice(SKINS),
        "h": chance.choice(HAIRS),
        "c": LIVERIES[colour] if chance.random() < PARTISAN_SHARE else chance.choice(CLOTHES),
        "k": chance.choice((LIVERIES[colour],) * 3 + CLOTHES),
        "p": colour,
    }
    hat = chance.choice(family("hat")) if cheer == "toss" or chance.random() < 0.4 else None
    return Spectator(x, y, legend, chance.choice(family("hair")), hat, cheer, chance.randrange(FRAMES))


def bystander(chance: random.Random, colour: str, x: int, y: int) -> Spectator:
    """One who stands beside the field, in few and dull colours so as not to be taken for a fighter."""
    person = spectator(chance, colour, x, y)
    drab = {"h": chance.choice(DARK_HAIRS), "c": LIVERIES[colour], "k": LIVERIES[colour]}
    return replace(person, legend=person.legend | drab)
