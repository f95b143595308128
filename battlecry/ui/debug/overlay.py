"""The overlay as a scene uses it: `tick` round the battle's step, and `draw` in place of the view's."""

from collections.abc import Callable
from functools import cached_property

import pygame
from pygame import Rect, Surface

from battlecry.battle.ground import ALL_BUT_GROUND
from battlecry.battle.state import State
from battlecry.content.terrain import HEIGHT, WIDTH
from battlecry.ui.battle.view import BattleView
from battlecry.ui.debug.bodies import draw_bodies, draw_reaches
from battlecry.ui.debug.feelings import draw_gauges, draw_ties
from battlecry.ui.debug.inspector import Inspector
from battlecry.ui.debug.keys import LAYERS, Key, Keys
from battlecry.ui.debug.legend import draw_legend
from battlecry.ui.debug.paths import draw_paths
from battlecry.ui.debug.stopwatch import Stopwatch
from battlecry.ui.debug.tags import draw_tags
from battlecry.ui.debug.terrain import terrain_picture
from battlecry.ui.debug.times import draw_times
from battlecry.ui.stage import Stage
from battlecry.ui.widgets.boxes import dim

_DIM_SHARE = 0.5


class Overlay:
    def __init__(self, stage: Stage, battle: State, view: BattleView, keep_clear: Rect | None = None) -> None:
        """`keep_clear` is where the scene draws something of its own on top."""
        self._stage, self._battle, self._view = stage, battle, view
        self._keys = Keys(stage.devices)
        self._watch = Stopwatch()
        self._layers = LAYERS
        self.inspector = Inspector(stage, battle, keep_clear or Rect())
        self.shown = self.frozen = False

    def tick(self, step: Callable[[], object] | None = None) -> None:
        """Obey the keys, and call `step` unless the battle is frozen.

        All that goes with a tick of the battle belongs in `step`: reading the players, the computer, the recording.
        """
        pressed = set() if self._stage.company else self._keys.read()  # it could stop a friend's game, or spy on it
        if Key.SHOW in pressed and not self.shown:
            self._open()
        elif self.shown and (Key.SHOW in pressed or not self._keys.works(Key.SHOW)):  # rebound during a pause
            self.close()
        if self.shown:
            self._tick_shown(pressed, step)
        elif step:
            step()

    def draw(self, screen: Surface) -> None:
        """The view, with the overlay on it if that is shown."""
        if not self.shown:
            self._view.draw(screen)
            return
        with self._watch.drawing.timing():
            self._view.draw(screen)
        with self._watch.overlay.timing():
            if self._layers - {Key.TABLES}:
                self._draw_field(screen)
            draw_legend(screen, self._stage, self._keys, self._layers, self._battle.tick, self.frozen)
            if Key.TABLES in self._layers:
                self.inspector.draw(screen)
                draw_times(screen, self._stage, self._watch)

    def close(self) -> None:
        self.shown = self.frozen = False
        self._battle.world.wrap_systems(None)

    def _open(self) -> None:
        self.shown, self._layers, self._watch = True, LAYERS, Stopwatch()
        self._battle.world.wrap_systems(self._watch.timed)

    def _tick_shown(self, pressed: set[Key], step: Callable[[], object] | None) -> None:
        mouse = self._stage.devices.mouse
        self._layers ^= pressed & LAYERS
        self.frozen = Key.STEP in pressed or self.frozen != (Key.FREEZE in pressed)
        if step and (Key.STEP in pressed or not self.frozen):
            with self._watch.tick.timing():
                step()
        if Key.INSPECT in pressed:
            self.inspector.choose_next()
        elif mouse.moved:
            self.inspector.choose_at(mouse.at)
        self.inspector.keep_out_of_the_way()
        if self._battle.result:  # the last blow is shown enlarged, and no mark would fit it
            self.close()

    @cached_property
    def _sheet(self) -> Surface:
        return Surface((WIDTH, HEIGHT), pygame.SRCALPHA)

    def _draw_field(self, screen: Surface) -> None:
        """On a sheet of its own, which shakes with the field. Lines go under discs, and discs under words."""
        battle, layers, inspected, sheet = self._battle, self._layers, self.inspector.fighter, self._sheet
        offset = self._view.jolts.offset
        dim(screen, _DIM_SHARE)
        if Key.TERRAIN in layers:
            routes = battle.routes[inspected.powers.barred if inspected else ALL_BUT_GROUND]
            screen.blit(terrain_picture(battle.ground, routes), offset)
        sheet.fill((0, 0, 0, 0))
        if Key.BODIES in layers:
            draw_reaches(sheet, battle, inspected)
        if Key.PATHS in layers:
            draw_paths(sheet, battle, inspected)
        if Key.FEELINGS in layers:
            draw_ties(sheet, battle, inspected)
        if Key.BODIES in layers:
            draw_bodies(sheet, self._stage.pen, battle, inspected)
        if Key.FEELINGS in layers:
            draw_gauges(sheet, battle)
        if Key.PATHS in layers:
            draw_tags(sheet, self._stage, battle)
        screen.blit(sheet, offset)
