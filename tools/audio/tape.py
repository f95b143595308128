"""Records what the game's own mixer sends to the speakers, through SDL's disk driver."""

import os
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pygame

from battlecry.core.errors import InputError
from battlecry.ui.audio import start_mixer
from tools.audio.dsp import RATE, Signal

FULL_SCALE = 32768
_FRAME_BYTES = 4


@dataclass(frozen=True)
class Tape:
    path: Path

    @property
    def position(self) -> int:
        """How many samples have been played."""
        return self.path.stat().st_size // _FRAME_BYTES

    def wait_for(self, position: int) -> None:
        while self.position < position:
            time.sleep(0.001)

    def signal(self) -> Signal:
        return np.fromfile(self.path, np.int16, 2 * self.position).reshape(-1, 2).T / float(FULL_SCALE)


@contextmanager
def recording(pause_ms: int) -> Iterator[Tape]:
    """Starts pygame without a window. The mixer pauses after each buffer; 11 ms is about real time."""
    with tempfile.TemporaryDirectory() as folder:
        tape = Tape(Path(folder) / "mix.raw")
        os.environ.update(
            SDL_VIDEODRIVER="dummy",
            SDL_AUDIODRIVER="disk",
            SDL_DISKAUDIOFILE=str(tape.path),
            SDL_DISKAUDIODELAY=str(pause_ms),
        )
        try:
            pygame.display.init()
            start_mixer()
            if pygame.mixer.get_init() != (RATE, -16, 2):
                raise InputError("SDL cannot record 16-bit stereo to disk", "install the pygame-ce wheel")
            yield tape
        finally:
            pygame.quit()
