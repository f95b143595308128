"""`battlecry`, with no command."""

from argparse import Namespace

from battlecry.cli.parsing import Parser
from battlecry.cli.playing import add_lang, any_seed, typed_language
from battlecry.content.catalogue import load_catalogue


def add_as_default(parser: Parser) -> None:
    add_lang(parser, default=None)
    parser.set_defaults(run=run)


def run(args: Namespace) -> None:
    language, catalogue = typed_language(args.lang), load_catalogue()
    # Imported late, so that the commands without a window never load one.
    from battlecry.front.title import show_title
    from battlecry.ui.loop import play

    play(language, lambda stage: show_title(stage, catalogue, any_seed()))
