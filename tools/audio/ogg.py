"""Ogg Vorbis files that come out the same each time."""

import io
import zlib
from pathlib import Path

import numpy as np
import soundfile

from battlecry.core.errors import InputError
from tools.audio.dsp import RATE, Signal

# libsndfile's encoder puts a whole write on the stack, and a long one overflows it.
_BLOCK = 8192
_HEADER = 27
_MIRRORED = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))


def write(path: Path, signal: Signal, quality: float, digest: str) -> None:
    """The file keeps the digest of its text as its comment."""
    frames = np.atleast_2d(signal).T.astype(np.float32)
    buffer = io.BytesIO()
    with soundfile.SoundFile(
        buffer, "w", RATE, frames.shape[1], "VORBIS", format="OGG", compression_level=1 - quality
    ) as file:
        file.comment = digest
        for start in range(0, len(frames), _BLOCK):
            file.write(frames[start : start + _BLOCK])
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(_with_fixed_serial(buffer.getvalue()))


def read(path: Path, channels: int, digest: str) -> Signal:
    """A file's channels, unclipped, provided that it was rendered from the text with this digest."""
    mend = f"run python -m tools.audio {path.stem}"
    try:
        with soundfile.SoundFile(path) as file:
            frames, rate, comment = file.read(always_2d=True), file.samplerate, file.comment
    except (soundfile.SoundFileError, ValueError):
        raise InputError("is missing or cannot be decoded", mend, path) from None
    if (rate, frames.shape[1]) != (RATE, channels) or not len(frames):
        raise InputError(f"does not hold {channels}-channel sound at {RATE} Hz", mend, path)
    if comment != digest:
        raise InputError("was not rendered from the present text", mend, path)
    return np.ascontiguousarray(frames.T)


def _with_fixed_serial(stream: bytes) -> bytes:
    """libsndfile numbers each stream at random, and every page repeats the number under its checksum."""
    pages = bytearray()
    while (start := len(pages)) < len(stream):
        body = start + _HEADER + stream[start + _HEADER - 1]
        page = bytearray(stream[start : body + sum(stream[start + _HEADER : body])])
        page[14:18] = b"BCRY"
        page[22:26] = bytes(4)
        page[22:26] = _checksum(page)
        pages += page
    return bytes(pages)


def _checksum(page: bytearray) -> bytes:
    """Ogg's CRC is zlib's with every bit order mirrored and without its two inversions."""
    mirrored = zlib.crc32(page.translate(_MIRRORED), 0xFFFFFFFF) ^ 0xFFFFFFFF
    return mirrored.to_bytes(4, "big").translate(_MIRRORED)
