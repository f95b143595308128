"""What a player can set, and how each setting is spelled in battlecry.ini."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, NamedTuple

from battlecry.content.bindings import USUAL_BINDINGS, Bindings
from battlecry.content.language import ENGLISH
from battlecry.content.language.files import language_code, unknown_language
from battlecry.content.skills import Skill
from battlecry.content.textfile import whole_number
from battlecry.core.errors import InputError, quoted, suggest

SPEEDS = range(50, 151, 10)
VOLUMES = range(0, 101, 10)
ZOOMS = range(7)


class Scaling(StrEnum):
    WHOLE = "whole"
    FIT = "fit"


@dataclass(frozen=True)
class Settings:
    language: str = ENGLISH
    difficulty: Skill = Skill.MEDIUM
    speed: int = 100
    aiming_aid: bool = False
    offer_tutorial: bool = True
    sound: bool = True
    sound_volume: int = 100
    music: bool = True
    music_volume: int = 100
    fullscreen: bool = False
    zoom: int = 0
    """Of the window. At 0 it is the largest that fits."""
    scaling: Scaling = Scaling.WHOLE
    shake: bool = True
    flashes: bool = True
    bindings: Bindings = field(default_factory=lambda: USUAL_BINDINGS)


class Spelling(NamedTuple):
    section: str
    parse: Callable[[str], Any]
    """Raises an InputError without a place."""
    values: str = "yes or no"
    """For the comment above it in a new file."""


def spelled(value: object) -> str:
    return ("no", "yes")[value] if isinstance(value, bool) else str(value)


def _language(text: str) -> str:
    code = language_code(text)
    if code is None:
        raise InputError(*unknown_language(text))
    return code


def _one_of(values: Mapping[str, object], mend: str | None = None) -> Callable[[str], object]:
    def parse(text: str) -> object:
        if text.casefold() not in values:
            raise InputError(f"{quoted(text)} is not a value of this setting", mend or suggest(text, values))
        return values[text.casefold()]

    return parse


def _span(values: range) -> str:
    return f"{values[0]} to {values[-1]}"


def _within(values: range) -> Callable[[str], int]:
    def parse(text: str) -> int:
        number = whole_number(text.removesuffix("%"))
        if number is None or not values[0] <= number <= values[-1]:
            mend = f"use a whole number from {_span(values)}"
            raise InputError(f"{quoted(text)} is not a value of this setting", mend)
        return number

    return parse


_yes_or_no = _one_of(
    dict.fromkeys(("yes", "true", "on", "1"), True) | dict.fromkeys(("no", "false", "off", "0"), False), "use yes or no"
)

SPELLINGS = {
    "language": Spelling("game", _language, "the code of a language file"),
    "difficulty": Spelling("game", _one_of({skill.value: skill for skill in Skill}), "easy, medium or hard"),
    "speed": Spelling("game", _within(SPEEDS), f"{_span(SPEEDS)} percent"),
    "aiming_aid": Spelling("game", _yes_or_no),
    "offer_tutorial": Spelling("game", _yes_or_no),
    "sound": Spelling("audio", _yes_or_no),
    "sound_volume": Spelling("audio", _within(VOLUMES), _span(VOLUMES)),
    "music": Spelling("audio", _yes_or_no),
    "music_volume": Spelling("audio", _within(VOLUMES), _span(VOLUMES)),
    "fullscreen": Spelling("window", _yes_or_no),
    "zoom": Spelling("window", _within(ZOOMS), f"{_span(ZOOMS[1:])}, or 0 for the largest window that fits"),
    "scaling": Spelling("window", _one_of({scaling.value: scaling for scaling in Scaling}), "whole or fit"),
    "shake": Spelling("window", _yes_or_no),
    "flashes": Spelling("window", _yes_or_no),
}
"""By the name of the field, which is also the key."""
