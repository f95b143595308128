"""The plain INI dialect of language files and battlecry.ini.

configparser forgets line numbers, which every error here has to give, and comments, which have to survive a save.
"""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from battlecry.content.textfile import read_lines
from battlecry.core.errors import InputError, quoted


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
            fault(InputError(f"cannot read {quoted(line)}", "write `key = text` or `[section]`", path, number))
        elif not section:
            fault(InputError(f"{quoted(key.strip())} is in no section", "put a [section] above it", path, number))
        elif (full := f"{section}.{key.strip().casefold()}") in entries:
            problem = f"{quoted(full)} is already on line {entries[full].line}"
            fault(InputError(problem, "remove one of the two", path, number))
        else:
            name, key_indent, entries[full] = full, indent, Entry(text.strip(), number)
    return entries


def with_entries(lines: Sequence[str], texts: Mapping[str, str]) -> list[str]:
    """The lines with these entries changed or added, and all else as it was. Each line is taken to stand alone."""
    lines = list(lines)
    for name, text in texts.items():
        entries = parse_ini([line.strip() for line in lines], None, lambda _: None)
        section, _, key = name.partition(".")
        if entry := entries.get(name):
            lines[entry.line - 1] = f"{lines[entry.line - 1].partition('=')[0].rstrip()} = {text}"
        elif siblings := [entry.line for other, entry in entries.items() if other.rpartition(".")[0] == section]:
            lines.insert(siblings[-1], f"{key} = {text}")
        else:
            while lines and not lines[-1].strip():
                lines.pop()
            lines += [""] * bool(lines) + [f"[{section}]", f"{key} = {text}", ""]
    return lines
