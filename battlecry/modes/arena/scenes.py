"""A battle in the window, from the count to the last blow."""

from dataclasses import replace

from pygame import Rect, Surface

from battlecry.battle.engine import Battle
from battlecry.content.terrain import FLOOR, WIDTH
from battlecry.core.command import TICKS_PER_SECOND
from battlecry.modes.arena.pause_scene import PauseScene
from battlecry.modes.arena.picks import next_arena, surprise_picks
from battlecry.modes.arena.result_scene import ResultScene
from battlecry.modes.arena.rules import Match
from battlecry.ui import colours
from battlecry.ui.battle.help_card import HELP_PX, draw_help, help_width
from battlecry.ui.battle.pointers import PLAYER_COLOURS
from battlecry.ui.battle.view import BattleView
from battlecry.ui.devices.controls import Control
from battlecry.ui.menu import Choice
from battlecry.ui.stage import Stage
from battlecry.ui.widgets import panel

COUNT_TICKS = 3 * TICKS_PER_SECOND
EPILOGUE_TICKS = 100
_SHOUT_TICKS = 40


class ArenaScene:
    def __init__(self, stage: Stage, match: Match, seed: int, first: bool = True) -> None:
        self._stage, self._match, self._seed, self._first = stage, match, seed, first
        self.battle = Battle(match.setup(seed))
        self._view = BattleView(stage, self.battle)
        self._count = COUNT_TICKS
        self._epilogue = EPILOGUE_TICKS

    def tick(self) -> None:
        stage, battle = self._stage, self.battle
        if battle.result:
            self._view.tick([])
            self._epilogue -= 1
            if self._epilogue <= 0:
                stage.show(ResultScene(stage, battle, battle.result, self._view, self._ways_on()))
        elif Control.PAUSE in stage.devices.pressed:
            stage.scenes.append(PauseScene(stage, battle, self._ways_on()))
        elif self._count:
            self._count -= 1
            self._view.tick([])
        else:
            self._view.tick(battle.step(stage.devices.commands(len(battle.seats))))

    def draw(self, screen: Surface) -> None:
        stage, battle = self._stage, self.battle
        self._view.draw(screen)
        if stage.scenes[-1] is not self or battle.result:
            return
        if self._count:
            self._draw_count(screen)
        elif battle.tick < _SHOUT_TICKS:
            stage.pen.write(
                screen, stage.say("arena.fight"), (WIDTH // 2, 100), colours.GOLD, "centre", zoom=5, outline=True
            )
        if self._first and battle.seats and battle.tick < _SHOUT_TICKS:
            box = Rect(0, 0, min(help_width(stage, len(battle.seats)) + 16, WIDTH), HELP_PX + 10)
            box.midbottom = WIDTH // 2, FLOOR - 1
            panel(screen, box)
            draw_help(screen, stage, len(battle.seats), box.inflate(-16, -10))

    def _draw_count(self, screen: Surface) -> None:
        stage, battle = self._stage, self.battle
        name = stage.say.name("level", battle.setup.level.name)
        stage.pen.write(screen, name, (WIDTH // 2, 72), colours.WHITE, "centre", zoom=2, outline=True, most_px=WIDTH)
        seconds = str(-(-self._count // TICKS_PER_SECOND))
        stage.pen.write(screen, seconds, (WIDTH // 2, 100), colours.GOLD, "centre", zoom=5, outline=True)
        for seat in battle.seats:
            if held := battle.fighters.get(seat.held):
                alone = len(battle.seats) == 1
                label = stage.say("arena.you") if alone else stage.say("arena.player", player=seat.player)
                (x, y), colour = held.body.pixel, PLAYER_COLOURS[seat.player]
                aside = (stage.pen.width(label) + 26) * (1 if x < WIDTH // 2 else -1)
                stage.pen.write(screen, label, (x + aside, y - 26), colour, "centre", zoom=2, outline=True)

    def _ways_on(self) -> list[Choice]:
        return [Choice("rematch", self._rematch), Choice("surprise", self._surprise), Choice("quit", self._stage.quit)]

    def _rematch(self) -> None:
        """The same parties, even if they were drawn at random, with new luck."""
        self._begin(self._match.as_drawn(self._seed))

    def _surprise(self) -> None:
        catalogue = self._match.catalogue
        self._begin(
            replace(
                self._match,
                picks=(surprise_picks(catalogue, 1), surprise_picks(catalogue, 2)),
                level=next_arena(self._match.level),
            )
        )

    def _begin(self, match: Match) -> None:
        self._stage.show(ArenaScene(self._stage, match, self._seed + 1, first=False))
