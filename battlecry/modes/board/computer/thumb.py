"""The easy computer: a few rules of thumb, and no look ahead."""

from battlecry.core.chance import Chance
from battlecry.modes.board.rules.actions import Action, castings, completions, legal_actions
from battlecry.modes.board.rules.book import Book
from battlecry.modes.board.rules.position import Creature, Position, Spell
from battlecry.modes.board.rules.squares import POWER_POINTS, Square, other, steps_between

_SPELL_PERCENT = 25
_HEED_PERCENT = 60
_RESTLESS_TURNS = 10


def by_rule_of_thumb(book: Book, position: Position, chance: Chance) -> Action:
    """The first rule that applies, and that it does not overlook."""
    creatures, side = position.creatures, position.to_move
    moves = [move for move in completions(book, position, Action()) if move.squares[0] not in POWER_POINTS]
    onto_power = [move for move in moves if move.squares[1] in POWER_POINTS and move.squares[1] not in creatures]
    attacks = [move for move in moves if move.squares[1] in creatures]
    promising = [
        move for move in attacks if _bulk(book, creatures[move.squares[0]]) >= _bulk(book, creatures[move.squares[1]])
    ]
    if onto_power and position.power_points(side) == len(POWER_POINTS) - 1:
        return onto_power[0]
    for options, percent in (
        (_obvious_spells(book, position), _SPELL_PERCENT),
        (promising, _HEED_PERCENT),
        (onto_power, _HEED_PERCENT),
        (attacks, 100 * (position.quiet_turns > _RESTLESS_TURNS)),
        ([move for move in moves if move.squares[1] not in creatures and gets_nearer(position, move) > 0], 100),
    ):
        if options and chance.percent(percent):
            return chance.choice(options)
    return chance.choice(moves) if moves else at_random(book, position, chance)


def at_random(book: Book, position: Position, chance: Chance) -> Action:
    """A move, or now and then a spell."""
    moves = list(completions(book, position, Action()))
    spells = list(castings(book, position, chance.choice(list(Spell)))) if chance.percent(_SPELL_PERCENT) else []
    return chance.choice(spells or moves or list(legal_actions(book, position)))


def gets_nearer(position: Position, move: Action) -> int:
    """By how many squares, to the nearest power point that is not yet its side's."""
    goals = [square for square in POWER_POINTS if not position.held[position.to_move] >> square & 1]
    before, then = (min(steps_between(square, goal, flying=False) for goal in goals) for square in move.squares)
    return before - then


def _bulk(book: Book, creature: Creature) -> int:
    return creature.health * book.kind[creature.kind].arms.harm


def _obvious_spells(book: Book, position: Position) -> list[Action]:
    """Heal the half dead, revive the large, and set an elemental or a prison on the largest foe."""

    def is_large(kind: str) -> bool:
        return book.kind[kind].health >= book.kind[book.army(position.to_move).mage].health

    def is_half_dead(square: Square) -> bool:
        creature = position.creatures[square]
        return is_large(creature.kind) and 2 * creature.health < book.kind[creature.kind].health

    spells = [it for it in castings(book, position, Spell.HEAL) if is_half_dead(it.squares[0])]
    spells += [it for it in castings(book, position, Spell.REVIVE) if is_large(it.kind)][:1]
    if len(position.army(other(position.to_move))) > len(position.army(position.to_move)):
        for spell in (Spell.SUMMON, Spell.IMPRISON):
            found = castings(book, position, spell)
            spells += sorted(found, key=lambda it: _bulk(book, position.creatures[it.squares[0]]))[-1:]
    return spells
