"""Laying a language's files over each other."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from difflib import get_close_matches
from itertools import chain, islice
from pathlib import Path

from battlecry.content import folders
from battlecry.content.keeping import Mishap
from battlecry.content.language.files import (
    ENGLISH,
    LanguageFile,
    campaign_of,
    language_paths,
    read_language_file,
    shipped_english,
    users_file,
)
from battlecry.content.language.pseudo import PSEUDO, pseudo_texts
from battlecry.content.language.texts import Language, Manner
from battlecry.core.errors import InputError

_MOST_SLIPS = 10

Tell = Callable[[Mishap], object]


def load_language(code: str | None = None, tell: Tell = lambda _: None) -> Language:
    """A language laid over English, which shows wherever a text is missing, empty or bad.

    Campaigns add their own texts, but replace none of the game's. No fault stops it: each file's first is told.
    """
    code, english = code or ENGLISH, all_english(tell)
    path = None if code == ENGLISH else language_paths().get(code)
    if code == PSEUDO and not path:
        return Language(english | pseudo_texts(english), Manner(PSEUDO))
    own = _campaigns_texts(code, english, tell) if code != ENGLISH else {}
    file = _read(path or users_file(code), english, tell if path else lambda _: None)
    own |= file.texts if file else {}
    return Language(english | own, replace(file.manner if file else Manner(), code=code), own.keys())


def all_english(tell: Tell = lambda _: None) -> dict[str, str]:
    """The game's texts, with those that the user's campaigns and the user's own en.ini add."""
    shipped = shipped_english()
    users = _read(users_file(ENGLISH), shipped, tell)
    return shipped | _campaigns_texts(ENGLISH, shipped, tell) | (users.texts if users else {})


def english_for(path: Path) -> dict[str, str]:
    """The texts that belong in that file: a campaign's own, or else the game's with those of the user's en.ini."""
    campaign, shipped = campaign_of(path), shipped_english()
    file = _read(users_file(ENGLISH, campaign), shipped, lambda _: None)
    added = file.texts if file else {}
    return {key: text for key, text in added.items() if key not in shipped} if campaign else shipped | added


def campaign_english(campaign: str) -> dict[str, str]:
    """The texts that a campaign can count on in any language. Raises for a fault in its own file."""
    texts, shipped = {}, shipped_english()
    if path := users_file(ENGLISH, campaign):
        file = read_language_file(path, {})
        for error in file.faults:
            raise error
        texts = file.texts
    users = _read(users_file(ENGLISH), shipped, lambda _: None)
    return texts | shipped | (users.texts if users else {})


def sources_of(language: Language) -> list[Path]:
    """The files that it would be read from now."""
    codes, font = (ENGLISH, language.manner.code), language.manner.font
    users = [users_file(code, campaign) for code in codes for campaign in ("", *folders.campaigns())]
    return [path for path in (*users, language_paths().get(language.manner.code), font) if path]


def _campaigns_texts(code: str, english: Mapping[str, str], tell: Tell) -> dict[str, str]:
    files = (_read(users_file(code, campaign), english, tell) for campaign in folders.campaigns())
    return {key: text for file in files if file for key, text in file.texts.items() if key not in shipped_english()}


def _read(path: Path | None, english: Mapping[str, str], tell: Tell) -> LanguageFile | None:
    try:
        file = read_language_file(path, english) if path else None
    except InputError as error:
        tell(Mishap("skipped", error))
        return None
    if file and (fault := next(chain(file.faults, _slips(file, english)), None)):
        tell(Mishap("bad_text", fault))
    return file


def _slips(file: LanguageFile, english: Mapping[str, str]) -> Iterator[InputError]:
    """Keys that are nearly those of texts which a translation lacks. Other unknown ones may be a modder's."""
    if file.manner.code.casefold() != ENGLISH:
        for key in islice((key for key in file.texts if key not in english), _MOST_SLIPS):
            if meant := get_close_matches(key, english.keys() - file.texts.keys(), n=1, cutoff=0.9):
                yield file.error(key, "is an unknown key", f'did you mean "{meant[0]}"?')
