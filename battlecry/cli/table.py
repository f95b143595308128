"""Records as aligned text."""

from collections.abc import Mapping, Sequence


def print_table(records: Sequence[Mapping[str, object]], columns: Sequence[str]) -> None:
    rows = [[column.capitalize() for column in columns]]
    rows += [[_cell(record[column]) for column in columns] for record in records]
    widths = [max(map(len, cells)) for cells in zip(*rows, strict=True)]
    for row in rows:
        print("  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip())


def _cell(value: object) -> str:
    if isinstance(value, list):
        return ", ".join(value) or "-"
    if isinstance(value, float):
        return f"{value:g}"
    return "-" if value is None else printable(str(value))


def printable(text: str) -> str:
    """Without whatever a terminal would take for an order."""
    return "".join(char for char in text if char.isprintable())
