"""What the commands that set up a fight share."""

from argparse import Namespace

from battlecry.battle.setup import PARTIES, placed_members
from battlecry.cli.parsing import Parser
from battlecry.content.catalogue import Catalogue
from battlecry.content.level_file import areas_out_of_reach, find_level, kept_level
from battlecry.content.skills import Skill
from battlecry.core.errors import UsageError, quoted, suggest
from battlecry.modes.arena.rules.match import Match
from battlecry.modes.arena.rules.picks import FIRST_LEVEL, first_picks, parse_picks

_NONE = "none"


def add_computers(parser: Parser, default: str) -> None:
    add_computer(parser, "--ai1", "party 1", default)
    parser.add_argument("--ai2", metavar="A", type=computer, help="likewise")


def add_computer(parser: Parser, flag: str, party: str, default: str) -> None:
    about = f"the computer that takes a seat in {party}: none (instinct alone), easy, medium or hard"
    parser.add_argument(flag, metavar="A", type=computer, help=f"{about} (default {default})")


def only_with_autoplay(args: Namespace, *flags: str) -> None:
    for flag in flags:
        if getattr(args, flag) and not args.autoplay:
            raise UsageError(f"--{flag} is only for the computer's play", "add --autoplay, or leave it out")


def skill_of(typed: str) -> Skill | None:
    return None if typed == _NONE else Skill(typed)


def computer(typed: str) -> str:
    known = [_NONE, *Skill]
    if typed.casefold() not in known:
        raise UsageError(f"there is no computer player {quoted(typed)}", suggest(typed, known))
    return typed.casefold()


def typed_computers(args: Namespace, usual: tuple[Skill | None, Skill | None]) -> tuple[Skill | None, Skill | None]:
    first, second = (
        otherwise if typed is None else skill_of(typed)
        for typed, otherwise in zip((args.ai1, args.ai2), usual, strict=True)
    )
    return first, second


def load_match(args: Namespace, catalogue: Catalogue) -> Match:
    typed = [None if party is None else parse_picks(catalogue, party) for party in (args.party1, args.party2)]
    level = kept_level(find_level(FIRST_LEVEL if args.level is None else args.level))
    for error in areas_out_of_reach(level):
        raise error
    for party in PARTIES:
        placed_members(catalogue, level, party)  # refuses a spawn with an unknown race
    first, second = (picks or first_picks(catalogue, level, party) for party, picks in enumerate(typed, 1))
    return Match(catalogue, level, (first, second))
