"""The reader of char.txt."""

import difflib
import re
from collections.abc import Collection
from dataclasses import dataclass, field
from pathlib import Path

from battlecry.content.races import BLACK, HIGHEST, LOWEST, WHITE, Attributes, Element, Mind, Race
from battlecry.content.textfile import check_version, read_lines, whole_number
from battlecry.core.errors import InputError, quoted, suggest

VERSION = 1
MOST_RACES = 5000
MOST_LETTERS = 200

_MINDS = {mind.value: mind for mind in Mind} | {"bad": Mind.EVIL, "neutral": Mind.MAGIC}
_NOTE = re.compile(r"\s*(trait|temper|version)\s*:(.*)", re.IGNORECASE)
_NEARLY_A_NOTE = re.compile(r"\s*+(\w++)[\s:=]++(.*)")
_PADDING = ",; \t"
"""A spreadsheet fills its rows up with empty cells."""
_STEM = re.compile(r"\w[\w .-]{0,60}")


@dataclass
class Roster:
    races: dict[str, Race] = field(default_factory=dict)
    """By case-folded name, in the file's order."""
    lines: dict[str, int] = field(default_factory=dict)
    doubts: list[InputError] = field(default_factory=list)


def read_races(path: Path, traits: Collection[str], tempers: Collection[str]) -> dict[str, Race]:
    return read_roster(path, traits, tempers).races


def read_roster(path: Path, traits: Collection[str], tempers: Collection[str]) -> Roster:
    reader = _Reader(path, {"trait": traits, "temper": tempers})
    for reader.line, text in enumerate(read_lines(path), 1):
        reader.read(text)
    reader.finish_race()
    if not reader.roster.races:
        raise InputError("there are no races in it", "add one, such as `<good>`, `knight,knight:`, `5,4,0`", path)
    return reader.roster


@dataclass
class _Draft:
    name: str
    file: str
    mind: Mind
    line: int
    attributes: Attributes | None = None
    elements: tuple[Element, ...] = ()
    notes: dict[str, str] = field(default_factory=dict)


class _Reader:
    def __init__(self, path: Path, known_notes: dict[str, Collection[str]]) -> None:
        self.path = path
        self.known_notes = known_notes
        self.line = 0
        self.mind: Mind | None = None
        self.draft: _Draft | None = None
        self.roster = Roster()

    def read(self, text: str) -> None:
        code, *comments = text.rstrip(_PADDING).split("//")
        if code := code.rstrip(_PADDING).strip():
            self._read_code(code)
        for comment in comments:
            if note := _NOTE.fullmatch(comment):
                self._read_note(note[1].lower(), note[2].strip())
            elif self.draft and (words := _NEARLY_A_NOTE.fullmatch(comment)):
                self._doubt(words[1].lower(), words[2].strip())

    def finish_race(self) -> None:
        draft, self.draft = self.draft, None
        if draft is None:
            return
        if draft.attributes is None:
            mend = "put agility, strength and magic on the next line, like `5,4,0`"
            raise InputError(f"{quoted(draft.name)} has no attributes", mend, self.path, draft.line)
        if draft.attributes.magic and not draft.elements:
            mend = "put them below its attributes, like `fire,earth`, or make its magic 0"
            raise InputError(f"{quoted(draft.name)} has magic but no elements", mend, self.path, draft.line)
        self.roster.lines[draft.name.casefold()] = draft.line
        self.roster.races[draft.name.casefold()] = Race(
            draft.name, draft.file, draft.mind, draft.attributes, draft.elements, **draft.notes
        )

    def _read_code(self, code: str) -> None:
        if code.startswith("<"):
            self._read_mind(code)
        elif code.endswith(":"):
            self._read_heading(code)
        elif self.draft and self.draft.attributes is None:
            self.draft.attributes = self._attributes(code)
        elif self.draft and self.draft.attributes and self.draft.attributes.magic and not self.draft.elements:
            self.draft.elements = self._elements(code)
        elif self.draft and not self.draft.elements and _parts(code)[0].lower() in BLACK | WHITE:
            raise self._error(f"{quoted(self.draft.name)} has elements but no magic", "give it magic or remove them")
        else:
            raise self._error(f"cannot read {quoted(code)}", "a race starts with `name,file:`, ending in a colon")

    def _read_mind(self, code: str) -> None:
        self.finish_race()
        self.mind = _MINDS.get(code[1:-1].strip().lower()) if code.endswith(">") else None
        if self.mind is None:
            raise self._error(f"{quoted(code)} is not a mind", suggest(code, (f"<{mind}>" for mind in Mind)))

    def _read_heading(self, code: str) -> None:
        self.finish_race()
        parts = _parts(code[:-1])
        if len(parts) != 2 or not all(parts) or ":" in parts[0]:
            raise self._error(f"cannot read {quoted(code)}", "write a name and a sprite file, like `knight,knight:`")
        name, file = parts
        if not _STEM.fullmatch(file):
            raise self._error(f"{quoted(file)} is not a file's stem", "use letters, digits, - and _")
        if self.mind is None:
            raise self._error(f"{quoted(name)} has no mind", "put <good>, <evil> or <magic> above it")
        if len(name) > MOST_LETTERS:
            raise self._error(f"{quoted(name)} has more than {MOST_LETTERS} letters", "shorten it")
        if len(self.roster.races) == MOST_RACES:
            raise self._error(f"there are more than {MOST_RACES:,} races", "remove some")
        if name.casefold() in self.roster.races:
            raise self._error(f"there is already a race {quoted(name)}", "rename or remove one of the two")
        self.draft = _Draft(name, file, self.mind, self.line)

    def _attributes(self, code: str) -> Attributes:
        numbers = [number for part in _parts(code) if (number := whole_number(part)) is not None]
        if not len(numbers) == len(_parts(code)) == 3:
            mend = "write agility, strength and magic as three whole numbers, like `5,4,0`"
            raise self._error(f"cannot read {quoted(code)} as attributes", mend)
        for name, number, low, high in zip(Attributes._fields, numbers, LOWEST, HIGHEST, strict=True):
            if not low <= number * 10 <= high:
                raise self._error(f"{name} is {number}", f"use {low // 10} to {high // 10}")
        return Attributes(*(number * 10 for number in numbers))

    def _elements(self, code: str) -> tuple[Element, ...]:
        names = [part.lower() for part in _parts(code)]
        for name in names:
            if name not in BLACK | WHITE:
                raise self._error(f"{quoted(name)} is not an element", suggest(name, Element))
        elements = set(map(Element, names))
        if elements & BLACK and elements & WHITE:
            raise self._error("black and white magic are mixed", "choose from fire and earth, or water and wind")
        return tuple(sorted(elements))

    def _read_note(self, kind: str, text: str) -> None:
        if kind == "version":
            check_version(text, VERSION, self.path, self.line)
            return
        name = _key(text)
        if self.draft is None:
            raise self._error(f"this {kind} belongs to no race", "put it below its race")
        if name not in self.known_notes[kind]:
            raise self._error(f"there is no {kind} {quoted(text)}", suggest(name, self.known_notes[kind]))
        if kind in self.draft.notes:
            raise self._error(f"{quoted(self.draft.name)} already has a {kind}", "remove one of the two")
        self.draft.notes[kind] = name

    def _doubt(self, word: str, text: str) -> None:
        for kind, known in self.known_notes.items():
            if _key(text) in known and difflib.get_close_matches(word, [kind]):
                self.roster.doubts.append(self._error("this comment has no effect", f"write `// {kind}: {text}`"))

    def _error(self, problem: str, mend: str) -> InputError:
        return InputError(problem, mend, self.path, self.line)


def _key(text: str) -> str:
    return re.sub(r"[\s-]+", "_", text.lower())


def _parts(code: str) -> list[str]:
    return [" ".join(part.split()) for part in re.split("[,;]", code)]
