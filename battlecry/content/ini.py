"""The plain INI dialect of language files and battlecry.ini.

configparser forgets line numbers, which every error here has to give, and comments, which have to survive a save.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from battlecry.content.textfile import read_lines
from battlecry.core.errors import InputError, quoted

_COMMENT = re.compile(r"\s{0,80}[#;].*")


class Entry(NamedTuple):
    text: str
    line: int


def read_ini(path: Path) -> dict[str, Entry]:
    def refuse(error: InputError) -> None:
        raise error

    return parse_ini(read_lines(path), path, refuse)


def parse_ini(lines: Sequence[str], path: Path | None, fault: Callable[[InputError], object]) -> dict[str, Entry]:
    """Entries by lower-case `section.key`. A line indented deeper than its key continues that key's text."""
    entries: dict[str, Entry] = {}
    section = name = ""
    key_indent = 0
    for number, raw in enumerate(lines, 1):
        line = raw.strip()
        indent = len(raw) - len(raw.lstrip())
        if not line or line[0] in "#;":
            continue
        if name and indent > key_indent:
            text, first = entries[name]
            entries[name] = Entry(f"{text}\n{line}".lstrip(), first)
            continue
        name, (key, equals, text) = "", line.partition("=")
        if line[0] == "[" and line[-1] == "]":
            section = line[1:-1].strip().casefold()
        elif not equals or not key.strip():
            section = line.strip("[] ").casefold() if line[0] == "[" else section  # the keys below are still its own
            fault(InputError(f"cannot read {quoted(line)}", "write `key = text` or `[section]`", path, number))
        elif not section:
            fault(InputError(f"{quoted(key.strip())} is in no section", "put a [section] above it", path, number))
        elif (full := f"{section}.{key.strip().casefold()}") in entries:
            problem = f"{quoted(full)} is already on line {entries[full].line}"
            fault(InputError(problem, "remove one of the two", path, number))
        else:
            name, key_indent, entries[full] = full, indent, Entry(text.strip(), number)
    return entries


def bare(line: str) -> str:
    """A line of a file whose values are single words or numbers: without its indent, its quotes and its comment."""
    return _COMMENT.sub("", line).replace('"', "").strip()


def with_entries(lines: Sequence[str], texts: Mapping[str, str]) -> list[str]:
    """The lines of such a file with these entries changed or added, and all else as it was."""
    lines = list(lines)
    for name, text in texts.items():
        entries = parse_ini(list(map(bare, lines)), None, lambda _: None)
        section, _, key = name.partition(".")
        if entry := entries.get(name):
            old = lines[entry.line - 1]
            lines[entry.line - 1] = f"{old.partition('=')[0].rstrip()} = {text}{''.join(_COMMENT.findall(old))}"
        elif siblings := [entry.line for other, entry in entries.items() if other.rpartition(".")[0] == section]:
            lines.insert(siblings[-1], f"{key} = {text}")
        else:
            while lines and not lines[-1].strip():
                lines.pop()
            lines += [""] * bool(lines) + [f"[{section}]", f"{key} = {text}", ""]
    return lines
