"""`battlecry screenshot`."""

from argparse import Namespace
from collections.abc import Sequence
from fnmatch import fnmatchcase
from functools import lru_cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

from battlecry.cli.parsing import Commands, whole
from battlecry.cli.playing import add_lang, typed_language, usual_language
from battlecry.cli.workers import all_cores, shared_out
from battlecry.core.errors import InputError, UsageError, quoted, report, suggest

if TYPE_CHECKING:
    from battlecry.front.photographer import Photographer


def add_to(commands: Commands) -> None:
    about = "Photograph the real screens as NAME.png, without a display."
    parser = commands.add_parser("screenshot", help="photograph the game's screens", description=about)
    parser.add_argument("name", metavar="NAME", nargs="?", help='a screen, all, or a pattern such as "story_hut*"')
    parser.add_argument("--out", metavar="DIR", type=Path, help="the folder to write to; it is made if need be")
    parser.add_argument("--list", action="store_true", help="print the screens' names")
    parser.add_argument("--jobs", metavar="N", type=whole(1, 256), help="processes to use (default: one for each core)")
    add_lang(parser)
    parser.set_defaults(run=run)


def run(args: Namespace) -> None:
    # Imported late, so that the commands without pictures never load pygame.
    from battlecry.front.photographer import Photographer

    code = typed_language(args.lang) or usual_language()
    photographer = Photographer(code, report)
    known = list(photographer.scripts)
    if args.list:
        print(*known, sep="\n")
        return
    if args.name is None or args.out is None:
        raise UsageError("a screen and a folder are needed", "try `battlecry screenshot all --out pictures`, or --list")
    wanted = args.name.casefold()
    names = [name for name in known if wanted in ("all", name.casefold()) or fnmatchcase(name.casefold(), wanted)]
    if not names:
        mend = suggest(args.name, [*known, "all"], "`battlecry screenshot --list` names them")
        raise UsageError(f"there is no screen {quoted(args.name)}", mend)
    try:
        args.out.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"cannot be made a folder ({error.strerror})", "choose another path", args.out) from None
    series = photographer.in_series(names)
    jobs = min(args.jobs or all_cores(), len(series))
    work = partial(_take, code, args.out, photographer if jobs == 1 else None)
    failed = False
    with shared_out(work, series, jobs, "scenes") as results:
        for result in results:
            if isinstance(result, InputError):
                report(result)
                failed = True
            else:
                print(*result, sep="\n", flush=True)
    if failed:
        raise SystemExit(1)


def _take(code: str, folder: Path, own: "Photographer | None", series: Sequence[str]) -> list[Path] | InputError:
    """One broken level should not hide the screens after it."""
    try:
        return (own or _photographer_of_this_process(code)).take(series, folder)
    except InputError as error:
        return error


@lru_cache(maxsize=1)
def _photographer_of_this_process(code: str) -> "Photographer":
    from battlecry.front.photographer import Photographer

    return Photographer(code, skipped=lambda _: None)  # the first process has told them
