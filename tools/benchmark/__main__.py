import argparse
import json
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from tempfile import TemporaryDirectory
from unittest.mock import patch

from tools import benchmark
from tools.benchmark.findings import UnmeasuredError

ROWS = "ticks", "crowd", "drawing", "frames", "start", "board", "network", "leaks"
"""Each is a module with a `measure(seed, share)`."""


def main(argv: Sequence[str] | None = None) -> int:
    """The status is 1 if any aim is missed or cannot be measured."""
    parser = argparse.ArgumentParser(prog="python -m tools.benchmark", description=benchmark.__doc__)
    parser.add_argument("rows", metavar="ROW", nargs="*", help=f"any of {', '.join(ROWS)}; all if none is named")
    parser.add_argument("--json", action="store_true", help="print one JSON object instead of text")
    parser.add_argument("--seed", type=int, default=0, help="decides the battles")
    parser.add_argument("--share", type=float, default=1, help="of the usual work, such as 0.2 for a rough look")
    args = parser.parse_args(argv)
    if unknown := [name for name in args.rows if name not in ROWS]:
        parser.error(f"there is no row {unknown[0]}: choose from {', '.join(ROWS)}")
    if not 0 < args.share <= 100:
        parser.error("--share must be above 0 and at most 100")
    # With an empty user folder, so that nobody's settings, mods or replays are measured or touched.
    with TemporaryDirectory() as home, patch.dict(os.environ, BATTLECRY_HOME=home, PYGAME_HIDE_SUPPORT_PROMPT="1"):
        return _run(args)


def _run(args: argparse.Namespace) -> int:
    records: dict[str, object] = {}
    all_met = True
    for name in args.rows or ROWS:
        row = import_module(f"tools.benchmark.{name}")
        try:
            findings = row.measure(args.seed, args.share)
            records[name], lines = findings.as_record(), findings.lines()
            all_met &= all(ratio.met for ratio in findings.ratios)
        except UnmeasuredError as error:
            records[name], lines, all_met = {"unmeasured": str(error)}, [f"not measured: {error}"], False
        if not args.json:
            print(f"{name}: {row.__doc__}", *lines, sep="\n    ", flush=True)
    if args.json:
        print(json.dumps({"seed": args.seed, "share": args.share, "rows": records}, indent=2))
    return 0 if all_met else 1


if __name__ == "__main__":
    sys.exit(main())
