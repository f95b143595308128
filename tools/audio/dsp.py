"""Signals and filters. Time is a signal's last axis, so the same code serves mono and stereo."""

import zlib
from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

RATE = 44100
Signal = NDArray[np.float64]

_LONGEST_FFT = 5 << 14
"""Longer signals are filtered in overlapping blocks, which fit the processor's cache."""


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def hertz(pitch: float) -> float:
    return float(440 * 2 ** ((pitch - 69) / 12))


def amplitude(level: float) -> float:
    return float(10 ** (level / 20))


def decibels(size: float) -> float:
    return float(20 * np.log10(max(size, 1e-9)))


def chance(*seed: object) -> np.random.Generator:
    return np.random.default_rng(zlib.crc32(repr(seed).encode()))


def ramp(position: Signal) -> Signal:
    """From 0 to 1 without a corner, as the position goes from 0 to 1."""
    return np.sin(np.clip(position, 0, 1) * np.pi / 2) ** 2


def _quick_size(least: int) -> int:
    """A length with small factors only, which the FFT is quick at."""
    return min(odd << (least // odd).bit_length() for odd in (1, 3, 5, 9, 15, 25))


def filtered(signal: Signal, response: Callable[[Signal], Signal]) -> Signal:
    """Scales each frequency by `response(hertz)` and shifts none. The signal counts as a loop."""
    count = signal.shape[-1]
    margin = min(count, samples(0.25))
    wide = np.concatenate([signal[..., count - margin :], signal, signal[..., :margin]], axis=-1)
    size = min(_quick_size(wide.shape[-1]), _LONGEST_FFT)
    gains = response(np.maximum(np.fft.rfftfreq(size, 1 / RATE), 1e-3))
    result, step = np.empty(signal.shape), size - 2 * margin
    for start in range(0, count, step):
        block = np.fft.irfft(np.fft.rfft(wide[..., start : start + size], size) * gains, size)
        result[..., start : start + step] = block[..., margin : margin + min(step, count - start)]
    return result


def band_limited(signal: Signal, low: float, high: float) -> Signal:
    return filtered(signal, lambda f: ((1 + (low / f) ** 4) * (1 + (f / high) ** 6)) ** -0.5)


def convolved(signal: Signal, impulse: Signal) -> Signal:
    count = signal.shape[-1] + impulse.shape[-1] - 1
    size = _quick_size(count)
    return np.fft.irfft(np.fft.rfft(signal, size) * np.fft.rfft(impulse, size), size)[..., :count]


def add_round(loop: Signal, signal: Signal, start: int) -> None:
    """Mixes a signal into a loop. What runs over the end comes in at the start."""
    while signal.shape[-1]:
        start %= loop.shape[-1]
        piece = signal[..., : loop.shape[-1] - start]
        loop[..., start : start + piece.shape[-1]] += piece
        signal, start = signal[..., piece.shape[-1] :], 0


def layered(pieces: list[tuple[float, Signal]]) -> Signal:
    """The sum of mono signals, each starting at its own second."""
    whole = np.zeros(max(samples(start) + len(piece) for start, piece in pieces))
    for start, piece in pieces:
        add_round(whole, piece, samples(start))
    return whole


def hall(seconds: float, side: int = 0) -> Signal:
    """The impulse response of a room that falls by 60 dB in `seconds`, its treble twice as fast.

    Its gain is 1 in the range of melodies, so that a share sent to it is that share of the dry sound.
    """
    time = np.arange(samples(seconds)) / RATE
    noise = chance("hall", side).standard_normal(len(time))
    fall = 10 ** (-3 * time / seconds)
    impulse = band_limited(noise, 220, 2200) * fall + 0.6 * band_limited(noise, 2200, 6000) * fall**2
    impulse *= ramp((time - 0.012) / 0.02)
    frequencies = np.fft.rfftfreq(len(impulse), 1 / RATE)
    middle = abs(np.fft.rfft(impulse))[(frequencies > 300) & (frequencies < 2000)]
    return impulse / float(np.sqrt(np.mean(middle**2)))
