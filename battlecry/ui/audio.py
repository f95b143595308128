"""Sounds and music. Without a sound device, all of it does nothing."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

import pygame

from battlecry.content import folders
from battlecry.content.terrain import WIDTH
from battlecry.core.errors import InputError, report

_CHANNELS = 24
_GAP_TICKS = 5
"""A sound does not start again sooner than this: a melee would only make it louder."""
_WIDEST_PAN = 0.55
_HUSHED = 0.35
_QUIETEST = 1 / 128
"""The mixer takes anything less for silence."""
_FADE_MILLISECONDS = 120


def start_mixer() -> None:
    with _without_stderr():  # ALSA prints a screenful when there is no sound card
        try:
            pygame.mixer.init(44100, buffer=512)
        except (pygame.error, NotImplementedError):
            return
    pygame.mixer.set_num_channels(_CHANNELS)


class Audio:
    def __init__(self, skipped: Callable[[InputError], object] = report) -> None:
        """A broken sound is no reason to end a battle: it goes to `skipped`, and the shipped one is played."""
        self._skipped = skipped
        self.available = pygame.mixer.get_init() is not None
        self._sound_volume = self._music_volume = float(self.available)
        self._tick = 0
        self.tune = ""
        self._hushed = False
        self._started_at: dict[str, int] = {}
        self._sound = cache(self._load)
        self._preloaded = False

    def preload(self) -> None:
        """Every sound, unless they are turned off."""
        if self._sound_volume and not self._preloaded:
            self._preloaded = True
            for name in folders.listing("data/sounds", ".ogg"):
                self._sound(name)

    def tick(self) -> None:
        self._tick += 1

    def play(self, name: str, x: int = WIDTH // 2, volume: float = 1) -> None:
        """data/sounds/NAME.ogg if there is one, heard from that far across the screen."""
        if not self._sound_volume or self._tick < self._started_at.get(name, -_GAP_TICKS) + _GAP_TICKS:
            return
        if sound := self._sound(name):
            self._started_at[name] = self._tick
            pan = _WIDEST_PAN * min(max(2 * x / WIDTH - 1, -1), 1)
            channel = pygame.mixer.find_channel(force=True)
            channel.play(sound)
            volume *= self._sound_volume
            channel.set_volume(volume * min(1 - pan, 1), volume * min(1 + pan, 1))

    def first_of(self, own: str, stand_in: str) -> str:
        return own if self._sound_volume and self._sound(own) else stand_in

    def music(self, name: str) -> None:
        """Loop data/music/NAME.ogg, or with no name stop. The tune that is playing already plays on."""
        self.hush(False)
        if not self.available or name == self.tune:
            return
        self.tune = name
        pygame.mixer.music.stop()
        for path in reversed(folders.copies(f"data/music/{name}.ogg")):
            try:
                with _played(path):
                    pygame.mixer.music.load(path)
                    pygame.mixer.music.play(loops=-1, fade_ms=_FADE_MILLISECONDS)
                return
            except InputError as error:
                self._skipped(error)

    def hush(self, hushed: bool) -> None:
        """Turn the music down, or up again."""
        self._hushed = hushed
        volume = self._music_volume * (_HUSHED if hushed else 1)
        if self.available:
            pygame.mixer.music.set_volume(volume and max(volume, _QUIETEST))

    def set_volumes(self, sound_percent: int, music_percent: int) -> None:
        """Squared, so that each step sounds about as large as the last."""
        if self.available:
            self._sound_volume, self._music_volume = (sound_percent / 100) ** 2, (music_percent / 100) ** 2
            self.hush(self._hushed)
            if not sound_percent:
                pygame.mixer.stop()

    def _load(self, name: str) -> pygame.Sound | None:
        for path in reversed(folders.copies(f"data/sounds/{name}.ogg")):
            try:
                return load_sound(path)
            except InputError as error:
                self._skipped(error)
        return None


def load_sound(path: Path) -> pygame.Sound:
    with _played(path):
        return pygame.Sound(path)


@contextmanager
def _played(path: Path) -> Iterator[None]:
    try:
        yield
    except (pygame.error, OSError) as error:
        raise InputError(f"cannot be played ({error})", "save it again as Ogg Vorbis", path) from None


@contextmanager
def _without_stderr() -> Iterator[None]:
    """Silences C libraries too."""
    if sys.platform != "linux":
        yield
        return
    kept, nowhere = os.dup(2), os.open(os.devnull, os.O_WRONLY)
    try:
        os.dup2(nowhere, 2)
        yield
    finally:
        os.dup2(kept, 2)
        os.close(kept)
        os.close(nowhere)
