"""Builds small positions. A square is written as (column, row)."""

from battlecry.modes.board.rules.actions import Action
from battlecry.modes.board.rules.game import Game, Standing
from battlecry.modes.board.rules.kit import load_kit
from battlecry.modes.board.rules.position import Creature, Cycle, Position
from battlecry.modes.board.rules.squares import DARK, LIGHT, each, place_of, square_at
from tests.scenario import CATALOGUE

KIT = load_kit(CATALOGUE)
BOOK = KIT.book
MAGES = {(0, 0): "wizard", (8, 8): "sorceress"}
CENTRE = 4, 4
POINTS = (4, 0), (0, 4), CENTRE, (8, 4), (4, 8)


def creature(kind, health=None, imprisoned=False):
    side = LIGHT if kind in BOOK.kinds_of(LIGHT) else DARK
    return Creature(kind, side, health or BOOK.kind[kind].health, imprisoned)


def position(placed, to_move=LIGHT, step=3, heading=1, seed=1, **more):
    """Both mages stand in the corners, unless those are given, perhaps as None."""
    creatures = {
        square_at(*at): creature(it) if isinstance(it, str) else it for at, it in (MAGES | placed).items() if it
    }
    return Position(seed, dict(sorted(creatures.items())), to_move, Cycle(step, heading), **more)


def action(*places, spell=None, kind=""):
    return Action(tuple(square_at(*place) for place in places), spell, kind)


class Played(Game):
    def __init__(self, placed, **more):
        super().__init__(BOOK, Standing(position(placed, **more)))

    def does(self, *places, **how):
        assert self.play(action(*places, **how)) is None
        return self

    def refuses(self, *places, **how):
        """The reason. A refusal must cost nothing."""
        before = self.position
        reason = self.play(action(*places, **how))
        assert (self.position, self.pending) == (before, None)
        return reason

    def idles(self, turns):
        """The mages pace along their edges."""
        for _ in range(turns):
            column, row = place_of(self.position.mage(BOOK, self.position.to_move))
            self.does((column, row), ({0: 1, 1: 0, 7: 8, 8: 7}[column], row))
        return self

    def at(self, column, row):
        return self.position.creatures.get(square_at(column, row))

    def reach(self, column, row):
        return set(map(place_of, each(self.position.reach(BOOK, square_at(column, row)))))
