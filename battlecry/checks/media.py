"""Checking pictures, sounds and fonts."""

from collections.abc import Iterator
from pathlib import Path

from battlecry.checks.findings import Finding
from battlecry.checks.installed import Installed
from battlecry.core.errors import InputError
from battlecry.ui.art import load_picture
from battlecry.ui.audio import load_sound
from battlecry.ui.text.fonts import LINE_PX, OutlineFont


def check_media(path: Path, installed: Installed) -> Iterator[Finding]:
    try:
        match path.suffix.casefold():
            case ".png":
                load_picture(path, f"{path.absolute().parent.name}/{path.stem}".casefold())
            case ".ogg":
                load_sound(path)
            case _:
                OutlineFont(path, LINE_PX)
    except InputError as error:
        yield Finding(error)
