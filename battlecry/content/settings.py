"""battlecry.ini in the user's folder."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import TypeVar

from battlecry.content.folders import user_folder
from battlecry.content.ini import read_ini
from battlecry.content.language import ENGLISH, language_code, unknown_language
from battlecry.content.textfile import check_version
from battlecry.core.errors import InputError, quoted, suggest

VERSION = 1

Value = TypeVar("Value")

_YES_OR_NO = {"yes": True, "no": False, "true": True, "false": False, "on": True, "off": False, "1": True, "0": False}


class Scaling(StrEnum):
    WHOLE = "whole"
    FIT = "fit"


@dataclass(frozen=True)
class Settings:
    language: str = ENGLISH
    fullscreen: bool = False
    scaling: Scaling = Scaling.WHOLE


def load_settings(report: Callable[[InputError], object]) -> Settings:
    """A bad setting is no reason to keep someone from playing: it is reported, and falls back alone."""
    path, usual = user_folder() / "battlecry.ini", Settings()
    try:
        entries = read_ini(path) if path.is_file() else {}
        if version := entries.get("game.version"):
            check_version(version.text, VERSION, path, version.line)
    except InputError as error:
        report(error)
        return usual

    def read(key: str, parse: Callable[[str], Value], otherwise: Value) -> Value:
        entry = entries.get(key)
        try:
            return parse(entry.text) if entry and entry.text else otherwise
        except InputError as error:
            report(InputError(error.problem, error.mend, path, entries[key].line))
            return otherwise

    return Settings(
        read("game.language", _language, usual.language),
        read("window.fullscreen", _one_of(_YES_OR_NO, "use yes or no"), usual.fullscreen),
        read("window.scaling", _one_of({scaling.value: scaling for scaling in Scaling}), usual.scaling),
    )


def _language(text: str) -> str:
    code = language_code(text)
    if code is None:
        raise InputError(*unknown_language(text))
    return code


def _one_of(values: Mapping[str, Value], mend: str | None = None) -> Callable[[str], Value]:
    def parse(text: str) -> Value:
        if text.casefold() not in values:
            raise InputError(f"{quoted(text)} is not a value of this setting", mend or suggest(text, values))
        return values[text.casefold()]

    return parse
