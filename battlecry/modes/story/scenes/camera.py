"""One battle of a level, as it is watched. A fight is recorded too."""

from collections.abc import Sequence

from battlecry.battle.engine import Battle
from battlecry.battle.events import Event
from battlecry.core.command import Command
from battlecry.replay.recorder import Recorder
from battlecry.sight.observing import Observer
from battlecry.ui.battle.cutting import cut_scenery
from battlecry.ui.battle.landscape import Landscape
from battlecry.ui.battle.view import BattleView
from battlecry.ui.debug.overlay import Overlay
from battlecry.ui.stage import Stage


class Camera:
    def __init__(self, stage: Stage, battle: Battle, landscape: Landscape) -> None:
        self.battle = battle
        watcher = (
            Observer(battle) if battle.setup.rules.endless else Recorder(battle, (), cut_scenery(battle.setup.level))
        )
        self._watcher, self.sight = watcher, watcher.sight
        self.recorder = watcher if isinstance(watcher, Recorder) else None
        self.view = BattleView(stage, self.sight, landscape)
        self.overlay = Overlay(stage, battle, self.view)

    def step(self, commands: Sequence[Command]) -> list[Event]:
        if isinstance(self._watcher, Recorder):
            return self._watcher.step(commands)
        return self._watcher.note(self.battle.step(commands))
