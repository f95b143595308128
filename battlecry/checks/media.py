"""Checking pictures, sounds and fonts."""

from collections.abc import Iterator
from pathlib import Path

import pygame

from battlecry.checks.findings import Finding, warning
from battlecry.checks.installed import Installed
from battlecry.core.errors import InputError
from battlecry.ui.art import load_picture
from battlecry.ui.audio import load_sound
from battlecry.ui.text.fonts import LINE_PX, OutlineFont


def check_media(path: Path, installed: Installed) -> Iterator[Finding]:
    try:
        match path.suffix.casefold():
            case ".png":
                folder = path.absolute().parent.name.casefold()
                picture = load_picture(path, f"{folder}/{path.stem.casefold()}")
                if (
                    folder in ("sprites", "effects")
                    and pygame.mask.from_surface(picture).count() == picture.width * picture.height
                ):
                    mend = "erase its background, and save it as a PNG with transparency"
                    yield warning(InputError("nothing in it is transparent, so it shows as a square", mend, path))
            case ".ogg":
                load_sound(path)
            case _:
                OutlineFont(path, LINE_PX)
    except InputError as error:
        yield Finding(error)
