"""`battlecry`, with no command."""

from argparse import Namespace

from battlecry.cli.parsing import Parser
from battlecry.cli.playing import add_lang, any_seed, language_and_settings
from battlecry.content.catalogue import load_catalogue
from battlecry.content.level_file import find_level, load_level
from battlecry.modes.arena.picks import FIRST_LEVEL, first_match


def add_as_default(parser: Parser) -> None:
    add_lang(parser, default=None)
    parser.set_defaults(run=run)


def run(args: Namespace) -> None:
    language, settings = language_and_settings(args.lang)
    match = first_match(load_catalogue(), load_level(find_level(FIRST_LEVEL)))
    # Imported late, so that the commands without a window never load one.
    from battlecry.front.title import show_title
    from battlecry.ui.loop import play

    play(language, settings, lambda stage: show_title(stage, match, any_seed()))
