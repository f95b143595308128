"""The text of tunes, instruments and sounds."""

from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from battlecry.core.errors import InputError
from tools.audio.mix import mixed
from tools.audio.patches import read_instruments, read_patches
from tools.audio.score import read_score

INSTRUMENTS = read_instruments()
BAND = """time tempo=120 beats=4 unit=4
voice lead flute level=-3
voice drums
chord C C2 E4 G4  # a comment, unlike the sign in F#4
chord Am A2 E4 A4
part up C4:2 D4 |
section a
"""
FIRST_LINE_OF_SECTION = 8
SOUND = "sound zap level=-20 drive=2\n  tone hz=400,800 times=2 every=.1\n  play flute C5 E5 every=.05\n"


@pytest.fixture(scope="module")
def path(tmp_path_factory):
    return tmp_path_factory.mktemp("audio") / "text.txt"


def tune(*lines, play="a"):
    return BAND + "".join(f"  {line}\n" for line in lines) + f"play {play}\n"


def score(path, text, instruments=INSTRUMENTS):
    path.write_text(text, encoding="utf-8")
    return read_score(path, instruments)


def sounds(path, text, instruments=INSTRUMENTS):
    path.write_text(text, encoding="utf-8")
    return read_patches(path, "sound", instruments)


def assert_mistake(read, path, text, line, problem, mend):
    with pytest.raises(InputError) as caught:
        read(path, text)
    assert str(caught.value).startswith(f"{path}:{line}: ")
    assert problem in caught.value.problem
    assert mend in caught.value.mend


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        pytest.param(["lead C4 F#4 Bb3:2 |"], [(0, 1, 60), (1, 1, 66), (2, 2, 58)], id="pitches"),
        pytest.param(["lead C4:4. D4 r:4 |"], [(0, 1.5, 60), (1.5, 1.5, 62)], id="a dotted length carries on"),
        pytest.param(["lead r:2 C4 | -:4 r:2. |"], [(2, 3, 60)], id="a tie over the bar line"),
        pytest.param(["lead r | C4+E4:1 |"], [(4, 4, 60), (4, 4, 64)], id="a bar's rest and two notes at once"),
        pytest.param(["lead C4:2*2 |"], [(0, 2, 60), (2, 2, 60)], id="a repeat"),
        pytest.param(["lead @up", "lead @up-12"], [(0, 2, 60), (2, 2, 62), (4, 2, 48), (6, 2, 50)], id="parts"),
        pytest.param(["chords C | Am |", "lead 0:1 |"], [(0, 4, 36), (4, 4, 45)], id="a short voice repeats"),
        pytest.param(["chords C |", "lead 1':2 2, |"], [(0, 2, 76), (2, 2, 55)], id="octaves of chord tones"),
        pytest.param(["chords C Am |", "lead all:1 |"], [(0, 2, 67), (0, 4, 64), (2, 2, 69)], id="a common tone holds"),
    ],
)
def test_notes_as_start_and_length_in_quarters_and_pitch(path, lines, expected):
    notes = score(path, tune(*lines)).notes
    assert sorted((4 * note.start, 4 * note.length, note.pitch) for note in notes) == expected


def test_three_twelfths_fill_a_quarter(path):
    notes = score(path, tune("lead C4:12*3 D4:2. |")).notes
    assert [note.start for note in notes] == [0, Fraction(1, 12), Fraction(1, 6), Fraction(1, 4)]


def test_marks_add_to_the_gain_of_the_section(path):
    notes = score(path, tune("lead C4> C4? C4! C4 |").replace("section a", "section a gain=-1")).notes
    assert [(note.gain, note.staccato) for note in notes] == [(2, False), (-7, False), (-1, True), (-1, False)]


def test_play_orders_and_transposes_sections_but_not_drums(path):
    played = score(path, tune("lead C4:1 |", "drums kick:1 |", play="a a+2"))
    notes = [(note.start, note.instrument.name, note.pitch) for note in played.notes]
    assert notes == [(0, "flute", 60), (0, "kick", None), (1, "flute", 62), (1, "kick", None)]
    assert played.samples == 4 * 44100


def test_a_note_sounds_at_its_pitch_and_side_and_rings_round_the_seam(path):
    left, right = mixed(score(path, tune("lead r:2 A4 |").replace("level=-3", "pan=-.8")))
    assert np.fft.rfftfreq(len(left), 1 / 44100)[abs(np.fft.rfft(left)).argmax()] == pytest.approx(440, abs=5)
    assert left.std() > 2 * right.std()
    assert left[:4410].std() > 10 * left[35000:40000].std()


@pytest.mark.parametrize(
    ("line", "problem", "mend"),
    [
        ("lead C4 D4 E4 |", "too short", "add 1/4"),
        ("lead C4:1 D4:8 |", "too long", "take out 1/8"),
        ("lead C4:1", "not closed", 'end it with "|"'),
        ("lead C4:1 | |", "empty", 'take out one "|"'),
        ("lead H4:1 |", '"H4" is not a note', "F#3"),
        ("lead C4:0 |", "cannot read", "NOTE:LENGTH"),
        ("lead -:1 |", "a tie has no note", "write the note"),
        ("lead C0:1 |", "out of range", "A0 to C8"),
        ("lead 1:1 |", "needs a chord", '"chords" line'),
        ("lead @upp", "no earlier part", '"up"'),
        ("laed C4:1 |", "no voice", '"lead"'),
        ("drums kik:1 |", "no drum", '"kick"'),
        ("chords Amm |", "no chord", '"Am"'),
        ("lead 5:1 |\n  chords C |", "has no tone", "count from 0"),
        ("lead r | r |\n  drums r | r | r |", "2 bars in a section of 3", "write 3"),
    ],
)
def test_a_mistake_in_a_section_names_file_line_and_mend(path, line, problem, mend):
    assert_mistake(score, path, tune(line), FIRST_LINE_OF_SECTION, problem, mend)


@pytest.mark.parametrize(
    ("old", "new", "line", "problem", "mend"),
    [
        ("time", "tiem", 1, "starts with its time", "time tempo="),
        ("tempo=120", "tempo=fast", 1, 'tempo cannot be "fast"', "from 30 to 400"),
        ("beats=4", "beats=3.5", 1, 'beats cannot be "3.5"', "whole number"),
        ("flute", "flue", 2, "no instrument", '"flute"'),
        ("level=-3", "levle=-3", 2, "no option", '"level"'),
        ("level=-3", "level -3", 2, "not an option", "key=value"),
        ("level=-3", "level=-3 level=0", 2, "given twice", "take one out"),
        ("voice drums", "voice lead", 3, "is taken", "choose another"),
        ("C4:2 D4", "C4:2 X4", 6, '"X4" is not a note', "F#3"),
        ("play a", "play b", 9, "no earlier section", "use one of a"),
        ("play a", "", 7, "nothing is played", '"play"'),
    ],
)
def test_a_mistake_around_the_sections_names_file_line_and_mend(path, old, new, line, problem, mend):
    assert_mistake(score, path, tune("lead @up").replace(old, new), line, problem, mend)


@pytest.mark.parametrize(
    ("old", "new", "line", "problem", "mend"),
    [
        ("sound", " sound", 1, "belongs to nothing", "at the margin"),
        ("zap", "../zap", 1, "cannot be a name", "letters"),
        ("sound", "sound hush\nsound", 1, "no layers", '"tone"'),
        ("tone", "tune", 2, "no layer", '"tone"'),
        ("400,800", "400,80000", 2, 'hz cannot be "80000"', "from 20 to 14000"),
        ("flute", "flue", 3, "no instrument", '"flute"'),
    ],
)
def test_a_mistake_in_a_sound_names_file_line_and_mend(path, old, new, line, problem, mend):
    assert_mistake(sounds, path, SOUND.replace(old, new), line, problem, mend)


def test_an_instrument_refuses_the_options_of_a_sound(path):
    path.write_text("instrument pipe level=-20\n  tone\n")
    with pytest.raises(InputError, match=r":1: this line takes no options; take out"):
        read_patches(path, "instrument", {})


@pytest.mark.parametrize(
    ("text", "digest"),
    [
        (tune("lead C5:1 |"), lambda *source: score(*source).digest),
        (SOUND, lambda *source: sounds(*source)["zap"].digest),
    ],
    ids=["tune", "sound"],
)
def test_the_digest_follows_notes_and_instruments_but_not_comments(path, text, digest):
    original = digest(path, text)
    assert digest(path, "# remark\n\n" + text.replace(" ", "  ")) == original
    assert digest(path, text, INSTRUMENTS | {"horn": INSTRUMENTS["oboe"]}) == original
    assert digest(path, text.replace("C5", "D5")) != original
    assert digest(path, text, INSTRUMENTS | {"flute": INSTRUMENTS["oboe"]}) != original


@given(st.lists(st.tuples(st.integers(21, 108), st.sampled_from([1, 2, 3, 4, 8, 12])), min_size=1, max_size=6))
def test_any_melody_is_read_as_written(path, bars):
    names = ["C", "C#", "D", "Eb", "E", "F", "F#", "G", "Ab", "A", "Bb", "B"]
    lines = [f"lead {names[pitch % 12]}{pitch // 12 - 1}:{count}*{count} |" for pitch, count in bars]
    expected = [(bar + Fraction(n, count), pitch) for bar, (pitch, count) in enumerate(bars) for n in range(count)]
    assert [(note.start, note.pitch) for note in score(path, tune(*lines)).notes] == expected


@pytest.mark.parametrize(
    ("read", "text"),
    [(score, tune("chords C Am |", "lead @up+2*2 all:2. -:8 1'! |", "drums kick+hat:2*2 |")), (sounds, SOUND)],
    ids=["tune", "sound"],
)
@given(data=st.data())
def test_damaged_text_is_read_or_refused_with_its_place(path, read, text, data):
    for _ in range(data.draw(st.integers(1, 3))):
        at, lost = data.draw(st.sampled_from(range(len(text)))), data.draw(st.integers(0, 4))
        text = text[:at] + data.draw(st.text("\n |:=@*+-.,'#019Cré", max_size=3)) + text[at + lost :]
    try:
        read(path, text)
    except InputError as error:
        refusal = error
    else:
        return
    assert refusal.file == path
    assert 1 <= refusal.line <= text.count("\n") + 1
    assert refusal.mend
