"""A record's values over time, kept as the changes of each field."""

from bisect import bisect_right
from functools import cache
from itertools import accumulate
from operator import sub
from typing import Annotated, Any, Generic, NamedTuple, TypeVar, get_type_hints

import msgspec

Row = TypeVar("Row", bound=NamedTuple)


class Column(msgspec.Struct, omit_defaults=True):
    """One field, as a file holds it. Small differences pack far better than ticks and places do."""

    waits: list[Annotated[int, msgspec.Meta(ge=0)]]
    """The ticks from each change to the next, the first counted from tick 0."""
    values: list[Any] = []
    steps: list[int] = []
    """In place of values that are whole numbers: what each adds to the one before."""


class Track(Generic[Row]):
    def __init__(self, kind: type[Row]) -> None:
        self._kind = kind
        self._ticks: list[list[int]] = [[] for _ in kind._fields]
        self._values: list[list[Any]] = [[] for _ in kind._fields]
        self._last: tuple[object, ...] = (object(),) * len(kind._fields)

    @property
    def begins_at(self) -> int:
        return self._ticks[0][0]

    def note(self, tick: int, row: Row) -> None:
        if row != self._last:
            for ticks, values, before, now in zip(self._ticks, self._values, self._last, row, strict=True):
                if now != before:
                    ticks.append(tick)
                    values.append(now)
            self._last = row

    def at(self, tick: int) -> Row:
        return self._kind._make(
            [values[bisect_right(ticks, tick) - 1] for ticks, values in zip(self._ticks, self._values, strict=True)]
        )

    def values_of(self, field: str) -> list[Any]:
        return self._values[self._kind._fields.index(field)]

    def packed(self) -> dict[str, Column]:
        return {
            field: Column(_steps(ticks), steps=_steps(values))
            if set(map(type, values)) <= {int}
            else Column(_steps(ticks), values)
            for field, ticks, values in zip(self._kind._fields, self._ticks, self._values, strict=True)
        }

    @classmethod
    def unpacked(cls, kind: type[Row], columns: dict[str, Column]) -> "Track[Row]":
        """A field that an older game did not store has its default. Raises ValueError for anything else amiss."""
        track = cls(kind)
        for index, (field, hint) in enumerate(_hints(kind).items()):
            if (column := columns.get(field)) is None:
                if field not in kind._field_defaults:
                    raise ValueError(f"a track has no {field}")
                track._ticks[index], track._values[index] = [0], [kind._field_defaults[field]]
                continue
            values = msgspec.convert(column.values or list(accumulate(column.steps)), hint)
            if not values or len(values) != len(column.waits):
                raise ValueError(f"a track's {field} has the wrong length")
            track._ticks[index], track._values[index] = list(accumulate(column.waits)), values
        return track


def _steps(numbers: list[int]) -> list[int]:
    return list(map(sub, numbers, [0, *numbers]))


@cache
def _hints(kind: type) -> dict[str, Any]:
    """For each field, the type of a list of its values."""
    list_of: Any = list
    return {field: list_of[hint] for field, hint in get_type_hints(kind, include_extras=True).items()}
