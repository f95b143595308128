"""Each profile's unfinished game."""

from pathlib import Path

from battlecry.content.keeping import Keeper, damaged
from battlecry.content.save_file import SaveFile
from battlecry.core.errors import InputError, quoted
from battlecry.modes.board.rules.book import TABLE, Book
from battlecry.modes.board.rules.game import Game, Standing

VERSION = 1


class BoardSave(SaveFile[Standing]):
    def __init__(self, keeper: Keeper, book: Book, profile: int) -> None:
        super().__init__(keeper, f"board/game{profile}", Standing, VERSION)
        self._book = book

    def vet(self, progress: Standing, path: Path) -> None:
        position = progress.position
        for kind in (*(it.kind for it in position.creatures.values()), *(kind for _, kind in position.lost)):
            if kind not in self._book.kind:
                problem = f"it has a {quoted(kind)}, which is no kind of creature"
                raise InputError(problem, f"put back the data/{TABLE}.toml that it was played with", path)
        game = Game(self._book, Standing(position))
        if progress.pending and (game.play(progress.pending) or not game.clash):
            raise damaged(path, "its duel cannot come about")
