"""The options of a layer: one tone, noise or run of notes within an instrument or a sound."""

from dataclasses import dataclass
from typing import Annotated

from tools.audio.lines import Decibels, Seconds, Share, Span

Hertz = Annotated[tuple[float, ...], Span(20, 14000)]
Cents = Annotated[float, Span(-4800, 4800)]
Rate = Annotated[float, Span(0, 5000)]
Factor = Annotated[float, Span(0, 100)]
Ramp = Annotated[float, Span(0.0005, 10)]


@dataclass(frozen=True)
class Layer:
    at: Seconds = 0
    gain: Decibels = 0
    length: Seconds = 0
    """Until the release begins; 0 is as long as the note."""
    attack: Ramp = 0.002
    decay: Seconds = 0
    """The time in which the level falls to 1/e of its height above `sustain`; 0 holds it."""
    sustain: Share = 0
    release: Ramp = 0.03
    tremolo: Share = 0
    tremolo_hz: Rate = 6

    hz: Hertz = ()
    """A tone's pitch or a noise's centre, gliding evenly through the list. Without it, the note times `ratio`."""
    ratio: Annotated[float, Span(0.1, 32)] = 1
    bend: Cents = 0
    """How far off the pitch starts. It comes home with the time constant `settle`."""
    settle: Ramp = 0.03
    formants: Hertz = ()
    """Fixed resonances, as of a throat or a wooden body."""

    harmonics: Annotated[int, Span(1, 80)] = 1
    partials: Annotated[tuple[float, ...], Span(0.1, 40)] = ()
    """Multiples of the pitch to sound instead of harmonics, for bells and skins."""
    slope: Factor = 1
    """The nth partial has 1 / n ** slope of the first one's amplitude."""
    even: Share = 1
    """The factor on every second partial; little of it sounds hollow."""
    cutoff: Annotated[float, Span(20, 14000)] = 6000
    """How far above the pitch the partials start to fall away."""
    bloom: Factor = 0
    """How strongly the cutoff follows the envelope, as brass brightens with force."""
    damp: Factor = 0
    """How much faster each higher partial dies, as on a plucked string."""
    vibrato: Cents = 0
    vibrato_hz: Rate = 5.5
    vibrato_delay: Seconds = 0
    players: Annotated[int, Span(1, 24)] = 1
    detune: Cents = 0
    """How far the outermost players are off the pitch."""

    width: Annotated[float, Span(0.02, 8)] = 1
    """A noise's bandwidth in octaves."""
    crackle: Rate = 0
    """Breaks a noise into this many grains a second."""

    times: Annotated[int, Span(1, 200)] = 1
    every: Seconds = 0
    """The time between repeats, or between the notes of `play`."""
    climb: Cents = 0
    fade: Decibels = 0
    """What each repeat adds to the gain, as `climb` adds to the pitch."""
    scatter: Cents = 0
    stagger: Seconds = 0
    """The most that chance delays a repeat, as `scatter` is the most it moves the pitch."""
