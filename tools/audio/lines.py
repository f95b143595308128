"""What scores, instruments and sounds have in common: lines of `keyword words key=value`."""

import re
import zlib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, NamedTuple, TypeVar, get_args, get_type_hints

from battlecry.content.textfile import read_lines
from battlecry.core.errors import InputError, quoted, suggest

T = TypeVar("T")

_NOTE = re.compile(r"([A-G])([#b]?)([0-8])")
_STEPS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_ACCIDENTALS = {"": 0, "#": 1, "b": -1}


class Span(NamedTuple):
    """The values that a number may take."""

    least: float
    most: float


Share = Annotated[float, Span(0, 1)]
Seconds = Annotated[float, Span(0, 10)]
Decibels = Annotated[float, Span(-60, 20)]


@dataclass(frozen=True)
class Plain:
    """The options of a line that takes none."""


@dataclass(frozen=True)
class Line:
    path: Path
    number: int
    keyword: str
    words: tuple[str, ...]
    options: tuple[str, ...]

    def mistake(self, problem: str, mend: str) -> InputError:
        return InputError(problem, mend, self.path, self.number)

    def pick(self, name: str, known: Mapping[str, T], kind: str) -> T:
        if name not in known:
            raise self.mistake(f"there is no {kind} {quoted(name)}", suggest(name, known, None if known else "add one"))
        return known[name]

    def fresh_name(self, taken: Mapping[str, object]) -> str:
        """The name that this line defines."""
        if not self.words:
            raise self.mistake(f"this {self.keyword} has no name", f'write "{self.keyword} NAME"')
        if self.words[0] in taken:
            raise self.mistake(f"the name {quoted(self.words[0])} is taken", "choose another")
        return self.words[0]

    def pitch(self, word: str) -> int:
        """A note's MIDI number: 60 for C4, the middle C."""
        if not (match := _NOTE.fullmatch(word)):
            raise self.mistake(f"{quoted(word)} is not a note", "write a letter and an octave, as in C4, F#3 or Bb5")
        return 12 * (int(match[3]) + 1) + _STEPS[match[1]] + _ACCIDENTALS[match[2]]

    def value(self, text: str, span: Span, what: str) -> float:
        if not re.fullmatch(r"-?[0-9]*\.?[0-9]+", text) or not span.least <= float(text) <= span.most:
            raise self.mistake(f"{what} cannot be {quoted(text)}", f"write a number from {span.least} to {span.most}")
        return float(text)

    def settings(self, kind: type[T], words: int | None = None) -> T:
        """The line's options as a dataclass, each of whose fields is annotated with its Span.

        `words` is the most words that may stand beside them.
        """
        if words is not None and self.words[words:]:
            raise self.mistake(f"{quoted(self.words[words])} is not an option", "write key=value, without spaces")
        hints = get_type_hints(kind, include_extras=True)
        values: dict[str, object] = {}
        for option in self.options:
            key, _, text = option.partition("=")
            if not hints:
                raise self.mistake("this line takes no options", f"take out {quoted(option)}")
            form, span = get_args(self.pick(key, hints, "option"))
            if key in values:
                raise self.mistake(f"{key} is given twice", "take one out")
            if form is int and "." in text:
                raise self.mistake(f"{key} cannot be {quoted(text)}", "write a whole number")
            if form in (int, float):
                values[key] = form(self.value(text, span, key))
            else:
                values[key] = tuple(self.value(item, span, key) for item in text.split(","))
        return kind(**values)


def digest(lines: Iterable[Line], used: Iterable[str]) -> str:
    """A checksum of what the lines say, whatever their comments and spacing, and of the digests of what they use."""
    said = [(line.keyword, line.words, line.options) for line in lines]
    return f"{zlib.crc32(repr((said, sorted(set(used)))).encode()):08x}"


def blocks(path: Path) -> list[tuple[Line, list[Line]]]:
    """Each line that starts at the margin, with the indented lines below it."""
    found: list[tuple[Line, list[Line]]] = []
    for number, text in enumerate(read_lines(path), 1):
        # A sharp sign inside a note's name starts no comment.
        if not (items := re.split(r"(?:^|\s)#", text)[0].split()):
            continue
        words = tuple(item for item in items[1:] if "=" not in item)
        line = Line(path, number, items[0], words, tuple(item for item in items[1:] if "=" in item))
        if not text[0].isspace():
            found.append((line, []))
        elif found:
            found[-1][1].append(line)
        else:
            raise line.mistake("this indented line belongs to nothing", "start it at the margin")
    return found
