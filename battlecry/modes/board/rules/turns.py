"""What a turn does, and when a game is over."""

from dataclasses import replace
from typing import Literal, NamedTuple

from battlecry.core.chance import Chance
from battlecry.modes.board.rules.actions import Action, legal_actions
from battlecry.modes.board.rules.book import Book
from battlecry.modes.board.rules.position import PEAKS, Creature, Position, Spell
from battlecry.modes.board.rules.squares import DARK, LIGHT, POWER_POINTS, SIDES, Side, Square, other

_ELEMENTAL_STREAM = 1


class Clash(NamedTuple):
    """Two who meet on a square, as they come."""

    square: Square
    attacker: Creature
    defender: Creature

    def of(self, side: Side) -> Creature:
        return self.attacker if self.attacker.side == side else self.defender


class Outcome(NamedTuple):
    """The health of each at the end of a duel, with what is left of the square's gift."""

    attacker: int
    defender: int


class Verdict(NamedTuple):
    winner: Side | None
    ending: Literal["power_points", "no_move", "all_fell", "quiet"]


def clash_of(book: Book, position: Position, action: Action) -> Clash | None:
    """The duel that a legal action starts."""
    if (
        action.spell not in (None, Spell.TELEPORT, Spell.SUMMON)
        or (end := action.squares[-1]) not in position.creatures
    ):
        return None
    if action.spell is not Spell.SUMMON:
        return Clash(end, position.creatures[action.squares[0]], position.creatures[end])
    kind = Chance(position.seed, _ELEMENTAL_STREAM + position.to_move).choice(list(book.elemental.values()))
    return Clash(end, Creature(kind.key, position.to_move, kind.health), position.creatures[end])


def after(book: Book, position: Position, action: Action, outcome: Outcome | None = None) -> Position:
    """The position after a legal action. One that starts a duel needs that duel's outcome."""
    side, spell, cycle = position.to_move, action.spell, position.cycle
    creatures, lost = dict(position.creatures), list(position.lost)
    clash = clash_of(book, position, action)
    if clash:
        if outcome is None:
            raise ValueError("the duel has to be fought first")
        _settle(creatures, lost, action, clash, outcome)
    elif spell is Spell.SHIFT_TIME:
        cycle = cycle.shifted()
        _set_free(creatures, cycle.step)
    else:
        _carry_out(book, creatures, lost, action, side)
    if position.ends_round:
        # A jump between the peaks stands for the round's step, or whoever moves second would never see the other peak.
        if cycle.step == position.cycle.step:
            cycle = cycle.advanced()
            _set_free(creatures, cycle.step)
        _heal(book, creatures)
    return Position(
        position.seed,
        dict(sorted(creatures.items())),
        other(side),
        cycle,
        turns=position.turns + 1,
        quiet_turns=0 if clash or spell else position.quiet_turns + 1,
        duels=position.duels + bool(clash),
        cast=(*position.cast, (side, spell)) if spell else position.cast,
        lost=tuple(lost),
    )


def verdict(book: Book, position: Position) -> Verdict | None:
    """Every duel costs a creature, and spells run out, so with the rule of quiet turns every game ends."""
    for side in SIDES:
        if position.power_points(side) == len(POWER_POINTS):
            return Verdict(side, "power_points")
    if not position.held[LIGHT] or not position.held[DARK]:
        left = [side for side in SIDES if position.held[side]]
        return Verdict(left[0], "no_move") if left else Verdict(None, "all_fell")
    can_move = any(position.reach(book, square) for square in position.army(position.to_move))
    if not can_move and next(legal_actions(book, position), None) is None:
        return Verdict(other(position.to_move), "no_move")
    return Verdict(None, "quiet") if position.quiet_turns >= book.board.quiet_turns else None


_Creatures = dict[Square, Creature]
_Lost = list[tuple[Side, str]]


def _carry_out(book: Book, creatures: _Creatures, lost: _Lost, action: Action, side: Side) -> None:
    first, last = action.squares[0], action.squares[-1]
    match action.spell:
        case None | Spell.TELEPORT:
            creatures[last] = creatures.pop(first)
        case Spell.HEAL:
            creatures[first] = replace(creatures[first], health=book.kind[creatures[first].kind].health)
        case Spell.EXCHANGE:
            creatures[first], creatures[last] = creatures[last], creatures[first]
        case Spell.REVIVE:
            lost.remove((side, action.kind))
            creatures[first] = Creature(action.kind, side, book.kind[action.kind].health)
        case Spell.IMPRISON:
            creatures[first] = replace(creatures[first], imprisoned=True)


def _settle(creatures: _Creatures, lost: _Lost, action: Action, clash: Clash, outcome: Outcome) -> None:
    """The gift is spent first, and what is left of it ends here. An elemental is gone either way."""
    duelists = [(creatures.pop(clash.square), outcome.defender)]
    if action.spell is not Spell.SUMMON:
        duelists.append((creatures.pop(action.squares[0]), outcome.attacker))
    for creature, health in duelists:
        if health:
            creatures[clash.square] = replace(creature, health=min(health, creature.health))
        else:
            lost.append((creature.side, creature.kind))


def _set_free(creatures: _Creatures, step: int) -> None:
    for square, creature in creatures.items():
        if creature.imprisoned and PEAKS[creature.side] == step:
            creatures[square] = replace(creature, imprisoned=False)


def _heal(book: Book, creatures: _Creatures) -> None:
    for square, it in creatures.items():
        if it.health < (most := book.kind[it.kind].health):
            health = min(it.health + book.board.healing * (2 if square in POWER_POINTS else 1), most)
            creatures[square] = Creature(it.kind, it.side, health, it.imprisoned)
