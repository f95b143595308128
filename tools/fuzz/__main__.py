"""python -m tools.fuzz [--count N] [--jobs N] [KIND ...]"""

import argparse
import os
import sys
from collections import Counter
from pathlib import Path

from battlecry.cli.workers import all_cores
from tools.fuzz import all_kinds
from tools.fuzz.engine import FINDINGS, fuzz


def main() -> int:
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    kinds = all_kinds()
    parser = argparse.ArgumentParser(prog="python -m tools.fuzz", description="Tries seeded mutations of sample files.")
    parser.add_argument("kinds", nargs="*", metavar="KIND", help=f"any of {', '.join(kinds)} (default: all)")
    parser.add_argument("--count", type=int, default=1000, help="mutations of each kind")
    parser.add_argument("--seed", type=int, default=0, help="of the first; the others count on from it")
    parser.add_argument("--jobs", type=int, default=all_cores())
    parser.add_argument("--seconds", type=float, default=10, help="after which a case counts as a hang")
    parser.add_argument("--keep", type=Path, metavar="DIR", help="save the file of each finding there")
    args = parser.parse_args()
    if unknown := [name for name in args.kinds if name not in kinds]:
        parser.error(f"there is no kind {unknown[0]}; use {', '.join(kinds)}")
    found = 0
    for name in args.kinds or kinds:
        verdicts, slowest = Counter[str](), (0.0, args.seed)
        for case in fuzz(kinds[name], range(args.seed, args.seed + args.count), args.jobs, args.seconds):
            verdicts[case.verdict] += 1
            slowest = max(slowest, (case.seconds, case.seed))
            if case.verdict in FINDINGS:
                found += 1
                print(f"{name}, seed {case.seed}: {case.verdict}\n{case.detail}", flush=True)
                if args.keep:
                    args.keep.mkdir(parents=True, exist_ok=True)
                    (args.keep / f"{case.seed}.{name}").write_bytes(case.content)
        counts = ", ".join(f"{verdict} {verdicts[verdict]:,}" for verdict in ("read", "refused", *FINDINGS))
        print(f"{name}: {counts}; the slowest, seed {slowest[1]}, took {slowest[0]:.1f} s", flush=True)
    return bool(found)


if __name__ == "__main__":
    sys.exit(main())
