"""Runs what must start cold in a process of its own."""

import json
import subprocess
import sys
from pathlib import Path
from typing import Any

from tools.benchmark.findings import UnmeasuredError

_REPOSITORY = Path(__file__).resolve().parents[2]


def ask(child: str, *args: object) -> Any:
    """What a module of `cold/` prints last, as JSON."""
    command = [sys.executable, "-m", f"tools.benchmark.cold.{child}", *map(str, args)]
    done = subprocess.run(command, cwd=_REPOSITORY, capture_output=True, text=True, errors="replace")
    if done.returncode or not done.stdout:
        raise UnmeasuredError(f"{child} failed with status {done.returncode}: {done.stderr.strip()}")
    return json.loads(done.stdout.splitlines()[-1])
