"""The plain INI dialect of language files and battlecry.ini.

configparser forgets line numbers, which every error here has to give, and comments, which have to survive a save.
"""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from battlecry.core.errors import InputError, quoted

_COMMENT = re.compile(r"\s{0,80}[#;].*")


class Entry(NamedTuple):
    text: str
    line: int


def parse_ini(
    lines: Sequence[str], path: Path | None, fault: Callable[[InputError], object], known: Collection[str] = ()
) -> dict[str, Entry]:
    """Entries by lower-case `section.key`. A line indented deeper than its key continues that key's text.

    But a line that begins one of the `known` entries or their sections has only a stray blank before it.
    """
    entries: dict[str, Entry] = {}
    continued: dict[str, list[str]] = {}
    sections = {name.partition(".")[0] for name in known}
    section = name = ""
    key_indent: int | None = None
    for number, raw in enumerate(lines, 1):
        line, indent = raw.strip(), len(raw) - len(raw.lstrip())
        if not line or line[0] in "#;":
            continue
        key, equals, text = (part.strip() for part in line.partition("="))
        heading = line[1:-1].strip().casefold() if line[0] == "[" and line[-1] == "]" else None
        full = f"{section}.{key.casefold()}"
        if (
            key_indent is not None
            and indent > key_indent
            and heading not in sections
            and not (equals and full in known)
        ):
            continued.setdefault(name, []).append(line)
            continue
        name, key_indent = "", indent if equals else None
        if heading is not None:
            section = heading
        elif not equals or not key:
            section = line.strip("[] ").casefold() if line[0] == "[" else section  # the keys below are still its own
            mend = "write `key = text` or `[section]`, or indent it if it goes on from the line above"
            fault(InputError(f"cannot read {quoted(line)}", mend, path, number))
        elif not section:
            fault(InputError(f"{quoted(key)} is in no section", "put a [section] above it", path, number))
        elif full in entries:
            problem = f"{quoted(full)} is already on line {entries[full].line}"
            fault(InputError(problem, "remove one of the two", path, number))
        else:
            name, entries[full] = full, Entry(text, number)
    return {
        name: Entry("\n".join([text, *continued.get(name, ())]).lstrip(), line)
        for name, (text, line) in entries.items()
    }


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
