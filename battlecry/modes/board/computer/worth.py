"""What creatures, squares and spells are worth to the computer, in tenths of an average point of health."""

from battlecry.modes.board.rules.kit import Kit
from battlecry.modes.board.rules.position import Creature, Position, Spell, gift_of
from battlecry.modes.board.rules.squares import LIGHT, POWER_POINTS, SIDES, SQUARES, Side, Square, other

WIN = 100_000

_POWER_POINTS = 0, 260, 560, 950, 1700, WIN
"""By how many a side holds."""
_BODY = 150
_MOBILITY = 15
"""For each square of a flier's range."""
_GIFT_PERCENT = 20
"""Of the gift's worth as health: a creature may never have to fight where it stands."""
_PRISON_PERCENT = 20
_SPELLS = {
    Spell.TELEPORT: 520,
    Spell.HEAL: 600,
    Spell.SHIFT_TIME: 200,
    Spell.EXCHANGE: 160,
    Spell.SUMMON: 950,
    Spell.REVIVE: 1400,
    Spell.IMPRISON: 400,
}
"""What it must gain by each, or it keeps it for later."""
_LATE_TURNS = 160
"""By then a spell is worth little for being kept."""


class Scales:
    def __init__(self, kit: Kit) -> None:
        self._book, self._odds = book, odds = kit.book, kit.odds
        self._gifts = {side: [gift_of(book, tone, side) for tone in range(8)] for side in SIDES}
        self._tones: dict[int, list[int]] = {}
        self._power: dict[str, int] = {}
        """The worth of ten points of a kind's health: its typical rate against the other army."""
        for side in SIDES:
            foes = book.kinds_of(other(side))
            for kind in book.kinds_of(side):
                share = sum(1000 * (rate := odds.rate_of(kind, foe)) // (rate + 100) for foe in foes) // len(foes)
                self._power[kind] = 100 * share // (1000 - share)
        self._body = {key: _BODY + _MOBILITY * kind.squares * kind.flies for key, kind in book.kind.items()}

    def position(self, position: Position) -> int:
        """To the side that is to move."""
        tones, total = self.tones(position), 0
        for square, creature in position.creatures.items():
            worth = self.creature(position, creature, creature.health, tones[square])
            total += worth if creature.side == LIGHT else -worth
        total += _POWER_POINTS[position.power_points(LIGHT)] - _POWER_POINTS[position.power_points(other(LIGHT))]
        return total if position.to_move == LIGHT else -total

    def creature(self, position: Position, creature: Creature, health: int, tone: int) -> int:
        """With that health, on a square of that tone. A mage's includes its spells."""
        kind, side = creature.kind, creature.side
        hundredths = 100 * health + _GIFT_PERCENT * self._gifts[side][tone]
        worth = hundredths * self._power.get(kind, 100) // 1000 + self._body[kind]
        if kind == self._book.army(side).mage:
            worth += sum(self.spell(position, spell) for spell in _SPELLS if (side, spell) not in position.cast)
        return worth * (100 - _PRISON_PERCENT) // 100 if creature.imprisoned else worth

    def spell(self, position: Position, spell: Spell) -> int:
        return _SPELLS[spell] * max(_LATE_TURNS - position.turns, _LATE_TURNS // 4) // _LATE_TURNS

    def tones(self, position: Position) -> list[int]:
        cycle = position.cycle
        if cycle.step not in self._tones:
            self._tones[cycle.step] = [cycle.tone(square) for square in SQUARES]
        return self._tones[cycle.step]

    def gift(self, side: Side, tone: int) -> int:
        return self._gifts[side][tone]


class Gains:
    """What a move gains at first sight, in one position. Far quicker than weighing the position after it."""

    def __init__(self, kit: Kit, scales: Scales, position: Position) -> None:
        self._odds, self._scales, self._position = kit.odds, scales, position
        self._tones = scales.tones(position)
        self._own, self._theirs = (position.power_points(side) for side in (position.to_move, other(position.to_move)))
        self._standing: dict[Square, int] = {}

    def going(self, start: Square, end: Square) -> int:
        """To an empty square, or onto a foe."""
        creature, left = self._position.creatures[start], start in POWER_POINTS
        if end in self._position.creatures:
            return self.duel(creature, end, left) - self.standing(start)
        return self.placed(creature, end) - self.standing(start) + self._power((end in POWER_POINTS) - left, 0)

    def duel(self, attacker: Creature, square: Square, leaves_power: bool = False, stays: bool = True) -> int:
        """Without what the attacker was worth before it."""
        scales, position, tone = self._scales, self._position, self._tones[square]
        foe, on_power = position.creatures[square], square in POWER_POINTS
        percent, own_left, foe_left = self._odds.prospect(
            attacker.kind,
            attacker.health + scales.gift(attacker.side, tone),
            foe.kind,
            foe.health + scales.gift(foe.side, tone),
        )
        won = scales.creature(position, attacker, min(own_left, attacker.health), tone) if stays else 0
        won += self._power(on_power - leaves_power, -on_power)
        lost = self._power(-leaves_power, 0) - scales.creature(position, foe, min(foe_left, foe.health), tone)
        return self.standing(square) + (percent * won + (100 - percent) * lost) // 100

    def placed(self, creature: Creature, square: Square) -> int:
        return self._scales.creature(self._position, creature, creature.health, self._tones[square])

    def standing(self, square: Square) -> int:
        if (worth := self._standing.get(square)) is None:
            worth = self._standing[square] = self.placed(self._position.creatures[square], square)
        return worth

    def _power(self, own_more: int, theirs_more: int) -> int:
        own, theirs = self._own, self._theirs
        return (
            _POWER_POINTS[own + own_more]
            - _POWER_POINTS[own]
            - _POWER_POINTS[theirs + theirs_more]
            + _POWER_POINTS[theirs]
        )
