"""The braces in a text: `{name}`, and `{name, plural, one {...} other {...}}`. Nothing in them is evaluated."""

import re
from collections.abc import Callable, Iterator, Mapping

from battlecry.content.language.locales import PLURAL_FORMS, is_right_to_left, plural_form
from battlecry.core.errors import quoted, suggest

_NAME = r"\{\s*+(\w++)\s*+\}"
_WORDS = r"(?:[^{}]|\{\s*+\w++\s*+\})*+"
_PLACEHOLDER = re.compile(_NAME)
_FORM = re.compile(rf"(=?\w++)\s*+\{{({_WORDS})\}}")
_PLURAL = re.compile(rf"\{{\s*+(\w++)\s*+,\s*+plural\s*+,((?:\s*+=?\w++\s*+\{{{_WORDS}\}})++)\s*+\}}", re.IGNORECASE)
_APART = "\N{RIGHT-TO-LEFT MARK}\N{LEFT-TO-RIGHT MARK}"
"""Before a value, and mirrored after it, these keep it in one piece within a text that runs from right to left."""


def filled(pattern: str, values: Mapping[str, object], plurals_of: str) -> str:
    """`plurals_of` is the code of the language whose rules pick the forms."""

    def form(found: re.Match[str]) -> str:
        forms, number = _forms(found), str(values.get(found[1].casefold()))
        wanted = (f"={int(number)}", plural_form(plurals_of, int(number))) if number.isdecimal() else ()
        return next((forms[name] for name in (*wanted, "other") if name in forms), "")

    def value(found: re.Match[str]) -> str:
        text = str(values.get(found[1].casefold(), found[0]))
        kept_apart = mixed and not text.isdecimal() and not is_right_to_left(text)
        return f"{_APART}{text}{_APART[::-1]}" if kept_apart else text

    mixed = is_right_to_left(pattern)
    return _PLACEHOLDER.sub(value, _PLURAL.sub(form, pattern))


def placeholders(pattern: str) -> set[str]:
    words = [_PLURAL.sub("", pattern), *(words for _, forms in plurals(pattern) for words in forms.values())]
    return {name for name, _ in plurals(pattern)} | {
        name.casefold() for it in words for name in _PLACEHOLDER.findall(it)
    }


def plurals(pattern: str) -> Iterator[tuple[str, dict[str, str]]]:
    """For each, the placeholder that it counts, and its words by their forms."""
    return ((found[1].casefold(), _forms(found)) for found in _PLURAL.finditer(pattern))


def reworded(pattern: str, change: Callable[[str], str]) -> str:
    """With the words changed, and all that belongs to the braces kept."""

    def outside_names(words: str) -> str:
        return "".join(f"{{{it}}}" if index % 2 else change(it) for index, it in enumerate(_PLACEHOLDER.split(words)))

    result, end = "", 0
    for found in _PLURAL.finditer(pattern):
        forms = " ".join(f"{name} {{{outside_names(words)}}}" for name, words in _forms(found).items())
        result, end = (
            f"{result}{outside_names(pattern[end : found.start()])}{{{found[1]}, plural, {forms}}}",
            found.end(),
        )
    return result + outside_names(pattern[end:])


def flaw_of(pattern: str, english: str) -> tuple[str, str] | None:
    """What is wrong with the braces of a translation, and how to mend it."""
    if "{" not in english and "{" not in pattern and "}" not in pattern:
        return None
    wanted, own = placeholders(english), placeholders(pattern)
    if stray := re.search(r"\{[^{}]{0,30}\}?|\}", _PLACEHOLDER.sub("", _PLURAL.sub("", pattern))):
        if "plural" in pattern.casefold():
            return "has a plural that cannot be read", "write it like {count, plural, one {a cat} other {{count} cats}}"
        return f"has {quoted(stray[0])}, which is no placeholder", f"braces are for placeholders, and {_listed(wanted)}"
    for name in sorted(own - wanted):
        return f"has the unknown placeholder {{{name}}}", suggest(f"{{{name}}}", _braced(wanted - own), _listed(wanted))
    for name in sorted(wanted - own):
        return f"lacks the placeholder {{{name}}}", "put it in, wherever it suits the sentence"
    for _, forms in plurals(pattern):
        for name in forms:
            if name not in PLURAL_FORMS and not re.fullmatch("=(0|[1-9][0-9]*)", name):
                return f"has the unknown plural form {quoted(name)}", suggest(name, PLURAL_FORMS)
        if "other" not in forms:
            return "has a plural without the form `other`", "add other {...} for all other numbers"
    return None


def _forms(plural: re.Match[str]) -> dict[str, str]:
    return {name.casefold(): words for name, words in _FORM.findall(plural[2])}


def _braced(names: set[str]) -> list[str]:
    return [f"{{{name}}}" for name in sorted(names)]


def _listed(names: set[str]) -> str:
    return f"this text has only {', '.join(_braced(names))}" if names else "this text has none"
