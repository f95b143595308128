"""Instruments and sound effects: both are patches, stacks of layers."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

import numpy as np

from tools.audio import SOURCES, dsp, loudness, synth
from tools.audio.dsp import Signal
from tools.audio.layer import Layer
from tools.audio.lines import Line, Plain, Seconds, Share, Span, blocks, digest

_PLAIN_PITCH = 60
_PLAIN_SECONDS = 0.1
_SOURCES: dict[str, synth.Source | None] = {"tone": synth.tone, "noise": synth.noise, "play": None}


@dataclass(frozen=True)
class Finish:
    """What is done to an effect once its layers are mixed."""

    level: Annotated[float, Span(-40, -6)] = -20
    """The loudest moment, in LUFS."""
    drive: Annotated[float, Span(0, 8)] = 0
    """Rounds off the peaks, which thickens a blow and leaves room for more level."""
    room: Share = 0
    tail: Seconds = 0.5


@dataclass(frozen=True)
class Patch:
    name: str
    finish: Finish
    layers: tuple[tuple[Layer, "synth.Source | Run"], ...]
    digest: str

    def note(self, pitch: float | None = None, seconds: float = _PLAIN_SECONDS, take: int = 0) -> Signal:
        """Takes differ in their chance, so that a repeated note is no machine gun."""
        pitch = _PLAIN_PITCH if pitch is None else pitch
        pieces = []
        for index, (layer, source) in enumerate(self.layers):
            luck = dsp.chance(self.name, index, float(pitch), take)
            for count in range(layer.times * (len(source.pitches) if isinstance(source, Run) else 1)):
                cents = count * layer.climb + layer.scatter * luck.uniform(-1, 1)
                if isinstance(source, Run):
                    played = source.pitches[count % len(source.pitches)] + cents / 100
                    wave = source.instrument.note(played, layer.length or seconds, count)
                    wave = _cut(wave, (layer.length or seconds) + layer.release, layer.release)
                else:
                    wave = synth.sounded(source, layer, dsp.hertz(pitch), seconds, cents, luck)
                start = layer.at + count * layer.every + layer.stagger * luck.random()
                pieces.append((start, wave * dsp.amplitude(layer.gain + count * layer.fade)))
        return dsp.layered(pieces)

    def effect(self) -> Signal:
        wave, finish = self.note(), self.finish
        if finish.drive:
            wave = np.tanh(finish.drive * wave / abs(wave).max())
        if finish.room and finish.tail > 0.05:
            wave = dsp.layered([(0, wave), (0, finish.room * dsp.convolved(wave, dsp.hall(finish.tail)))])
        # The lead-in takes the filter's ringing and the encoder's pre-echo, which would start the file with a step.
        lead, margin = dsp.samples(0.006), dsp.samples(0.1)
        wave = dsp.band_limited(np.pad(wave, margin), 45, 8000)[margin - lead :]
        wave *= dsp.ramp(np.arange(len(wave)) / lead * 2 - 1)
        audible = np.flatnonzero(abs(wave) > abs(wave).max() * dsp.amplitude(-46))[-1] / dsp.RATE
        wave = _cut(wave, audible + 0.01, 0.02)
        wave -= np.hanning(len(wave)) * wave.sum() / np.hanning(len(wave)).sum()
        return np.pad(wave, (0, lead)) * dsp.amplitude(finish.level - loudness.loudest_moment(wave))


@dataclass(frozen=True)
class Run:
    """Notes on an instrument, as a layer of an effect."""

    instrument: Patch
    pitches: tuple[int, ...]


def _cut(wave: Signal, seconds: float, fade: float) -> Signal:
    kept = wave[: dsp.samples(seconds)]
    return kept * dsp.ramp((seconds - np.arange(len(kept)) / dsp.RATE) / fade)


def _layer(line: Line, playable: Mapping[str, Patch]) -> tuple[Layer, synth.Source | Run]:
    if source := line.pick(line.keyword, _SOURCES, "layer"):
        return line.settings(Layer, words=0), source
    name, *notes = line.words or ("",)
    pitches = tuple(map(line.pitch, notes)) or (_PLAIN_PITCH,)
    return line.settings(Layer), Run(line.pick(name, playable, "instrument"), pitches)


def read_patches(path: Path, keyword: str, playable: Mapping[str, Patch]) -> dict[str, Patch]:
    patches: dict[str, Patch] = {}
    for head, body in blocks(path):
        head.pick(head.keyword, {keyword: None}, "keyword")
        name = head.fresh_name(patches)
        if not name.isidentifier():
            raise head.mistake(f'"{name}" cannot be a name', "use letters, digits and _")
        if not body:
            raise head.mistake(f'"{name}" has no layers', 'add an indented "tone" or "noise" line')
        if keyword == "instrument":
            head.settings(Plain)
        layers = tuple(_layer(line, playable) for line in body)
        played = (source.instrument.digest for _, source in layers if isinstance(source, Run))
        patches[name] = Patch(name, head.settings(Finish, words=1), layers, digest([head, *body], played))
    return patches


def read_instruments() -> dict[str, Patch]:
    return read_patches(SOURCES / "instruments.txt", "instrument", {})


def read_sounds() -> dict[str, Patch]:
    return read_patches(SOURCES / "sounds.txt", "sound", read_instruments())
