"""Sets Battle Cry up in .venv beside this file, then runs it.

python run.py [ARGUMENTS]           the game, or any of its commands
python run.py --test [ARGUMENTS]    the tests
"""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def set_up(requirement: str) -> None:
    """Install once, and again whenever pyproject.toml, the Python or this folder's place has changed."""
    recipe = (ROOT / "pyproject.toml").read_bytes() + f"{requirement} {ROOT!a} {sys.version_info[:2]}".encode()
    done = VENV / f"installed-{hashlib.sha256(recipe).hexdigest()[:16]}"
    if done.exists() and PYTHON.exists():
        return
    print("Setting up Battle Cry. This happens only once.", file=sys.stderr)
    pip = [str(PYTHON), "-m", "pip", "--disable-pip-version-check", "--quiet"]
    if not PYTHON.exists() or subprocess.run([*pip, "--version"], capture_output=True).returncode:
        try:
            venv.create(VENV, with_pip=True, symlinks=os.name != "nt", clear=True)
        except (OSError, subprocess.CalledProcessError, SystemExit):
            sys.exit(f"{VENV}: cannot be made; check the folder's rights, and on Debian or Ubuntu install python3-venv")
    if subprocess.run([*pip, "install", "--editable", requirement], cwd=ROOT, stdout=sys.stderr).returncode:
        sys.exit("run.py: pip could not install the game's libraries; check the connection and try again")
    done.touch()


def main(arguments: list[str]) -> int:
    if sys.version_info[:2] < (3, 11):  # noqa: UP036
        sys.exit("run.py: this Python is too old; use 3.11 or newer")
    if arguments[:1] == ["--test"]:
        set_up(".[test]")
        shared_out = "--numprocesses=auto", "--maxprocesses=4", "--dist=worksteal"
        return subprocess.call([str(PYTHON), "-m", "pytest", *shared_out, *arguments[1:]], cwd=ROOT)
    set_up(".")
    command = [str(PYTHON), "-m", "battlecry", *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)
    return subprocess.call(command)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
