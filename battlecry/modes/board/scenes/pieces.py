"""Squares, creatures and marks, wherever they are drawn."""

from functools import cache

import pygame
from pygame import Rect, Surface

from battlecry.core.geometry import Point
from battlecry.modes.board.rules.duels import race_of
from battlecry.modes.board.rules.kit import Kit
from battlecry.modes.board.rules.position import Creature
from battlecry.modes.board.rules.squares import DARK, SIDE_NAMES, SIZE, Side, Square, place_of, square_at
from battlecry.modes.board.scenes.looks import SQUARE_PX, cell
from battlecry.ui import colours
from battlecry.ui.art import Art, Pose, Sheet
from battlecry.ui.battle.figures import shadow, stood
from battlecry.ui.stage import Stage
from battlecry.ui.widgets.boxes import health_bar

BOARD = Rect(122, 42, SIZE * SQUARE_PX, SIZE * SQUARE_PX)
SHADES = {1: colours.GOLDEN, 2: (colours.WHITE, colours.LILAC, colours.PURPLE)}
"""Of each side's name."""
EMBLEMS = {1: "sun", 2: "moon"}


def box_of(square: Square) -> Rect:
    column, row = place_of(square)
    return Rect(BOARD.x + column * SQUARE_PX, BOARD.y + row * SQUARE_PX, SQUARE_PX, SQUARE_PX)


def square_under(point: Point) -> Square | None:
    if not BOARD.collidepoint(point):
        return None
    return square_at((point[0] - BOARD.x) // SQUARE_PX, (point[1] - BOARD.y) // SQUARE_PX)


def feet_in(box: Rect) -> Point:
    return box.x + 21, box.y + 32


def side_name(stage: Stage, side: Side) -> str:
    return stage.say(f"board.{SIDE_NAMES[side]}")


class Troop:
    """The pictures and the names of the creatures."""

    def __init__(self, stage: Stage, kit: Kit) -> None:
        self._stage, self._kit = stage, kit

    def sheet(self, creature: Creature) -> Sheet:
        return self._stage.art.sheet(race_of(self._kit.catalogue, self._kit.book, creature).file)

    def name(self, creature: Creature) -> str:
        return self._stage.say.name(
            "board_elemental" if creature.kind in self._kit.book.elemental else "race", creature.kind
        )

    def fresh(self, kind: str, side: Side) -> Creature:
        return Creature(kind, side, self._kit.book.duelists[kind].health)

    def draw(
        self,
        screen: Surface,
        creature: Creature,
        feet: Point,
        pose: Pose = Pose.STAND,
        lift_px: int = 0,
        left: bool | None = None,
    ) -> None:
        """Unless told, it faces the other army."""
        picture = self.sheet(creature).pose(pose, creature.side == DARK if left is None else left)
        screen.fblits([shadow(creature.side, feet, False), stood(picture, (feet[0], feet[1] - lift_px), False)])
        if creature.imprisoned:
            screen.blit(self._stage.art.picture("board/prison"), (feet[0] - 21, feet[1] - 32))
        if creature.health < (most := self._kit.book.duelists[creature.kind].health):
            health_bar(screen, Rect(feet[0] - 13, feet[1] + 6, 27, 3), creature.health, most)


def draw_power_point(screen: Surface, art: Art, box: Rect, age: int) -> None:
    screen.blit(cell(art, "power_point", (0, 1, 2, 3, 2, 1)[age // 10 % 6], SQUARE_PX), box)


@cache
def mark(colour: colours.Colour, faint: bool = False) -> Surface:
    """Of a square that may be picked. A faint one only tells where somebody could go."""
    picture = Surface((SQUARE_PX, SQUARE_PX), pygame.SRCALPHA)
    box = Rect(0, 0, SQUARE_PX - 1, SQUARE_PX - 1)
    if not faint:
        # Only a duel's is filled: elsewhere the square's own colour matters too much to the choice.
        picture.fill((*colour, 110 * (colour == colours.RED)), box)
        pygame.draw.rect(picture, colours.INK, box.inflate(-2, -2), 4, border_radius=5)
        pygame.draw.rect(picture, colour, box.inflate(-4, -4), 2, border_radius=4)
    x, y = box.center
    for shade, half in ((colours.INK, 5), (colour, 3)):
        pygame.draw.polygon(picture, shade, [(x - half, y), (x, y - half), (x + half, y), (x, y + half)])
    return picture


def draw_corners(screen: Surface, box: Rect, colour: colours.Colour, arm_px: int = 12, width_px: int = 3) -> None:
    for shade, grow in ((colours.INK, 2), (colour, 0)):
        for corner in ("topleft", "topright", "bottomleft", "bottomright"):
            for size in ((arm_px, width_px), (width_px, arm_px)):
                screen.fill(shade, Rect((0, 0), size).move_to(**{corner: getattr(box, corner)}).inflate(grow, grow))


def draw_cursor(screen: Surface, box: Rect, age: int) -> None:
    """Heavier and whiter than any mark, so that it is found among them."""
    grown = 3 + age // 20 % 2 * 2
    draw_corners(screen, box.inflate(grown + 2, grown + 2), colours.ORANGE, arm_px=16, width_px=5)
    draw_corners(screen, box.inflate(grown, grown), colours.WHITE, arm_px=14, width_px=3)
