"""`battlecry check`: which check each file gets."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from battlecry.checks.data import TABLE_NAMES, check_roster, check_settings, check_table
from battlecry.checks.findings import Finding, warning
from battlecry.checks.installed import Installed
from battlecry.checks.language import check_language
from battlecry.checks.levels import check_campaign, check_level
from battlecry.checks.media import check_media
from battlecry.content import folders, settings_file
from battlecry.content.textfile import read_bytes
from battlecry.core.errors import InputError, suggest

Check = Callable[[Path, Installed], Iterator[Finding]]

_MEDIA = ".png", ".ogg", ".ttf", ".otf"
_MAPS = ".tmx", ".tmj", ".json"
"""A JSON map is refused with the steps to convert it."""
_HOMES = {"lang": ".ini", "levels": ".tmx", "data": ".toml"}


def check_file(path: Path, installed: Installed) -> list[Finding]:
    """In the order of their lines, the warnings first, so that the faults are what stays in sight."""
    findings: list[Finding] = []
    try:
        read_bytes(path) if path.suffix.casefold() not in _MEDIA else path.stat()
        for finding in _check_for(path)(path, installed):
            findings.append(finding)
    except InputError as error:
        findings.append(Finding(error))
    return sorted(findings, key=lambda finding: (not finding.warning, finding.error.line or 0))


def all_files() -> list[Path]:
    """The shipped files that people edit copies of, and then the user's."""
    shipped = [path for folder in folders.FOLDERS for path in files_in(folders.SHIPPED / folder) if _is_text(path)]
    users = [path for folder in folders.FOLDERS for path in files_in(folders.in_user_folder(folder))]
    return list(dict.fromkeys([*shipped, *folders.copies(settings_file.NAME), *users]))


def files_in(folder: Path) -> Iterable[Path]:
    """Those that the game reads, or that look as if they were meant to be read."""
    for path in sorted(folder.rglob("*")):
        if not path.name.startswith(".") and path.is_file() and _is_meant(path):
            yield path


def _is_text(path: Path) -> bool:
    return path.suffix not in _MEDIA


def _is_meant(path: Path) -> bool:
    name, suffix = path.name.casefold(), path.suffix.casefold()
    if suffix in _MEDIA:  # a map's pictures are checked with the map
        return "levels" not in (part.casefold() for part in path.parts[-3:-1])
    if suffix == ".txt":
        return "char" in name or len(path.suffixes) > 1
    return suffix in (".ini", ".toml", ".tmx", ".tmj") and name != "text_boxes.toml"


def _check_for(path: Path) -> Check:
    name, suffix = path.name.casefold(), path.suffix.casefold()
    if suffix in _MAPS:
        return check_level
    if suffix in _MEDIA:
        return check_media
    if suffix == ".txt":
        return _doubled_suffix if Path(path.stem).suffix.casefold() in (".txt", *_HOMES.values()) else check_roster
    if suffix == ".ini":
        return check_settings if name.startswith("battlecry") else check_language
    if suffix == ".toml" and folders.named(path.parent, folders.CAMPAIGN_FILE):
        return check_campaign
    if suffix == ".toml" and path.stem.casefold() in TABLE_NAMES:
        return check_table
    if suffix == ".toml":
        otherwise = f"a table is one of {', '.join(TABLE_NAMES)}, and a plot lies beside a {folders.CAMPAIGN_FILE}"
        mend = suggest(name, [*(f"{table}.toml" for table in TABLE_NAMES), folders.CAMPAIGN_FILE], otherwise, 0.85)
        raise InputError("the game reads no file of this name", mend, path)
    mend = "check the map that uses it" if suffix in (".tsx", ".tx") else "name a .tmx, .ini, .toml or char.txt file"
    raise InputError("this kind of file cannot be checked by itself", mend, path)


def _doubled_suffix(path: Path, installed: Installed) -> Iterator[Finding]:
    """Notepad adds .txt, and Windows hides it."""
    yield Finding(InputError("the game reads no file of this name", f"rename it to {path.stem}", path))


def misplaced_files() -> Iterator[Finding]:
    """Those that lie at the top of the user folder, where nothing looks for them."""
    for path in sorted(folders.user_folder().glob("*")):
        home = next((folder for folder, suffix in _HOMES.items() if path.suffix.casefold() == suffix), None)
        home = "data" if path.name.casefold() == "char.txt" else home
        if home and path.name.casefold() != settings_file.NAME:
            yield warning(InputError("the game does not look for it here", f"move it into the folder {home}", path))
