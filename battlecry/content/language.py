"""Every word that a player reads."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from battlecry.content import folders
from battlecry.content.ini import read_ini
from battlecry.content.textfile import check_version
from battlecry.core.errors import InputError, quoted, suggest

VERSION = 1
ENGLISH = "en"

_SHIPPED_ENGLISH = folders.SHIPPED / "lang" / f"{ENGLISH}.ini"
_PLACEHOLDER = re.compile(r"\{(\w+)\}")


@dataclass(frozen=True)
class Language:
    texts: Mapping[str, str]

    def __call__(self, key: str, /, **values: object) -> str:
        """The text `section.key`, with its placeholders filled in. Nothing in it is evaluated."""
        text = self.texts[key]
        return _PLACEHOLDER.sub(lambda found: str(values.get(found[1], found[0])), text) if values else text

    def name(self, section: str, key: str) -> str:
        """The name of a race, spell or the like. One that no file names goes by its key."""
        return self.texts.get(f"{section}.{key.casefold()}") or key.replace("_", " ").capitalize()


def language_code(typed: str) -> str | None:
    """The code as its file spells it (pt_BR for pt-br), or None if there is no such language."""
    wanted = typed.casefold().replace("-", "_")
    codes = folders.listing("lang", ".ini")
    return next((code for code in codes if code.casefold().replace("-", "_") == wanted), None)


def unknown_language(typed: str) -> tuple[str, str]:
    return f"there is no language {quoted(typed)}", suggest(typed, folders.listing("lang", ".ini"))


def load_language(code: str | None = None) -> Language:
    """A language laid over the shipped English, which shows wherever a text is missing or empty.

    Campaigns add their own texts, but replace none of the game's.
    """
    added: dict[str, str] = {}
    for own in dict.fromkeys((ENGLISH, code or ENGLISH)):
        for path in _users_files(own, folders.campaigns()):
            with suppress(InputError):  # told when the language or the campaign is chosen
                added |= _texts_of(path)
    texts = added | _texts_of(_SHIPPED_ENGLISH)
    path = folders.listing("lang", ".ini").get(code or "", folders.SHIPPED / "lang" / f"{code or ENGLISH}.ini")
    return Language(texts if path == _SHIPPED_ENGLISH else texts | _texts_of(path))


def campaign_english(campaign: str) -> dict[str, str]:
    """The texts that a campaign can count on in any language."""
    paths = [*_users_files(ENGLISH, [campaign]), _SHIPPED_ENGLISH]
    return {key: text for path in paths for key, text in _texts_of(path).items()}


def _users_files(code: str, campaigns: list[str]) -> list[Path]:
    names = [*(f"levels/{campaign}/lang/{code}.ini" for campaign in campaigns), f"lang/{code}.ini"]
    return [path for name in names for path in folders.copies(name) if path == folders.user_folder() / name]


def _texts_of(path: Path) -> dict[str, str]:
    entries = read_ini(path)
    if version := entries.get("language.version"):
        check_version(version.text, VERSION, path, version.line)
    return {key: entry.text for key, entry in entries.items() if entry.text}


def language_names() -> dict[str, str]:
    """Each language's own name, by its code. One whose file cannot be read goes by its code."""
    names = {}
    for code, path in folders.listing("lang", ".ini").items():
        names[code] = code
        with suppress(InputError, KeyError):
            names[code] = read_ini(path)["language.name"].text or code
    return names
