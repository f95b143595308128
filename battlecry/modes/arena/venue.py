"""What all of the arena's screens share: the arenas, the luck, the records, and the way out."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import TypeVar

from battlecry.battle.muster import require_ground
from battlecry.content.catalogue import Catalogue
from battlecry.content.folders import SHIPPED, without_broken
from battlecry.content.level import Level
from battlecry.content.level_file import kept_level, level_paths
from battlecry.core.chance import Chance
from battlecry.core.errors import InputError
from battlecry.modes.arena.arenas import preview
from battlecry.modes.arena.rules.bracket import Bracket
from battlecry.modes.arena.rules.cup import Cup
from battlecry.modes.arena.rules.picks import TITLE_LEVEL
from battlecry.modes.arena.rules.records import Records
from battlecry.modes.arena.rules.rivals import Rival, load_rivals
from battlecry.ui.battle.cutting import cut_scenery
from battlecry.ui.battle.landscape import Landscape
from battlecry.ui.seating.seats import SeatsScene, Side
from battlecry.ui.stage import Stage

Kept = TypeVar("Kept", Cup, Bracket, Records)


class Venue:
    def __init__(self, stage: Stage, catalogue: Catalogue, seed: int, leave: Callable[[], object]) -> None:
        self.stage, self.catalogue, self.leave = stage, catalogue, leave
        self.rivals = without_broken(load_rivals, stage.notices.skipped)
        self.chance = Chance(seed, stream=9)
        self._broken: dict[Path | None, str] = {}
        self.controls_shown = False
        """They are laid over the count of the first battle after players have taken their seats."""

    @cached_property
    def court(self) -> Level:
        """Where the king sits."""
        return self.arena(TITLE_LEVEL) or kept_level(SHIPPED / f"levels/{TITLE_LEVEL}.tmx")

    @cached_property
    def court_landscape(self) -> Landscape:
        return Landscape(cut_scenery(self.court))

    def take_seats(self, sides: tuple[Side, Side], go_on: Callable[[], object], back: Callable[[], object]) -> None:
        self.controls_shown = False
        self.stage.show(SeatsScene(self.stage, sides, go_on, back))

    def rival(self, key: str) -> Rival:
        """One that a saved bracket names may be gone from the data."""
        return self.rivals.rival.get(key) or Rival(key, ())

    def new_seed(self) -> int:
        return self.chance.below(1_000_000)

    def any_arena(self, but: str = "") -> Level:
        names = [name for name in level_paths() if name != but]
        return next(filter(None, map(self.arena, self.chance.sample(names, len(names)))), None) or self.court

    def load(self, kind: type[Kept]) -> Kept | None:
        return self.stage.keeper.load(kind.FILE, kind, kind.VERSION)

    def records(self) -> Records:
        return self.load(Records) or Records(Records.VERSION)

    @contextmanager
    def changing_records(self) -> Iterator[Records]:
        records = self.records()
        yield records
        self.stage.keeper.save(Records.FILE, records)

    def arena(self, name: str) -> Level | None:
        """None for a level that is no arena, or that cannot be fought on."""
        return self._checked(level_paths().get(name), require_ground, cut_scenery)

    def pictured(self, name: str) -> Level | None:
        """Like `arena`, but quicker: all that is sure is that it has a preview."""
        return self._checked(level_paths().get(name), preview)

    def _checked(self, path: Path | None, *checks: Callable[[Level], object]) -> Level | None:
        """Each fault is told once."""
        try:
            if path and (level := kept_level(path)).kind == "arena":
                for check in checks:
                    check(level)
                self._broken.pop(path, None)
                return level
        except InputError as error:
            if self._broken.get(path) != str(error):
                self._broken[path] = str(error)
                self.stage.notices.skipped(error)
        return None
