"""A battle, from the outside."""

from collections.abc import Sequence

from battlecry.battle.events import Event
from battlecry.battle.muster import muster
from battlecry.battle.schedule import SYSTEMS
from battlecry.battle.setup import Result, Setup
from battlecry.battle.state import State
from battlecry.core.command import NO_COMMAND, Command
from battlecry.core.digest import fingerprint, spelled


class Battle(State):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        for system in SYSTEMS:
            self.world.add_system(system)
        muster(self)

    def step(self, commands: Sequence[Command] = ()) -> list[Event]:
        """Run one tick with a Command for each seat, and return what happened. An ended battle stands still."""
        if self.result:
            return []
        for index, seat in enumerate(self.seats):
            seat.previous, seat.command = (
                seat.command,
                commands[index] if index < len(commands) else NO_COMMAND,
            )
        told = len(self.history)
        self.tick += 1
        self.world.run_systems(self)
        return self.history[told:]

    def finish(self) -> Result:
        """Let it run to its end with nobody at the controls."""
        while self.result is None:
            self.step()
        return self.result

    def state_hash(self) -> str:
        return fingerprint(self.spelled())

    def spelled(self) -> str:
        return spelled([self.tick, self.chance.state, self.parties, self.seats, list(self.world.contents())])
