"""`battlecry story`."""

import json
from argparse import Namespace

from battlecry.cli.matches import add_computer, only_with_autoplay, skill_of
from battlecry.cli.parsing import Commands, whole
from battlecry.cli.playing import add_lang, any_seed, catalogue_for_play, typed_language
from battlecry.content.campaign import Campaign
from battlecry.content.campaign_file import FIRST_CAMPAIGN, find_campaign, load_campaign
from battlecry.content.catalogue import Catalogue, load_catalogue
from battlecry.content.skills import Skill
from battlecry.core.command import TICKS_PER_SECOND
from battlecry.core.errors import InputError, UsageError, quoted, suggest
from battlecry.modes.story.rules.autoplay import Autoplay, Report
from battlecry.modes.story.rules.progress import Progress
from battlecry.modes.story.rules.site import Site

_USUAL_TRIES = 20


def add_to(commands: Commands) -> None:
    about = "Open the story, try one of its levels, or let the computer play it without a window."
    parser = commands.add_parser("story", help="play the story, or let the computer play it", description=about)
    parser.add_argument("--campaign", metavar="NAME", help="a folder in levels/ (default: the game's own story)")
    parser.add_argument("--level", metavar="NAME", help="only this level, with the party that it has; nothing is saved")
    parser.add_argument("--difficulty", metavar="D", type=_difficulty, help="easy, medium (the default) or hard")
    parser.add_argument("--seed", metavar="N", type=int, help="the same seed gives the same game (--autoplay: 0)")
    parser.add_argument("--autoplay", action="store_true", help="the computer plays, and prints one line a level")
    add_computer(parser, "--ai", "the party", "hard")
    parser.add_argument("--players", metavar="N", type=whole(1, 2), help="with 2, a second computer joins every level")
    tries = f"how often it tries a level before it gives up (default {_USUAL_TRIES})"
    parser.add_argument("--tries", metavar="N", type=whole(1, 1000), help=tries)
    parser.add_argument("--json", action="store_true", help="print JSON")
    add_lang(parser)
    parser.set_defaults(run=run)


def run(args: Namespace) -> None:
    only_with_autoplay(args, "ai", "players", "tries", "json")
    if args.difficulty and not (args.autoplay or args.level):
        raise UsageError("a save has a difficulty of its own", "add --level or --autoplay, or choose it in the game")
    catalogue, skipped = (load_catalogue(), []) if args.autoplay else catalogue_for_play()
    campaign = load_campaign(find_campaign(args.campaign or FIRST_CAMPAIGN), catalogue)
    level = None if args.level is None else _number_of(args.level, campaign)
    if args.autoplay:
        _autoplay(args, catalogue, campaign, level)
    else:
        _open(args, catalogue, campaign, level, skipped)


def _difficulty(typed: str) -> Skill:
    if typed.casefold() not in list(Skill):
        raise UsageError(f"there is no difficulty {quoted(typed)}", suggest(typed, Skill))
    return Skill(typed.casefold())


def _number_of(typed: str, campaign: Campaign) -> int:
    names = [episode.name for episode in campaign.episodes]
    for number, name in enumerate(names):
        if name.casefold() == typed.casefold():
            return number
    raise UsageError(f"the campaign {quoted(campaign.name)} has no level {quoted(typed)}", suggest(typed, names))


def _autoplay(args: Namespace, catalogue: Catalogue, campaign: Campaign, level: int | None) -> None:
    skill, players = skill_of(args.ai or Skill.HARD), args.players or 1
    if skill is None and players > 1:
        raise UsageError("with --ai none nobody takes a seat", "name another --ai, or leave --players out")
    # All are read first, so that a fault in the last is told at once.
    sites = [Site(episode) for episode in (campaign.episodes if level is None else [campaign.episodes[level]])]
    progress = Progress(args.difficulty or Skill.MEDIUM, args.seed or 0)
    width = max(len(site.episode.name) for site in sites)
    for report in Autoplay(catalogue, campaign, skill, players).play(sites, progress, args.tries or _USUAL_TRIES):
        print(json.dumps(report._asdict()) if args.json else _in_words(report, width), flush=True)


def _in_words(report: Report, width: int) -> str:
    minutes, seconds = divmod(report.ticks // TICKS_PER_SECOND, 60)
    how = "won" if report.won else "stalled" if report.stalled else "lost"
    tries = "1 try" if report.tries == 1 else f"{report.tries} tries"
    return f"{report.level:{width}}  {how}  {tries:8} {minutes:2}:{seconds:02}  ({report.ticks} ticks)"


def _open(
    args: Namespace, catalogue: Catalogue, campaign: Campaign, level: int | None, skipped: list[InputError]
) -> None:
    language, seed = typed_language(args.lang), any_seed() if args.seed is None else args.seed
    if level is not None:
        Site(campaign.episodes[level])  # refuses a faulty one before the window opens

    # Imported late, so that the commands without a window never load one.
    from battlecry.front.title import TitleScene
    from battlecry.modes.story.library import Library
    from battlecry.ui.loop import play
    from battlecry.ui.stage import Stage

    def begin(stage: Stage) -> None:
        library = Library(stage, catalogue, seed, TitleScene(stage, catalogue, seed).show)
        if level is not None:
            library.try_level(campaign, Progress(args.difficulty or Skill.MEDIUM, seed, won=level))
        elif args.campaign:
            library.open(campaign.name)
        else:
            library.begin()

    play(language, begin, skipped)
