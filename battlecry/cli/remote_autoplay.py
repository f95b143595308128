"""`host` and `join` with --autoplay."""

import json
from collections.abc import Callable, Iterator
from typing import Any

from battlecry.cli import board, simulate
from battlecry.cli.matches import skill_of
from battlecry.cli.remote import Side, users_keeper
from battlecry.content.keeping import Keeper
from battlecry.content.level import Level
from battlecry.core.errors import InputError, report
from battlecry.modes.arena.rules.picks import surprise_picks
from battlecry.modes.board.autoplay import Report
from battlecry.net.evidence import save_evidence
from battlecry.net.link import RESUME_SECONDS, Link
from battlecry.net.trouble import TroubleError
from battlecry.replay.recorder import Recorder
from battlecry.replay.shelf import Shelf

_SERIES = "autoplay"


class _Recordings:
    """In a series of their own, so that they crowd out none of the player's."""

    def __init__(self, keeper: Keeper) -> None:
        self._shelf = Shelf(keeper)
        self._recorder: Recorder | None = None
        self.latest: bytes | None = None

    def begin(self, recorder: Recorder) -> None:
        self.shelve()
        self._recorder = recorder

    def shelve(self) -> None:
        if self._recorder:
            self.latest, self._recorder = self._recorder.packed(), None
            self._shelf.add(self.latest, _SERIES)


def autoplay(side: Side, link: Link, level: Level | None, matches: int) -> None:
    keeper = users_keeper()
    recordings = _Recordings(keeper)
    link.tell_cut = lambda why: report(InputError(why.problem, f"waiting {RESUME_SECONDS} s for it to come back"))
    try:
        for outcome in _outcomes(side, link, level, range(side.seed, side.seed + matches), recordings.begin):
            recordings.shelve()
            print(json.dumps(outcome) if side.args.json else _in_words(link, outcome), flush=True)
    except TroubleError as trouble:
        if trouble.kind == "desync":
            recordings.shelve()
            trouble.file = save_evidence(keeper, link, recordings.latest)
        raise
    finally:
        link.leave()
        recordings.shelve()


def _outcomes(
    side: Side, link: Link, level: Level | None, seeds: range, record: Callable[[Recorder], object]
) -> Iterator[dict[str, Any]]:
    # Imported late, since only a recording needs pictures.
    from battlecry.modes.arena.remote.autoplay import battles
    from battlecry.modes.board.remote.autoplay import games

    skill, catalogue = skill_of(side.args.autoplay), side.kit.catalogue
    if link.mode == "board":
        return games(link, side.kit, skill, seeds, record)
    return battles(link, catalogue, side.picks or surprise_picks(catalogue, link.seat), level, skill, seeds, record)


def _in_words(link: Link, outcome: dict[str, Any]) -> str:
    if link.mode == "arena":
        return simulate.sentence(outcome)
    return board.in_words(Report(*(outcome[field] for field in Report._fields)))
