"""The notation of one voice: notes, lengths and bar lines."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import NamedTuple

from battlecry.core.errors import quoted
from tools.audio.lines import Line

_WORD = re.compile(r"(?P<heads>[^:>?!]+)(?::(?P<length>[1-9][0-9]?)(?P<dot>\.?))?(?P<marks>[>?!]*)")
_CALL = re.compile(r"@(\w+)([+-][0-9]{1,2})?")
_REPEAT = re.compile(r"(.+)\*([1-9][0-9]?)")


class Token(NamedTuple):
    text: str
    line: Line
    shift: int
    """In semitones, from the calls of parts that led here."""


@dataclass(frozen=True)
class Stroke:
    """What starts together. Times are in whole notes."""

    start: Fraction
    length: Fraction
    heads: tuple[str, ...]
    marks: str
    token: Token


def tokens(line: Line, words: Sequence[str], parts: Mapping[str, list[Token]]) -> Iterator[Token]:
    """The words with repeats and parts written out."""
    for word in words:
        text, times = (repeat[1], int(repeat[2])) if (repeat := _REPEAT.fullmatch(word)) else (word, 1)
        if call := _CALL.fullmatch(text):
            part = line.pick(call[1], parts, "earlier part")
            yield from [token._replace(shift=token.shift + int(call[2] or 0)) for token in part] * times
        else:
            yield from [Token(text, line, 0)] * times


def bars(written: Sequence[Token]) -> list[list[Token]]:
    found: list[list[Token]] = [[]]
    for token in written:
        if token.text != "|":
            found[-1].append(token)
        elif found[-1]:
            found.append([])
        else:
            raise token.line.mistake("a bar is empty", 'take out one "|"')
    if unclosed := found.pop():
        raise unclosed[-1].line.mistake("the last bar is not closed", 'end it with "|"')
    return found


def strokes(measures: Sequence[Sequence[Token]], metre: Fraction) -> list[Stroke]:
    """The bars' notes and rests in order. A lone `r` rests for its whole bar."""
    found: list[Stroke] = []
    time, length = Fraction(0), Fraction(1, 4)
    for number, bar in enumerate(measures, 1):
        for token in bar:
            if not (word := _WORD.fullmatch(token.text)):
                raise token.line.mistake(f"cannot read {quoted(token.text)}", "write NOTE:LENGTH, as in F#4:8.")
            if word["length"]:
                length = Fraction(3 if word["dot"] else 2, 2 * int(word["length"]))
            lasts = metre if token.text == "r" and len(bar) == 1 else length
            if word["heads"] != "-":
                heads = () if word["heads"] == "r" else tuple(word["heads"].split("+"))
                found.append(Stroke(time, lasts, heads, word["marks"], token))
            elif found:
                found[-1] = replace(found[-1], length=found[-1].length + lasts)
            else:
                raise token.line.mistake("a tie has no note before it", 'write the note instead of "-"')
            time += lasts
        if excess := time - number * metre:
            fault, mend = ("long", "take out") if excess > 0 else ("short", "add")
            text = quoted(" ".join(token.text for token in bar))
            raise bar[-1].line.mistake(f"the bar {text} is too {fault}", f"{mend} {abs(excess)} of a whole note")
    return found
