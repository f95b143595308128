"""`battlecry arena`."""

from argparse import Namespace

from battlecry.cli.matches import load_match
from battlecry.cli.parsing import LEVEL_HELP, PARTY_HELP, Commands, whole
from battlecry.cli.playing import add_lang, any_seed, language_and_settings


def add_to(commands: Commands) -> None:
    parser = commands.add_parser("arena", help="go straight into a battle", description="Go straight into a battle.")
    parser.add_argument("--level", metavar="L", help=LEVEL_HELP)
    parser.add_argument("--party1", metavar="P", help=PARTY_HELP)
    parser.add_argument("--party2", metavar="P", help="likewise")
    parser.add_argument("--players", metavar="N", type=whole(0, 2), default=1, help="0 to watch, 1 (the default) or 2")
    parser.add_argument("--seed", metavar="N", type=int, help="the same seed and the same play give the same battle")
    add_lang(parser)
    parser.set_defaults(run=run)


def run(args: Namespace) -> None:
    language, settings = language_and_settings(args.lang)
    match = load_match(args, args.players)
    # Imported late, so that the commands without a window never load one.
    from battlecry.front.title import show_battle
    from battlecry.ui.loop import play

    seed = any_seed() if args.seed is None else args.seed
    play(language, settings, lambda stage: show_battle(stage, match, seed))
