"""Loudness in LUFS, weighted and gated after ITU-R BS.1770. A mono signal counts as heard from both speakers."""

import numpy as np

from tools.audio.dsp import RATE, Signal, filtered, samples

# The standard states its two filters for 48 kHz; their gain at each frequency holds for any rate.
_SHELF = (1.53512485958697, -2.69169618940638, 1.19839281085285), (1, -1.69065929318241, 0.73248077421585)
_HIGH_PASS = (1, -2, 1), (1, -1.99004745483398, 0.99007225036621)
_GRID = np.geomspace(1, RATE / 2, 500)
_SILENCE = 1e-12


def _weight(frequencies: Signal) -> Signal:
    z = np.exp(2j * np.pi * _GRID / 48000)
    gain = np.prod([abs(np.polyval(top, z) / np.polyval(bottom, z)) for top, bottom in (_SHELF, _HIGH_PASS)], axis=0)
    weights: Signal = np.interp(frequencies, _GRID, gain)
    return weights


def _powers(signal: Signal, seconds: float) -> Signal:
    """The weighted power in a window that slides along the signal by 10 ms."""
    width, step = samples(seconds), samples(0.01)
    channels = np.atleast_2d(signal)
    channels = np.pad(channels, ((0, 0), (0, max(width - channels.shape[1], 0))))
    energy = np.concatenate([[0], np.cumsum(2 * np.mean(filtered(channels, _weight) ** 2, axis=0))])
    powers: Signal = np.maximum((energy[width::step] - energy[:-width:step]) / width, _SILENCE)
    return powers


def _lufs(power: float) -> float:
    return float(10 * np.log10(power) - 0.691)


def overall(signal: Signal) -> float:
    """The loudness of a tune, or of one voice while it plays: the gates leave rests out."""
    powers = _powers(signal, 0.4)
    for gate in (1e-5, 0.1):
        powers = powers[powers >= gate * powers.mean()]
    return _lufs(powers.mean())


def loudest_moment(signal: Signal) -> float:
    """The loudness of an effect: that of its loudest tenth of a second."""
    return _lufs(_powers(np.pad(signal, samples(0.1)), 0.1).max())
