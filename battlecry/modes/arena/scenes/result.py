"""Who won, how everyone fared, and what next."""

from pathlib import Path
from typing import NamedTuple

from pygame import Rect, Surface

from battlecry.battle.setup import PARTIES
from battlecry.content.bindings import Control
from battlecry.content.terrain import WIDTH
from battlecry.modes.arena.rules.tally import Tally
from battlecry.modes.arena.scenes import statistics
from battlecry.sight.sight import Sight
from battlecry.ui import colours
from battlecry.ui.battle.party_strip import clock_text
from battlecry.ui.battle.view import verdict
from battlecry.ui.battle.viewer import ViewerScene
from battlecry.ui.company.places import FOOT_RIGHT
from battlecry.ui.stage import Stage
from battlecry.ui.widgets.boxes import wallpaper
from battlecry.ui.widgets.buttons import Choice, button_row
from battlecry.ui.widgets.menu import Menu

DEAF_TICKS = 40
_QUIET_TICKS = 30
"""The menu waits until someone who is still hammering or holding attack has stopped."""
_GROWING_TICKS = 40

_FIGURES = Rect(8, 76, WIDTH - 16, 298)
_BEST_PX = 220
_GAP_PX = 4
_MENU_TOP_PX = 384


class Aftermath(NamedTuple):
    names: tuple[str, str]
    ways_on: list[Choice]
    """Back moves the focus to the last."""
    news: str = ""
    """What the result means for a cup or a bracket."""
    named: bool = False
    """The headline gives the winner's name, and not its colour."""


class ResultScene:
    ping_corner = FOOT_RIGHT

    def __init__(
        self,
        stage: Stage,
        sight: Sight,
        tally: Tally,
        aftermath: Aftermath,
        replay: Path | None,
        broke_record: bool,
    ) -> None:
        self._stage, self._sight, self._tally = stage, sight, tally
        self._aftermath, self._replay, self._broke_record = aftermath, replay, broke_record
        *ways_on, way_out = aftermath.ways_on
        if replay:
            ways_on += [Choice("watch", self._watch, "watch_replay"), Choice(self._mark_name, self._toggle_mark)]
        buttons = button_row([*ways_on, way_out], (WIDTH // 2, _MENU_TOP_PX))
        self._menu = Menu(stage, buttons, back=lambda: self._menu.move(buttons[-1]))
        self._deaf, self._age = DEAF_TICKS, 0

    def tick(self) -> None:
        self._age += 1
        if self._deaf:
            self._deaf -= 1
            if Control.ATTACK in self._stage.devices.anyone.held:
                self._deaf = max(self._deaf, _QUIET_TICKS)
        else:
            self._menu.tick()

    def draw(self, screen: Surface) -> None:
        stage, sight, tally = self._stage, self._sight, self._tally
        grown = min(self._age / _GROWING_TICKS, 1)
        wallpaper(screen)
        text, shades = verdict(sight, tally.winner)
        if self._aftermath.named and text == f"result.winner_{tally.winner}":
            text = "result.winner_named"
        headline = stage.say(text, winner=self._aftermath.names[tally.winner - 1])
        stage.pen.headline(screen, headline, (WIDTH // 2, 4), shades, zoom=4)
        stage.pen.write(screen, self._news(), (WIDTH // 2, 59), colours.WHITE, "centre", outline=True, most_px=630)
        # The chart has the room that small parties leave.
        table = Rect(_FIGURES.topleft, ((_FIGURES.width - _GAP_PX) // 2, statistics.table_px(tally)))
        for party, name in zip(PARTIES, self._aftermath.names, strict=True):
            box = table if party == 1 else table.move_to(right=_FIGURES.right)
            statistics.draw_table(screen, stage, sight, tally, party, name, box, grown)
        best = Rect(table.x, table.bottom + _GAP_PX, _BEST_PX, _FIGURES.bottom - table.bottom - _GAP_PX)
        statistics.draw_best(screen, stage, sight, tally, best)
        chart = best.move_to(left=best.right + _GAP_PX, width=_FIGURES.width - _BEST_PX - _GAP_PX)
        statistics.draw_chart(screen, stage, tally, chart, grown)
        if not self._deaf:
            self._menu.draw(screen)
            self._menu.draw_hint(screen, text="menu.hint")

    def _news(self) -> str:
        say, sight = self._stage.say, self._sight
        how = say(
            f"result.by_{sight.ended.ending if sight.ended else 'time'}", time=clock_text(self._stage, sight.tick)
        )
        news = self._aftermath.news or how
        return say("result.with_record", news=news) if self._broke_record else news

    def _watch(self) -> None:
        stage, scenes, tune = self._stage, self._stage.scenes, self._stage.audio.tune

        def come_back() -> None:
            stage.scenes = scenes
            stage.audio.music(tune)

        if self._replay and (replay := stage.shelf.open(self._replay)):
            stage.show(ViewerScene(stage, replay, come_back))

    def _mark_name(self) -> str:
        return "mark_on" if self._replay and self._stage.shelf.is_marked(self._replay) else "mark_off"

    def _toggle_mark(self) -> None:
        self._replay = self._replay and self._stage.shelf.toggle_mark(self._replay)
