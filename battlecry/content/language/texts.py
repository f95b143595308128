"""A language in use."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from functools import reduce
from pathlib import Path
from typing import Self

from battlecry.content.language.pattern import filled, placeholders

ENGLISH = "en"


class Text(str):
    """Words that know where they came from, so that they can be named, or said anew in another language."""

    __slots__ = "key", "language", "values"
    key: str
    language: "Language"
    values: Mapping[str, object]

    def __new__(cls, words: str, key: str, language: "Language", values: Mapping[str, object]) -> Self:
        text = super().__new__(cls, words)
        text.key, text.language, text.values = key, language, values
        return text

    def parts(self) -> list["Text"]:
        """Itself, and the texts that fill its placeholders."""
        used = placeholders(self.language.texts.get(self.key, ""))
        inner = (value for name, value in self.values.items() if name in used and isinstance(value, Text))
        return [self, *(part for value in inner for part in value.parts())]


@dataclass(frozen=True)
class Manner:
    """What a file says of its language, under [language]."""

    code: str = ENGLISH
    name: str = ""
    origin: str = ""
    plurals_of: str = ENGLISH
    right_to_left: bool = False
    font: Path | None = None
    font_px: int = 11


class Language:
    def __init__(
        self, texts: Mapping[str, str], manner: Manner | None = None, translated: Collection[str] = frozenset()
    ) -> None:
        """Only the texts that are named in `translated` are in that language. The others are English."""
        self.texts = {key: Text(words, key, self, {}) for key, words in texts.items()}
        self.manner, self._translated = manner or Manner(), translated

    def __call__(self, key: str, /, **values: object) -> str:
        """The text `section.key`, with its placeholders filled in."""
        text = self.texts[key]
        if not values:
            return text
        plurals_of = self.manner.plurals_of if key in self._translated else ENGLISH
        return Text(filled(text, values, plurals_of), key, self, values)

    def name(self, section: str, key: str) -> str:
        """The name of a race, spell or the like. One that no file names goes by its key."""
        full = f"{section}.{key.casefold()}"
        return self.texts.get(full) or Text(key.replace("_", " ").capitalize(), full, self, {})

    def listed(self, items: Iterable[str]) -> str:
        first, *others = [*items] or [""]
        return reduce(lambda before, item: self("input.list", first=before, next=item), others, first)

    def decimal(self, number: str) -> str:
        return number.replace(".", self("value.decimal_point"))

    def anew(self, text: str) -> str:
        """A scene may keep a text for longer than its language lasts."""
        if not isinstance(text, Text) or text.language is self or text.key not in self.texts:
            return text
        return self(
            text.key, **{name: self.anew(it) if isinstance(it, str) else it for name, it in text.values.items()}
        )
