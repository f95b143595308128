"""Beside and above the board: each side's panel with a creature's card, and the cycle."""

from pygame import Rect, Surface

from battlecry.content.terrain import WIDTH
from battlecry.core.command import TICKS_PER_SECOND
from battlecry.modes.board.rules.book import USUAL_PX_PER_SECOND, Book
from battlecry.modes.board.rules.position import DARKEST, LIGHTEST, Creature, Cycle, Position, Spell
from battlecry.modes.board.rules.squares import DARK, LIGHT, POWER_POINTS, Side
from battlecry.modes.board.scenes.looks import Look
from battlecry.modes.board.scenes.pieces import EMBLEMS, SHADES, Troop, draw_corners, side_name
from battlecry.ui import colours
from battlecry.ui.stage import Stage
from battlecry.ui.widgets.boxes import dim, halo, health_bar, panel

_COLUMN_PX = 108
_WIDE_PX, _TEXT_PX = 98, 80
_STEP_PX = 22


def _part(side: Side, top: int, height: int) -> Rect:
    return Rect(3 if side == LIGHT else WIDTH - 3 - _COLUMN_PX, top, _COLUMN_PX, height)


def card_box(side: Side) -> Rect:
    return _part(side, 80, 198)


def spells_box(side: Side) -> Rect:
    return _part(side, 282, 62)


class Panels:
    def __init__(self, stage: Stage, book: Book, troop: Troop) -> None:
        self._stage, self._book, self._troop = stage, book, troop

    def draw_side(self, screen: Surface, position: Position, side: Side, player: str, lit: bool, age: int) -> None:
        stage, box = self._stage, _part(side, 4, 72)
        if lit:
            halo(screen, box, age)
        panel(screen, box, colours.LIVERIES[side])
        stage.pen.headline(screen, side_name(stage, side), (box.centerx, box.y + 5), SHADES[side], most_px=_WIDE_PX)
        self._write_centred(screen, player, box.move(0, 29), colours.SILVER)
        icon = stage.art.icon("power_point")
        for number in range(len(POWER_POINTS)):
            shown = icon if number < position.power_points(side) else stage.art.silhouette(icon, colours.INK)
            screen.blit(shown, (box.x + 8 + 19 * number, box.y + 49))
        self._draw_spells(screen, position, side)
        self._draw_fallen(screen, position, side)

    def draw_card(self, screen: Surface, creature: Creature, gift: int) -> None:
        """The gift is that of the square where it stands, or where it would fight."""
        stage, say = self._stage, self._stage.say
        kind, box = self._book.duelists[creature.kind], card_box(creature.side)
        panel(screen, box, colours.LIVERIES[creature.side])
        self._write_centred(screen, self._troop.name(creature), box, colours.GOLD)
        frame = Rect(box.x + 6, box.y + 21, 38, 54)
        panel(screen, frame)
        screen.blit(self._troop.sheet(creature).portrait(creature.side == DARK), frame.move(3, 3))
        middle = frame.right + 29
        stage.pen.headline(screen, str(creature.health), (middle, frame.y), colours.SILVERY)
        health_bar(screen, Rect(middle - 23, frame.y + 29, 46, 5), creature.health, kind.health)
        if gift:
            stage.pen.write(screen, say("battle.gain", points=gift), (middle + 8, frame.y + 40), colours.MINT, "centre")
            screen.blit(stage.art.icon(EMBLEMS[creature.side]), (middle - 24, frame.y + 38))
        arms, moves = kind.arms, "fly" if kind.flies else "walk"
        seconds = say.decimal(f"{arms.reload_ticks / TICKS_PER_SECOND:.1f}")
        lines = [
            (f"move_{moves}", say(f"board_card.{moves}", count=kind.squares)),
            (f"arms_{arms.attack}", say(f"board_card.{arms.attack}")),
            ("strength", say("board_card.harm", harm=arms.harm)),
            ("clock", say("board_card.reload", pace=seconds)),
            *[("status_webbed", say("board_card.slow"))] * (kind.px_per_second < USUAL_PX_PER_SECOND),
            *[("magic", say("board_card.mage"))] * (kind.key == self._book.army(creature.side).mage),
            *[("board_imprison", say("board_card.imprisoned"))] * creature.imprisoned,
            *[(EMBLEMS[creature.side], say("board_card.gift"))] * bool(gift),
        ]
        for row, (icon, text) in enumerate(lines[creature.kind in self._book.elemental :][:6]):
            y = frame.bottom + 5 + 19 * row
            screen.blit(stage.art.icon(icon), (box.x + 5, y))
            stage.pen.write(screen, text, (box.x + 24, y + 2), most_px=_TEXT_PX)

    def _draw_spells(self, screen: Surface, position: Position, side: Side) -> None:
        stage, box = self._stage, spells_box(side)
        panel(screen, box, colours.ARCANE)
        self._write_centred(screen, stage.say("board.spells"), box, colours.LILAC)
        has_mage = position.mage(self._book, side) is not None
        for number, spell in enumerate(Spell):
            icon, (row, column) = stage.art.icon(f"board_{spell}"), divmod(number, 4)
            spot = screen.blit(icon, (box.x + 13 + 22 * column + 11 * row, box.y + 20 + 19 * row))
            if not has_mage or (side, spell) in position.cast:
                dim(screen.subsurface(spot), 0.82)

    def _draw_fallen(self, screen: Surface, position: Position, side: Side) -> None:
        box, fallen = _part(side, 348, 98), position.lost_kinds(side)
        panel(screen, box)
        self._write_centred(screen, self._stage.say("board.fallen"), box, colours.SILVER)
        columns, step_px = (4, 25) if len(fallen) <= 16 else (5, 19)
        for number, kind in enumerate(fallen):
            row, column = divmod(number, columns)
            bust = self._troop.sheet(self._troop.fresh(kind, side)).bust(side == DARK)
            screen.blit(bust, (box.x + 4 + step_px * column, box.y + 19 + 19 * row))

    def _write_centred(self, screen: Surface, text: str, box: Rect, colour: colours.Colour) -> None:
        self._stage.pen.write(screen, text, (box.centerx, box.y + 4), colour, "centre", most_px=_WIDE_PX)


def draw_cycle(screen: Surface, stage: Stage, look: Look, cycle: Cycle, centre: tuple[int, int]) -> None:
    """The six steps between sun and moon. The step is framed, and an arrow lies on the next."""
    x, y = centre[0] - 3 * _STEP_PX, centre[1] - 10
    for side, left in ((LIGHT, x - 22), (DARK, x + 6 * _STEP_PX + 5)):
        icon = stage.art.icon(EMBLEMS[side])
        screen.blit(icon if cycle.favours == side else stage.art.faded(icon), (left, y + 2))
    boxes = {step: Rect(x + (step - LIGHTEST) * _STEP_PX, y, 20, 20) for step in range(LIGHTEST, DARKEST + 1)}
    for step, box in boxes.items():
        screen.fill(colours.INK, box.inflate(2, 2))
        screen.blit(look.square(step), box, (12, 12, *box.size))
    now, coming = boxes[cycle.step], boxes.get(cycle.step + cycle.heading, boxes[cycle.step])
    draw_corners(screen, now.inflate(4, 4), colours.GOLD, arm_px=8, width_px=2)
    stage.pen.write(screen, str(cycle.step), (now.centerx, now.y + 4), align="centre", outline=True)
    arrow = "→" if cycle.heading > 0 else "←"
    stage.pen.write(screen, arrow, (coming.centerx, coming.y + 4), colours.GOLD, "centre", outline=True)
