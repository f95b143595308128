"""A battle in the window, from the count to the last blow."""

from collections.abc import Callable

from pygame import Rect, Surface

from battlecry.battle.engine import Battle
from battlecry.battle.setup import Result
from battlecry.content.terrain import HEIGHT, WIDTH
from battlecry.modes.arena.pause_scene import PauseScene
from battlecry.modes.arena.picks import next_arena, surprise_match
from battlecry.modes.arena.result_scene import ResultScene, verdict
from battlecry.modes.arena.rules import Match
from battlecry.ui.battle.countdown import Countdown
from battlecry.ui.battle.help_card import HELP_PX, draw_help, help_width
from battlecry.ui.battle.view import BattleView
from battlecry.ui.devices.controls import Control
from battlecry.ui.stage import Stage
from battlecry.ui.widgets.boxes import panel
from battlecry.ui.widgets.buttons import Choice

EPILOGUE_TICKS = 110
"""From the end of the last blow to the result."""
_BATTLE_TUNES = "battle1", "battle2"


class ArenaScene:
    def __init__(self, stage: Stage, match: Match, seed: int, leave: Callable[[], object], first: bool = True) -> None:
        self._stage, self._match, self._seed, self._leave, self._first = stage, match, seed, leave, first
        self.battle = Battle(match.setup(seed))
        self.view = BattleView(stage, self.battle)
        self._countdown = Countdown(stage, self.battle)
        self._epilogue = EPILOGUE_TICKS
        stage.audio.music("")

    def tick(self) -> None:
        stage, battle = self._stage, self.battle
        if battle.result:
            self._tick_ending(battle.result)
        elif Control.PAUSE in stage.devices.pressed:
            stage.scenes.append(PauseScene(stage, battle, self._ways_on()))
        elif self._countdown.counting:
            self._countdown.tick()
            self.view.tick([])
        else:
            stage.audio.music(battle.setup.level.music or _BATTLE_TUNES[self._seed % len(_BATTLE_TUNES)])
            self.view.tick(battle.step(stage.devices.commands(len(battle.seats))))

    def draw(self, screen: Surface) -> None:
        stage, battle = self._stage, self.battle
        self.view.draw(screen)
        if stage.scenes[-1] is not self:
            return
        if battle.result and self.view.celebrating:
            text, shades = verdict(battle, battle.result)
            stage.pen.headline(screen, stage.say(text), (WIDTH // 2, 44), shades, zoom=8)
        elif self._countdown.showing and not battle.result:
            self._countdown.draw(screen)
            if self._first and battle.seats:
                self._draw_controls(screen)

    def _draw_controls(self, screen: Surface) -> None:
        """Over the panels, where they hide nobody."""
        players = len(self.battle.seats)
        card = Rect(0, HEIGHT - HELP_PX - 8, WIDTH, HELP_PX + 8)
        panel(screen, card)
        margin = max(WIDTH - help_width(self._stage, players), 16)
        draw_help(screen, self._stage, players, card.inflate(1 - margin, -8))

    def _tick_ending(self, result: Result) -> None:
        stage, battle = self._stage, self.battle
        self.view.tick([])
        if not self.view.celebrating:
            stage.audio.music("")
            return
        if self._epilogue == EPILOGUE_TICKS:
            won = result.winner and (not battle.seats or any(seat.party == result.winner for seat in battle.seats))
            stage.audio.music("victory" if won else "defeat")
            stage.audio.play("cheer")
        self._epilogue -= 1
        if self._epilogue <= 0:
            stage.scenes.append(ResultScene(stage, battle, result, self.view, self._ways_on()))

    def _ways_on(self) -> list[Choice]:
        return [
            Choice("rematch", self._rematch),
            Choice("surprise", self._surprise),
            Choice("title", self._leave),
            Choice("quit", self._stage.quit),
        ]

    def _rematch(self) -> None:
        """The same parties, even if they were drawn at random, with new luck."""
        self._begin(self._match.as_drawn(self._seed))

    def _surprise(self) -> None:
        self._begin(surprise_match(self._match.catalogue, next_arena(self._match.level), self._match.players))

    def _begin(self, match: Match) -> None:
        self._stage.show(ArenaScene(self._stage, match, self._seed + 1, self._leave, first=False))
