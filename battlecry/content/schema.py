"""Reading TOML into frozen dataclasses, with errors that name the file and the line."""

import re
import tomllib
import types
import typing
from collections.abc import Collection, Mapping
from dataclasses import MISSING, dataclass, fields, is_dataclass
from enum import Enum
from functools import cache, reduce
from itertools import pairwise
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar

from battlecry.content.textfile import check_version, read_lines
from battlecry.core.errors import InputError, quoted, suggest

T = TypeVar("T")
Keys = tuple[str | int, ...]
"""The way to a value. A number counts the tables of a [[list]] from 0."""

VERSION = 1
MOST_NESTING = 50

_TEXT_OR_COMMENT = re.compile(r""""(?:[^"\\]|\\.)*+"?|'[^']*+'?|#.*""")
_SIGNS = re.compile(r"[][{}]")


@dataclass(frozen=True)
class Within:
    low: int
    high: int


Count = Annotated[int, Within(0, 1_000_000)]
Positive = Annotated[int, Within(1, 1_000_000)]
Percent = Annotated[int, Within(0, 100)]
Change = Annotated[int, Within(-1_000, 1_000)]


class Table:
    """The TOML files of one name, laid over each other key by key, so that a user's need hold only changes."""

    def __init__(self, paths: list[Path]) -> None:
        self.path = paths[-1]
        self._lines: list[str] = []
        self._data: dict[str, Any] = {}
        for self.path in paths:
            self._lines = read_lines(self.path)
            layer = self._parse()
            check_version(str(layer.pop("version", VERSION)), VERSION, self.path, self._line_of(("version",)))
            self._data = self._merged(self._data, layer, ())

    def read(self, kind: type[T]) -> T:
        return typing.cast(T, self._convert(self._data, kind, ()))

    def keys_under(self, *keys: str) -> list[str]:
        """Of a table that has been read."""
        return list(reduce(lambda table, key: table.get(key, {}), keys, self._data))

    def error(self, keys: Keys, problem: str, mend: str, value: str = "") -> InputError:
        """With a value, the line is the first at or below the keys that holds it in quotes."""
        name, line = ".".join(key for key in keys if isinstance(key, str)), self._line_of(keys)
        if value:
            line = self._lines_with(f"[\"']{re.escape(value)}[\"']", line)[0]
        return InputError(f"{name or 'the file'} {problem}", mend, self.path, line)

    def require(self, keys: Keys, kind: str, name: str, known: Collection[str], otherwise: str = "") -> None:
        if name not in known:
            mend = suggest(name, known, otherwise or f"add that {kind}, or name another")
            raise self.error(keys, f"names the unknown {kind} {quoted(name)}", mend, name)

    def _parse(self) -> dict[str, Any]:
        self._limit_nesting()
        try:
            return tomllib.loads("\n".join(self._lines))
        except (ValueError, RecursionError) as error:
            problem, _, place = str(error).partition(" (at ")
            line = int(found[1]) if (found := re.match(r"line (\d+)", place)) else None
            curly = re.search("[\u2018-\u201e«»]", "".join(self._lines[(line or 1) - 1 :][:1]))
            mend = 'write the quotes straight, as in "text"' if curly else "mend that line"
            raise InputError(f"this is not TOML ({problem})", mend, self.path, line) from None

    def _merged(self, under: dict[str, Any], over: dict[str, Any], keys: Keys) -> dict[str, Any]:
        merged = dict(under)
        for key, value in over.items():
            if key not in under and key.casefold() in under:
                raise self.error((*keys, key), "is not a known key", f'did you mean "{key.casefold()}"?')
            both_tables = isinstance(value, dict) and isinstance(under.get(key), dict)
            merged[key] = self._merged(under[key], value, (*keys, key)) if both_tables else value
        return merged

    def _limit_nesting(self) -> None:
        """tomllib's time grows with the square of a dotted key's length."""
        depth = 0
        for number, line in enumerate(self._lines, 1):
            for sign in _SIGNS.findall(code := _TEXT_OR_COMMENT.sub("x", line)):
                depth += 1 if sign in "[{" else -1
                if depth > MOST_NESTING:
                    break
            if max(depth, code.count(".")) > MOST_NESTING:
                problem = f"tables, lists or dotted keys are nested more than {MOST_NESTING} deep"
                raise InputError(problem, "check that each [ and { is closed", self.path, number)

    def _line_of(self, keys: Keys) -> int | None:
        """tomllib keeps no positions, so look for each key in turn, each at or below the last."""
        found = None
        for above, key in pairwise(("", *keys)):
            if isinstance(key, int):
                tables = self._lines_with(rf"\[\[(.*\.)?\s*{re.escape(str(above))}\s*\]\]", found)
                found = tables[key] if key < len(tables) else found
            else:
                found = self._lines_with(rf"(^|[\s\[.{{,]){re.escape(key)}\s*[\].=]", found)[0]
        return found

    def _lines_with(self, pattern: str, start: int | None) -> list[int | None]:
        """From that line on; or else that line alone."""
        below = enumerate(self._lines[(start or 1) - 1 :], start or 1)
        return [number for number, text in below if re.search(pattern, text.partition("#")[0])] or [start]

    def _convert(self, value: object, kind: Any, keys: Keys) -> object:
        origin, args = typing.get_origin(kind), typing.get_args(kind)
        if origin is Annotated:
            if type(value) is not int or not args[1].low <= value <= args[1].high:
                raise self._wrong(value, keys, f"use a whole number from {args[1].low} to {args[1].high}")
            return value
        if origin in (typing.Union, types.UnionType):
            return self._convert_union(value, [arg for arg in args if arg is not type(None)], keys)
        if origin is Literal:
            return self._one_of(value, args, keys)
        if origin is tuple:
            items = enumerate(self._expect(value, list, keys))
            return tuple(self._convert(item, args[0], (*keys, number)) for number, item in items)
        if origin is Mapping:
            entries = self._expect(value, dict, keys).items()
            return {key: self._convert(item, args[1], (*keys, key)) for key, item in entries}
        if isinstance(kind, type) and issubclass(kind, Enum):
            return kind(self._one_of(value, [member.value for member in kind], keys))
        if isinstance(kind, type) and is_dataclass(kind):
            return self._convert_record(self._expect(value, dict, keys), kind, keys)
        return self._expect(value, kind, keys)

    def _convert_union(self, value: object, options: list[Any], keys: Keys) -> object:
        """Several kinds of record are told apart by their `do` key, which is the kind's name."""
        if len(options) == 1:
            return self._convert(value, options[0], keys)
        by_name = {option.__name__.lower(): option for option in options}
        entries = dict(self._expect(value, dict, keys))
        name = self._one_of(entries.pop("do", ""), list(by_name), (*keys, "do"))
        return self._convert_record(entries, by_name[name], keys)

    def _convert_record(self, entries: dict[str, object], kind: Any, keys: Keys) -> object:
        """A field `key` is filled with the record's own key in the table above it."""
        hints = dict(_hints(kind))
        values: dict[str, object] = {"key": keys[-1]} if hints.pop("key", None) else {}
        for name, value in entries.items():
            if name not in hints:
                raise self.error((*keys, name), "is not a known key", suggest(name, hints))
            values[name] = self._convert(value, hints[name], (*keys, name))
        for field in fields(kind):
            if field.name not in values and field.default is MISSING and field.default_factory is MISSING:
                raise self.error(keys, f"has no {field.name}", "add it")
        return kind(**values)

    def _one_of(self, value: object, options: typing.Sequence[str], keys: Keys) -> str:
        if not isinstance(value, str) or value not in options:
            raise self._wrong(value, keys, suggest(str(value), options))
        return value

    def _expect(self, value: object, kind: type[T], keys: Keys) -> T:
        if not isinstance(value, kind):
            wanted = {str: "text in quotes", bool: "true or false", list: "a [list]", dict: "a table"}[kind]
            raise self._wrong(value, keys, f"write {wanted}")
        return value

    def _wrong(self, value: object, keys: Keys, mend: str) -> InputError:
        return self.error(keys, f"cannot be {quoted(str(value))}", mend)


@cache
def _hints(kind: type) -> dict[str, Any]:
    return typing.get_type_hints(kind, include_extras=True)
