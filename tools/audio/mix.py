"""Plays a score into a stereo loop. Whatever rings past the end is heard at the start."""

from fractions import Fraction

import numpy as np

from tools.audio import dsp, loudness
from tools.audio.dsp import Signal
from tools.audio.score import Score

MUSIC_LUFS = -24
_TAKES = 3
_STACCATO = 0.55
_OFF_BEAT_DB = -1
_UNEVENNESS_DB = 0.6
_HALL_SECONDS = 1.5
_ECHOES = 4
_FEEDBACK = 0.4


def stem(score: Score, name: str) -> Signal:
    """One voice alone, dry and mono, at its level."""
    seat, luck = score.voices[name].seat, dsp.chance(name)
    beat = Fraction(3, 8) if score.time.unit == 8 and score.time.beats % 3 == 0 else Fraction(1, score.time.unit)
    loop = np.zeros(score.samples)
    played: dict[tuple[object, ...], Signal] = {}
    for note in (note for note in score.notes if note.voice == name):
        seconds = score.seconds(note.length) * (_STACCATO if note.staccato else seat.hold)
        take = int(luck.integers(_TAKES)) if note.pitch is None else 0
        key = (note.instrument.name, note.pitch, seconds, take)
        if key not in played:
            played[key] = note.instrument.note(note.pitch, seconds, take)
        gain = note.gain + (_OFF_BEAT_DB if note.start % beat else 0) + _UNEVENNESS_DB * luck.uniform(-1, 1)
        dsp.add_round(loop, played[key] * dsp.amplitude(gain), dsp.samples(score.seconds(note.start)))
    return loop * dsp.amplitude(seat.level - loudness.overall(loop))


def mixed(score: Score) -> Signal:
    loop = np.zeros((2, score.samples))
    to_hall, to_echo = np.zeros((2, score.samples))
    for name, voice in score.voices.items():
        wave, angle = stem(score, name), (voice.seat.pan + 1) * np.pi / 4
        loop += np.sqrt(2) * np.outer([np.cos(angle), np.sin(angle)], wave)
        to_hall += voice.seat.room * wave
        to_echo += voice.seat.echo * wave
    to_echo = dsp.band_limited(to_echo, 250, 3000)
    delay = dsp.samples(score.seconds(score.time.delay / 16))
    for count in range(_ECHOES):
        dsp.add_round(loop[count % 2], to_echo * _FEEDBACK**count, delay * (count + 1))
    for side, channel in enumerate(loop):
        dsp.add_round(channel, dsp.convolved(to_hall, dsp.hall(_HALL_SECONDS, side)), 0)
    loop = dsp.band_limited(loop, 38, 11000)
    return loop * dsp.amplitude(MUSIC_LUFS - loudness.overall(loop))
