"""What the commands that draw the game share."""

import secrets
from argparse import SUPPRESS

from battlecry.cli.parsing import Parser
from battlecry.content import settings_file
from battlecry.content.catalogue import Catalogue, sound_catalogue
from battlecry.content.folders import user_folder
from battlecry.content.language import ENGLISH
from battlecry.content.language.files import language_code, unknown_language
from battlecry.core.errors import InputError, UsageError, report


def add_lang(parser: Parser, default: str | None = SUPPRESS) -> None:
    """It may stand before the command or after it."""
    parser.add_argument(
        "--lang", metavar="CODE", default=default, help="the language, instead of the one in battlecry.ini; or pseudo"
    )


def any_seed() -> int:
    return secrets.randbelow(1_000_000)


def catalogue_for_play() -> tuple[Catalogue, list[InputError]]:
    """Without the user's broken files. They are named at once, since what follows may fail for lack of them."""
    skipped: list[InputError] = []
    catalogue = sound_catalogue(skipped.append)
    for error in skipped:
        report(error)
    return catalogue, skipped


def typed_language(typed: str | None) -> str | None:
    if typed is None:
        return None
    if (code := language_code(typed)) is None:
        raise UsageError(*unknown_language(typed))
    return code


def usual_language() -> str:
    """That of battlecry.ini, for a command that changes nothing in the user's folder."""
    path = user_folder() / settings_file.NAME
    try:
        return settings_file.read_settings(path, report).language if path.is_file() else ENGLISH
    except InputError as error:
        report(error)
        return ENGLISH
