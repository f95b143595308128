"""`battlecry check`: which check each file gets."""

from collections.abc import Callable, Iterator
from pathlib import Path

from battlecry.checks.findings import Finding, warning
from battlecry.checks.installed import Installed
from battlecry.checks.language import check_language
from battlecry.checks.levels import check_campaign, check_level
from battlecry.checks.media import check_media
from battlecry.checks.places import MEDIA, has_doubled_suffix, misplaced
from battlecry.checks.roster import check_roster
from battlecry.checks.tables import TABLE_NAMES, check_table
from battlecry.content import folders, settings_file
from battlecry.core.errors import InputError, suggest

Check = Callable[[Path, Installed], Iterator[Finding]]

_MAPS = ".tmx", ".tmj", ".json"
"""A JSON map is refused with the steps to convert it."""


def check_file(path: Path, installed: Installed, named: bool = True) -> list[Finding]:
    """In the order of their lines, the warnings first, so that the faults are what stays in sight.

    Of a file that was only come across, and that the game would not find, nothing more than that is told.
    """
    findings: list[Finding] = []
    if not named and not has_doubled_suffix(path) and (error := misplaced(path)):
        return [warning(error)]
    try:
        if not path.exists():
            raise InputError("there is no such file", "check the path", path)
        against = installed if folders.is_users(path.absolute()) else installed.shipped
        for finding in _check_for(path)(path, against):
            findings.append(finding)
    except InputError as error:
        findings.append(Finding(error))
    return sorted(findings, key=lambda finding: (not finding.warning, finding.error.line or 0))


def _check_for(path: Path) -> Check:
    name, suffix = path.name.casefold(), path.suffix.casefold()
    if has_doubled_suffix(path):
        raise InputError("the game reads no file of this name", f"rename it to {path.stem}", path)
    if suffix in _MAPS:
        return check_level
    if suffix in MEDIA:
        return check_media
    if suffix == ".txt":
        return check_roster
    if suffix == ".ini":
        return _check_settings if name.startswith("battlecry") else check_language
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


def _check_settings(path: Path, installed: Installed) -> Iterator[Finding]:
    faults: list[InputError] = []
    settings_file.read_settings(path, faults.append)
    yield from map(Finding, faults)
    told = {fault.line for fault in faults}
    yield from (warning(error) for error in settings_file.unknown_keys(path) if error.line not in told)
