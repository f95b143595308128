"""`battlecry arena`."""

from argparse import Namespace
from dataclasses import replace

from battlecry.cli.matches import add_computers, load_match, typed_computers
from battlecry.cli.parsing import LEVEL_HELP, PARTY_HELP, Commands, whole
from battlecry.cli.playing import add_lang, any_seed, catalogue_for_play, typed_language
from battlecry.core.errors import UsageError
from battlecry.modes.arena.rules.match import computers_against


def add_to(commands: Commands) -> None:
    parser = commands.add_parser("arena", help="go straight into a battle", description="Go straight into a battle.")
    parser.add_argument("--level", metavar="L", help=LEVEL_HELP)
    parser.add_argument("--party1", metavar="P", help=PARTY_HELP)
    parser.add_argument("--party2", metavar="P", help="likewise")
    parser.add_argument(
        "--players", metavar="N", type=whole(0, 4), default=1, help="0 to watch, or 1 (the default) to 4"
    )
    add_computers(parser, "the difficulty in battlecry.ini, where nobody plays the party")
    parser.add_argument("--seed", metavar="N", type=int, help="the same seed and the same play give the same battle")
    add_lang(parser)
    parser.set_defaults(run=run)


def run(args: Namespace) -> None:
    language, (catalogue, skipped) = typed_language(args.lang), catalogue_for_play()
    match = load_match(args, catalogue)
    seed, players = any_seed() if args.seed is None else args.seed, (1, 2, 1, 2)[: args.players]
    for party, typed in ((1, args.ai1), (2, args.ai2)):
        if party in players and typed not in (None, "none"):
            raise UsageError(f"party {party} has both a player and --ai{party}", "lower --players, or leave that out")
    # Imported late, so that the commands without a window never load one.
    from battlecry.front.title import show_battle
    from battlecry.ui.loop import play
    from battlecry.ui.stage import Stage

    def begin(stage: Stage) -> None:
        computers = typed_computers(args, computers_against(players, stage.settings.difficulty))
        show_battle(stage, replace(match, players=players, computers=computers), seed)

    play(language, begin, skipped)
