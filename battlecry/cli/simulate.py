"""`battlecry simulate`."""

import json
import signal
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import dataclass
from multiprocessing import get_context
from pathlib import Path
from typing import Any

from battlecry.battle.engine import Battle
from battlecry.battle.setup import Fate
from battlecry.cli.matches import load_match
from battlecry.cli.parsing import LEVEL_HELP, PARTY_HELP, Commands, whole
from battlecry.core.atomic import replacing
from battlecry.core.command import TICKS_PER_SECOND
from battlecry.modes.arena.rules import Match

Report = dict[str, Any]


def add_to(commands: Commands) -> None:
    summary = "fight arena battles without a window"
    parser = commands.add_parser("simulate", help=summary, description=f"{summary.capitalize()}, on instinct alone.")
    parser.add_argument("--party1", metavar="P", required=True, help=PARTY_HELP)
    parser.add_argument("--party2", metavar="P", required=True, help="likewise")
    parser.add_argument("--level", metavar="L", help=LEVEL_HELP)
    parser.add_argument(
        "--seed", metavar="N", type=int, default=0, help="battle k, from 0, uses seed N + k (default 0)"
    )
    parser.add_argument("--battles", metavar="N", type=whole(1, 10**9), default=1, help="how many (default 1)")
    parser.add_argument("--jobs", metavar="N", type=whole(1, 256), default=1, help="processes to use (default 1)")
    parser.add_argument("--history", metavar="F", type=Path, help="write every event to this file, as JSON Lines")
    parser.add_argument("--json", action="store_true", help="print one line of JSON a battle")
    parser.set_defaults(run=run)


def run(args: Namespace) -> None:
    fight = _Fight(load_match(args, players=0), keep_history=args.history is not None)
    seeds = range(args.seed, args.seed + args.battles)
    wins = [0, 0, 0]
    with ExitStack() as stack:
        history = stack.enter_context(replacing(args.history)) if args.history else None
        for done, (report, events) in enumerate(_fight_all(fight, seeds, args.jobs, stack), 1):
            _show_progress("")
            print(json.dumps(report) if args.json else _sentence(report))
            if history:
                history.write(events)
            wins[report["winner"]] += 1
            _show_progress(f"{done} of {args.battles} battles" if done < args.battles else "")
    if args.battles > 1 and not args.json:
        print(f"Party 1 won {wins[1]}, party 2 won {wins[2]}, {wins[0]} drawn.")


@dataclass(frozen=True)
class _Fight:
    match: Match
    keep_history: bool

    def __call__(self, seed: int) -> tuple[Report, str]:
        battle = Battle(self.match.setup(seed))
        result = battle.finish()
        report = {
            "seed": seed,
            "level": self.match.level.name,
            "winner": result.winner,
            "ending": result.ending,
            "ticks": result.ticks,
            "hash": battle.state_hash(),
            "parties": [_party(fates) for fates in result.parties],
        }
        events = battle.history if self.keep_history else []
        return report, "".join(json.dumps(event.as_record() | {"seed": seed}) + "\n" for event in events)


_worker_fights: list[_Fight] = []


def _fight_all(fight: _Fight, seeds: range, jobs: int, stack: ExitStack) -> Iterator[tuple[Report, str]]:
    """In order of seed, however many processes share the work."""
    jobs = min(jobs, len(seeds))
    if jobs == 1:
        return map(fight, seeds)
    # Whatever is wrong with the level shows here, once, and not in each worker.
    Battle(fight.match.setup(seeds[0]))
    pool = stack.enter_context(get_context("spawn").Pool(jobs, _start_worker, (fight,)))
    return pool.imap(_work, seeds)


def _start_worker(fight: _Fight) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _worker_fights.append(fight)


def _work(seed: int) -> tuple[Report, str]:
    return _worker_fights[0](seed)


def _party(fates: tuple[Fate, ...]) -> Report:
    members = [
        {
            "race": fate.member.race.name,
            "class": fate.member.attributes.class_,
            "might": fate.member.might_percent / 100,
            "health": fate.health,
            **fate.member.attributes._asdict(),
        }
        for fate in fates
    ]
    return {
        "class": sum(sum(fate.member.attributes) for fate in fates) / (10 * len(fates)),
        "members": members,
    }


def _sentence(report: Report) -> str:
    minutes, seconds = divmod(report["ticks"] // TICKS_PER_SECOND, 60)
    outcome = f"party {report['winner']} wins" if report["winner"] else "a draw"
    first, second = (
        ", ".join(f"{member['race']} {member['health']}" for member in party["members"]) for party in report["parties"]
    )
    how = " on time" if report["ending"] == "time" else ""
    return f"Seed {report['seed']}, {report['level']}: {outcome}{how} after {minutes}:{seconds:02}. {first} | {second}"


def _show_progress(text: str) -> None:
    if sys.stderr.isatty():
        print(f"\r{text:40}\r", end="", file=sys.stderr, flush=True)
