"""The numbers of the game: data/board.toml."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated

from battlecry.content import folders
from battlecry.content.schema import Count, Table, Within
from battlecry.content.tables import Arms
from battlecry.modes.board.rules.squares import LIGHT, SIZE, Side

TABLE = "board"
USUAL_PX_PER_SECOND = 120


@dataclass(frozen=True)
class Kind:
    key: str
    health: Annotated[int, Within(1, 999)]
    arms: Arms
    squares: Annotated[int, Within(1, 8)] = 3
    flies: bool = False
    px_per_second: Annotated[int, Within(30, 240)] = USUAL_PX_PER_SECOND


@dataclass(frozen=True)
class Army:
    mage: str
    back: tuple[str, ...]
    front: tuple[str, ...]


@dataclass(frozen=True)
class _Board:
    healing: Count
    gift: Annotated[int, Within(0, 999)]
    quiet_turns: Annotated[int, Within(2, 1_000)]


@dataclass(frozen=True)
class _Drain:
    after_ticks: Annotated[int, Within(0, 36_000)]
    points: Annotated[int, Within(1, 1_000)]


@dataclass(frozen=True)
class _Duel:
    rock_pairs: Annotated[int, Within(0, 8)]
    rock_ticks: Annotated[int, Within(60, 36_000)]
    drain: _Drain


@dataclass(frozen=True)
class Book:
    board: _Board
    duel: _Duel
    light: Army
    dark: Army
    kind: Mapping[str, Kind]
    elemental: Mapping[str, Kind]

    @cached_property
    def duelists(self) -> dict[str, Kind]:
        return {**self.kind, **self.elemental}

    def army(self, side: Side) -> Army:
        return self.light if side == LIGHT else self.dark

    def kinds_of(self, side: Side) -> list[str]:
        return list(dict.fromkeys(self.army(side).back + self.army(side).front))


def load_book(copies: folders.Copies = folders.copies) -> Book:
    table = Table(copies(f"data/{TABLE}.toml"))
    book = table.read(Book)
    for key in book.elemental.keys() & book.kind.keys():
        raise table.error(("elemental", key), "is the name of a kind too", "rename one of them")
    for name, army in (("light", book.light), ("dark", book.dark)):
        for column, kinds in (("back", army.back), ("front", army.front)):
            if len(kinds) != SIZE:
                raise table.error((name, column), f"has {len(kinds)} creatures", f"give it {SIZE}")
            for kind in kinds:
                table.require((name, column), "kind", kind, book.kind)
        if (mages := (army.back + army.front).count(army.mage)) != 1:
            raise table.error((name, "mage"), f"stands {mages} times in its army", "put it there once")
    return book
