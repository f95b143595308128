"""battlecry.ini in the user's folder."""

from dataclasses import dataclass

from battlecry.content.folders import user_folder
from battlecry.content.ini import read_ini
from battlecry.content.language import ENGLISH, language_code, unknown_language
from battlecry.content.textfile import check_version
from battlecry.core.errors import InputError

VERSION = 1


@dataclass(frozen=True)
class Settings:
    language: str = ENGLISH


def load_settings() -> Settings:
    path = user_folder() / "battlecry.ini"
    if not path.is_file():
        return Settings()
    entries = read_ini(path)
    if version := entries.get("game.version"):
        check_version(version.text, VERSION, path, version.line)
    language = entries.get("game.language")
    if language is None or not language.text:
        return Settings()
    code = language_code(language.text)
    if code is None:
        raise InputError(*unknown_language(language.text), path, language.line)
    return Settings(language=code)
