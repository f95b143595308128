"""A section of a tune: voices that play together over a row of chords."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Annotated, NamedTuple

from tools.audio import phrase
from tools.audio.lines import Decibels, Line, Plain, Share, Span
from tools.audio.patches import Patch
from tools.audio.phrase import Stroke, Token

CHORDS = "chords"
_DEGREE = re.compile(r"([0-9]|all)('*|,*)")
_ACCENTS = {">": 3, "?": -6, "!": 0}
_PLAYABLE = range(21, 109)


@dataclass(frozen=True)
class Seat:
    level: Decibels = 0
    """The voice's loudness while it plays, against the other voices."""
    pan: Annotated[float, Span(-1, 1)] = 0
    hold: Annotated[float, Span(0.1, 1)] = 0.92
    """How much of its written length a note is held."""
    room: Share = 0.3
    echo: Share = 0


@dataclass(frozen=True)
class Voice:
    instrument: Patch | None
    """None for a voice of drums, whose notes name their instruments."""
    seat: Seat


@dataclass(frozen=True)
class Note:
    """Times are in whole notes."""

    voice: str
    instrument: Patch
    start: Fraction
    length: Fraction
    pitch: int | None
    gain: float
    staccato: bool


class Chord(NamedTuple):
    start: Fraction
    end: Fraction
    pitches: tuple[int, ...]


class Section(NamedTuple):
    length: Fraction
    notes: list[Note]


@dataclass
class Band:
    """What a score has defined so far."""

    instruments: Mapping[str, Patch]
    metre: Fraction
    voices: dict[str, Voice]
    chords: dict[str, tuple[int, ...]]
    parts: dict[str, list[Token]]

    def section(self, head: Line, body: list[Line]) -> Section:
        written: dict[str, list[Token]] = {}
        for line in body:
            line.pick(line.keyword, {CHORDS: None, **self.voices}, "voice")
            line.settings(Plain)
            if not line.words:
                raise line.mistake("this line has no notes", "add some, or take it out")
            written.setdefault(line.keyword, []).extend(phrase.tokens(line, line.words, self.parts))
        if not written:
            raise head.mistake("this section is empty", "add an indented line for each voice")
        staves = {name: phrase.bars(tokens) for name, tokens in written.items()}
        count = max(map(len, staves.values()))
        for name, bars in staves.items():
            if count % len(bars):
                raise bars[-1][-1].line.mistake(
                    f'"{name}" has {len(bars)} bars in a section of {count}', f"write {count}, or a divisor to repeat"
                )
            staves[name] = bars * (count // len(bars))
        harmony = list(self._harmony(staves.pop(CHORDS, [])))
        notes = [
            note
            for name, bars in staves.items()
            for stroke in phrase.strokes(bars, self.metre)
            for note in self._notes(name, stroke, harmony)
        ]
        return Section(count * self.metre, notes)

    def _harmony(self, bars: list[list[Token]]) -> Iterator[Chord]:
        for number, bar in enumerate(bars):
            share = self.metre / len(bar)
            for index, token in enumerate(bar):
                start = number * self.metre + index * share
                pitches = token.line.pick(token.text, self.chords, "chord")
                yield Chord(start, start + share, tuple(pitch + token.shift for pitch in pitches))

    def _notes(self, name: str, stroke: Stroke, harmony: list[Chord]) -> Iterator[Note]:
        line, instrument = stroke.token.line, self.voices[name].instrument
        gain, staccato = sum(_ACCENTS[mark] for mark in stroke.marks), "!" in stroke.marks
        for head in stroke.heads:
            patch = instrument or line.pick(head, self.instruments, "drum")
            note = Note(name, patch, stroke.start, stroke.length, None, gain, staccato)
            if not instrument:
                yield note
            elif degree := _DEGREE.fullmatch(head):
                yield from _following(note, degree, stroke.token, harmony)
            else:
                yield shifted(replace(note, pitch=line.pitch(head)), stroke.token.shift, line)


def shifted(note: Note, semitones: int, line: Line) -> Note:
    if note.pitch is None:
        return note
    if note.pitch + semitones not in _PLAYABLE:
        raise line.mistake(f'a note of "{note.voice}" is out of range', "keep it from A0 to C8")
    return replace(note, pitch=note.pitch + semitones)


def _following(note: Note, degree: re.Match[str], token: Token, harmony: list[Chord]) -> Iterator[Note]:
    """A chord's tone moves on when the chord changes under it, and is held if the next chord has it too."""
    if not harmony:
        raise token.line.mistake(f'"{degree[0]}" needs a chord', f'add a "{CHORDS}" line to the section')
    octaves = degree[2].count("'") - degree[2].count(",")
    held: dict[int, Note] = {}
    for chord in harmony:
        start, end = max(chord.start, note.start), min(chord.end, note.start + note.length)
        if start >= end:
            continue
        pitches = chord.pitches[1:] if degree[1] == "all" else chord.pitches[int(degree[1]) :][:1]
        if not pitches:
            raise token.line.mistake(f'the chord has no tone "{degree[1]}"', "count from 0, its bass")
        yield from (held.pop(pitch) for pitch in list(held) if pitch not in pitches)
        for pitch in pitches:
            begun = held.get(pitch) or shifted(replace(note, start=start, pitch=pitch), 12 * octaves, token.line)
            held[pitch] = replace(begun, length=end - begun.start)
    yield from held.values()
