"""The language that the machine is set to."""

import os

import pygame

from battlecry.content.language import ENGLISH
from battlecry.content.language.files import language_paths
from battlecry.content.language.locales import best_match


def system_language() -> str:
    """SDL asks Windows and macOS. Of the variables that Linux goes by it misses two, so those are read here."""
    listed = os.environ.get("LANGUAGE", "").split(":")
    stated = [os.environ[name] for name in ("LC_ALL", "LC_MESSAGES", "LANG") if os.environ.get(name)][:1]
    asked = (f"{it['language']}_{it['country'] or ''}".rstrip("_") for it in pygame.system.get_pref_locales())
    return best_match([*listed, *(stated or asked)], language_paths()) or ENGLISH
