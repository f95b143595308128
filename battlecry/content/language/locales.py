"""What Unicode's CLDR knows of a language. Babel is imported late, since a start in English needs none of it."""

import unicodedata
from collections.abc import Iterable
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from babel import Locale

PLURAL_FORMS = "zero", "one", "two", "few", "many", "other"
_EXAMPLES = 3


@cache
def locale_of(code: str) -> "Locale | None":
    """That of the longest start of the code that is known, so that de_mine is German."""
    from babel import Locale, UnknownLocaleError

    parts = code.replace("-", "_").split("_")
    for length in range(len(parts), 0, -1):
        try:
            return Locale.parse("_".join(parts[:length]))
        except (UnknownLocaleError, ValueError):
            continue
    return None


def own_name(code: str) -> str:
    locale = locale_of(code)
    name = (locale and locale.get_display_name()) or code
    return name[:1].upper() + name[1:]


def plural_form(code: str, number: int) -> str:
    """A language that CLDR lacks counts as English does."""
    locale = locale_of(code)
    return locale.plural_form(number) if locale else "one" if number == 1 else "other"


@cache
def plural_examples(code: str) -> dict[str, list[int]]:
    """The forms that whole numbers take in a language, each with its first few."""
    forms = {number: plural_form(code, number) for number in range(200)}
    examples = {form: [number for number in forms if forms[number] == form][:_EXAMPLES] for form in PLURAL_FORMS}
    return {form: numbers for form, numbers in examples.items() if numbers}


def is_right_to_left(text: str) -> bool:
    """It has a letter of Arabic, Hebrew or the like."""
    return not text.isascii() and any(it.isalpha() and unicodedata.bidirectional(it) in ("R", "AL") for it in text)


def best_match(wanted: Iterable[str], codes: Iterable[str]) -> str | None:
    """For the first wish that can be met: its very code, or else its language of any country."""
    by_parts = {tuple(code.casefold().replace("-", "_").split("_")): code for code in codes}
    for wish in wanted:
        parts = tuple(wish.partition(".")[0].partition("@")[0].casefold().replace("-", "_").split("_"))
        kin = sorted((own for own in by_parts if own[0] == parts[0]), key=lambda own: (own != parts, len(own)))
        if kin:
            return by_parts[kin[0]]
    return None
