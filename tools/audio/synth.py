"""Turns one layer into samples. Tones are sums of sines below 15 kHz, so nothing aliases."""

from collections.abc import Callable

import numpy as np

from tools.audio.dsp import RATE, Signal, filtered, ramp, samples
from tools.audio.layer import Layer

Source = Callable[[Layer, Signal, Signal, np.random.Generator], Signal]
"""Makes a raw wave from a layer, its frequency and envelope at each sample, and chance."""

_HIGHEST_HZ = 15000
_FRAME = 512


def tone(layer: Layer, frequency: Signal, envelope: Signal, luck: np.random.Generator) -> Signal:
    time = np.arange(len(frequency)) / RATE
    depth = layer.vibrato * (ramp(time / layer.vibrato_delay - 1) if layer.vibrato_delay else 1)
    turns = []
    for offset in np.linspace(-layer.detune, layer.detune, layer.players) if layer.players > 1 else [layer.detune]:
        # Players who start in step and waver alike would sound like one flanged player.
        start, pace = (luck.random(), luck.uniform(0.85, 1.15)) if layer.players > 1 else (0, 1)
        cents = offset + depth * np.sin(2 * np.pi * (layer.vibrato_hz * pace * time + start))
        turns.append(start + np.cumsum(frequency * 2 ** (cents / 1200)) / RATE)
    closeness = (frequency / (frequency + layer.cutoff * envelope**layer.bloom)) ** 4
    wave = np.zeros(len(time))
    for rank, partial in enumerate(layer.partials or range(1, layer.harmonics + 1), 1):
        if rank > 1 and partial * frequency.max() > _HIGHEST_HZ:
            continue
        size = rank**-layer.slope * (1 if rank % 2 else layer.even) / np.sqrt(1 + closeness * partial**4)
        if layer.damp:
            size *= np.exp(-layer.damp * (rank - 1) * time)
        wave += size * sum(_sine(partial * turn) for turn in turns)
    return wave


def _sine(turns: Signal) -> Signal:
    # Single precision is several times quicker, and exact enough once the whole turns are gone.
    wave: Signal = np.sin((2 * np.pi * (turns - np.floor(turns))).astype(np.float32))
    return wave


def noise(layer: Layer, frequency: Signal, _envelope: Signal, luck: np.random.Generator) -> Signal:
    """A band of noise that follows the frequency, built of overlapping frames."""
    hop = _FRAME // 2
    centres = np.append(frequency[::hop], frequency[-1])[:, None]
    bins = np.maximum(np.fft.rfftfreq(_FRAME, 1 / RATE), 1)
    # A band narrower than a bin could fall between two.
    width = np.maximum(layer.width, 1.5 * bins[1] / centres)
    band = np.exp(-2 * (np.log2(bins / centres) / width) ** 2) / np.sqrt(bins) * (bins < _HIGHEST_HZ)
    frames = np.fft.irfft(band * np.exp(2j * np.pi * luck.random(band.shape)))
    frames *= np.sin(np.pi * (np.arange(_FRAME) + 0.5) / _FRAME)
    wave = (frames[:-1, hop:] + frames[1:, :hop]).ravel()[: len(frequency)]
    if layer.crackle:
        sparks = (luck.random(len(wave)) < layer.crackle / RATE) * luck.uniform(0.4, 1, len(wave))
        grain = np.arange(samples(0.015)) / samples(0.0015)
        wave *= 0.05 + np.tanh(np.convolve(sparks, 2 * grain * np.exp(-grain))[: len(wave)])
    return wave


def sounded(source: Source, layer: Layer, hz: float, seconds: float, cents: float, luck: np.random.Generator) -> Signal:
    """One sounding of a layer, for a note of this pitch and length. At the envelope's top its RMS is 1."""
    held = layer.length or seconds
    time = np.arange(samples(held + layer.release)) / RATE
    envelope = ramp(time / layer.attack) * ramp((time[-1] - time) / layer.release)
    if layer.decay:
        envelope *= layer.sustain + (1 - layer.sustain) * np.exp(-np.maximum(time - layer.attack, 0) / layer.decay)
    course = np.log2(layer.hz or [hz * layer.ratio])
    octaves = np.interp(time, np.linspace(0, time[-1], len(course)), course)
    frequency = 2 ** (octaves + (cents + layer.bend * np.exp(-time / layer.settle)) / 1200)
    wave = source(layer, np.clip(frequency, 20, _HIGHEST_HZ), envelope, luck)
    if layer.formants:
        wave = filtered(wave, lambda frequencies: _resonance(frequencies, layer.formants))
    wave *= envelope
    wave *= np.linalg.norm(envelope) / max(float(np.linalg.norm(wave)), 1e-9)
    wave *= 1 - layer.tremolo * np.sin(np.pi * layer.tremolo_hz * time) ** 2
    return wave


def _resonance(frequencies: Signal, peaks: tuple[float, ...]) -> Signal:
    gain = np.full(len(frequencies), 0.12)
    for peak in peaks:
        gain += 1 / (1 + (5 * np.log2(frequencies / peak)) ** 2)
    return gain
