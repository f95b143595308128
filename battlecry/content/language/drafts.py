"""Writing the file that a translator fills in. Each key stands under its English text and its context."""

from collections.abc import Callable, Iterator, Mapping
from pathlib import Path

from battlecry.content import folders
from battlecry.content.language.files import (
    ENGLISH,
    SHIPPED_ENGLISH,
    VERSION,
    campaign_of,
    read_entries,
    read_language_file,
    users_file,
)
from battlecry.content.language.loading import english_for
from battlecry.content.language.locales import own_name, plural_examples
from battlecry.content.textfile import read_lines, read_text, split_lines
from battlecry.core.atomic import write_bytes

Room = Callable[[str], str]
"""For the name of a text, the room that it has on the screen."""

_PREFACE = """\
# A translation of Battle Cry. Write each text after its =, and save as UTF-8. What you leave empty is shown in English.
# Keep each {{placeholder}}; you may move it. Indent a line to go on with a text on a new line of the screen.
# Where words depend on a number: {{count, plural, {forms}}}
# Here {examples}.
# `battlecry check` on this file finds mistakes, and texts that are too long. A letter is about 6 px wide.
"""


def start_draft(path: Path, room: Room) -> None:
    """Where the game has that language already, the draft begins with its texts."""
    code, examples = path.stem, plural_examples(path.stem)
    preface = _PREFACE.format(
        forms=" ".join(f"{form} {{...}}" for form in dict.fromkeys([*examples, "other"])),
        examples="; ".join(f"`{form}` is for {', '.join(map(str, some))}" for form, some in examples.items()),
    )
    lines = [*preface.splitlines(), "", "[language]", f"version = {VERSION}"]
    if not campaign_of(path):
        shipped = folders.SHIPPED / "lang" / path.name
        origin = read_language_file(shipped, {}).manner.origin if shipped.is_file() else ""
        lines += [f"name = {own_name(code)}", *[f"origin = {origin}"] * bool(origin)]
    path.parent.mkdir(parents=True, exist_ok=True)
    write_bytes(path, "\n".join(_completed(lines, list(english_for(path)), path, room)).encode())


def add_missing(path: Path, room: Room) -> list[str]:
    """Every line that is there stays, and so do the encoding and the line ends. Returns the names that were added."""
    english = english_for(path)
    read_language_file(path, english)  # refuses one of a later version
    present = read_entries(path, english, lambda _: None)
    if missing := [key for key in english if key not in present]:
        text, encoding = read_text(path)
        ending = next((ending for ending in ("\r\n", "\n", "\r") if ending in text), "\n")
        write_bytes(path, ending.join(_completed(split_lines(text), missing, path, room)).encode(encoding))
    return missing


def _completed(lines: list[str], keys: list[str], path: Path, room: Room) -> list[str]:
    english, notes, texts = english_for(path), _notes(campaign_of(path)), _shipped_texts(path)
    by_section: dict[str, list[str]] = {}
    for key in keys:
        section, _, own = key.partition(".")
        quoted = [f"# en: {line}" for line in english[key].split("\n")]
        quoted[-1] += f"    [{room(key)}]" if room(key) else ""
        entry = f"{own} = {texts.get(key, '')}".rstrip().replace("\n", "\n    ").split("\n")
        by_section.setdefault(section, []).extend([*notes.get(key, ()), *quoted, *entry])
    lines = list(lines)
    for end, section in sorted(((end, section) for section, end in _ends(lines).items()), reverse=True):
        lines[end:end] = by_section.pop(section, [])
    while lines and not lines[-1].strip():
        lines.pop()
    for section, entries in by_section.items():
        lines += ["", *notes.get(section, ()), f"[{section}]", *entries]
    return [*lines, ""]


def _ends(lines: list[str]) -> dict[str, int]:
    """For each section, the number of its last line that is no comment."""
    ends: dict[str, int] = {}
    for number, section, _ in _walk(lines):
        ends[section] = number
    return ends


def _notes(campaign: str) -> dict[str, list[str]]:
    """The comments right above each section and key of the English file."""
    lines, notes = read_lines((campaign and users_file(ENGLISH, campaign)) or SHIPPED_ENGLISH), {}
    for number, _, name in _walk(lines):
        top = number - 1
        while top and lines[top - 1].startswith(("#", ";")):
            top -= 1
        notes[name] = lines[top : number - 1]
    return notes


def _walk(lines: list[str]) -> Iterator[tuple[int, str, str]]:
    """For each line that is no comment: its number, its section, and the name of the section or text that it begins."""
    section = ""
    for number, line in enumerate(map(str.strip, lines), 1):
        if line.startswith("[") and line.endswith("]"):
            section = line[1:-1].strip().casefold()
            yield number, section, section
        elif line and line[0] not in "#;":
            yield number, section, f"{section}.{line.partition('=')[0].strip().casefold()}"


def _shipped_texts(path: Path) -> Mapping[str, str]:
    shipped = folders.named(folders.SHIPPED / "lang", path.name)
    return read_language_file(shipped, {}).texts if shipped and shipped != SHIPPED_ENGLISH else {}
