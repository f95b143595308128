"""battlecry.ini, which both the game and people edit."""

import re
from collections.abc import Callable, Iterator
from itertools import islice
from pathlib import Path
from typing import Any

from battlecry.content import bindings
from battlecry.content.bindings import KEYBOARDS, USUAL_BINDINGS, Bindings, Control
from battlecry.content.ini import Entry, bare, parse_ini, with_entries
from battlecry.content.keeping import Keeper, Mishap
from battlecry.content.language import ENGLISH
from battlecry.content.settings import SPELLINGS, Settings, spelled
from battlecry.content.textfile import check_version, read_text, split_lines
from battlecry.core.errors import DamagedError, InputError, NewerError, quoted, suggest

VERSION = 1
NAME = "battlecry.ini"

_STRAY_BYTES = "surrogateescape"
"""A comment in a legacy code page is carried along unread."""

_HARMLESS = "remove it, or leave it be"
_MOST_UNKNOWN = 100

Fault = Callable[[InputError], object]


def load_settings(keeper: Keeper, usual_language: str = ENGLISH) -> Settings:
    def tell(error: InputError) -> None:
        keeper.tell(Mishap("bad_setting", error, quote=bare(lines[(error.line or 1) - 1])[:60]))

    with keeper.reading(keeper.folder / NAME) as path:
        if keeper.has(path):
            lines = split_lines(_read(path)[0])
            return _settings(lines, path, tell, usual_language)
    return Settings(usual_language)


def read_settings(path: Path, fault: Fault) -> Settings:
    """A bad line is no reason to keep someone from playing: it goes to `fault`, and falls back alone."""
    return _settings(split_lines(_read(path)[0]), path, fault)


def _settings(lines: list[str], path: Path, fault: Fault, usual_language: str = ENGLISH) -> Settings:
    entries = _entries(lines, path, fault)
    for error in _unknown(entries, path):
        if error.mend != _HARMLESS:
            fault(error)
    values: dict[str, Any] = {"language": usual_language}
    for key, (section, parse, _) in SPELLINGS.items():
        if entry := entries.get(f"{section}.{key}"):
            try:
                values[key] = parse(entry.text)
            except InputError as error:
                fault(InputError(error.problem, error.mend, path, entry.line))
    return Settings(**values, bindings=_bindings(entries, path, fault))


def unknown_keys(path: Path) -> list[InputError]:
    return list(_unknown(_entries(split_lines(_read(path)[0]), path, lambda _: None), path))


def _unknown(entries: dict[str, Entry], path: Path) -> Iterator[InputError]:
    """A later game may have written them, so only one that looks like a slip is a fault."""
    known = [*_texts(Settings()), "game.version"]
    for name, entry in islice(((name, it) for name, it in entries.items() if name not in known), _MOST_UNKNOWN):
        key = name.rpartition(".")[2]
        mend = (
            f"move it under [{SPELLINGS[key].section}]" if key in SPELLINGS else suggest(name, known, _HARMLESS, 0.88)
        )
        yield InputError(f"{quoted(name)} is not a setting", mend, path, entry.line)


def save_settings(keeper: Keeper, before: Settings, after: Settings) -> None:
    """Only what changed is written, into the file as it is now. A new file lists everything."""
    texts, text, encoding = _texts(after), _new_file(), "utf-8"
    with keeper.reading(keeper.folder / NAME) as path:
        if keeper.has(path):
            found = _read(path)
            _entries(split_lines(found[0]), path, lambda _: None)  # it may have been damaged meanwhile
            text, encoding = found
            earlier = _texts(before)
            texts = {name: now for name, now in _texts(after).items() if now != earlier[name]}
    ending = "\r\n" if "\r\n" in text else "\n"
    keeper.write(NAME, ending.join(with_entries(split_lines(text), texts)).encode(encoding, _STRAY_BYTES))


def _read(path: Path) -> tuple[str, str]:
    return read_text(path, _STRAY_BYTES)


def _new_file() -> str:
    lines = ["# Battle Cry's options. Your comments and any other lines are kept.", "[game]", f"version = {VERSION}"]
    for key, (section, _, values) in SPELLINGS.items():
        if f"[{section}]" not in lines:
            lines += ["", f"[{section}]"]
        lines += [f"# {values}", f"{key} ="]
    return "\n".join([*lines, "", "# Keys are named for their places on a US keyboard, with commas between.", ""])


def _texts(settings: Settings) -> dict[str, str]:
    texts = {f"{section}.{key}": spelled(getattr(settings, key)) for key, (section, *_) in SPELLINGS.items()}
    for device, layout in settings.bindings.items():
        texts |= {f"{device}.{control}": ", ".join(names) for control, names in layout.items()}
    return texts


def _entries(lines: list[str], path: Path, fault: Fault) -> dict[str, Entry]:
    """Those that have a value. A file in which nothing can be read is damaged."""
    faults: list[InputError] = []
    lines = list(map(bare, lines))
    entries = parse_ini(lines, path, faults.append)
    if faults and not entries and not any(re.fullmatch(r"\[\w+\]|\w+ *=.*", line) for line in lines):
        raise DamagedError(faults[0].problem, faults[0].mend, path, faults[0].line)
    if version := entries.get("game.version"):
        try:
            check_version(version.text, VERSION, path, version.line)
        except NewerError:
            raise
        except InputError as error:
            faults.append(error)
    for found in faults:
        fault(found)
    return {name: entry for name, entry in entries.items() if entry.text}


def _bindings(entries: dict[str, Entry], path: Path, fault: Fault) -> Bindings:
    layouts = {device: dict(layout) for device, layout in USUAL_BINDINGS.items()}
    stated: dict[tuple[str, Control], Entry] = {}
    for device, layout in layouts.items():
        for control in layout:
            if entry := entries.get(f"{device}.{control}"):
                try:
                    layout[control], stated[device, control] = _inputs(device, entry.text), entry
                except InputError as error:
                    fault(InputError(error.problem, error.mend, path, entry.line))
    # What falls back may clash with another line in its turn.
    while clash := _clash(layouts, stated):
        device, control, problem = clash
        fault(InputError(problem, "choose another, or change that too", path, stated.pop((device, control)).line))
        layouts[device][control] = USUAL_BINDINGS[device][control]
    return layouts


def _inputs(device: str, text: str) -> tuple[str, ...]:
    names = tuple(dict.fromkeys("_".join(name.casefold().split()) for name in text.split(",")))
    for name in names:
        if device not in KEYBOARDS:
            if name not in bindings.PAD_INPUTS and not bindings.is_numbered(name):
                mend = suggest(name, bindings.PAD_INPUTS, "set it in the game's options")
                raise InputError(f"a pad has no {quoted(name)}", mend)
        elif name in bindings.RESERVED_KEYS:
            raise InputError(f"{quoted(name)} belongs to the game", "choose another key")
        elif not bindings.is_key(name):
            mend = suggest(name, bindings.KEY_NAMES.values(), "set it in the game's options")
            raise InputError(f"there is no key {quoted(name)}", mend)
    return names


def _clash(layouts: Bindings, stated: dict[tuple[str, Control], Entry]) -> tuple[str, Control, str] | None:
    """A stated control that shares an input with another; for choice, one that is not as usual."""
    for device, control in sorted(stated, key=lambda it: layouts[it[0]][it[1]] == USUAL_BINDINGS[it[0]][it[1]]):
        for section in bindings.sharing_with(device):
            for other, names in layouts[section].items():
                shared = [name for name in layouts[device][control] if name in names]
                if shared and (section, other) != (device, control):
                    return device, control, f"{quoted(shared[0])} is already {other} under [{section}]"
    return None
