"""`battlecry replay`."""

import json
from argparse import Namespace
from pathlib import Path

from battlecry.cli.parsing import Commands
from battlecry.cli.playing import add_lang, typed_language
from battlecry.cli.simulate import sentence
from battlecry.content.catalogue import load_catalogue
from battlecry.replay.file import read_replay, read_summary
from battlecry.replay.verifying import verified


def add_to(commands: Commands) -> None:
    parser = commands.add_parser(
        "replay", help="watch a replay, or check it", description="Watch a replay, or check it."
    )
    parser.add_argument("file", metavar="F", type=Path, help="a replay")
    parser.add_argument("--verify", action="store_true", help="fight it again without a window, and print the result")
    parser.add_argument("--json", action="store_true", help="print JSON; without --verify, the result as recorded")
    add_lang(parser)
    parser.set_defaults(run=run)


def run(args: Namespace) -> None:
    if args.verify:
        summary = verified(args.file, load_catalogue())
        print(json.dumps(summary) if args.json else sentence(summary))
        return
    replay = read_replay(args.file)
    if args.json:
        print(json.dumps(read_summary(args.file)))
        return
    # Imported late, so that the commands without a window never load one.
    from battlecry.ui.battle.viewer import ViewerScene
    from battlecry.ui.loop import play

    play(typed_language(args.lang), lambda stage: stage.show(ViewerScene(stage, replay, stage.quit)))
