"""Measures how the board's duels go, and rewrites data/board_odds.toml: `python -m tools.odds [--duels N]`."""

import argparse
from collections import defaultdict
from dataclasses import replace
from functools import cache, partial
from itertools import accumulate, product
from statistics import fmean
from typing import NamedTuple

from battlecry.cli.workers import all_cores, shared_out
from battlecry.content import folders
from battlecry.content.catalogue import Catalogue, load_catalogue
from battlecry.content.skills import Skill
from battlecry.core.atomic import replacing
from battlecry.core.chance import Chance
from battlecry.modes.board.rules import odds
from battlecry.modes.board.rules.book import Book, load_book
from battlecry.modes.board.rules.duels import duel_setup, fought
from battlecry.modes.board.rules.position import Creature, opening
from battlecry.modes.board.rules.squares import DARK, LIGHT, POWER_POINTS
from battlecry.modes.board.rules.turns import Clash

DUELS = 60

_SKILLS = Skill.MEDIUM, Skill.HARD
_HEAD = """\
# How the board's duels go, for the computer and for the odds on the screen. `python -m tools.odds` writes this file.
# It is from {duels:,} duels, which lasted {seconds:.0f} s on average. docs/formats.md explains the keys.
version = 1
"""

Pair = tuple[str, str]


class Sample(NamedTuple):
    before: tuple[int, int]
    after: tuple[int, int]
    ticks: int


@cache
def _data() -> tuple[Catalogue, Book]:
    """Only what is shipped."""
    book = load_book(lambda relative: [folders.SHIPPED / relative])
    return load_catalogue(copies=lambda relative: [folders.SHIPPED / relative]), book


def pairs(book: Book) -> list[Pair]:
    light, dark, elementals = book.kinds_of(LIGHT), book.kinds_of(DARK), list(book.elemental)
    return [*product(light, dark + elementals), *product(elementals, dark)]


def samples(count: int, pair: Pair) -> list[Sample]:
    """Between equal computers. Each starts with 40% of its health to all of it and the largest gift."""
    (catalogue, book), found = _data(), []
    plain = replace(book, board=replace(book.board, gift=0))
    chance = Chance(sum(map(ord, "".join(pair))))
    for number in range(count):
        kinds = book.duelists[pair[0]], book.duelists[pair[1]]
        light, dark = (chance.between(max(it.health * 2 // 5, 1), it.health + book.board.gift) for it in kinds)
        clash = Clash(POWER_POINTS[0], Creature(pair[0], LIGHT, light), Creature(pair[1], DARK, dark))
        skill = _SKILLS[number % len(_SKILLS)]
        result = fought(duel_setup(catalogue, plain, opening(book, chance.below(10**9)), clash), skill, skill)
        found.append(Sample((light, dark), (result.parties[0][0].health, result.parties[1][0].health), result.ticks))
    return found


def rate_of(some: list[Sample]) -> int:
    taken, dealt = (sum(it.before[side] - it.after[side] for it in some) for side in (0, 1))
    return min(max(round(100 * dealt / max(taken, 1)), 1), 10_000)


def curves(measured: dict[Pair, list[Sample]]) -> tuple[list[int], list[int]]:
    """Each duel counts from both sides. Neither curve ever falls, and a point without duels repeats the last."""
    won, left = defaultdict[int, list[float]](list), defaultdict[int, list[float]](list)
    for some in measured.values():
        rate = rate_of(some)
        for it in some:
            point = round(odds.share_of(it.before[0], rate, it.before[1]) / odds.SHARE_STEP)
            for side, own in enumerate((point, odds.POINTS - 1 - point)):
                won[own].append(0.5 if it.after == (0, 0) else it.after[side] > 0)
                left[own] += [it.after[side] / it.before[side]] * (it.after[side] > 0)

    def rising(values: dict[int, list[float]], fewest: int) -> list[int]:
        means = (fmean(values[point]) if len(values[point]) >= fewest else 0 for point in range(odds.POINTS))
        return list(accumulate((round(100 * mean) for mean in means), max))

    return rising(won, fewest=1), [max(percent, 10) for percent in rising(left, fewest=10)]


def text_of(measured: dict[Pair, list[Sample]]) -> str:
    ticks = [it.ticks for some in measured.values() for it in some]
    wins, left = curves(measured)
    rows = defaultdict[str, list[str]](list)
    for (kind, foe), some in measured.items():
        rows[kind].append(f"{foe} = {rate_of(some)}")
    lines = [_HEAD.format(duels=len(ticks), seconds=sum(ticks) / len(ticks) / 60), f"wins = {wins}", f"left = {left}"]
    lines += ["", "[rate]", *(f"{kind} = {{ {', '.join(row)} }}" for kind, row in rows.items())]
    return "\n".join(lines) + "\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--duels", type=int, default=DUELS, help=f"for each pair of kinds (default {DUELS})")
    count, wanted = parser.parse_args().duels, pairs(_data()[1])
    with shared_out(partial(samples, count), wanted, all_cores(), "pairs") as results:
        measured = dict(zip(wanted, results, strict=True))
    with replacing(folders.SHIPPED / f"data/{odds.TABLE}.toml") as file:
        file.write(text_of(measured))


if __name__ == "__main__":
    main()
