"""`battlecry`, with no command."""

import gc
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager

from battlecry.cli.parsing import Parser
from battlecry.cli.playing import add_lang, any_seed, catalogue_for_play, typed_language


def add_as_default(parser: Parser) -> None:
    add_lang(parser, default=None)
    parser.set_defaults(run=run)


def run(args: Namespace) -> None:
    with _loading():
        language, (catalogue, skipped) = typed_language(args.lang), catalogue_for_play()
        # Imported late, so that the commands without a window never load one.
        from battlecry.front.title import show_title
        from battlecry.ui.loop import play
        from battlecry.ui.stage import Stage

    def begin(stage: Stage) -> None:
        with _loading():
            show_title(stage, catalogue, any_seed())

    play(language, begin, skipped)


@contextmanager
def _loading() -> Iterator[None]:
    """What is loaded now stays for good, so the garbage collector need not look at it, now or later."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
