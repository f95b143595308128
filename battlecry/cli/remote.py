"""What `host` and `join` share."""

from argparse import Namespace
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from battlecry.cli.matches import computer, only_with_autoplay
from battlecry.cli.parsing import PARTY_HELP, Parser
from battlecry.cli.playing import add_lang, any_seed, catalogue_for_play, typed_language
from battlecry.content.catalogue import load_catalogue
from battlecry.content.folders import user_folder
from battlecry.content.keeping import Keeper
from battlecry.content.level import Level
from battlecry.core.errors import InputError, UsageError, report
from battlecry.modes.arena.rules.match import Picks, drawn
from battlecry.modes.arena.rules.picks import parse_picks
from battlecry.modes.board.rules.kit import Kit, load_kit, sound_kit
from battlecry.net.address import LONGEST_CODE, plain_code

if TYPE_CHECKING:
    from battlecry.front.network.visit import Visit


def add_shared(parser: Parser, code: str) -> None:
    parser.add_argument("--code", metavar="CODE", type=_code, help=code)
    parser.add_argument("--party", metavar="P", help=f"this side's party in the arena: {PARTY_HELP}")
    about = "the computer takes the seat, without a window: easy, medium or hard; none presses nothing"
    parser.add_argument("--autoplay", metavar="A", type=computer, help=about)
    parser.add_argument(
        "--seed", metavar="N", type=int, help="decides random parties, and on the host the matches (--autoplay: 0)"
    )
    parser.add_argument("--json", action="store_true", help="print JSON, one line a match")
    add_lang(parser)


def _code(typed: str) -> str:
    if not 0 < len(code := plain_code(typed)) <= LONGEST_CODE:
        raise UsageError("that is no join code", f"use 1 to {LONGEST_CODE} letters and digits")
    return code


def users_keeper() -> Keeper:
    return Keeper(user_folder(), lambda mishap: report(mishap.error))


@dataclass(frozen=True)
class Side:
    """What is known before there is a connection, so that no typing slip wastes one."""

    args: Namespace
    kit: Kit
    picks: Picks
    seed: int
    code: str
    language: str | None
    skipped: list[InputError]

    @classmethod
    def of(cls, args: Namespace) -> "Side":
        only_with_autoplay(args, "json")
        language = typed_language(args.lang)
        catalogue, skipped = (load_catalogue(), []) if args.autoplay else catalogue_for_play()
        # The window tells of a broken table by itself.
        kit = load_kit(catalogue) if args.autoplay else sound_kit(catalogue, lambda _: None)
        picks = None if args.party is None else parse_picks(catalogue, args.party)
        seed = args.seed if args.seed is not None else 0 if args.autoplay else any_seed()
        return cls(args, kit, picks, seed, args.code or "", language, skipped)

    def open_window(self, seat: int, level: Level | None, go: Callable[["Visit"], object]) -> None:
        # Imported late, so that the commands without a window never load one.
        from battlecry.front.title import TitleScene
        from battlecry.ui.loop import play
        from battlecry.ui.stage import Stage

        def begin(stage: Stage) -> None:
            visit = TitleScene(stage, self.kit.catalogue, self.seed).visit
            visit.party, visit.level = drawn(self.picks, self.seed, seat) or (), level
            go(visit)

        play(self.language, begin, self.skipped)
