"""`battlecry lang list`, `new`, `update` and `show`."""

import json
import re
from argparse import Namespace
from pathlib import Path

from battlecry.cli.parsing import Commands
from battlecry.cli.table import print_table, printable
from battlecry.content import folders
from battlecry.content.campaign_file import find_campaign
from battlecry.content.language import load_language
from battlecry.content.language.drafts import Room, add_missing, start_draft
from battlecry.content.language.files import (
    CODE,
    language_code,
    language_paths,
    read_entries,
    read_language_file,
    shipped_english,
    unknown_language,
    users_file,
)
from battlecry.content.language.loading import all_english
from battlecry.content.language.locales import own_name
from battlecry.core.errors import InputError, UsageError, quoted, report

_RESERVED = re.compile("pseudo|con|prn|aux|nul", re.IGNORECASE)
"""The game's own, and the names that no file may have on Windows."""


def add_to(commands: Commands) -> None:
    about = "List the languages, start a translation, bring one up to date, or show its texts."
    parser = commands.add_parser("lang", help="list languages, or work on a translation", description=about)
    actions = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    listing = actions.add_parser("list", help="list the languages, and how complete each is")
    listing.set_defaults(run=run_list)
    starting = actions.add_parser("new", help="start lang/CODE.ini in the user folder")
    starting.add_argument("code", metavar="CODE", help="the language's code, such as nl or pt_PT")
    starting.set_defaults(run=run_new)
    updating = actions.add_parser("update", help="add the keys that a translation lacks, and keep all that it has")
    updating.set_defaults(run=run_update)
    showing = actions.add_parser("show", help="show the texts as they are read from a file")
    showing.set_defaults(run=run_show)
    for action in (updating, showing):
        action.add_argument("language", metavar="CODE_OR_FILE", help="a language's code or an .ini file")
    for action in (starting, updating):
        action.add_argument("--campaign", metavar="NAME", default="", help="for the texts of a campaign of your own")
    for action in (listing, showing):
        action.add_argument("--json", action="store_true", help="print JSON")


def run_list(args: Namespace) -> None:
    records: list[dict[str, object]] = []
    for code, path in language_paths().items():
        record: dict[str, object] = {"code": code, "name": code, "complete": 0.0, "origin": None, "file": str(path)}
        try:
            file = read_language_file(path, shipped_english())
            complete = 1.0 if code == "en" else file.share_of(shipped_english())
            record |= {"name": file.manner.name, "complete": complete, "origin": file.manner.origin or None}
        except InputError as error:
            report(error)  # one broken file should not hide the others
        records.append(record)
    if args.json:
        print(json.dumps(records, indent=2))
    else:
        shown = [record | {"complete": f"{int(float(str(record['complete'])) * 100)}%"} for record in records]
        print_table(shown, ["code", "complete", "origin", "name"])


def run_new(args: Namespace) -> None:
    found, campaign = CODE.fullmatch(args.code), _campaign(args)
    if not found or _RESERVED.fullmatch(args.code):
        raise UsageError(f"{quoted(args.code)} cannot be a language's code", "use one such as nl or pt_PT")
    code = language_code(args.code) or found[1].lower() + found[2].replace("-", "_")
    if path := users_file(code, campaign):
        raise InputError("it is there already", f"edit it, or run `battlecry lang update {code}`", path)
    path = folders.in_user_folder(f"levels/{campaign}/lang" if campaign else "lang") / f"{code}.ini"
    start_draft(path, _rooms())
    print(path)
    print(f"Write each text after its =, and watch it in the game with: battlecry --lang {code}")
    if _lacks_letters(own_name(code)):
        print("No font has its letters: put a .ttf file beside it, and write `font = NAME.ttf` under [language].")


def run_update(args: Namespace) -> None:
    campaign = _campaign(args)
    path = users_file(args.language, campaign) or _path(args.language)
    if not Path(args.language).suffix and path != users_file(args.language, campaign):
        raise InputError(
            "your user folder has no such file", f"start it with `battlecry lang new {args.language}`", path
        )
    added = add_missing(path, _rooms())
    print(f"{path}: {f'added {len(added)} of the keys' if added else 'no key is missing'}")
    for key in added:
        print(f"  {printable(key)}")


def run_show(args: Namespace) -> None:
    faults: list[InputError] = []
    if language_code(args.language) == "pseudo" and "pseudo" not in language_paths():
        texts: dict[str, str] = dict(load_language("pseudo").texts)
    else:
        texts = {key: it.text for key, it in read_entries(_path(args.language), all_english(), faults.append).items()}
    if args.json:
        print(json.dumps({key: str(text) for key, text in texts.items()}, indent=2))
    else:
        for key, text in texts.items():
            print(f"{printable(key)} =", "\n    ".join(map(printable, text.split("\n"))))
    for fault in faults:
        report(fault)
    if faults:
        raise SystemExit(1)


def _path(typed: str) -> Path:
    if path := language_paths().get(language_code(typed) or ""):
        return path
    if Path(typed).suffix:
        return Path(typed)
    raise UsageError(*unknown_language(typed))


def _campaign(args: Namespace) -> str:
    campaign = find_campaign(args.campaign) if args.campaign else ""
    if campaign and not users_file("en", campaign):
        raise UsageError(f"{quoted(campaign)} has no lang/en.ini of its own", "leave --campaign out")
    return campaign


def _lacks_letters(text: str) -> bool:
    from battlecry.ui.text.chain import installed_fonts

    return bool(installed_fonts().lacks(text))


def _rooms() -> Room:
    from battlecry.checks.installed import Installed

    boxes = Installed().boxes
    return lambda key: str(boxes.tightest(key) or "")
