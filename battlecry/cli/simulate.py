"""`battlecry simulate`."""

import json
from argparse import Namespace
from contextlib import nullcontext
from dataclasses import dataclass, replace
from pathlib import Path

from battlecry.battle.engine import Battle
from battlecry.cli.matches import add_computers, load_match, typed_computers
from battlecry.cli.parsing import LEVEL_HELP, PARTY_HELP, Commands, whole
from battlecry.cli.workers import shared_out
from battlecry.content.catalogue import load_catalogue
from battlecry.core.atomic import replacing, write_bytes
from battlecry.core.command import TICKS_PER_SECOND
from battlecry.core.errors import UsageError
from battlecry.modes.arena.rules.match import Match
from battlecry.replay.recorder import Recorder
from battlecry.replay.summary import Summary, summary_of
from battlecry.sight.scenery import Scenery


def add_to(commands: Commands) -> None:
    summary = "fight arena battles without a window"
    parser = commands.add_parser("simulate", help=summary, description=f"{summary.capitalize()}.")
    parser.add_argument("--party1", metavar="P", required=True, help=PARTY_HELP)
    parser.add_argument("--party2", metavar="P", required=True, help="likewise")
    parser.add_argument("--level", metavar="L", help=LEVEL_HELP)
    add_computers(parser, "none")
    parser.add_argument(
        "--seed", metavar="N", type=int, default=0, help="battle k, from 0, uses seed N + k (default 0)"
    )
    parser.add_argument("--battles", metavar="N", type=whole(1, 10**9), default=1, help="how many (default 1)")
    parser.add_argument("--jobs", metavar="N", type=whole(1, 256), default=1, help="processes to use (default 1)")
    parser.add_argument("--history", metavar="F", type=Path, help="write every event to this file, as JSON Lines")
    parser.add_argument(
        "--record", metavar="F", type=Path, help="write a replay; of several battles, each with its seed"
    )
    parser.add_argument("--json", action="store_true", help="print one line of JSON a battle")
    parser.set_defaults(run=run)


def run(args: Namespace) -> None:
    match = replace(load_match(args, load_catalogue()), computers=typed_computers(args, (None, None)))
    if args.record and not args.record.name:
        raise UsageError("--record needs a file's name", "try --record battle.replay")
    fight = _Fight(match, args.history is not None, args.record, args.battles > 1, args.record and _scenery(match))
    seeds = range(args.seed, args.seed + args.battles)
    wins = [0, 0, 0]
    # Whatever is wrong with the level shows here, once, and not in each worker.
    Battle(match.setup(args.seed))
    with (
        replacing(args.history) if args.history else nullcontext() as history,
        shared_out(fight, seeds, args.jobs) as fought,
    ):
        for report, events in fought:
            print(json.dumps(report) if args.json else sentence(report))
            if history:
                history.write(events)
            wins[report["winner"]] += 1
    if args.battles > 1 and not args.json:
        print(f"Party 1 won {wins[1]}, party 2 won {wins[2]}, {wins[0]} drawn.")


@dataclass(frozen=True)
class _Fight:
    match: Match
    keep_history: bool
    record: Path | None
    several: bool
    scenery: Scenery | None

    def __call__(self, seed: int) -> tuple[Summary, str]:
        battle = Battle(self.match.setup(seed))
        computers = self.match.computers_in(battle)
        recorder = Recorder(battle, self.match.skills, self.scenery) if self.scenery else None
        while battle.result is None:
            (recorder or battle).step([computer.command() for computer in computers])
        if recorder and self.record:
            path = self.record.with_stem(f"{self.record.stem}-{seed}") if self.several else self.record
            write_bytes(path, recorder.packed())
        events = battle.history if self.keep_history else []
        return summary_of(battle), "".join(json.dumps(event.as_record() | {"seed": seed}) + "\n" for event in events)


def _scenery(match: Match) -> Scenery:
    # Imported late, since only a recording needs pictures.
    from battlecry.ui.battle.cutting import cut_scenery

    return cut_scenery(match.level)


def sentence(report: Summary) -> str:
    minutes, seconds = divmod(report["ticks"] // TICKS_PER_SECOND, 60)
    outcome = f"party {report['winner']} wins" if report["winner"] else "a draw"
    first, second = (
        ", ".join(f"{member['race']} {member['health']}" for member in party["members"]) for party in report["parties"]
    )
    outcome = "broken off" if report["winner"] is None else outcome
    how = " on time" if report["ending"] == "time" else ""
    return f"Seed {report['seed']}, {report['level']}: {outcome}{how} after {minutes}:{seconds:02}. {first} | {second}"
