"""Finding language files, and reading one."""

import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from battlecry.content import folders
from battlecry.content.ini import Entry, parse_ini
from battlecry.content.language.locales import is_right_to_left, locale_of, own_name
from battlecry.content.language.pattern import flaw_of
from battlecry.content.language.pseudo import PSEUDO
from battlecry.content.language.texts import ENGLISH as ENGLISH
from battlecry.content.language.texts import Manner
from battlecry.content.textfile import check_version, read_lines, whole_number
from battlecry.core.errors import InputError, NewerError, quoted, suggest

VERSION = 1
CODE = re.compile(r"([a-z]{2,8})((?:[_-][a-z0-9]{1,8}){0,3})", re.IGNORECASE | re.ASCII)
SHIPPED_ENGLISH = folders.SHIPPED / "lang" / f"{ENGLISH}.ini"
MANNER_KEYS = tuple(
    f"language.{key}" for key in ("name", "version", "origin", "plurals", "direction", "font", "font_size")
)
BY_MODEL = "model-translated"
"""An `origin` that the options tell the player of."""
MOST_LETTERS = 2000
"""In one text. The longest of the game's has a fifth of that."""

_FONT_SIZES = range(6, 17)
_DIRECTIONS = {"ltr": False, "rtl": True}


@dataclass
class LanguageFile:
    path: Path
    entries: dict[str, Entry]
    """All that is written in it."""
    faults: list[InputError] = field(default_factory=list)
    texts: dict[str, str] = field(default_factory=dict)
    """Those that can be shown."""
    manner: Manner = field(default_factory=Manner)

    def error(self, key: str, problem: str, mend: str) -> InputError:
        return InputError(f"{quoted(key)} {problem}", mend, self.path, self.entries[key].line)

    def share_of(self, english: Mapping[str, str]) -> float:
        return len(english.keys() & self.texts.keys()) / len(english)


def language_paths() -> dict[str, Path]:
    """By their codes. The user's file replaces a shipped one, however its code is spelled."""
    return dict(sorted(_by_folded_code("lang").values()))


def language_code(typed: str) -> str | None:
    """The code as its file spells it (pt_BR for pt-br), or None if there is no such language."""
    found = _by_folded_code("lang").get(_folded(typed))
    return found[0] if found else PSEUDO if _folded(typed) == PSEUDO else None


def unknown_language(typed: str) -> tuple[str, str]:
    return f"there is no language {quoted(typed)}", suggest(typed, language_paths())


def users_file(code: str, campaign: str = "") -> Path | None:
    """Of a language, or of a campaign's texts in that language."""
    found = _by_folded_code(f"levels/{campaign}/lang" if campaign else "lang").get(_folded(code))
    return found[1] if found and folders.is_users(found[1]) else None


@cache
def shipped_english() -> dict[str, str]:
    return read_language_file(SHIPPED_ENGLISH, {}).texts


def campaign_of(path: Path) -> str:
    """The campaign whose texts the file holds, if it lies in one's lang/."""
    folder = path.absolute().parent.parent
    return folder.name if folders.named(folder, folders.CAMPAIGN_FILE) else ""


def read_entries(path: Path, english: Mapping[str, str], fault: Callable[[InputError], object]) -> dict[str, Entry]:
    entries = parse_ini(read_lines(path), path, fault, {*english, *MANNER_KEYS})
    if (version := entries.get("language.version")) and version.text:
        try:
            check_version(version.text, VERSION, path, version.line)
        except NewerError:
            raise
        except InputError as error:
            fault(error)
    return entries


def read_language_file(path: Path, english: Mapping[str, str]) -> LanguageFile:
    """A bad line or text is left out alone. Only a file that is no text, or of a later version, raises."""
    faults: list[InputError] = []
    file = LanguageFile(path, read_entries(path, english, faults.append), faults)
    for key, (text, _) in file.entries.items():
        if len(text) > MOST_LETTERS:
            faults.append(file.error(key, f"has more than {MOST_LETTERS} letters", "shorten it"))
        elif text and key in english and (flaw := flaw_of(text, english[key])):
            faults.append(file.error(key, *flaw))
        elif text and key not in MANNER_KEYS:
            file.texts[key] = text
    file.manner = _manner(file)
    faults.sort(key=lambda fault: fault.line or 0)
    return file


def language_names() -> dict[str, str]:
    """Each language's own name, by its code. One whose file cannot be read goes by its code."""
    names = {}
    for code, path in language_paths().items():
        names[code] = code
        with suppress(InputError):
            names[code] = read_language_file(path, {}).manner.name
    return names


def _manner(file: LanguageFile) -> Manner:
    def stated(key: str) -> str:
        return file.entries.get(f"language.{key}", Entry("", 0)).text

    def refuse(key: str, mend: str) -> None:
        file.faults.append(file.error(f"language.{key}", f"cannot be {quoted(stated(key))}", mend))

    code, plurals_of = file.path.stem, stated("plurals")
    if plurals_of and not locale_of(plurals_of):
        refuse("plurals", "give the code of a language that counts as yours does, such as en, ru or ja")
    if (direction := stated("direction").casefold()) and direction not in _DIRECTIONS:
        refuse("direction", "write ltr or rtl")
    size = whole_number(stated("font_size"))
    if stated("font_size") and size not in _FONT_SIZES:
        refuse("font_size", f"use a whole number from {_FONT_SIZES[0]} to {_FONT_SIZES[-1]}")
    font = _font_named(stated("font"), file.path) if stated("font") else None
    if stated("font") and not font:
        mend = "put a .ttf or .otf file beside this one, and give its name without a folder"
        file.faults.append(file.error("language.font", f"names {quoted(stated('font'))}, which is not there", mend))
    name = stated("name")[:MOST_LETTERS] or own_name(code)
    return Manner(
        code=code,
        name=name,
        origin=stated("origin").casefold(),
        plurals_of=plurals_of or code,
        right_to_left=_DIRECTIONS.get(direction, is_right_to_left(name)),
        font=font,
        font_px=size if size and size in _FONT_SIZES else Manner.font_px,
    )


def _font_named(name: str, holder: Path) -> Path | None:
    places = holder.parent, folders.user_folder() / "data/font"
    return next(filter(None, (folders.named(place, name) for place in places)), None)


def _by_folded_code(folder: str) -> dict[str, tuple[str, Path]]:
    found: dict[str, tuple[str, Path]] = {}
    for code, path in sorted(folders.listing(folder, ".ini").items(), key=lambda item: folders.is_users(item[1])):
        found[_folded(code)] = found.get(_folded(code), (code,))[0], path
    return found


def _folded(code: str) -> str:
    return code.strip().casefold().replace("-", "_")
