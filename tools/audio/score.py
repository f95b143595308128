"""Reads a tune from its text file."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from pathlib import Path
from typing import Annotated

from battlecry.core.errors import InputError
from tools.audio import SOURCES, dsp, phrase
from tools.audio.lines import Decibels, Line, Plain, Span, blocks, digest
from tools.audio.patches import Patch
from tools.audio.section import CHORDS, Band, Note, Seat, Section, Voice, shifted

_KEYWORDS = dict.fromkeys(("voice", "chord", "part", "section", "play"))


@dataclass(frozen=True)
class Time:
    tempo: Annotated[float, Span(30, 400)] = 120
    """Quarter notes a minute."""
    beats: Annotated[int, Span(1, 24)] = 4
    unit: Annotated[int, Span(1, 16)] = 4
    """With `beats`, the metre's two numbers."""
    delay: Annotated[float, Span(1, 16)] = 3
    """The echo's delay, in sixteenth notes."""


@dataclass(frozen=True)
class Dynamics:
    gain: Decibels = 0


@dataclass(frozen=True)
class Score:
    time: Time
    voices: dict[str, Voice]
    length: Fraction
    notes: list[Note]
    digest: str

    def seconds(self, whole_notes: float | Fraction) -> float:
        return float(whole_notes) * 240 / self.time.tempo

    @property
    def samples(self) -> int:
        return dsp.samples(self.seconds(self.length))


def tune_files() -> dict[str, Path]:
    return {path.stem: path for path in sorted((SOURCES / "tunes").glob("*.txt"))}


def read_score(path: Path, instruments: Mapping[str, Patch]) -> Score:
    found = blocks(path)
    if not found or found[0][0].keyword != "time":
        line = found[0][0].number if found else 1
        raise InputError("a score starts with its time", 'write "time tempo=120 beats=4 unit=4"', path, line)
    for head, body in found:
        if body and head.keyword not in ("part", "section"):
            raise body[0].mistake(f'"{head.keyword}" takes no indented lines', "start this line at the margin")
    time = found[0][0].settings(Time, words=0)
    band = Band(instruments, Fraction(time.beats, time.unit), {}, {}, {})
    sections: dict[str, Section] = {}
    notes: list[Note] = []
    length = Fraction(0)
    for head, body in found[1:]:
        head.pick(head.keyword, _KEYWORDS, "keyword")
        if head.keyword == "section":
            name, gain = head.fresh_name(sections), head.settings(Dynamics, words=1).gain
            section = band.section(head, body)
            sections[name] = section._replace(notes=[replace(note, gain=note.gain + gain) for note in section.notes])
        elif head.keyword == "play":
            head.settings(Plain)
            for word in head.words:
                name, *shift = re.split(r"(?=[+-][0-9]{1,2}$)", word)
                section = head.pick(name, sections, "earlier section")
                moved = (shifted(note, sum(map(int, shift)), head) for note in section.notes)
                notes += [replace(note, start=note.start + length) for note in moved]
                length += section.length
        else:
            _define(band, head, body)
    if not notes:
        raise found[-1][0].mistake("nothing is played", 'end the score with "play" and its sections in order')
    lines = [line for head, body in found for line in (head, *body)]
    return Score(time, band.voices, length, notes, digest(lines, (note.instrument.digest for note in notes)))


def _define(band: Band, head: Line, body: list[Line]) -> None:
    if head.keyword == "voice":
        name, seat = head.fresh_name({CHORDS: None, **band.voices}), head.settings(Seat, words=2)
        instrument = head.pick(head.words[1], band.instruments, "instrument") if head.words[1:] else None
        band.voices[name] = Voice(instrument, seat)
        return
    for line in (head, *body):
        line.settings(Plain)
    name = head.fresh_name(band.chords if head.keyword == "chord" else band.parts)
    if not (head.words[1:] or body):
        raise head.mistake(f'"{name}" has no notes', "write them after the name")
    if head.keyword == "chord":
        band.chords[name] = tuple(map(head.pitch, head.words[1:]))
    else:
        rows = [(head, head.words[1:]), *((line, (line.keyword, *line.words)) for line in body)]
        band.parts[name] = [token for line, words in rows for token in phrase.tokens(line, words, band.parts)]
