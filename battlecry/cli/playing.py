"""What the commands that draw the game share."""

import secrets
from argparse import SUPPRESS

from battlecry.cli.parsing import Parser
from battlecry.content import settings_file
from battlecry.content.folders import user_folder
from battlecry.content.language import ENGLISH, Language, language_code, load_language, unknown_language
from battlecry.core.errors import InputError, UsageError, report


def add_lang(parser: Parser, default: str | None = SUPPRESS) -> None:
    """It may stand before the command or after it."""
    parser.add_argument(
        "--lang", metavar="CODE", default=default, help="the language, instead of the one in battlecry.ini"
    )


def any_seed() -> int:
    return secrets.randbelow(1_000_000)


def typed_language(typed: str | None) -> Language | None:
    if typed is None:
        return None
    if (code := language_code(typed)) is None:
        raise UsageError(*unknown_language(typed))
    return load_language(code)


def usual_language() -> Language:
    """That of battlecry.ini, for a command that changes nothing in the user's folder."""
    path = user_folder() / settings_file.NAME
    try:
        return load_language(settings_file.read_settings(path, report).language if path.is_file() else ENGLISH)
    except InputError as error:
        report(error)
        return load_language()
