"""A battle that is watched and recorded as it is fought."""

from collections.abc import Sequence

from battlecry import __version__
from battlecry.battle.engine import Battle
from battlecry.battle.events import Event
from battlecry.content.skills import Skill
from battlecry.core.command import Command
from battlecry.replay import file
from battlecry.replay.film import Film
from battlecry.replay.summary import summary_of
from battlecry.replay.tracks import Track
from battlecry.sight.observing import Observer
from battlecry.sight.scenery import Scenery


class Recorder:
    def __init__(self, battle: Battle, skills: Sequence[Skill | None], scenery: Scenery, series: str = "") -> None:
        self.series = series
        """Of the shelf."""
        self.battle, self._observer = battle, Observer(battle, skills)
        self.sight = self._observer.sight
        self.film = Film()
        self.film.add(self._observer.frame, battle.history)
        self._commands = [Track(Command) for _ in battle.seats]
        for track in self._commands:
            track.note(0, Command())
        # Packed now, since the wait would show at the end of a battle.
        self._scenery = file.packed_scenery(scenery)

    def step(self, commands: Sequence[Command]) -> list[Event]:
        """With a Command for each seat. They are noted first, in case the tick fails."""
        for track, command in zip(self._commands, commands, strict=True):
            track.note(self.battle.tick + 1, command)
        happened = self._observer.note(self.battle.step(commands))
        self.film.add(self._observer.frame, happened)
        return happened

    def packed(self) -> bytes:
        """The file of the battle so far."""
        setup, sight = self.battle.setup, self.sight
        parties = [look.who for look in sight.members(1)], [look.who for look in sight.members(2)]
        head = file.Head(file.VERSION, __version__, sight.billing, self.film.ticks, sight.ended, parties)
        commands = [track.packed() for track in self._commands]
        script = file.Script(setup.parties, setup.seats, setup.rules, setup.level.spawns, commands)
        return file.packed(head, self.film, self._scenery, script, summary_of(self.battle))
