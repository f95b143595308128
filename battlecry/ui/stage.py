"""The stack of scenes, and what they all share."""

from dataclasses import replace
from pathlib import Path
from typing import Any, Protocol

import pygame

from battlecry.content.keeping import Keeper, Mishap
from battlecry.content.language import Language, load_language
from battlecry.content.settings import ZOOMS
from battlecry.content.settings_file import load_settings, save_settings
from battlecry.content.terrain import HEIGHT, WIDTH
from battlecry.core.errors import InputError
from battlecry.replay.recorder import Recorder
from battlecry.replay.shelf import Shelf
from battlecry.ui.art import Art
from battlecry.ui.audio import Audio
from battlecry.ui.clock import TickClock
from battlecry.ui.devices.couch import Couch
from battlecry.ui.devices.hub import Devices
from battlecry.ui.devices.keys import asks_for_fullscreen
from battlecry.ui.devices.labels import Labels
from battlecry.ui.notices import Notices
from battlecry.ui.text.fonts import installed_fonts
from battlecry.ui.text.pen import Pen
from battlecry.ui.widgets.boxes import dim

FADE_TICKS = 12


class Scene(Protocol):
    def tick(self) -> None:
        """Only the top scene ticks."""

    def draw(self, screen: pygame.Surface) -> None:
        """Every scene draws, from the bottom up. Drawing changes nothing."""


def new_screen() -> pygame.Surface:
    return pygame.Surface((WIDTH, HEIGHT), depth=32)


class Stage:
    def __init__(self, folder: Path, language: Language | None = None) -> None:
        """It keeps its files in `folder`. A language given here holds until the player picks another."""
        self.notices = Notices()
        self.keeper = Keeper(folder, self.notices.tell)
        self.shelf = Shelf(self.keeper)
        self.settings = load_settings(self.keeper)
        self.say = language or self._load_language()
        self.art = Art()
        self.audio = Audio()
        self.pen = Pen(installed_fonts())
        self.devices = Devices()
        self.couch = Couch(self.devices)
        self.scenes: list[Scene] = []
        self.largest_zoom = ZOOMS[-1]
        self.recorder: Recorder | None = None
        """Of the battle that is being fought."""
        self.pace_percent = 100
        """A scene that wants another sets it in each of its ticks."""
        self._clock = TickClock()
        self._frozen_ticks = 0
        self._fading_ticks = 0
        self._apply_settings()

    @property
    def labels(self) -> Labels:
        return Labels(self.say, self.devices)

    def handle(self, event: pygame.Event) -> None:
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.quit()
        elif asks_for_fullscreen(event):
            self.change(fullscreen=not self.settings.fullscreen)
        else:
            self.devices.handle(event)

    def advance(self, elapsed_ns: int) -> bool:
        """Run the ticks that are due. False if none was."""
        ticks = self._clock.due(elapsed_ns * self.pace_percent // 100)
        for _ in range(ticks):
            self.tick()
        return ticks > 0

    def tick(self) -> None:
        self.audio.tick()
        self.notices.tick()
        self._fading_ticks = max(self._fading_ticks - 1, 0)
        if self._frozen_ticks:
            self._frozen_ticks -= 1
        elif self.scenes:
            self.pace_percent = 100
            self.devices.tick()
            self.couch.tick()
            self.scenes[-1].tick()

    def draw(self, screen: pygame.Surface) -> None:
        for scene in self.scenes:
            scene.draw(screen)
        if self._fading_ticks:
            dim(screen, self._fading_ticks / FADE_TICKS)
        self.notices.draw(screen, self.say, self.pen, self.art)

    def show(self, scene: Scene) -> None:
        """Fade a scene in, in place of all others."""
        self.shelve()
        self.scenes = [scene]
        self._frozen_ticks, self._fading_ticks = 0, FADE_TICKS

    def open(self, scene: Scene, fade: bool = False) -> None:
        """Lay a scene over the others, which wait."""
        self.scenes.append(scene)
        self._fading_ticks = FADE_TICKS * fade

    def close(self, scene: Scene) -> None:
        self.scenes = [other for other in self.scenes if other is not scene]

    def freeze(self, ticks: int) -> None:
        """Stand still. The devices wait too, so that nothing pressed meanwhile is lost."""
        self._frozen_ticks = max(self._frozen_ticks, ticks)

    def change(self, **settings: Any) -> None:
        """They hold at once, and are saved."""
        before, self.settings = self.settings, replace(self.settings, **settings)
        save_settings(self.keeper, before, self.settings)
        if "language" in settings:
            self.say = self._load_language()
        self._apply_settings()

    def shelve(self) -> Path | None:
        """Save the replay of the battle that has just ended, or that is being left."""
        recorder, self.recorder = self.recorder, None
        return self.shelf.add(recorder.packed()) if recorder else None

    def quit(self) -> None:
        self.shelve()
        self.scenes = []

    def _apply_settings(self) -> None:
        settings = self.settings
        self.audio.set_volumes(settings.sound * settings.sound_volume, settings.music * settings.music_volume)
        self.devices.bindings = settings.bindings

    def _load_language(self) -> Language:
        try:
            return load_language(self.settings.language)
        except InputError as error:
            self.notices.tell(Mishap("skipped", error))
            return load_language()
