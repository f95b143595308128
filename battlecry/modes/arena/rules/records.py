"""What is remembered of all battles so far."""

from dataclasses import dataclass, field
from typing import ClassVar

from battlecry.battle.setup import Result
from battlecry.content.skills import Skill
from battlecry.modes.arena.rules.cup import Cup
from battlecry.modes.arena.rules.match import Match
from battlecry.modes.arena.rules.tally import Tally
from battlecry.sight.looks import Number


@dataclass
class Score:
    """Between people at one machine, it is Blue's."""

    won: Number = 0
    lost: Number = 0
    drawn: Number = 0

    def add(self, winner: int, party: int) -> None:
        self.won += winner == party
        self.lost += winner == 3 - party
        self.drawn += winner == 0


@dataclass(frozen=True)
class Feat:
    amount: Number
    races: tuple[str, ...]


@dataclass
class Records:
    """This is records.json. Battles between computers leave no mark on it."""

    FILE: ClassVar = "records.json"
    VERSION: ClassVar = 1

    version: int
    against_computer: dict[Skill, Score] = field(default_factory=dict)
    between_people: Score = field(default_factory=Score)
    over_network: Score = field(default_factory=Score)
    streak: Number = 0
    longest_streak: Number = 0
    fastest_win: Feat | None = None
    """In ticks, against the computer."""
    most_harm: Feat | None = None
    """By one character of a person's party."""
    cups: dict[Skill, Number] = field(default_factory=dict)
    fastest_cups: dict[Skill, Feat] = field(default_factory=dict)
    brackets: Number = 0
    """Won by a person."""
    last_parties: tuple[tuple[str, ...], tuple[str, ...]] = (), ()

    def note_battle(self, match: Match, result: Result, tally: Tally, afar: int = 0) -> bool:
        """True if it broke a record that stood. The feats of a party that was played `afar` are not this machine's."""
        before = self.fastest_win, self.most_harm
        for party in set(match.players) - {afar}:
            for deeds in tally.of(party):
                if deeds.points[0] > (self.most_harm.amount if self.most_harm else 0):
                    self.most_harm = Feat(deeds.points[0], (deeds.race,))
            if skill := match.computers[2 - party]:
                self._note_computer(skill, party, result)
        if afar:
            self.over_network.add(result.winner, 3 - afar)
        elif len(set(match.players)) == 2:
            self.between_people.add(result.winner, 1)
        return any(old and new != old for old, new in zip(before, (self.fastest_win, self.most_harm), strict=True))

    def note_cup(self, cup: Cup) -> None:
        self.cups[cup.difficulty] = self.cups.get(cup.difficulty, 0) + 1
        fastest = self.fastest_cups.get(cup.difficulty)
        if fastest is None or cup.ticks < fastest.amount:
            self.fastest_cups[cup.difficulty] = Feat(cup.ticks, cup.party)

    def note_party(self, party: int, races: tuple[str, ...]) -> None:
        self.last_parties = (races, self.last_parties[1]) if party == 1 else (self.last_parties[0], races)

    def _note_computer(self, skill: Skill, party: int, result: Result) -> None:
        self.against_computer.setdefault(skill, Score()).add(result.winner, party)
        if result.winner:
            self.streak = self.streak + 1 if result.winner == party else 0
        self.longest_streak = max(self.longest_streak, self.streak)
        if result.winner == party and (self.fastest_win is None or result.ticks < self.fastest_win.amount):
            self.fastest_win = Feat(result.ticks, tuple(fate.member.race.name for fate in result.parties[party - 1]))
