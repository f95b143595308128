"""The order in which the parts of a line stand, where it mixes the two directions of writing."""

import re
import unicodedata

from battlecry.content.language.locales import is_right_to_left

_MARKS = "\N{LEFT-TO-RIGHT MARK}\N{RIGHT-TO-LEFT MARK}"
_NON_JOINER = "\N{ZERO WIDTH NON-JOINER}"
_NON_JOINER_STAND_IN = "\N{ARABIC LETTER MARK}"
"""The bidi algorithm drops a non-joiner, which Persian spelling needs, but keeps this in its place."""
_BACKWARDS = re.compile("m*R(?:[Rm ]*R)?")
"""Over the kinds of a line's characters, from the left: right-to-left letters, with their marks and inner spaces."""


def cleaned(text: str) -> str:
    """With accents on their letters, any kind of space as a plain one, and nothing that can only mislead a font."""
    if text.isascii() and text.isprintable():
        return text
    text = unicodedata.normalize("NFC", text).replace("\N{IDEOGRAPHIC SPACE}", "  ")
    spaced = (" " if character.isspace() else character for character in text)
    return "".join(character for character in spaced if character.isprintable() or character in _MARKS + _NON_JOINER)


def from_the_left(line: str, right_to_left: bool) -> list[tuple[str, bool]]:
    """Its stretches, each in the order of reading, and with whether it is read from the right.

    A line without a right-to-left letter, such as a clock or a text that is still English, is never turned round.
    """
    line = cleaned(line)
    if not is_right_to_left(line):
        return [(_unmarked(line), False)]
    # Imported late for the sake of the start. The package's newer engine does not mirror brackets.
    from bidi.algorithm import get_display

    shown: str = get_display(line.replace(_NON_JOINER, _NON_JOINER_STAND_IN), base_dir="R" if right_to_left else None)
    shown = _unmarked(shown)
    stretches, end = [], 0
    for found in _BACKWARDS.finditer("".join(map(_kind, shown))):
        stretches += [(shown[end : found.start()], False), (shown[found.start() : found.end()][::-1], True)]
        end = found.end()
    stretches.append((shown[end:], False))
    return [(text.replace(_NON_JOINER_STAND_IN, _NON_JOINER), backwards) for text, backwards in stretches if text]


def _kind(character: str) -> str:
    return {"R": "R", "AL": "R", "NSM": "m", "WS": " "}.get(unicodedata.bidirectional(character), "-")


def _unmarked(line: str) -> str:
    return line.replace(_MARKS[0], "").replace(_MARKS[1], "")
