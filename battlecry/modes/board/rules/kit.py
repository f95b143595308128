"""All the data that a game needs."""

from collections.abc import Callable
from typing import NamedTuple

from battlecry.content import folders
from battlecry.content.catalogue import Catalogue
from battlecry.core.errors import InputError
from battlecry.modes.board.rules import book, odds

TABLES = book.TABLE, odds.TABLE


class Kit(NamedTuple):
    catalogue: Catalogue
    book: book.Book
    odds: odds.Odds


def load_kit(catalogue: Catalogue, copies: folders.Copies = folders.copies) -> Kit:
    return Kit(catalogue, book.load_book(copies), odds.load_odds(copies))


def sound_kit(catalogue: Catalogue, skipped: Callable[[InputError], object]) -> Kit:
    """For the game itself, which no file of the user's may stop."""
    return folders.without_broken(lambda copies: load_kit(catalogue, copies), skipped)
