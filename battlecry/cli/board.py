"""`battlecry board`."""

import json
from argparse import Namespace
from collections import Counter
from dataclasses import replace

from battlecry.cli.matches import computer, only_with_autoplay, skill_of
from battlecry.cli.parsing import Commands, whole
from battlecry.cli.playing import add_lang, any_seed, catalogue_for_play, typed_language
from battlecry.cli.workers import shared_out
from battlecry.content.catalogue import load_catalogue
from battlecry.content.skills import Skill
from battlecry.core.errors import UsageError, quoted, suggest
from battlecry.modes.board.autoplay import Autoplay, Report
from battlecry.modes.board.rules.kit import load_kit
from battlecry.modes.board.rules.profiles import Profile
from battlecry.modes.board.rules.squares import SIDE_NAMES, Side

_ENDINGS = {
    "power_points": "holds all five power points",
    "no_move": "leaves the other no move",
    "all_fell": "the last two fell together",
    "quiet": "nobody fought for too long",
}


def add_to(commands: Commands) -> None:
    about = (
        "Open Light and Dark, or let the computer play it without a window."
        " With --light, --dark, --duels or --first the window goes straight into a game, which is not saved."
    )
    parser = commands.add_parser("board", help="play Light and Dark, or let the computer play it", description=about)
    parser.add_argument("--autoplay", action="store_true", help="the computer plays, and prints one line a game")
    levels = "easy, medium or hard (--autoplay: medium); none is a person, or with --autoplay random play"
    parser.add_argument("--light", metavar="A", type=computer, help=f"the computer that plays Light: {levels}")
    parser.add_argument("--dark", metavar="A", type=computer, help="likewise")
    parser.add_argument("--duels", metavar="A", type=computer, help="how well the computers duel, if not as they play")
    parser.add_argument("--first", metavar="SIDE", type=_side, help="who begins: light (the default) or dark")
    parser.add_argument("--seed", metavar="N", type=int, help="game k, from 0, uses seed N + k (--autoplay: 0)")
    parser.add_argument("--games", metavar="N", type=whole(1, 1_000_000), help="how many games (default 1)")
    parser.add_argument("--jobs", metavar="N", type=whole(1, 256), help="how many processes share them (default 1)")
    parser.add_argument("--json", action="store_true", help="print JSON")
    add_lang(parser)
    parser.set_defaults(run=run)


def run(args: Namespace) -> None:
    only_with_autoplay(args, "games", "jobs", "json")
    if args.duels == "none":
        raise UsageError("--duels needs a level", "name easy, medium or hard, or leave it out")
    (_autoplay if args.autoplay else _open)(args)


def _side(typed: str) -> Side:
    for side, name in SIDE_NAMES.items():
        if name == typed.casefold():
            return side
    raise UsageError(f"there is no side {quoted(typed)}", suggest(typed, SIDE_NAMES.values()))


def _as_typed(args: Namespace, usual: Profile) -> Profile:
    return replace(
        usual,
        light=skill_of(args.light) if args.light else usual.light,
        dark=skill_of(args.dark) if args.dark else usual.dark,
        duel_skill=skill_of(args.duels) if args.duels else usual.duel_skill,
        first=args.first or usual.first,
    )


def _autoplay(args: Namespace) -> None:
    profile = _as_typed(args, Profile(1, light=Skill.MEDIUM, dark=Skill.MEDIUM))
    autoplay = Autoplay(load_kit(load_catalogue()), profile.players, profile.first)
    first, winners = args.seed or 0, Counter[str]()
    with shared_out(autoplay.report, range(first, first + (args.games or 1)), args.jobs or 1, "games") as reports:
        for report in reports:
            winners[report.winner] += 1
            print(json.dumps(report._asdict()) if args.json else in_words(report), flush=True)
    if winners.total() > 1 and not args.json:
        print(f"Light {winners['light']}, Dark {winners['dark']}, drawn {winners['draw']}")


def in_words(report: Report) -> str:
    who = "a draw:" if report.winner == "draw" else f"{report.winner.capitalize()} wins: it"
    return f"seed {report.seed}: {who} {_ENDINGS[report.ending]} (turns: {report.turns}, duels: {report.duels})"


def _open(args: Namespace) -> None:
    language, (catalogue, skipped) = typed_language(args.lang), catalogue_for_play()
    seed = any_seed() if args.seed is None else args.seed
    # Imported late, so that the commands without a window never load one.
    from battlecry.front.title import TitleScene
    from battlecry.modes.board.parlour import Parlour
    from battlecry.ui.loop import play
    from battlecry.ui.stage import Stage

    def begin(stage: Stage) -> None:
        parlour = Parlour(stage, catalogue, seed, TitleScene(stage, catalogue, seed).show)
        if args.light or args.dark or args.duels or args.first:
            parlour.play_unsaved(_as_typed(args, parlour.profile))
        else:
            parlour.show()

    play(language, begin, skipped)
