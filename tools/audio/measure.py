"""Measures the shipped music and sounds as decoded: `python -m tools.audio.measure`. Exits 1 if a limit is broken."""

import sys
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from typing import NamedTuple

import numpy as np

from battlecry.core.errors import InputError
from tools.audio import MUSIC, SOUNDS, dsp, loudness, ogg
from tools.audio.dsp import RATE, Signal
from tools.audio.patches import Patch, read_instruments, read_sounds
from tools.audio.score import Score, read_score, tune_files


class Figure(NamedTuple):
    name: str
    value: float
    least: float = -np.inf
    most: float = np.inf

    @property
    def broken(self) -> bool:
        return not self.least <= self.value <= self.most


@dataclass(frozen=True)
class Row:
    name: str
    figures: list[Figure]

    def __getitem__(self, name: str) -> float:
        return next(figure.value for figure in self.figures if figure.name == name)

    def faults(self) -> list[str]:
        return [
            f"{self.name}: {figure.name} is {figure.value:.4g}, outside {figure.least:g} to {figure.most:g}"
            for figure in self.figures
            if figure.broken
        ]


def _common(signal: Signal) -> list[Figure]:
    return [
        Figure("peak_dBFS", dsp.decibels(abs(signal).max()), most=-6),
        Figure("DC_dBFS", dsp.decibels(abs(signal.mean(axis=1)).max()), most=-60),
    ]


def tune_figures(signal: Signal, written: int) -> list[Figure]:
    """`written` is the score's length in samples."""
    reach = dsp.samples(0.02)
    before, after = signal[:, -reach:], signal[:, :reach]
    # A click is a sharper corner in the wave than the music around it has.
    corners = abs(np.diff(np.hstack([before, after]), 2)).max(axis=0)
    at_seam = slice(reach - 2, reach)
    click = dsp.decibels(corners[at_seam].max()) - dsp.decibels(np.delete(corners, at_seam).max())
    # A gap, or a tail that was cut off, leaves one side far below the tune as a whole.
    hush = dsp.decibels(min(before.std(), after.std())) - dsp.decibels(signal.std())
    return [
        Figure("seconds", signal.shape[1] / RATE, 10, 90),
        Figure("LUFS", loudness.overall(signal), -25, -23),
        *_common(signal),
        Figure("seam_click_dB", click, most=3),
        Figure("seam_level_dB", hush, least=-24),
        Figure("extra_samples", signal.shape[1] - written, 0, 0),
    ]


def sound_figures(signal: Signal) -> list[Figure]:
    spectrum = abs(np.fft.rfft(signal[0])) ** 2
    treble = spectrum[np.fft.rfftfreq(signal.shape[1], 1 / RATE) > 5000].sum() / max(spectrum.sum(), 1e-12)
    return [
        Figure("seconds", signal.shape[1] / RATE, 0.03, 2.5),
        Figure("LUFS", loudness.loudest_moment(signal[0]), -30, -13),
        *_common(signal),
        Figure("ends_dBFS", dsp.decibels(abs(signal[0, [0, -1]]).max()), most=-54),
        Figure("treble_%", 100 * treble, most=15),
    ]


def _files(folder: Path, texts: Mapping[str, Score | Patch], channels: int) -> Iterator[tuple[str, Signal]]:
    for path in sorted(folder.glob("*.ogg")):
        if path.stem not in texts:
            raise InputError("no text describes this file", "delete it", path)
    for name, text in texts.items():
        yield name, ogg.read(folder / f"{name}.ogg", channels, text.digest)


def measured(music: Path, sounds: Path) -> list[list[Row]]:
    """Three tables: the tunes, the sounds, and how they sit together."""
    instruments = read_instruments()
    scores = {name: read_score(path, instruments) for name, path in tune_files().items()}
    tunes = [Row(name, tune_figures(wave, scores[name].samples)) for name, wave in _files(music, scores, 2)]
    effects = [Row(name, sound_figures(wave)) for name, wave in _files(sounds, read_sounds(), 1)]
    levels = [tune["LUFS"] for tune in tunes]
    together = [
        Figure("music_MB", sum(path.stat().st_size for path in music.glob("*.ogg")) / 1e6, most=9),
        Figure("music_spread_dB", max(levels) - min(levels), most=2),
        Figure("effects_above_dB", median(effect["LUFS"] for effect in effects) - max(levels), least=3),
    ]
    return [tunes, effects, [Row("together", together)]]


def main(music: Path = MUSIC, sounds: Path = SOUNDS) -> int:
    try:
        tables = measured(music, sounds)
    except InputError as error:
        print(error, file=sys.stderr)
        return 1
    return report(tables)


def report(tables: list[list[Row]]) -> int:
    """Prints the tables and each broken limit, and returns the exit status."""
    for table in tables:
        print(" " * 16, *(f"{figure.name:>8}" for figure in table[0].figures))
        for row in table:
            print(f"{row.name:16}", *(f"{figure.value:{max(len(figure.name), 8)}.2f}" for figure in row.figures))
        print()
    faults = [fault for table in tables for row in table for fault in row.faults()]
    print("\n".join(faults) or "Every limit holds.")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
