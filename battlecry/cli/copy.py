"""`battlecry copy`."""

from argparse import Namespace
from pathlib import PurePosixPath

from battlecry.cli.parsing import Commands
from battlecry.content import folders
from battlecry.core.atomic import write_bytes
from battlecry.core.errors import InputError, UsageError, quoted, suggest


def add_to(commands: Commands) -> None:
    about = "Copy one of the game's files into data/ in your user folder, to be changed there."
    parser = commands.add_parser("copy", help="copy a shipped data file into your user folder", description=about)
    parser.add_argument("file", metavar="F", help="its path in data/, such as char.txt or sprites/troll.png")
    parser.add_argument("stem", metavar="NAME", nargs="?", help="another name for the copy, without folder or suffix")
    parser.set_defaults(run=run)


def run(args: Namespace) -> None:
    data = folders.SHIPPED / "data"
    shipped = {path.relative_to(data).as_posix(): path for path in data.rglob("*.*")}
    name = args.file.replace("\\", "/").casefold().removeprefix("data/")
    if name not in shipped:
        mend = suggest(name, shipped, f"the game's files are in {data}")
        raise UsageError(f"the game has no file {quoted(args.file)}", mend)
    relative = PurePosixPath("data", name)
    if args.stem is not None:
        if not args.stem.replace("_", "").replace("-", "").isalnum():
            raise UsageError(f"{quoted(args.stem)} is not a file's stem", "use letters, digits, - and _")
        relative = relative.with_stem(args.stem)
    path = folders.in_user_folder(str(relative))
    if path.exists():
        raise InputError("it is there already", "edit it, or remove it to start afresh", path)
    path.parent.mkdir(parents=True, exist_ok=True)
    write_bytes(path, shipped[name].read_bytes())
    print(path)
