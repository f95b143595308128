"""A game under way: it takes only legal turns, and waits for the outcome of each duel."""

from collections.abc import Callable
from dataclasses import dataclass

from battlecry.modes.board.rules.actions import Action, Refusal, refusal
from battlecry.modes.board.rules.book import Book
from battlecry.modes.board.rules.position import Position
from battlecry.modes.board.rules.turns import Clash, Outcome, after, clash_of, verdict


@dataclass(frozen=True)
class Standing:
    """All that there is to save."""

    position: Position
    pending: Action | None = None
    """The turn whose duel is being fought. So leaving a duel takes no move back."""


class Game:
    def __init__(self, book: Book, standing: Standing, keep: Callable[[Standing], object] = lambda _: None) -> None:
        """`keep` is told of each change."""
        self._book, self._keep = book, keep
        self.position, self.pending = standing.position, standing.pending
        self.verdict = verdict(book, self.position)

    @property
    def clash(self) -> Clash | None:
        """The duel that it waits for."""
        return clash_of(self._book, self.position, self.pending) if self.pending else None

    def refusal(self, action: Action) -> Refusal | None:
        if self.verdict or self.pending:
            return Refusal.NOT_NOW
        return refusal(self._book, self.position, action) if action.is_whole else Refusal.MALFORMED

    def play(self, action: Action) -> Refusal | None:
        """A turn that is refused changes nothing."""
        if reason := self.refusal(action):
            return reason
        if clash_of(self._book, self.position, action):
            self._come_to(self.position, action)
        else:
            self._come_to(after(self._book, self.position, action))
        return None

    def settle(self, outcome: Outcome) -> None:
        if self.pending is None:
            raise ValueError("no duel is being fought")
        self._come_to(after(self._book, self.position, self.pending, outcome))

    def _come_to(self, position: Position, pending: Action | None = None) -> None:
        self.position, self.pending, self.verdict = position, pending, verdict(self._book, position)
        self._keep(Standing(position, pending))
