"""Every word that a player reads: the language files, and the texts that are made of them."""

from battlecry.content.language.files import ENGLISH
from battlecry.content.language.loading import load_language
from battlecry.content.language.texts import Language, Text

__all__ = ["ENGLISH", "Language", "Text", "load_language"]
