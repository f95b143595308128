"""Autoplayed matches between two processes: `python -m tools.matches [--matches N] [PYTHON ...]`.

Each PYTHON is an interpreter that has the game installed; every pairing of them takes its turn. The two sides meet
through a relay on 127.0.0.1, which cuts every other pair's line a few times. It fails unless both sides print the same.
"""

import argparse
import json
import os
import re
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import cycle, product
from pathlib import Path
from typing import Any, NamedTuple

from battlecry.content.level_file import level_paths
from tools.relay import LOOPBACK, Relay

_BATTLES_A_PAIR = 4
_CUTS_AT = 3_000, 9_000, 20_000


class Side(NamedTuple):
    status: int
    lines: list[dict[str, Any]]
    errors: str


class Process:
    def __init__(self, home: Path, arguments: Sequence[object], python: str = sys.executable) -> None:
        command = [python, "-m", "battlecry", *map(str, arguments), "--json"]
        pipe, environment = subprocess.PIPE, os.environ | {"BATTLECRY_HOME": str(home)}
        self.popen = subprocess.Popen(command, env=environment, stdout=pipe, stderr=pipe, text=True)

    def error_line(self) -> str:
        return self.popen.stderr.readline() if self.popen.stderr else ""

    def ended(self, most_seconds: float = 600) -> Side:
        out, errors = self.popen.communicate(timeout=most_seconds)
        return Side(self.popen.returncode, [json.loads(line) for line in out.splitlines()], errors)


@contextmanager
def running(home: Path, *arguments: object, python: str = sys.executable) -> Iterator[Process]:
    process = Process(home, arguments, python)
    with process.popen:
        try:
            yield process
        finally:
            process.popen.kill()


@contextmanager
def hosting(home: Path, *arguments: object, python: str = sys.executable) -> Iterator[tuple[Process, int]]:
    """With the port that it listens on."""
    with running(home, "host", *arguments, "--bind", LOOPBACK, "--port", 0, python=python) as host:
        if (port := re.search(rf"{LOOPBACK}:(\d+)", line := host.error_line())) is None:
            raise RuntimeError(f"the host does not listen: {line}")
        yield host, int(port[1])


def _version(python: str) -> str:
    return subprocess.run([python, "-V"], capture_output=True, text=True, check=True).stdout.split()[1]


def main(pythons: list[str], matches: int) -> int:
    """One match in five is a game on the board."""
    pairings, levels, played, resumed = cycle(product(pythons, repeat=2)), cycle(level_paths()), Counter[str](), 0
    for pair in range(matches):
        if (seed := played.total()) >= matches:
            break
        first, second = next(pairings)
        skills = ("hard", "medium", "easy")[pair % 3], ("medium", "hard")[pair // 3 % 2]
        battles = min(_BATTLES_A_PAIR, matches - seed)
        mode = ["board"] if pair % 2 else ["arena", "--level", next(levels), "--matches", battles]
        with (
            tempfile.TemporaryDirectory() as homes,
            hosting(Path(homes, "host"), *mode, "--autoplay", skills[0], "--seed", seed, python=first) as (host, port),
            Relay(port) as relay,
        ):
            relay.cuts_at = list(_CUTS_AT) * (pair // 2 % 2)
            joining = "join", f"{LOOPBACK}:{relay.port}", "--autoplay", skills[1], "--seed", seed
            with running(Path(homes, "guest"), *joining, python=second) as guest:
                sides = guest.ended(), host.ended()
        if sides[0].status or sides[1].status or sides[0].lines != sides[1].lines or not sides[0].lines:
            print(f"Seed {seed}, {mode}: the two sides differ.", *sides, sep="\n")
            return 1
        played[f"{mode[0]}, {_version(first)} hosts {_version(second)}"] += len(sides[0].lines)
        resumed += relay.connections - 1
    print(*(f"{count:4} {kind}" for kind, count in sorted(played.items())), sep="\n")
    print(f"{played.total():4} matches ended on equal hashes, with {resumed} cuts resumed")
    return 0


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m tools.matches", description=__doc__)
    parser.add_argument("pythons", metavar="PYTHON", nargs="*", default=[sys.executable])
    parser.add_argument("--matches", type=int, default=100)
    args = parser.parse_args()
    sys.exit(main(args.pythons, args.matches))
