"""A tick and its drawing in a cold process: the 99th percentile, and the worst first use, over the median."""

from statistics import median, quantiles

from battlecry.content.catalogue import load_catalogue
from tools.benchmark.children import ask
from tools.benchmark.findings import Findings, Ratio, UnmeasuredError
from tools.benchmark.programme import seeds_for_every_spell

_RUNS = 3


def measure(seed: int, share: float) -> Findings:
    seeds = seeds_for_every_spell(seed)
    runs = [ask("timed_battles", *seeds) for _ in range(max(round(_RUNS * share), 1))]
    firsts: dict[str, int] = runs[0]["firsts"]
    spells = load_catalogue().spells
    if any(run["firsts"] != firsts for run in runs) or any(f"arrival {spell}" not in firsts for spell in spells):
        raise UnmeasuredError("the same battles went differently: the game is not deterministic")
    every = [seconds for run in runs for seconds in run["frames"]]
    usual, slow = median(every), quantiles(every, n=100)[-1]
    # A hitch of the game's comes in the same frame of every run. One of the machine's does not.
    own = [median(times) for times in zip(*(run["frames"] for run in runs), strict=True)]
    # The frame that saves the replay is slow for that reason, and has a figure of its own.
    ends = runs[0]["ends"]
    dearest = max((name for name in firsts if firsts[name] not in ends), key=lambda name: own[firsts[name]])
    return Findings(
        [Ratio("99th percentile", slow / usual, 3), Ratio("worst first use", own[firsts[dearest]] / usual, 3)],
        {
            "battles": len(seeds),
            "frames in a run": len(own),
            "spells cast": len(spells),
            "first uses of a spell, an effect or a sound": len(firsts),
            "median, ms": usual * 1000,
            "99th percentile, ms": slow * 1000,
            "worst first use": dearest,
            "worst first use, ms": own[firsts[dearest]] * 1000,
            "worst frame that saves the replay, ms": max(own[frame] for frame in ends) * 1000,
            "worst other frame, ms": max(seconds for frame, seconds in enumerate(own) if frame not in ends) * 1000,
            "worst frame of any one run, ms": max(every) * 1000,
            "longest wait before a battle, ms": median(max(run["cuts"]) for run in runs) * 1000,
        },
    )
