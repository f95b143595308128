"""A made-up language that is still readable. A text without its accents is not in the language files, and one without
its closing bracket was cut.
"""

from collections.abc import Mapping

from battlecry.content.language.pattern import reworded

PSEUDO = "pseudo"

_ACCENTS = str.maketrans("aeiouycnszAEIOUYCNSZ", "áéïøüýçñšžÅÉÎØÜÝÇÑŠŽ")
_VOWELS = frozenset("aeiouAEIOU")
_UNCHANGED = "language.", "value.decimal_point"


def pseudo_texts(english: Mapping[str, str]) -> dict[str, str]:
    """With every vowel twice, which makes a text about a third longer, as many translations are."""
    return {key: f"[{reworded(text, _stretched)}]" for key, text in english.items() if not key.startswith(_UNCHANGED)}


def _stretched(words: str) -> str:
    return "".join(letter + letter.lower() * (letter in _VOWELS) for letter in words).translate(_ACCENTS)
