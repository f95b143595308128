"""What a row reports."""

import sys
from dataclasses import asdict, dataclass, field
from importlib import import_module
from types import ModuleType

MIB = 1 << 20


class UnmeasuredError(Exception):
    """A row cannot be measured. The text says what to do about it."""


@dataclass(frozen=True)
class Ratio:
    name: str
    value: float
    aim: float
    at_least: bool = False

    @property
    def met(self) -> bool:
        return self.value >= self.aim if self.at_least else self.value <= self.aim

    def __str__(self) -> str:
        aim = f"{self.aim:g}x or {'more' if self.at_least else 'less'}"
        return f"{self.name}: {self.value:.2f}x, aim {aim}: {'met' if self.met else 'MISSED'}"


@dataclass(frozen=True)
class Findings:
    ratios: list[Ratio]
    figures: dict[str, float | str] = field(default_factory=dict)
    """Each name ends in its unit."""

    def lines(self) -> list[str]:
        return [*(f"{name}: {_short(figure)}" for name, figure in self.figures.items()), *map(str, self.ratios)]

    def as_record(self) -> dict[str, object]:
        return {"figures": self.figures, "ratios": [asdict(ratio) | {"met": ratio.met} for ratio in self.ratios]}


def from_bench_extra(name: str) -> ModuleType:
    try:
        return import_module(name)
    except ImportError:
        raise UnmeasuredError(f'it needs {name}: pip install -e ".[bench]"') from None


def require_memory_gauge() -> None:
    if sys.platform != "linux":
        from_bench_extra("psutil")


def _short(figure: float | str) -> str:
    if isinstance(figure, str):
        return figure
    return f"{figure:,.0f}" if figure >= 100 else f"{figure:.3g}"
