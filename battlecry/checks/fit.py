"""Whether a language's texts can be drawn, and fit their boxes, measured with the game's own fonts."""

import unicodedata
from collections.abc import Iterator, Mapping
from functools import cache

from battlecry.checks.boxes import Box, Boxes
from battlecry.checks.findings import Finding, warning
from battlecry.content.language import Language
from battlecry.content.language.files import LanguageFile
from battlecry.content.language.locales import plural_examples
from battlecry.content.language.pattern import placeholders, plurals
from battlecry.core.errors import InputError
from battlecry.ui.text.chain import installed_fonts
from battlecry.ui.text.pen import Pen

_NUMBER = 88
_MOST_GLYPHS_NAMED = 5


class Fitting:
    def __init__(self, file: LanguageFile, language: Language, boxes: Boxes) -> None:
        """`language` is the file as the game would show it."""
        self._file, self._say, self._boxes = file, language, boxes
        self._font_faults: list[InputError] = []
        self._fonts = installed_fonts(language.manner, self._font_faults.append)
        self._pen = Pen(self._fonts)
        self._widest = cache(self._find_widest)

    def findings(self) -> Iterator[Finding]:
        texts = self._file.texts
        for key in (*texts, *{"language.name"} & self._file.entries.keys()):
            yield from self._glyphs(key)
        for key in texts:
            findings = (self._overflow(key, box) for box in self._boxes.of(key) if not box.together)
            yield from sorted(filter(None, findings), key=lambda finding: finding.warning)[:1]
        for box in self._boxes.all:
            if box.together:
                yield from self._crowding(box)
        yield from map(Finding, self._font_faults)

    def _glyphs(self, key: str) -> Iterator[Finding]:
        if lacking := self._fonts.lacks(self._file.entries[key].text)[:_MOST_GLYPHS_NAMED]:
            named = ", ".join(f"{it} (U+{ord(it):04X} {unicodedata.name(it, '').lower()})" for it in lacking)
            mend = "use another character, or name a font file as `font` under [language]"
            yield Finding(self._file.error(key, f"has a glyph that no font has: {named}", mend))

    def _overflow(self, key: str, box: Box) -> Finding | None:
        pen, error, shown = self._pen, self._file.error, self._as_shown(key, box)
        if box.lines > 1:
            lines = max(len(pen.wrap(text, box.px)) for text in shown)
            if lines > box.lines:
                return Finding(error(key, f"overflows its box of {box}: it needs {lines} lines", "shorten it"))
        elif any("\n" in text for text in shown):
            return warning(error(key, "has more than one line, but is shown as one", "join its lines"))
        elif (width := max(map(pen.width, shown))) > box.px:
            width = max(pen.width(text, 1 + box.large) for text in shown)
            return Finding(
                error(key, f"overflows its box of {box}: it is {width} px wide", _shorten(shown, width, box))
            )
        elif box.large and (width := max(pen.width(text, zoom=2) for text in shown)) > box.px:
            problem = f"is shown in small letters, since it is {width} px wide in a box of {box}"
            return warning(error(key, problem, _shorten(shown, width, box)))
        return None

    def _crowding(self, box: Box) -> Iterator[Finding]:
        widths = {key: self._pen.width(self._filled(key)) for key in self._keys(box.texts)}
        own = [key for key in widths if key in self._file.texts]
        if own and sum(widths.values()) > box.px:
            problem = f"overflows its line of {box}: together they are {sum(widths.values())} px wide"
            yield Finding(self._file.error(max(own, key=widths.__getitem__), problem, f"shorten {', '.join(widths)}"))

    def _as_shown(self, key: str, box: Box) -> list[str]:
        """Once for each form of its plurals."""
        numbers = [some[-1] for some in plural_examples(self._say.manner.plurals_of).values()]
        counted = [
            {name: number}
            for name, forms in plurals(self._say.texts[key])
            for number in (*numbers, *(int(form[1:10]) for form in forms if form[1:].isdecimal()))
        ]
        texts = [self._filled(key, given=given) for given in ({}, *counted)]
        outer, _, name = box.within.partition(":")
        return [self._filled(outer, key, {name: text}) for text in texts] if outer else texts

    def _filled(self, key: str, about: str = "", given: Mapping[str, object] | None = None) -> str:
        values = {name: self._sample(name, about or key) for name in placeholders(self._say.texts[key])}
        return self._say(key, **{**values, **(given or {})})

    def _sample(self, placeholder: str, about: str) -> object:
        patterns = self._boxes.samples.get(placeholder)
        if patterns is None:
            return _NUMBER
        if patterns == "@speaker":
            return self._say.texts.get(self._boxes.speakers.get(about, ""), "")
        return patterns[1:] if patterns[0] == "=" else self._widest(patterns.replace("$", about.partition(".")[2]))

    def _find_widest(self, patterns: str) -> str:
        return max(map(self._filled, self._keys(patterns)), key=self._pen.width, default="")

    def _keys(self, patterns: str) -> list[str]:
        return [key for key in self._say.texts if self._boxes.matches(key, patterns)]


def _shorten(shown: list[str], width: int, box: Box) -> str:
    letters = -(-max(map(len, shown)) * (width - box.px) // width)
    return f"shorten it by about {letters} letter{'s' * (letters != 1)}"
