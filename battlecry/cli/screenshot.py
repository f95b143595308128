"""`battlecry screenshot`."""

from argparse import Namespace
from pathlib import Path

from battlecry.cli.parsing import Commands
from battlecry.cli.playing import add_lang, typed_language, usual_language
from battlecry.content.campaign_file import FIRST_CAMPAIGN, load_campaign
from battlecry.content.catalogue import Catalogue, load_catalogue
from battlecry.content.language import load_language
from battlecry.content.level_file import level_paths
from battlecry.core.atomic import write_bytes
from battlecry.core.errors import InputError, UsageError, quoted, report, suggest


def add_to(commands: Commands) -> None:
    about = "Photograph the real screens as NAME.png, without a display."
    parser = commands.add_parser("screenshot", help="photograph the game's screens", description=about)
    parser.add_argument("name", metavar="NAME", nargs="?", help="a screen, or all")
    parser.add_argument("--out", metavar="DIR", type=Path, help="the folder to write to; it is made if need be")
    parser.add_argument("--list", action="store_true", help="print the screens' names")
    add_lang(parser)
    parser.set_defaults(run=run)


def run(args: Namespace) -> None:
    # Imported late, so that the commands without pictures never load pygame.
    from battlecry.front.puppet import Puppet, as_png, unseen
    from battlecry.front.screens import screens

    catalogue = load_catalogue()
    known = screens(list(level_paths()), _story_levels(catalogue))
    if args.list:
        print(*known, sep="\n")
        return
    if args.name is None or args.out is None:
        raise UsageError("a screen and a folder are needed", "try `battlecry screenshot all --out pictures`, or --list")
    names = [name for name in known if args.name.casefold() in (name.casefold(), "all")]
    if not names:
        mend = suggest(args.name, [*known, "all"], "`battlecry screenshot --list` names them")
        raise UsageError(f"there is no screen {quoted(args.name)}", mend)
    language = load_language(typed_language(args.lang) or usual_language(), lambda mishap: report(mishap.error))
    try:
        args.out.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"cannot be made a folder ({error.strerror})", "choose another path", args.out) from None
    with unseen():
        for name in names:
            puppet, path = Puppet(language), args.out / f"{name}.png"
            known[name](puppet, catalogue)
            write_bytes(path, as_png(puppet.photograph()))
            print(path, flush=True)


def _story_levels(catalogue: Catalogue) -> list[str] | None:
    """A roster that lacks the story's races should not hide the other screens."""
    try:
        return [episode.name for episode in load_campaign(FIRST_CAMPAIGN, catalogue).episodes]
    except InputError as error:
        report(error)
        return None
