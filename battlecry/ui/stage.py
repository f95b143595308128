"""The stack of scenes, and what they all share."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, Protocol, runtime_checkable

import pygame

from battlecry.content.bindings import Bindings
from battlecry.content.keeping import Keeper
from battlecry.content.language import ENGLISH, Language, load_language
from battlecry.content.language.loading import sources_of
from battlecry.content.settings import ZOOMS
from battlecry.content.settings_file import load_settings, save_settings
from battlecry.content.terrain import HEIGHT, WIDTH
from battlecry.content.watch import Watch
from battlecry.net.network import Network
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
from battlecry.ui.text.chain import installed_fonts
from battlecry.ui.text.pen import Pen
from battlecry.ui.widgets.boxes import dim

FADE_TICKS = 12
WATCH_NS = 300_000_000
"""How often it looks whether a file that is in use has been saved."""
NAMES_KEY = "f2"
"""Shows the names of the texts in their places, for translators."""


class Scene(Protocol):
    def tick(self) -> None:
        """Only the top scene ticks."""

    def draw(self, screen: pygame.Surface) -> None:
        """Every scene draws, from the bottom up. Drawing changes nothing."""


@runtime_checkable
class Reloading(Protocol):
    def reload(self) -> None:
        """Take up any of its files that have been saved. Called now and then, also while it lies under another."""


class Keyring(Protocol):
    """Whatever has bindings of its own, in place of those in the settings."""

    def bindings(self) -> Bindings: ...

    def rebind(self, bindings: Bindings) -> None: ...


class Companion(Protocol):
    """A friend across the network. While there is one, nothing slows or stops the game."""

    seat: int
    """This side's."""

    def pump(self) -> None:
        """As often as can be."""

    def tick(self) -> None:
        """Before the top scene's."""

    def draw(self, screen: pygame.Surface) -> None:
        """Over all scenes."""

    def ask_to_leave(self) -> None:
        """In place of a pause."""

    def close(self) -> None: ...


def new_screen() -> pygame.Surface:
    return pygame.Surface((WIDTH, HEIGHT), depth=32)


class Stage:
    def __init__(self, folder: Path, language: Language | str | None = None, usual_language: str = ENGLISH) -> None:
        """It keeps its files in `folder`. A language or its code given here holds until the player picks another.

        The usual one is for settings that name none.
        """
        self.notices = Notices()
        self.keeper = Keeper(folder, self.notices.tell)
        self.shelf = Shelf(self.keeper)
        self.settings = load_settings(self.keeper, usual_language)
        self.art = Art(self.notices.skipped)
        self.audio = Audio(self.notices.skipped)
        self._naming = False
        self.speak(language or self.settings.language)
        self.devices = Devices()
        self.couch = Couch(self.devices)
        self.scenes: list[Scene] = []
        self.largest_zoom = ZOOMS[-1]
        self.recorder: Recorder | None = None
        """Of the battle that is being fought."""
        self.company: Companion | None = None
        self.network: Network | None = None
        """In place of the real one."""
        self.pace_percent = 100
        """A scene that wants another sets it in each of its ticks."""
        self._clock = TickClock()
        self._frozen_ticks = 0
        self._fading_ticks = 0
        self._unwatched_ns = 0
        self._keyring: Keyring | None = None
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
        self._unwatched_ns += elapsed_ns
        if self._unwatched_ns >= WATCH_NS:
            self._unwatched_ns = 0
            self._look_at_files()
        if self.company:
            self.company.pump()
        ticks = self._clock.due(elapsed_ns if self.company else elapsed_ns * self.pace_percent // 100)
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
            if self.company:
                self.company.pump()
                self.company.tick()
            self.scenes[-1].tick()
            if NAMES_KEY in self.devices.keys.pressed and NAMES_KEY not in self.devices.bound_keys:
                self._naming = not self._naming
                self.speak(self.say)

    def draw(self, screen: pygame.Surface) -> None:
        for scene in self.scenes:
            scene.draw(screen)
        if self._fading_ticks:
            dim(screen, self._fading_ticks / FADE_TICKS)
        if self.company:
            self.company.draw(screen)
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
        if not self.company:
            self._frozen_ticks = max(self._frozen_ticks, ticks)

    def change(self, **settings: Any) -> None:
        """They hold at once, and are saved."""
        before, self.settings = self.settings, replace(self.settings, **settings)
        save_settings(self.keeper, before, self.settings)
        if "language" in settings:
            self.speak(self.settings.language)
        self._apply_settings()

    def use_keyring(self, keyring: Keyring | None) -> None:
        """Call it again when its bindings have changed."""
        self._keyring = keyring
        self.devices.bindings = keyring.bindings() if keyring else self.settings.bindings

    def rebind(self, bindings: Bindings) -> None:
        if self._keyring:
            self._keyring.rebind(bindings)
            self.use_keyring(self._keyring)
        else:
            self.change(bindings=bindings)

    def speak(self, language: Language | str) -> None:
        """Given a code, it reads that language's files afresh."""
        self.say: Language = load_language(language, self.notices.tell) if isinstance(language, str) else language
        self.pen = Pen(installed_fonts(self.say.manner, self.notices.skipped), self.say, self._naming)
        self._language_files = Watch(partial(sources_of, self.say))

    def shelve(self) -> Path | None:
        """Save the replay of the battle that has just ended, or that is being left."""
        recorder, self.recorder = self.recorder, None
        return self.shelf.add(recorder.packed(), recorder.series) if recorder else None

    def part(self) -> None:
        """From any friend across the network."""
        if self.company:
            self.company.close()

    def quit(self) -> None:
        self.part()
        self.shelve()
        self.scenes = []

    def _apply_settings(self) -> None:
        settings = self.settings
        self.audio.set_volumes(settings.sound * settings.sound_volume, settings.music * settings.music_volume)
        self.use_keyring(self._keyring)

    def _look_at_files(self) -> None:
        if self._language_files.changed():
            self.notices.forget("bad_text", "skipped")
            self.speak(self.say.manner.code)
        for scene in self.scenes:
            if isinstance(scene, Reloading):
                scene.reload()
