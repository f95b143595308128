"""Memory after 200 battles in one process, over that after 20."""

from tools.benchmark.children import ask
from tools.benchmark.findings import MIB, Findings, Ratio, require_memory_gauge

_EARLY, _LATE = 20, 200


def measure(seed: int, share: float) -> Findings:
    require_memory_gauge()
    late = max(round(_LATE * share), 2)
    early, sizes = min(_EARLY, late // 2), ask("many_battles", seed, late)
    return Findings(
        [Ratio(f"after {late} over after {early}", sizes[-1] / sizes[early - 1], 1.1)],
        {
            f"resident after {early} battles, MiB": sizes[early - 1] / MIB,
            f"resident after {late} battles, MiB": sizes[-1] / MIB,
            "the most after any battle, MiB": max(sizes) / MIB,
        },
    )
