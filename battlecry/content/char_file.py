"""The reader of char.txt."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field
from pathlib import Path

from battlecry.content.races import BLACK, HIGHEST, LOWEST, WHITE, Attributes, Element, Mind, Race
from battlecry.content.textfile import check_version, read_lines, whole_number
from battlecry.core.errors import InputError, quoted, suggest

VERSION = 1

_MINDS = {mind.value: mind for mind in Mind} | {"bad": Mind.EVIL, "neutral": Mind.MAGIC}
_NOTE = re.compile(r"\s*(trait|temper|version)\s*:(.*)", re.IGNORECASE)
_STEM = re.compile(r"\w[\w .-]{0,60}")


def read_races(path: Path, traits: Collection[str], tempers: Collection[str]) -> dict[str, Race]:
    """The races by case-folded name, in the file's order."""
    reader = _Reader(path, {"trait": traits, "temper": tempers})
    for reader.line, text in enumerate(read_lines(path), 1):
        reader.read(text)
    reader.finish_race()
    if not reader.races:
        raise InputError("there are no races in it", "add one, such as `<good>`, `knight,knight:`, `5,4,0`", path)
    return reader.races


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
        self.races: dict[str, Race] = {}

    def read(self, text: str) -> None:
        code, *comments = text.split("//")
        if code := code.strip():
            self._read_code(code)
        for comment in comments:
            if note := _NOTE.fullmatch(comment):
                self._read_note(note[1].lower(), note[2].strip())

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
        self.races[draft.name.casefold()] = Race(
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
        if name.casefold() in self.races:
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
        name = re.sub(r"[\s-]+", "_", text.lower())
        if self.draft is None:
            raise self._error(f"this {kind} belongs to no race", "put it below its race")
        if name not in self.known_notes[kind]:
            raise self._error(f"there is no {kind} {quoted(text)}", suggest(name, self.known_notes[kind]))
        if kind in self.draft.notes:
            raise self._error(f"{quoted(self.draft.name)} already has a {kind}", "remove one of the two")
        self.draft.notes[kind] = name

    def _error(self, problem: str, mend: str) -> InputError:
        return InputError(problem, mend, self.path, self.line)


def _parts(code: str) -> list[str]:
    return [" ".join(part.split()) for part in re.split("[,;]", code)]
