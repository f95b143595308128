"""The small SVG charts that stand in the page's rows. Their colours come from its style sheet."""

from collections.abc import Sequence

from battlecry.balance.rates import Band, Rate
from battlecry.balance.report import BIN_SECONDS

_WIDTH, _MARGIN, _ROW = 360, 16, 22
_HISTOGRAM = 56


def _x(share: float) -> float:
    return round(_MARGIN + share * (_WIDTH - 2 * _MARGIN), 1)


def _svg(height: int, shapes: str) -> str:
    """Hidden from screen readers, since the row's cells say the same."""
    return f'<svg width="{_WIDTH}" height="{height}" viewBox="0 0 {_WIDTH} {height}" aria-hidden="true">{shapes}</svg>'


def _box(kind: str, start: float, end: float, top: float, height: float) -> str:
    return f'<rect class="{kind}" x="{_x(start)}" y="{top:g}" width="{_x(end) - _x(start):.1f}" height="{height:g}"/>'


def _axis(labels: Sequence[tuple[float, str]]) -> str:
    return _svg(16, "".join(f'<text x="{_x(share)}" y="12">{label}</text>' for share, label in labels))


def percent_axis() -> str:
    return _axis([(quarter / 4, f"{25 * quarter}%") for quarter in range(5)])


def seconds_axis(bins: int) -> str:
    every = bins // 7 + 1
    return _axis([(number / bins, f"{number * BIN_SECONDS} s") for number in range(0, bins + 1, every)])


def whisker(rate: Rate, fair: Band) -> str:
    """The rate as a dot on its interval, over the fair band."""
    shapes = _box("band", fair.low, fair.high, 0, _ROW) + _box("middle", 0.499, 0.501, 0, _ROW)
    if rate["rate"] is not None:
        shapes += _box("mark", rate["low"], rate["high"], _ROW / 2 - 1, 2)
        shapes += f'<circle class="mark" cx="{_x(rate["rate"])}" cy="{_ROW // 2}" r="4"/>'
    return _svg(_ROW, shapes)


def bar(share: float) -> str:
    return _svg(_ROW, _box("track", 0, 1, 5, _ROW - 10) + _box("mark", 0, share, 5, _ROW - 10))


def histogram(counts: Sequence[int], bins: int) -> str:
    """A battle that stands alone in its bin still shows."""
    heights = [max(round((_HISTOGRAM - 6) * count / max(counts)), 1) if count else 0 for count in counts]
    columns = (
        _box("mark", number / bins, (number + 0.9) / bins, _HISTOGRAM - height, height)
        for number, height in enumerate(heights)
        if height
    )
    return _svg(_HISTOGRAM, "".join(columns))
