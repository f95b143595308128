"""`battlecry` and `battlecry arena`."""

import secrets
import sys
from argparse import SUPPRESS, Namespace

from battlecry.cli.matches import load_match
from battlecry.cli.parsing import LEVEL_HELP, PARTY_HELP, Commands, Parser, whole
from battlecry.content.language import Language, language_code, load_language, unknown_language
from battlecry.content.settings import load_settings
from battlecry.core.errors import InputError, UsageError

_LANG_HELP = "the language, instead of the one in battlecry.ini"


def add_as_default(parser: Parser) -> None:
    parser.add_argument("--lang", metavar="CODE", help=_LANG_HELP)
    parser.set_defaults(run=run, level=None, party1=None, party2=None, players=1, seed=None)


def add_to(commands: Commands) -> None:
    parser = commands.add_parser("arena", help="go straight into a battle", description="Go straight into a battle.")
    parser.add_argument("--level", metavar="L", help=LEVEL_HELP)
    parser.add_argument("--party1", metavar="P", help=PARTY_HELP)
    parser.add_argument("--party2", metavar="P", help="likewise")
    parser.add_argument("--players", metavar="N", type=whole(0, 2), default=1, help="0 to watch, 1 (the default) or 2")
    parser.add_argument("--seed", metavar="N", type=int, help="the same seed and the same play give the same battle")
    parser.add_argument("--lang", metavar="CODE", default=SUPPRESS, help=_LANG_HELP)
    parser.set_defaults(run=run)


def run(args: Namespace) -> None:
    language = _language(args.lang)
    match = load_match(args, args.players)
    # Imported late, so that the commands without a window never load one.
    from battlecry.modes.arena.scenes import ArenaScene
    from battlecry.ui.window import play

    seed = secrets.randbelow(1_000_000) if args.seed is None else args.seed
    play(language, lambda stage: ArenaScene(stage, match, seed))


def _language(typed: str | None) -> Language:
    code = None
    if typed is not None and (code := language_code(typed)) is None:
        raise UsageError(*unknown_language(typed))
    try:
        return load_language(code or load_settings().language)
    except InputError as error:
        if code:
            raise
        # A bad setting is no reason to keep someone from playing.
        print(error, file=sys.stderr)
        return load_language()
