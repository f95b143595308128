"""Which files there are to check, and whether the user's lie where the game looks for them."""

import re
from pathlib import Path

from battlecry.content import folders, settings_file
from battlecry.core.errors import InputError

MEDIA = ".png", ".ogg", ".ttf", ".otf"

_THE_GAMES_OWN = "board", "replays", "reports", "saves"
_READ = re.compile(
    r"battlecry\.ini|lang/[^/]+\.(ini|ttf|otf)|levels/(board/)?[^/]+\.tm[xj]|data/(char\.txt|[^/]+\.toml|cursor\.png)"
    r"|data/(font/[^/]+\.[ot]tf|(music|sounds)/[^/]+\.ogg|(board|court|effects|icons|logo|menu|sprites)/[^/]+\.png)"
)
_READ_IN_A_CAMPAIGN = re.compile(r"levels/([^/]+)/([^/]+\.(tm[xj]|toml)|lang/[^/]+\.ini)")
_FOR_TILED = re.compile(r"levels/.+\.png")
_HOMES = {
    ".ini": "lang",
    ".tmx": "levels",
    ".tmj": "levels",
    ".toml": "data",
    ".txt": "data",
    ".ttf": "data/font",
    ".otf": "data/font",
    ".ogg": "data/sounds or data/music",
    ".png": "data/sprites, data/icons or the like",
}


def all_files() -> list[Path]:
    """The shipped files that people edit copies of, and then the user's."""
    shipped = [path for folder in folders.FOLDERS for path in files_in(folders.SHIPPED / folder)]
    return list(dict.fromkeys([*(path for path in shipped if path.suffix not in MEDIA), *users_files()]))


def users_files() -> list[Path]:
    tops = [path for path in folders.user_folder().glob("*") if path.name not in _THE_GAMES_OWN]
    return [path for top in sorted(tops) for path in files_in(top)]


def files_in(top: Path) -> list[Path]:
    """Those that the game reads, or that look as if they were meant to be read."""
    paths = sorted(top.rglob("*")) if top.is_dir() else [top]
    return [path for path in paths if _is_meant(path, top) and path.is_file()]


def misplaced(path: Path) -> InputError | None:
    """Only of a file in the user folder."""
    home = folders.user_folder().absolute()
    if not path.absolute().is_relative_to(home) or not folders.is_users(path.absolute()):
        return None
    parts = path.absolute().relative_to(home).parts
    relative, problem = "/".join(parts).casefold(), "the game does not look for it here"
    if _READ.fullmatch(relative) or _FOR_TILED.fullmatch(relative) or path.suffix.casefold() not in _HOMES:
        return None
    if _READ_IN_A_CAMPAIGN.fullmatch(relative):
        if folders.named(home.joinpath(*parts[:2]), folders.CAMPAIGN_FILE):
            return None
        mend = f"put a {folders.CAMPAIGN_FILE} into {'/'.join(parts[:2])}, or if it is an arena move it into levels"
        return InputError(problem, mend, path)
    place = "" if path.name.casefold() == settings_file.NAME else _HOMES[path.suffix.casefold()]
    return InputError(problem, f"move it into {home / place}", path)


def has_doubled_suffix(path: Path) -> bool:
    """Notepad adds .txt, and Windows hides it."""
    return path.suffix.casefold() == ".txt" and Path(path.stem).suffix.casefold() in _HOMES


def _is_meant(path: Path, top: Path) -> bool:
    names, suffix = [name.casefold() for name in (top.name, *path.relative_to(top).parts)], path.suffix.casefold()
    if any(name.startswith(".") for name in names):
        return False
    if suffix == ".png":  # a map's pictures are checked with the map
        return "levels" not in names and "tilesets" not in names
    if suffix == ".txt":
        return "char" in names[-1] or has_doubled_suffix(path)
    return suffix in _HOMES and names[-1] != "text_boxes.toml"
