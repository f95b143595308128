"""Measures what a player hears: `python -m tools.audio.playback [TUNE ...]`. Exits 1 if a limit is broken."""

import argparse
import sys
from pathlib import Path

import numpy as np

from battlecry.content.catalogue import load_catalogue
from battlecry.content.language import Language, load_language
from battlecry.core.command import TICKS_PER_SECOND
from battlecry.core.errors import InputError, quoted, suggest
from battlecry.front.puppet import Puppet
from battlecry.front.screens import screens
from battlecry.modes.arena.scenes.battle import BattleScene
from battlecry.ui.audio import Audio
from battlecry.ui.stage import Stage
from tools.audio import MUSIC, dsp, loudness, ogg
from tools.audio.dsp import RATE, Signal
from tools.audio.measure import Figure, Row, report
from tools.audio.mix import MUSIC_LUFS
from tools.audio.patches import read_instruments
from tools.audio.score import read_score, tune_files
from tools.audio.tape import FULL_SCALE, Tape, recording

_TICK = RATE // TICKS_PER_SECOND
_AFTERMATH_TICKS = 6 * TICKS_PER_SECOND


def loop_figures(heard: Signal, tune: Signal) -> list[Figure]:
    """`heard` starts with the tune's first second, or with silence before it, and runs 3 s into its second round."""
    length, first = tune.shape[1], int(np.argmax(heard.any(axis=0)))
    # The game fades a tune in, so each round is found by its second second.
    mark = tune[0, RATE : 2 * RATE]
    one, two = (start + _found(mark, heard[0, start : start + 3 * RATE]) - RATE for start in (first, first + length))
    error = heard[:, one + RATE : one + length + RATE] - np.roll(tune, -RATE, axis=1)
    return [
        Figure("extra_samples", two - one - length, 0, 0),
        Figure("error_dBFS", dsp.decibels(abs(error).max()), most=-80),
    ]


def _found(mark: Signal, within: Signal) -> int:
    return int(np.argmax(dsp.convolved(within, mark[::-1]))) - len(mark) + 1


def mix_figures(heard: Signal) -> list[Figure]:
    level = loudness.overall(heard)
    return [
        Figure("seconds", heard.shape[1] / RATE),
        Figure("LUFS", level),
        Figure("peak_dBFS", dsp.decibels(abs(heard).max())),
        Figure("clipped", int(np.count_nonzero(abs(heard) >= 1 - 1 / FULL_SCALE)), most=0),
        # Effects as loud as the music add 3 dB to it.
        Figure("above_music_dB", level - MUSIC_LUFS, least=3),
    ]


def _looped(name: str) -> Row:
    tunes = tune_files()
    if name not in tunes:
        raise InputError(f"there is no tune {quoted(name)}", suggest(name, tunes))
    tune = ogg.read(MUSIC / f"{name}.ogg", 2, read_score(tunes[name], read_instruments()).digest)
    with recording(pause_ms=1) as tape:
        Audio().music(name)
        tape.wait_for(tape.position + tune.shape[1] + 4 * RATE)
        return Row(name, loop_figures(tape.signal(), tune))


class _PacedStage(Stage):
    """Keeps time by the tape, so that a busy machine does not bunch the sounds."""

    def __init__(self, folder: Path, language: Language, tape: Tape) -> None:
        super().__init__(folder, language)
        self._tape, self._due = tape, 0
        self.most_fighters = 0

    def tick(self) -> None:
        self._due = max(self._due + _TICK, self._tape.position - 2 * _TICK)
        self._tape.wait_for(self._due)
        super().tick()
        self.most_fighters = max(self.most_fighters, len(self.arena.battle.fighters))

    @property
    def arena(self) -> BattleScene:
        return next(scene for scene in self.scenes if isinstance(scene, BattleScene))


def _melee() -> Row:
    """The most crowded of the game's screens, played from its count to its result."""
    catalogue, language = load_catalogue(), load_language("en")
    with recording(pause_ms=11) as tape:
        puppet = Puppet(language)
        puppet.stage = stage = _PacedStage(puppet.stage.keeper.folder, language, tape)
        screens([])["melee"](puppet, catalogue)
        puppet.wait_until(lambda: stage.arena.battle.result, 2 * catalogue.tuning.arena.limit_ticks)
        puppet.wait(_AFTERMATH_TICKS)
        return Row("melee", [Figure("fighters", stage.most_fighters), *mix_figures(tape.signal())])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m tools.audio.playback", description="Measure the game's mixer.")
    parser.add_argument("tunes", nargs="*", metavar="TUNE", help="a tune to loop; without one, all and a battle")
    names = parser.parse_args().tunes
    try:
        loops = [_looped(name) for name in names or tune_files()]
        sys.exit(report([loops] if names else [loops, [_melee()]]))
    except InputError as error:
        sys.exit(str(error))
