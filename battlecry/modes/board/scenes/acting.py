"""Acting out a turn on the table. Each animation is a generator that yields once a tick."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise, repeat
from typing import NamedTuple

from battlecry.core.geometry import Point
from battlecry.modes.board.rules import squares
from battlecry.modes.board.rules.actions import Action
from battlecry.modes.board.rules.position import Position, Spell
from battlecry.modes.board.rules.squares import DARK, LIGHT, SIDES, Side, Square
from battlecry.modes.board.rules.turns import Clash
from battlecry.modes.board.scenes.pieces import box_of, feet_in
from battlecry.modes.board.scenes.sitting import Sitting
from battlecry.modes.board.scenes.table import Actor, Table
from battlecry.ui.art import WALK, Pose

Ticks = Iterator[None]

_STEP_TICKS = 9
_CASTING_TICKS = 36
_PUFF_TICKS = 16
"""Until an effect is at its thickest."""
_NEWS_TICKS = 60
_APART_PX = 11


def wait(ticks: int) -> Ticks:
    return repeat(None, ticks)


class Banner(NamedTuple):
    text: str
    icon: str
    side: Side | None


class Acting:
    def __init__(self, sitting: Sitting, table: Table) -> None:
        self._audio, self._book, self._table = sitting.stage.audio, sitting.kit.book, table
        self._stage = sitting.stage
        self.banner: Banner | None = None
        """It names the spell that is being cast, or the winner of a duel that was skipped."""

    def turn(self, action: Action, clash: Clash | None, result: Position) -> Ticks:
        """From the position on the table to the result, or to the moment when two face each other."""
        table = self._table
        table.trail = action.squares
        if action.spell:
            yield from self._cast(action, clash, result)
        else:
            yield from self._move(*action.squares)
        if clash:
            self.face_off(action, clash)
            yield from wait(14)

    def face_off(self, action: Action, clash: Clash) -> None:
        table = self._table
        table.trail = action.squares
        for square in action.squares:
            table.creatures.pop(square, None)
        x, y = feet_in(box_of(clash.square))
        table.actors = [
            Actor(clash.of(side), (x + dx, y), Pose.WINDUP) for side, dx in ((LIGHT, -_APART_PX), (DARK, _APART_PX))
        ]

    def scuffle(self, age: int) -> None:
        """One tick of a duel that is not watched."""
        for number, actor in enumerate(self._table.actors):
            actor.pose = (Pose.WINDUP, Pose.BLOW, Pose.STAND, Pose.HURT)[(age // 6 + 2 * number) % 4]
            if actor.pose is Pose.HURT and not age % 6:
                self._table.puff("spark", (actor.feet[0], actor.feet[1] - 12))
                self._audio.play(f"hit_{age // 6 % 3 + 1}", actor.feet[0], volume=0.6)

    def conclude(self, result: Position) -> Ticks:
        """Show the result, with whatever came of the turn's end."""
        table, before = self._table, self._table.position
        for actor in table.actors:
            left_standing = result.creatures.get(table.trail[-1])
            if left_standing is None or left_standing.side != actor.creature.side:
                table.puff("knockout", (actor.feet[0], actor.feet[1] - 12))
        for square, creature in result.creatures.items():
            if not creature.imprisoned and table.creatures.get(square, creature).imprisoned:
                table.puff("sparkle", box_of(square).center)
                self._audio.play("unmorph", box_of(square).centerx)
        if any(result.power_points(side) > before.power_points(side) for side in SIDES):
            self._audio.play("power_point")
        elif result.cycle != before.cycle:
            self._audio.play("cycle")
        table.show(result)
        yield from wait(_NEWS_TICKS if self.banner else 8)
        self.banner = None

    def _move(self, start: Square, end: Square) -> Ticks:
        table = self._table
        actor = self._take_up(start)
        if self._book.kind[actor.creature.kind].flies:
            self._audio.play("piece_fly", actor.feet[0])
            ticks = 14 + 4 * squares.steps_between(start, end, flying=True)
            yield from self._glide(actor, feet_in(box_of(end)), ticks, height_px=22)
        else:
            for _, square in pairwise(squares.way(start, end, table.position.occupied)):
                self._audio.play("piece_step", actor.feet[0])
                yield from self._glide(actor, feet_in(box_of(square)), _STEP_TICKS)
        self._audio.play("piece_place", actor.feet[0])
        self._put_down(actor, end)

    def _cast(self, action: Action, clash: Clash | None, result: Position) -> Ticks:
        table = self._table
        self.banner = Banner(
            self._stage.say(f"board_spell.{action.spell}"), f"board_{action.spell}", table.position.to_move
        )
        if (square := table.position.mage(self._book, table.position.to_move)) is not None:
            mage = self._take_up(square)
            mage.pose = Pose.CAST
            self._audio.play("gather", mage.feet[0])
            table.puff("sparkle", box_of(square).center)
            yield from wait(_CASTING_TICKS)
            self._put_down(mage, square)
        self._audio.play(f"board_{action.spell}")
        effects = {Spell.HEAL: "water_of_angels", Spell.REVIVE: "revive", Spell.IMPRISON: "imprison"}
        for square in action.squares:
            table.puff(effects.get(action.spell or Spell.TELEPORT, "teleport"), box_of(square).center)
        yield from wait(_PUFF_TICKS)
        if clash:
            self.face_off(action, clash)
        elif action.spell is Spell.SHIFT_TIME:
            table.show(replace(table.position, cycle=table.position.cycle.shifted()))
        else:
            for square in action.squares:
                table.creatures.pop(square, None)
            table.creatures |= {it: result.creatures[it] for it in action.squares if it in result.creatures}
        yield from wait(_CASTING_TICKS)
        self.banner = None

    def _take_up(self, square: Square) -> Actor:
        self._table.actors = [Actor(self._table.creatures.pop(square), feet_in(box_of(square)))]
        return self._table.actors[0]

    def _put_down(self, actor: Actor, square: Square) -> None:
        self._table.creatures.setdefault(square, actor.creature)
        self._table.actors = []

    def _glide(self, actor: Actor, to: Point, ticks: int, height_px: int = 0) -> Ticks:
        x, y = actor.feet
        actor.left = actor.left if to[0] == x else to[0] < x
        for tick in range(1, ticks + 1):
            share = tick / ticks
            actor.feet = round(x + (to[0] - x) * share), round(y + (to[1] - y) * share)
            actor.lift_px, actor.pose = (
                round(4 * height_px * share * (1 - share)),
                WALK[self._table.clock.tick // 4 % 4],
            )
            yield
