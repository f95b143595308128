"""Plays the real scenes by script, with no window and no clock."""

import io
import os
import shutil
import tempfile
import weakref
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import pygame
from pygame import Surface

from battlecry.content.catalogue import Catalogue
from battlecry.content.language import Language
from battlecry.core.command import TICKS_PER_SECOND
from battlecry.net.rehearsal import Rehearsal
from battlecry.ui.audio import start_mixer
from battlecry.ui.stage import Stage, new_screen


@contextmanager
def unseen(sound: bool = True) -> Iterator[None]:
    """A display and a sound device that show and play nothing, unless pygame is running already."""
    if pygame.display.get_init():
        yield
        return
    before = dict(os.environ)
    # SDL would turn a request to end the process into an event, which nobody reads here.
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", SDL_NO_SIGNAL_HANDLERS="1")
    try:
        pygame.display.init()
        if sound:
            start_mixer()
        yield
    finally:
        pygame.quit()
        os.environ.clear()
        os.environ.update(before)


def as_png(picture: Surface) -> bytes:
    file = io.BytesIO()
    pygame.image.save(picture, file, "png")
    return file.getvalue()


class Puppet:
    def __init__(self, language: Language, network: Rehearsal | None = None) -> None:
        """It has a folder and a network of its own, so that it touches neither the user's records nor a port."""
        folder = Path(tempfile.mkdtemp(prefix="battlecry-"))
        weakref.finalize(self, shutil.rmtree, folder, ignore_errors=True)
        self.stage = Stage(folder, language)
        self.stage.network = self.network = network or Rehearsal()
        self.friends: list[Puppet] = []
        """On the same network. They tick along."""

    def befriend(self) -> "Puppet":
        friend = Puppet(self.stage.say, self.network)
        friend.stage.art, friend.friends = self.stage.art, [self]
        self.friends.append(friend)
        return friend

    def wait(self, ticks: int) -> None:
        for _ in range(ticks):
            self.network.sleep(1 / TICKS_PER_SECOND)
            for puppet in (self, *self.friends):
                puppet.stage.tick()

    def wait_until(self, done: Callable[[], object], most_ticks: int) -> None:
        """A modder's rules may never bring it about, and then the picture is of whatever is there."""
        for _ in range(most_ticks):
            if done():
                return
            self.wait(1)

    def key(self, scancode: int, down: bool) -> None:
        self.stage.handle(pygame.Event(pygame.KEYDOWN if down else pygame.KEYUP, scancode=scancode, mod=0))

    def tap(self, *scancodes: int) -> None:
        for scancode in scancodes:
            self.key(scancode, down=True)
            self.key(scancode, down=False)
            self.wait(3)

    def photograph(self) -> Surface:
        screen = new_screen()
        self.stage.draw(screen)
        return screen


Script = Callable[[Puppet, Catalogue], object]
"""Plays the game to a screen."""
