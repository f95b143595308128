"""Whole games between two computers, without a window."""

from dataclasses import dataclass
from typing import NamedTuple

from battlecry.modes.board.computer import decided, think
from battlecry.modes.board.rules.duels import duel_setup, fought, outcome_of
from battlecry.modes.board.rules.game import Game, Standing
from battlecry.modes.board.rules.kit import Kit
from battlecry.modes.board.rules.position import Position, opening
from battlecry.modes.board.rules.profiles import Players
from battlecry.modes.board.rules.squares import LIGHT, SIDE_NAMES, Side
from battlecry.modes.board.rules.turns import Verdict


class Report(NamedTuple):
    seed: int
    winner: str
    ending: str
    turns: int
    duels: int
    spells: int


@dataclass(frozen=True)
class Autoplay:
    kit: Kit
    players: Players
    """A side without a skill moves at random, and duels by instinct."""
    first: Side = LIGHT

    def take_turn(self, game: Game) -> None:
        (catalogue, book, _), position = self.kit, game.position
        if reason := game.play(decided(think(self.kit, position, self.players.on_board[position.to_move - 1]))):
            raise AssertionError(f"the computer's turn was refused: {reason}")
        if clash := game.clash:
            result = fought(duel_setup(catalogue, book, position, clash), *self.players.in_duels)
            game.settle(outcome_of(clash, result))

    def report(self, seed: int) -> Report:
        game = Game(self.kit.book, Standing(opening(self.kit.book, seed, self.first)))
        while game.verdict is None:
            self.take_turn(game)
        return report_of(game.position, game.verdict)


def report_of(last: Position, verdict: Verdict) -> Report:
    winner = SIDE_NAMES[verdict.winner] if verdict.winner else "draw"
    return Report(last.seed, winner, verdict.ending, last.turns, last.duels, len(last.cast))
