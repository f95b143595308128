"""A report as people read it. The terminal and the page show the same sections."""

from collections.abc import Sequence
from dataclasses import dataclass

from battlecry.balance.rates import Band, Rate
from battlecry.balance.report import FAIR_RACE, FAIR_SIDE, FAIR_SIZE, GiftRow, ItemRow, LengthRow, Report

NONE = "-"


@dataclass(frozen=True)
class Row:
    cells: tuple[str, ...]
    """The first is its name."""
    rate: Rate | None = None
    share: float | None = None
    histogram: Sequence[int] = ()


@dataclass(frozen=True)
class Section:
    title: str
    about: str
    columns: tuple[str, ...]
    rows: list[Row]
    fair: Band | None = None


_RATE_COLUMNS = "battles", "wins", "95% interval", "verdict"


def headline(report: Report) -> str:
    seats = "; ".join(
        ", ".join(study for study, own in report["ai"].items() if own == ai)
        + (" on instinct alone" if ai == "none" else f" with {ai} computers in the seats")
        for ai in dict.fromkeys(report["ai"].values())
    )
    return f"{report['battles']:,} battle{'s' * (report['battles'] != 1)} from seed {report['seed']}: {seats}."


def sections(report: Report) -> list[Section]:
    """Without those of studies that were not fought."""
    races = sorted((row for row in report["races"] if row["battles"]), key=_best_first)
    arenas = [row for row in report["arenas"] if row["battles"]]
    whole = [
        _rated(
            "Races",
            "In random parties of three.",
            FAIR_RACE,
            ("race", "trait"),
            [(row, row["race"], row["trait"] or NONE) for row in races],
        ),
        _rated(
            "Party sizes",
            "The smaller party's wins.",
            FAIR_SIZE,
            ("sizes",),
            [(row, f"{row['size']} against {row['against']}") for row in report["sizes"]],
        ),
        _rated(
            "Sides",
            "In mirror battles of three.",
            FAIR_SIDE,
            ("side",),
            [(row, f"party {row['party']}") for row in report["sides"] if row["battles"]],
        ),
        _rated(
            "Arenas",
            "Party 1's wins in mirror battles, and the length of all battles there.",
            FAIR_SIDE,
            ("arena", "median"),
            [(row, row["arena"], _time(row["median_seconds"] or 0)) for row in arenas],
        ),
        Section(
            "Lengths",
            "By study.",
            ("study", "battles", "shortest", "median", "longest", "out of time"),
            [_length(row) for row in report["lengths"]],
        ),
        _gifts("Spells", "spell", report["spells"]),
        _gifts("Traits", "trait", report["traits"]),
        Section(
            "Items",
            "What the crowd threw in.",
            ("item", "thrown", "taken", "share", "shots"),
            [_item(row) for row in report["items"]],
        ),
    ]
    return [section for section in whole if section.rows]


def conclusion(report: Report) -> str:
    """What is surely outside its fair band, and how much is still open."""
    named: list[tuple[str, Rate]] = [(row["race"], row) for row in report["races"]]
    named += [(f"{row['size']} against {row['against']}", row) for row in report["sizes"]]
    named += [(f"party 1 on {row['arena']}", row) for row in report["arenas"]]
    unfair = "; ".join(
        f"{name} is {row['verdict']} ({_percent(row['rate'])})"
        for name, row in named
        if row["verdict"] in ("weak", "strong")
    )
    verdicts = [row["verdict"] for _, row in named if row["battles"]]
    unsure = f" More battles are needed for {verdicts.count('unsure')} of {len(verdicts)} races, sizes and arenas."
    return f"Surely unfair: {unfair or 'nothing'}." + unsure * ("unsure" in verdicts)


def _rated(
    title: str, about: str, fair: Band, columns: tuple[str, ...], rows: Sequence[tuple[Rate, *tuple[str, ...]]]
) -> Section:
    about += f" Fair is {fair.low:.0%} to {fair.high:.0%}."
    shown = [Row((*cells, *_rate_cells(rate)), rate) for rate, *cells in rows]
    return Section(title, about, columns + _RATE_COLUMNS, shown, fair)


def _rate_cells(rate: Rate) -> tuple[str, ...]:
    if not rate["battles"]:
        return "0", NONE, NONE, NONE
    interval = f"{100 * rate['low']:.1f} to {100 * rate['high']:.1f}"
    return f"{rate['battles']:,}", _percent(rate["rate"]), interval, rate["verdict"]


def _gifts(title: str, kind: str, rows: list[GiftRow]) -> Section:
    about = "Uses in all battles; wins of parties that have it against parties that do not."
    cells = [
        (row, row["key"], f"{row['holders']:,}", NONE if row["uses"] is None else f"{row['uses'] / row['holders']:.1f}")
        for row in sorted(rows, key=_best_first)
        if row["holders"]
    ]
    return _rated(title, about, FAIR_RACE, (kind, "holders", "uses each"), cells)


def _item(row: ItemRow) -> Row:
    share = row["taken"] / row["thrown"] if row["thrown"] else None
    shots = NONE if row["shots"] is None else f"{row['shots']:,}"
    return Row((row["key"], f"{row['thrown']:,}", f"{row['taken']:,}", _percent(share), shots), share=share)


def _length(row: LengthRow) -> Row:
    times = map(_time, (row["shortest_seconds"], row["median_seconds"], row["longest_seconds"]))
    return Row((row["study"], f"{row['battles']:,}", *times, f"{row['timed_out']:,}"), histogram=row["histogram"])


def _best_first(rate: Rate) -> float:
    return 1 if rate["rate"] is None else -rate["rate"]


def _percent(share: float | None) -> str:
    return NONE if share is None else f"{share:.1%}"


def _time(seconds: float) -> str:
    return f"{seconds:.0f} s"
