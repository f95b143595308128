"""What a side may do with its turn, and why it may not."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import StrEnum

from battlecry.modes.board.rules.book import Book
from battlecry.modes.board.rules.position import PEAKS, Position, Spell
from battlecry.modes.board.rules.squares import POWER_POINTS, SQUARES, Square, each, flight, other, steps_between


@dataclass(frozen=True, slots=True)
class Action:
    """A move, or a spell. While a player is still picking, it has fewer squares than it needs."""

    squares: tuple[Square, ...] = ()
    """Of a move and of Teleport, from and to."""
    spell: Spell | None = None
    kind: str = ""
    """Whom Revive brings back."""

    @property
    def is_whole(self) -> bool:
        return len(self.squares) == len(_PICKS[self.spell])

    def picking(self, square: Square) -> "Action":
        return Action((*self.squares, square), self.spell, self.kind)


class Refusal(StrEnum):
    MALFORMED = "malformed"
    NOT_NOW = "not_now"
    EMPTY = "empty"
    NOT_YOURS = "not_yours"
    NOT_A_FOE = "not_a_foe"
    IMPRISONED = "imprisoned"
    HEMMED_IN = "hemmed_in"
    FRIEND_THERE = "friend_there"
    TOO_FAR = "too_far"
    BLOCKED = "blocked"
    NO_MAGE = "no_mage"
    MAGE_IMPRISONED = "mage_imprisoned"
    SPENT = "spent"
    POWER_POINT = "power_point"
    UNHURT = "unhurt"
    SAME = "same"
    NOT_LOST = "not_lost"
    NO_ROOM = "no_room"
    NOT_BESIDE = "not_beside"
    WOULD_GO_FREE = "would_go_free"
    NO_TARGET = "no_target"


def refusal(book: Book, position: Position, action: Action) -> Refusal | None:
    """Why it is illegal as far as it goes, or could not be completed."""
    picks = _PICKS[action.spell]
    if len(action.squares) > len(picks) or not all(square in SQUARES for square in action.squares):
        return Refusal.MALFORMED
    if action.spell and (reason := _of_spell(book, position, action)):
        return reason
    for count, (pick, square) in enumerate(zip(picks, action.squares, strict=False)):
        if reason := pick(book, position, square, action.squares[:count]):
            return reason
    if not action.is_whole and next(completions(book, position, action), None) is None:
        return _WITHOUT_A_SQUARE.get(action.spell, Refusal.NO_TARGET)
    return None


def completions(book: Book, position: Position, begun: Action) -> Iterator[Action]:
    """Every legal way to pick the squares that are still missing."""
    if begun.is_whole:
        yield begun
        return
    pick = _PICKS[begun.spell][len(begun.squares)]
    moving = begun.spell is None and begun.squares
    for square in each(position.reach(book, begun.squares[0])) if moving else SQUARES:
        if moving or pick(book, position, square, begun.squares) is None:
            yield from completions(book, position, begun.picking(square))


def castings(book: Book, position: Position, spell: Spell) -> Iterator[Action]:
    kinds = dict.fromkeys(position.lost_kinds(position.to_move)) if spell is Spell.REVIVE else [""]
    for kind in kinds:
        if _of_spell(book, position, begun := Action((), spell, kind)) is None:
            yield from completions(book, position, begun)


def legal_actions(book: Book, position: Position) -> Iterator[Action]:
    yield from completions(book, position, Action())
    for spell in Spell:
        yield from castings(book, position, spell)


def _of_spell(book: Book, position: Position, action: Action) -> Refusal | None:
    side = position.to_move
    if (mage := position.mage(book, side)) is None:
        return Refusal.NO_MAGE
    if position.creatures[mage].imprisoned:
        return Refusal.MAGE_IMPRISONED
    if (side, action.spell) in position.cast:
        return Refusal.SPENT
    if action.spell is Spell.REVIVE:
        lost = position.lost_kinds(side)
        unnamed = not action.kind and not action.squares
        return None if action.kind in lost or (lost and unnamed) else Refusal.NOT_LOST
    if action.spell is Spell.IMPRISON:
        now = position.cycle
        if PEAKS[other(side)] in (now.step, now.step + now.heading * position.ends_round):
            return Refusal.WOULD_GO_FREE
    return None


_Before = tuple[Square, ...]


def _own(book: Book, position: Position, square: Square, before: _Before) -> Refusal | None:
    if (creature := position.creatures.get(square)) is None:
        return Refusal.EMPTY
    return None if creature.side == position.to_move else Refusal.NOT_YOURS


def _mover(book: Book, position: Position, square: Square, before: _Before) -> Refusal | None:
    if reason := _own(book, position, square, before):
        return reason
    return Refusal.IMPRISONED if position.creatures[square].imprisoned else None


def _within_reach(book: Book, position: Position, square: Square, before: _Before) -> Refusal | None:
    if position.reach(book, before[0]) >> square & 1:
        return None
    if position.held[position.to_move] >> square & 1:
        return Refusal.FRIEND_THERE
    kind = book.kind[position.creatures[before[0]].kind]
    return Refusal.TOO_FAR if steps_between(before[0], square, kind.flies) > kind.squares else Refusal.BLOCKED


def _loose(book: Book, position: Position, square: Square, before: _Before) -> Refusal | None:
    """Anyone whom a spell can lift from its square."""
    if (creature := position.creatures.get(square)) is None:
        return Refusal.EMPTY
    if square in POWER_POINTS:
        return Refusal.POWER_POINT
    return Refusal.IMPRISONED if creature.imprisoned else Refusal.SAME if square in before else None


def _traveller(book: Book, position: Position, square: Square, before: _Before) -> Refusal | None:
    return _own(book, position, square, before) or _loose(book, position, square, before)


def _destination(book: Book, position: Position, square: Square, before: _Before) -> Refusal | None:
    if position.held[position.to_move] >> square & 1:
        return Refusal.FRIEND_THERE
    return Refusal.POWER_POINT if square in POWER_POINTS else None


def _patient(book: Book, position: Position, square: Square, before: _Before) -> Refusal | None:
    if reason := _own(book, position, square, before):
        return reason
    creature = position.creatures[square]
    return Refusal.UNHURT if creature.health >= book.kind[creature.kind].health else None


def _foe(book: Book, position: Position, square: Square, before: _Before) -> Refusal | None:
    if (creature := position.creatures.get(square)) is None or creature.side == position.to_move:
        return Refusal.NOT_A_FOE
    return Refusal.POWER_POINT if square in POWER_POINTS else None


def _free_foe(book: Book, position: Position, square: Square, before: _Before) -> Refusal | None:
    return _foe(book, position, square, before) or _loose(book, position, square, before)


def _beside_the_mage(book: Book, position: Position, square: Square, before: _Before) -> Refusal | None:
    mage = position.mage(book, position.to_move)
    return None if mage is not None and (flight(mage, 1) & ~position.occupied) >> square & 1 else Refusal.NOT_BESIDE


_PICKS: dict[Spell | None, tuple[Callable[[Book, Position, Square, _Before], Refusal | None], ...]] = {
    None: (_mover, _within_reach),
    Spell.TELEPORT: (_traveller, _destination),
    Spell.HEAL: (_patient,),
    Spell.SHIFT_TIME: (),
    Spell.EXCHANGE: (_loose, _loose),
    Spell.SUMMON: (_foe,),
    Spell.REVIVE: (_beside_the_mage,),
    Spell.IMPRISON: (_free_foe,),
}
"""What each of an action's squares must be."""
_WITHOUT_A_SQUARE = {None: Refusal.HEMMED_IN, Spell.REVIVE: Refusal.NO_ROOM}
