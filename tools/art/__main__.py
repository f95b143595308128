"""Rebuilds every picture, and the shipped maps: `python -m tools.art [--check]`."""

import argparse
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from battlecry.core.atomic import write_bytes
from tools.art.outputs import ROOT, build_all, orphans, outdated


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="change nothing, and fail if anything would change")
    check = parser.parse_args().check
    with TemporaryDirectory() as folder:
        fresh = Path(folder)
        build_all(fresh)
        changed, strays = outdated(fresh, ROOT), orphans(fresh, ROOT)
        for name in changed:
            if check:
                print(f"{name}: differs from its source; run `python -m tools.art`, or name it in repainted.txt")
            else:
                (ROOT / name).parent.mkdir(parents=True, exist_ok=True)
                write_bytes(ROOT / name, (fresh / name).read_bytes())
                print(name)
    for name in strays:
        print(f"{name}: nothing draws it; delete it, or name it in repainted.txt")
    return check and bool(changed or strays)


if __name__ == "__main__":
    sys.exit(main())
