"""Where levels/, data/ and lang/ are: shipped with the game, and in the user's folder."""

import os
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).resolve().parent.parent

SHIPPED = _PACKAGE / "shipped" if (_PACKAGE / "shipped").is_dir() else _PACKAGE.parent
"""Inside the package when installed from a wheel; the top of the repository in a checkout."""
CAMPAIGN_FILE = "campaign.toml"


def user_folder() -> Path:
    if home := os.environ.get("BATTLECRY_HOME"):
        return Path(home)
    return platformdirs.user_data_path("battlecry", appauthor=False, roaming=True)


def copies(relative: str) -> list[Path]:
    """The files of that name that exist: the shipped one first, then the user's."""
    # Path.is_file would raise for a name that is too long, or in a folder that may not be read.
    return [path for path in (SHIPPED / relative, user_folder() / relative) if os.path.isfile(path)]  # noqa: PTH113


def find(relative: str) -> Path:
    """The user's file of that name if there is one, or else the shipped one."""
    return (copies(relative) or [SHIPPED / relative])[-1]


def listing(folder: str, suffix: str) -> dict[str, Path]:
    """Files by stem, sorted. The user's replace shipped ones of the same name."""
    found = {
        path.stem: path
        for root in (SHIPPED, user_folder())
        for path in (root / folder).glob("*")
        if path.suffix.lower() == suffix and not path.name.startswith(".")
    }
    return dict(sorted(found.items()))


def campaigns() -> list[str]:
    """The folders in levels/ that hold one: the shipped first."""
    found = (path for root in (SHIPPED, user_folder()) for path in sorted(root.glob(f"levels/*/{CAMPAIGN_FILE}")))
    return list(dict.fromkeys(path.parent.name for path in found))
