"""Checking a language file."""

import re
from collections.abc import Collection, Iterator, Mapping
from itertools import groupby
from pathlib import Path

from battlecry.checks.findings import Finding, warning
from battlecry.checks.fit import Fitting
from battlecry.checks.installed import Installed
from battlecry.content import folders
from battlecry.content.bindings import KEY_NAMES
from battlecry.content.language import ENGLISH, Language, load_language
from battlecry.content.language.files import (
    CODE,
    MANNER_KEYS,
    LanguageFile,
    campaign_of,
    read_language_file,
    shipped_english,
)
from battlecry.content.language.loading import all_english, english_for
from battlecry.content.language.locales import locale_of, plural_examples
from battlecry.content.language.pattern import placeholders, plurals
from battlecry.content.textfile import read_lines
from battlecry.core.errors import InputError, quoted, suggest

_OPEN_SECTIONS: tuple[str, ...] = "aside.", "advice.", "debug_time."
"""A language may have more of these than English has."""
_INLINE_COMMENT = re.compile(r"[ \t](?:[#;]|//) +\w")
_IN_QUOTES = re.compile('"[^"]*"')
_MOST_NAMED = 3
"""Of the texts that one section lacks."""
_MOST_GAPS, _FIRST_GAPS = 40, 3
"""Of more gaps than the most, only the first are named."""
_MOST_SUGGESTIONS = 100
"""Each takes milliseconds, and a file with more unknown keys than this is of some other kind."""


def check_language(path: Path, installed: Installed) -> Iterator[Finding]:
    english, in_campaign = all_english(), bool(campaign_of(path))
    is_english = path.stem.casefold() == ENGLISH
    file = read_language_file(path, shipped_english() if is_english else english)
    yield from map(Finding, file.faults)
    known = {*(shipped_english() if is_english else english), *MANNER_KEYS, *_optional_keys(installed)}
    unknown = _unknown(file, known, installed, is_english)
    yield from _told(file, unknown, known)
    file.texts = {key: text for key, text in file.texts.items() if key not in unknown}
    if in_campaign:
        yield from _of_the_game(file)
    elif not is_english and not file.entries.get("language.name", ("",))[0]:
        mend = "write its own name, as in `name = Deutsch`, under [language]"
        yield warning(InputError("the language has no name", mend, path, _line_of_section(file, "language")))
    if not is_english:
        yield from _summed_up(list(_missing(file, english_for(path))), file, english_for(path))
    if not CODE.fullmatch(path.stem):
        mend = "name it by its code, such as nl.ini, or move it out of lang"
        yield warning(InputError(f"it counts as a language with the code {quoted(path.stem)}", mend, path))
    yield from _doubtful_braces(file, shipped_english())
    yield from _comments_in_texts(file)
    yield from _habits_of_other_formats(file, english)
    around = load_language(path.stem) if in_campaign else Language(english, file.manner)
    language = Language({**around.texts, **file.texts}, around.manner, file.texts.keys())
    yield from Fitting(file, language, installed.boxes).findings()


def _optional_keys(installed: Installed) -> Iterator[str]:
    """What a modder may name, and the keys of the keyboard."""
    for sections, keys in installed.named_things.items():
        yield from (f"{section}.{key.casefold()}" for section in sections for key in keys)
    yield from (f"key.{name}" for name in KEY_NAMES.values())


def _unknown(file: LanguageFile, known: Collection[str], installed: Installed, is_english: bool) -> set[str]:
    """While a data file is broken, nobody can tell which things there are to name."""
    open_sections = _OPEN_SECTIONS
    if is_english:  # where a campaign's texts begin
        campaigns = [*folders.campaigns(), file.path.absolute().parent.parent.name]
        open_sections += tuple(f"{name.casefold()}{joint}" for name in campaigns for joint in "._")
    if installed.broken_data:
        open_sections += tuple(f"{section}." for sections in installed.named_things for section in sections)
    return {key for key in file.entries if key not in known and not key.startswith(open_sections)}


def _told(file: LanguageFile, unknown: set[str], known: Collection[str]) -> Iterator[Finding]:
    for number, key in enumerate(key for key in file.entries if key in unknown):
        elsewhere = "remove it, or move it to its section"
        mend = suggest(key, known, elsewhere, likeness=0.8) if number < _MOST_SUGGESTIONS else elsewhere
        yield Finding(file.error(key, "is an unknown key", mend))


def _of_the_game(file: LanguageFile) -> Iterator[Finding]:
    for key in file.texts:
        if key in shipped_english():
            yield warning(file.error(key, "is the game's own, which a campaign cannot replace", "use another name"))


def _missing(file: LanguageFile, english: Mapping[str, str]) -> Iterator[Finding]:
    missing = [key for key in english if not file.entries.get(key, ("",))[0]]
    for section, group in groupby(missing, lambda key: key.partition(".")[0]):
        keys = list(group)
        for some in [keys] if len(keys) > _MOST_NAMED else [[key] for key in keys]:
            entry, named = file.entries.get(some[0]), ", ".join(map(quoted, some[:_MOST_NAMED]))
            more = f" and {len(some) - _MOST_NAMED} more" * (len(some) > _MOST_NAMED)
            problem = f"{named}{more} {'is' if len(some) == 1 else 'are'} missing, and shown in English"
            mend = "write the text after the =" if entry else "add the keys with `battlecry lang update`"
            yield warning(
                InputError(problem, mend, file.path, entry.line if entry else _line_of_section(file, section))
            )


def _summed_up(missing: list[Finding], file: LanguageFile, english: Mapping[str, str]) -> list[Finding]:
    """A translation that has only been begun would bury all else."""
    if len(missing) <= _MOST_GAPS:
        return missing
    count, first = sum(not file.entries.get(key, ("",))[0] for key in english), missing[_FIRST_GAPS].error
    problem = f"in all, {count:,} of {len(english):,} texts are missing, and shown in English"
    return [*missing[:_FIRST_GAPS], warning(InputError(problem, first.mend, first.file, first.line))]


def _line_of_section(file: LanguageFile, section: str) -> int:
    """Of its last entry, or else of the file's."""
    lines = [entry.line for key, entry in file.entries.items() if key.startswith(f"{section}.")]
    return max(lines or [entry.line for entry in file.entries.values()], default=1)


def _doubtful_braces(file: LanguageFile, game: Mapping[str, str]) -> Iterator[Finding]:
    code = file.manner.plurals_of
    for key, text in file.texts.items():
        if key not in game and placeholders(text):
            yield warning(file.error(key, "has a placeholder that nothing fills", "write it out"))
        for name, forms in plurals(text):
            examples = plural_examples(code)
            # `other` stands in for one form, and an exact number for a form that has no more than that.
            lacking = [
                it for it, some in examples.items() if it not in forms and any(f"={n}" not in forms for n in some)
            ]
            if not locale_of(code):
                mend = "name a language that counts as yours does, as in `plurals = ru`, under [language]"
                yield warning(file.error(key, f"has a plural, but the rules of {quoted(code)} are not known", mend))
            elif len(lacking) > ("other" not in examples):
                mend = f"add it, for numbers such as {', '.join(map(str, examples[lacking[0]]))}"
                yield warning(file.error(key, f"lacks the plural form {quoted(lacking[0])}", mend))
            if any("#" in words for words in forms.values()):
                yield warning(file.error(key, "has a # in a plural, which is shown as it is", f"write {{{name}}}"))


def _habits_of_other_formats(file: LanguageFile, english: Mapping[str, str]) -> Iterator[Finding]:
    for key, (text, _) in file.entries.items():
        if _INLINE_COMMENT.search(text):
            yield warning(file.error(key, "seems to end in a comment, which is shown too", "give it a line of its own"))
        if "\\n" in text:
            yield warning(file.error(key, "has a \\n, which is shown as it is", "go on with an indented line"))
        if _IN_QUOTES.fullmatch(text) and not english.get(key, "").startswith(("“", '"')):
            yield warning(file.error(key, "stands in quotes, which are shown too", "take them away"))


def _comments_in_texts(file: LanguageFile) -> Iterator[Finding]:
    lines = [*read_lines(file.path), ""]
    for key, entry in file.entries.items():
        own, below = lines[entry.line - 1 : entry.line + 1]
        if below.lstrip().startswith(("#", ";")) and len(below) - len(below.lstrip()) > len(own) - len(own.lstrip()):
            problem = f"goes on with a line that begins with {below.lstrip()[0]}, and so is a comment"
            yield warning(file.error(key, problem, "break the text elsewhere, or take the comment's indent away"))
