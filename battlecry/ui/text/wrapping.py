"""Breaking a text into lines."""

import re
import unicodedata
from collections.abc import Callable, Iterator

# Japanese has no spaces. A line may end between any two of its characters, but for these.
_NEVER_FIRST = frozenset(
    "、。，．・：；？！ー〜～々ゝゞヽヾ％」』）］｝】〕〉》…‥”’ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ,.:;?!%)]"  # noqa: RUF001
)
_NEVER_LAST = frozenset("「『（［｛【〔〈《“‘([")  # noqa: RUF001


def wrap(text: str, most_px: int, width: Callable[[str], int]) -> list[str]:
    """Lines no wider than `most_px`. A word that is wider by itself is broken where it must be."""
    lines = []
    for paragraph in text.split("\n"):
        line = ""
        for word in _words(paragraph):
            for piece in [word] if width(word.rstrip(" ")) <= most_px else word:
                if line and width((line + piece).rstrip(" ")) > most_px:
                    lines.append(line.rstrip(" "))
                    line = ""
                line = (line + piece).lstrip(" ")
        lines.append(line.rstrip(" "))
    return lines


def _words(paragraph: str) -> Iterator[str]:
    """What stays together, each with the spaces after it."""
    for chunk in re.findall("[^ ]+ *", paragraph):
        start = 0
        for index in range(1, len(chunk.rstrip(" "))):
            if _may_break(chunk[index - 1], chunk[index]):
                yield chunk[start:index]
                start = index
        yield chunk[start:]


def _may_break(before: str, after: str) -> bool:
    wide = any(unicodedata.east_asian_width(character) in "WF" for character in (before, after))
    return (wide or before == "-") and after not in _NEVER_FIRST and before not in _NEVER_LAST
