"""What the commands that draw the game share."""

import secrets
from argparse import SUPPRESS

from battlecry.cli.parsing import Parser
from battlecry.content.language import Language, language_code, load_language, unknown_language
from battlecry.content.settings import Settings, load_settings
from battlecry.core.errors import InputError, UsageError, report


def add_lang(parser: Parser, default: str | None = SUPPRESS) -> None:
    """It may stand before the command or after it."""
    parser.add_argument(
        "--lang", metavar="CODE", default=default, help="the language, instead of the one in battlecry.ini"
    )


def any_seed() -> int:
    return secrets.randbelow(1_000_000)


def language_and_settings(typed: str | None) -> tuple[Language, Settings]:
    settings = load_settings(report)
    if typed is not None:
        if (code := language_code(typed)) is None:
            raise UsageError(*unknown_language(typed))
        return load_language(code), settings
    try:
        return load_language(settings.language), settings
    except InputError as error:
        # A bad setting is no reason to keep someone from playing.
        report(error)
        return load_language(), settings
