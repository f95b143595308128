"""The plain INI dialect of language files and battlecry.ini.

configparser forgets line numbers, which every error here has to give.
"""

from pathlib import Path
from typing import NamedTuple

from battlecry.content.textfile import read_lines
from battlecry.core.errors import InputError, quoted


class Entry(NamedTuple):
    text: str
    line: int


def read_ini(path: Path) -> dict[str, Entry]:
    """Entries by lower-case `section.key`. A line indented deeper than its key continues that key's text."""
    entries: dict[str, Entry] = {}
    section = name = ""
    key_indent = 0
    for number, raw in enumerate(read_lines(path), 1):
        line = raw.strip()
        indent = len(raw) - len(raw.lstrip())
        if not line or line[0] in "#;":
            continue
        if name and indent > key_indent:
            text, first = entries[name]
            entries[name] = Entry(f"{text}\n{line}".lstrip(), first)
        elif line[0] == "[" and line[-1] == "]":
            section, name = line[1:-1].strip().casefold(), ""
        else:
            key, equals, text = line.partition("=")
            if not equals or not key.strip():
                raise InputError(f"cannot read {quoted(line)}", "write `key = text` or `[section]`", path, number)
            if not section:
                raise InputError(f"{quoted(key.strip())} is in no section", "put a [section] above it", path, number)
            name, key_indent = f"{section}.{key.strip().casefold()}", indent
            if name in entries:
                problem = f"{quoted(name)} is already on line {entries[name].line}"
                raise InputError(problem, "remove one of the two", path, number)
            entries[name] = Entry(text.strip(), number)
    return entries
