"""One game on two machines. Each side holds the other to the rules."""

from battlecry.core.digest import digest, spelled
from battlecry.modes.board.rules.actions import Action, Refusal
from battlecry.modes.board.rules.book import TABLE, Book
from battlecry.modes.board.rules.duels import LOOKS
from battlecry.modes.board.rules.game import Game
from battlecry.modes.board.rules.position import Spell
from battlecry.net.link import Link
from battlecry.net.messages import COUNTS, Opening, Turn
from battlecry.net.trouble import TroubleError

_SPELLS: dict[str, Spell | None] = {"": None, **{spell.value: spell for spell in Spell}}


def data_of(book: Book) -> dict[str, str]:
    """The odds only advise, so each side may have its own."""
    return {f"data/{TABLE}.toml": digest(book)}


def agree_on_opening(link: Link, seed: int, look: str) -> Opening | None:
    """The host's seed and look, once they are known."""
    if link.hosts:
        link.send(opening := Opening(seed % COUNTS, look))
        return opening
    if (heard := link.take(Opening)) and heard.look not in LOOKS:
        link.end(TroubleError("illegal"))
        return None
    return heard


class Turns:
    def __init__(self, link: Link, game: Game) -> None:
        self._link, self._game = link, game

    def vouch(self) -> None:
        """Before each turn, and after the last."""
        self._link.vouch(self._game.position.turns, spelled(self._game.position))

    def tell(self, action: Action) -> None:
        self._link.send(Turn(action.squares, action.spell or "", action.kind))

    def hear(self) -> Action | None:
        """The other side's turn, once it has come, and only if it is legal."""
        if (turn := self._link.take(Turn)) is None:
            return None
        action = Action(turn.squares, _SPELLS.get(turn.spell), turn.kind)
        refusal = self._game.refusal(action) if turn.spell in _SPELLS else Refusal.MALFORMED
        if refusal:
            self._link.end(TroubleError("trespass" if refusal is Refusal.NOT_YOURS else "illegal"))
        return None if refusal else action
