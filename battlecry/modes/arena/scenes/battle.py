"""A battle in the window, from the count to the last blow."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from pygame import Rect, Surface

from battlecry.battle.engine import Battle
from battlecry.battle.setup import Result
from battlecry.content.terrain import HEIGHT, WIDTH
from battlecry.content.watch import Watch
from battlecry.core.command import Command
from battlecry.modes.arena.rules.match import Match
from battlecry.modes.arena.rules.tally import Tally
from battlecry.modes.arena.scenes.result import Aftermath, ResultScene
from battlecry.modes.arena.venue import Venue
from battlecry.replay.recorder import Recorder
from battlecry.ui.battle.commands import players_commands
from battlecry.ui.battle.countdown import Countdown
from battlecry.ui.battle.cutting import cut_scenery
from battlecry.ui.battle.help_card import HELP_PX, draw_help, help_width
from battlecry.ui.battle.landscape import Landscape
from battlecry.ui.battle.pause import pause_if_due
from battlecry.ui.battle.view import BattleView, tune_of
from battlecry.ui.company.places import BESIDE_THE_CLOCK
from battlecry.ui.debug.overlay import Overlay
from battlecry.ui.widgets.boxes import panel
from battlecry.ui.widgets.buttons import Choice

if TYPE_CHECKING:  # or the title would load the whole transport
    from battlecry.ui.company.shared import SharedBattle

EPILOGUE_TICKS = 110
"""From the end of the last blow to the result."""


class BattleScene:
    ping_corner = BESIDE_THE_CLOCK

    def __init__(
        self,
        venue: Venue,
        match: Match,
        seed: int,
        ways_out: list[Choice],
        decided: Callable[[Result], Aftermath],
        redrawn: Callable[[], object] = lambda: None,
        share: Callable[[Recorder], "SharedBattle"] | None = None,
    ) -> None:
        """The pause offers `ways_out`. `decided` is called as the battle ends, `redrawn` if its level is saved.

        `share` gives the other seat to a friend across the network.
        """
        self._redrawn, self._watch = redrawn, Watch(lambda: match.level.sources)
        self._venue, self._stage, self._match = venue, venue.stage, match
        self._ways_out, self._decided = ways_out, decided
        self.battle = Battle(match.setup(seed))
        self._computers = match.computers_in(self.battle)
        scenery = cut_scenery(match.level)
        self._recorder = Recorder(self.battle, match.skills, scenery)
        self._shared = share(self._recorder) if share else None
        self.view = BattleView(venue.stage, self._recorder.sight, Landscape(scenery))
        self.overlay = Overlay(venue.stage, self.battle, self.view)
        self._countdown = Countdown(venue.stage, self._recorder.sight)
        self._shows_controls, venue.controls_shown = bool(match.players) and not venue.controls_shown, True
        self._epilogue = EPILOGUE_TICKS
        self._result: ResultScene | None = None
        venue.stage.audio.music("")

    def tick(self) -> None:
        if self._result and self.battle.result:
            self._tick_ending(self.battle.result, self._result)
        elif pause_if_due(self._stage, self._recorder.sight, self._ways_out):
            return
        elif self._shared and not self.battle.tick and not self._shared.agreed():
            self.view.tick([])
        elif self._countdown.counting:
            self.overlay.tick()
            self._countdown.tick()
            self.view.tick([])
        else:
            self.overlay.tick(self._fight)

    def reload(self) -> None:
        if self._watch.changed():
            self._redrawn()

    def draw(self, screen: Surface) -> None:
        if self._stage.scenes[-1] is not self:
            self.view.draw(screen)
            return
        self.overlay.draw(screen)
        self.view.draw_verdict(screen)
        if self.overlay.shown:
            if self._countdown.counting:  # the shout that follows would hang over a frozen battle
                self._countdown.draw(screen)
        elif self._countdown.showing and not self.battle.result:
            self._countdown.draw(screen)
            if self._shows_controls:
                self._draw_controls(screen)

    def _fight(self) -> None:
        stage, battle = self._stage, self.battle
        stage.recorder, stage.pace_percent = self._recorder, stage.settings.speed
        stage.audio.music(tune_of(battle.setup.level.music, battle.setup.seed))
        if (commands := self._commands()) is None:
            return
        self.view.tick(self._recorder.step(commands))
        if battle.result:
            self._settle(battle.result, stage.shelve())

    def _commands(self) -> list[Command] | None:
        if self._shared:
            return self._shared.commands()
        return players_commands(self._stage, self.battle) + [computer.command() for computer in self._computers]

    def _settle(self, result: Result, replay: Path | None) -> None:
        """All is saved at once, so that leaving during the celebration loses nothing."""
        tally, broke_record = Tally(self.battle.history), False
        if self._match.players and not (self._shared and self._shared.taken_over):
            with self._venue.changing_records() as records:
                broke_record = records.note_battle(self._match, result, tally, self._recorder.sight.afar)
        aftermath = self._decided(result)
        self._result = ResultScene(self._stage, self._recorder.sight, tally, aftermath, replay, broke_record)

    def _draw_controls(self, screen: Surface) -> None:
        """Over the panels, where they hide nobody."""
        card = Rect(0, HEIGHT - HELP_PX - 8, WIDTH, HELP_PX + 8)
        panel(screen, card)
        draw_help(screen, self._stage, card.inflate(1 - max(WIDTH - help_width(self._stage), 16), -8))

    def _tick_ending(self, result: Result, next_scene: ResultScene) -> None:
        stage, players = self._stage, [seat.party for seat in self._recorder.sight.here]
        if self._shared and not self._shared.agreed() and self._epilogue <= 1:
            return
        self.view.tick([])
        if not self.view.celebrating:
            stage.audio.music("")
            return
        if self._epilogue == EPILOGUE_TICKS:
            stage.audio.music("victory" if result.winner in (players or (1, 2)) else "defeat")
            stage.audio.play("cheer")
        self._epilogue -= 1
        if self._epilogue <= 0:
            stage.open(next_scene, fade=True)
