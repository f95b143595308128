"""Where levels/, data/ and lang/ are: shipped with the game, and in the user's folder."""

import os
import unicodedata
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

import platformdirs

from battlecry.core.errors import InputError

T = TypeVar("T")
Copies = Callable[[str], list[Path]]

_PACKAGE = Path(__file__).resolve().parent.parent

SHIPPED = _PACKAGE / "shipped" if (_PACKAGE / "shipped").is_dir() else _PACKAGE.parent
"""Inside the package when installed from a wheel; the top of the repository in a checkout."""
FOLDERS = "data", "lang", "levels"
CAMPAIGN_FILE = "campaign.toml"


def user_folder() -> Path:
    if home := os.environ.get("BATTLECRY_HOME"):
        return Path(home)
    return platformdirs.user_data_path("battlecry", appauthor=False, roaming=True)


def is_users(path: Path) -> bool:
    return not any(path.is_relative_to(SHIPPED / folder) for folder in FOLDERS)


def named(folder: Path, name: str) -> Path | None:
    """What the folder holds of that name. As on Windows and macOS, letter case and the form of accents do not count."""
    wanted = _plain(name).casefold()
    found = [other for other in _names_in(folder) if _plain(other).casefold() == wanted]
    return folder / (name if name in found else found[0]) if found else None


def in_user_folder(relative: str) -> Path:
    """The path as it is spelled there, as far as it exists."""
    path = user_folder()
    for name in relative.split("/"):
        path = named(path, name) or path / name
    return path


def copies(relative: str) -> list[Path]:
    """The files of that name that exist: the shipped one first, then the user's."""
    # Path.is_file would raise for a name that is too long, or in a folder that may not be read.
    return [path for path in (SHIPPED / relative, in_user_folder(relative)) if os.path.isfile(path)]  # noqa: PTH113


def find(relative: str) -> Path:
    """The user's file of that name if there is one, or else the shipped one."""
    return (copies(relative) or [SHIPPED / relative])[-1]


def without_broken(load: Callable[[Copies], T], skipped: Callable[[InputError], object]) -> T:
    """Loads again and again, each time without the user's file that was at fault, whose error goes to `skipped`."""
    broken: set[Path] = set()
    while True:
        try:
            return load(lambda relative: [path for path in copies(relative) if path not in broken])
        except InputError as error:
            path = Path(error.file or "")
            if path in broken or not is_users(path):
                raise
            broken.add(path)
            skipped(error)


def listing(folder: str, suffix: str) -> dict[str, Path]:
    """Files by stem, sorted. The user's replace shipped ones of the same name."""
    found = {
        _plain(path.stem): path
        for root in (SHIPPED / folder, in_user_folder(folder))
        for path in _contents(root)
        if path.suffix.lower() == suffix and not path.name.startswith(".")
    }
    return dict(sorted(found.items()))


def campaigns() -> list[str]:
    """The folders in levels/ that hold one: the shipped first."""
    inner = (path for root in (SHIPPED / "levels", in_user_folder("levels")) for path in _contents(root))
    names = (_plain(path.name) for path in inner if path.suffix != ".tmx" and named(path, CAMPAIGN_FILE))
    return list(dict.fromkeys(names))


def _contents(folder: Path) -> list[Path]:
    return [folder / name for name in _names_in(folder)]


def _names_in(folder: Path) -> list[str]:
    """None, for what is no folder or may not be read."""
    try:
        return sorted(os.listdir(folder))  # noqa: PTH208
    except (OSError, ValueError):
        return []


def _plain(name: str) -> str:
    return unicodedata.normalize("NFC", name)
