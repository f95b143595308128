"""The medium and the hard computer: they follow up the most promising turns, and each duel both ways."""

from collections.abc import Generator, Iterator
from heapq import nlargest
from operator import itemgetter

from battlecry.core.chance import Chance
from battlecry.modes.board.computer.thumb import gets_nearer
from battlecry.modes.board.computer.worth import WIN, Gains, Scales
from battlecry.modes.board.rules.actions import Action, castings
from battlecry.modes.board.rules.kit import Kit
from battlecry.modes.board.rules.position import Creature, Position, Spell
from battlecry.modes.board.rules.squares import POWER_POINTS, Square, each, other
from battlecry.modes.board.rules.turns import Outcome, after, clash_of, verdict

_POWER = sum(1 << square for square in POWER_POINTS)
_ANYWHERE = -1
_GAIN = itemgetter(0)
_EACH_SPELL = 2
"""How many castings of one spell it follows up."""
_HOPELESS = -300
_THREAT_PERCENT = 70
"""Of the best gain at the last turn that it looks at, to which it sees no answer."""
_ADVANCE = 12
"""For each square nearer to a power point."""
_RESTLESSNESS = 2400
"""How much better it has come to like a duel when a draw is near. So two careful players still fight."""
_PAUSE_EVERY = 200

_Gained = tuple[int, Action]


class Search:
    def __init__(self, kit: Kit) -> None:
        self._kit, self._book, self._scales = kit, kit.book, Scales(kit)

    def best(
        self, position: Position, widths: tuple[int, ...], whim: int, chance: Chance
    ) -> Generator[None, None, Action]:
        """Each turn's worth is blurred by up to `whim`, which varies its games."""
        gains = Gains(self._kit, self._scales, position)
        moves = [(gain, Action((start, end))) for gain, start, end in self._moves(position, gains, _ANYWHERE)]
        leanings = {move: self._leaning(position, move) + chance.below(whim) for _, move in moves}
        yield
        options = _varied(sorted(moves, key=lambda it: it[0] + leanings[it[1]], reverse=True), widths[0])
        for spell in Spell:
            found = nlargest(_EACH_SPELL, (yield from self._castings(position, gains, spell)), key=_GAIN)
            options += [action for gain, action in found if gain > _HOPELESS or not moves]
        worths = []
        for action in options:
            worth = yield from self._worth(position, action, widths[1:])
            worths.append(worth + leanings.get(action, 0))
        return options[worths.index(max(worths))]

    def _leaning(self, position: Position, move: Action) -> int:
        if move.squares[1] in position.creatures:
            return _RESTLESSNESS * position.quiet_turns**2 // self._book.board.quiet_turns**2
        return (_ADVANCE + position.quiet_turns) * gets_nearer(position, move)

    def _worth(self, position: Position, action: Action, widths: tuple[int, ...]) -> Generator[None, None, int]:
        total = 0
        for percent, outcome in self._outcomes(position, action):
            total -= percent * (yield from self._outlook(after(self._book, position, action, outcome), widths))
        return total // 100

    def _outcomes(self, position: Position, action: Action) -> list[tuple[int, Outcome | None]]:
        if (clash := clash_of(self._book, position, action)) is None:
            return [(100, None)]
        # It does not know which elemental will come.
        attacker = self._typical_elemental(position) if action.spell is Spell.SUMMON else clash.attacker
        own, theirs = (
            it.health + position.gift(self._book, clash.square, it.side) for it in (attacker, clash.defender)
        )
        percent, own_left, foe_left = self._kit.odds.prospect(attacker.kind, own, clash.defender.kind, theirs)
        return [it for it in ((percent, Outcome(own_left, 0)), (100 - percent, Outcome(0, foe_left))) if it[0]]

    def _outlook(self, position: Position, widths: tuple[int, ...]) -> Generator[None, None, int]:
        """The position's worth to the side that is to move."""
        yield
        if end := verdict(self._book, position):
            # The sooner a win, the better.
            return 0 if end.winner is None else (WIN - position.turns) * (1 if end.winner == position.to_move else -1)
        gains = Gains(self._kit, self._scales, position)
        if widths and (moves := nlargest(widths[0], self._moves(position, gains, _ANYWHERE), key=_GAIN)):
            worths = []
            for _, start, end_square in moves:
                worths.append((yield from self._worth(position, Action((start, end_square)), widths[1:])))
            return max(worths)
        sharp = self._moves(position, gains, position.held[other(position.to_move)] | _POWER)
        return self._scales.position(position) + max((0, *map(_GAIN, sharp))) * _THREAT_PERCENT // 100

    def _moves(self, position: Position, gains: Gains, ends: int) -> Iterator[tuple[int, Square, Square]]:
        for start in each(position.held[position.to_move]):
            for end in each(position.reach(self._book, start) & ends):
                yield gains.going(start, end), start, end

    def _castings(self, position: Position, gains: Gains, spell: Spell) -> Generator[None, None, list[_Gained]]:
        found, kept = [], self._scales.spell(position, spell)
        for number, action in enumerate(castings(self._book, position, spell)):
            if number % _PAUSE_EVERY == 0 or spell not in (Spell.TELEPORT, Spell.EXCHANGE):
                yield
            found.append((self._gain_of(position, gains, action, kept), action))
        return found

    def _gain_of(self, position: Position, gains: Gains, action: Action, kept: int) -> int:
        match action.spell:
            case Spell.TELEPORT:
                return gains.going(*action.squares) - kept
            case Spell.SUMMON:
                return gains.duel(self._typical_elemental(position), action.squares[0], stays=False) - kept
            case Spell.EXCHANGE:
                gain = -kept
                for start, end in (action.squares, action.squares[::-1]):
                    creature = position.creatures[start]
                    change = gains.placed(creature, end) - gains.standing(start)
                    gain += change if creature.side == position.to_move else -change
                return gain
        return -self._scales.position(after(self._book, position, action)) - self._scales.position(position)

    def _typical_elemental(self, position: Position) -> Creature:
        kinds = sorted(self._book.elemental.values(), key=lambda kind: kind.health)
        return Creature(kinds[len(kinds) // 2].key, position.to_move, kinds[len(kinds) // 2].health)


def _varied(ranked: list[_Gained], count: int) -> list[Action]:
    """The best, but few of any one creature, whose moves tend to be much alike."""
    picked: list[Action] = []
    for _, move in ranked:
        if len(picked) < count and sum(it.squares[0] == move.squares[0] for it in picked) < 2:
            picked.append(move)
    return picked
