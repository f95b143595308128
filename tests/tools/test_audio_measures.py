"""Each measure gives a known answer, and catches the fault that it is there for."""

import numpy as np
import pytest

from battlecry.core.errors import InputError
from tools.audio import dsp, loudness, ogg
from tools.audio.dsp import RATE
from tools.audio.measure import Figure, Row, report, sound_figures, tune_figures
from tools.audio.playback import loop_figures, mix_figures


def sine(hz, seconds, level):
    return dsp.amplitude(level) * np.sin(2 * np.pi * hz * np.arange(dsp.samples(seconds)) / RATE)


def stereo(wave):
    return np.stack([wave, wave])


def broken(figures):
    return {figure.name for figure in figures if figure.broken}


def with_samples(signal, where, value):
    changed = signal.copy()
    changed[:, where] = value
    return changed


LOOP = stereo(sine(440, 10, -23.3))
BEEP = np.atleast_2d(sine(1000, 0.3, -20) * np.hanning(dsp.samples(0.3)))


@pytest.mark.parametrize(("hz", "lufs"), [(997, -23), (100, -24.8), (10000, -19.65)])
def test_loudness_of_a_sine_follows_the_weighting(hz, lufs):
    assert loudness.overall(stereo(sine(hz, 2, -23))) == pytest.approx(lufs, abs=0.1)


def test_one_speaker_is_3_db_quieter_than_two():
    assert loudness.overall(stereo(sine(997, 2, -23)) * [[1], [0]]) == pytest.approx(-26, abs=0.1)


def test_quiet_stretches_do_not_count_as_loudness():
    wave = np.concatenate([sine(997, 5, -23), sine(997, 5, -50)])
    assert loudness.overall(wave) == pytest.approx(-23, abs=0.2)
    assert loudness.loudest_moment(wave) == pytest.approx(-23, abs=0.1)


@pytest.mark.parametrize(
    ("spoil", "faults"),
    [
        pytest.param(lambda loop: loop, set(), id="flawless"),
        pytest.param(lambda loop: np.clip(20 * loop, -1, 1), {"peak_dBFS", "LUFS"}, id="clipped"),
        pytest.param(lambda loop: loop / 2, {"LUFS"}, id="quiet"),
        pytest.param(lambda loop: loop + 0.01, {"DC_dBFS"}, id="offset"),
        pytest.param(lambda loop: stereo(sine(440.025, 10, -23.3)), {"seam_click_dB"}, id="click"),
        pytest.param(
            lambda loop: with_samples(loop, slice(-1000, None), 0), {"seam_level_dB", "seam_click_dB"}, id="gap"
        ),
        pytest.param(lambda loop: np.hstack([loop, loop[:, : RATE // 20]]), {"extra_samples"}, id="too long"),
    ],
)
def test_faults_of_a_tune(spoil, faults):
    assert broken(tune_figures(spoil(LOOP), LOOP.shape[1])) == faults


@pytest.mark.parametrize(
    ("signal", "faults"),
    [
        pytest.param(BEEP, set(), id="flawless"),
        pytest.param(np.clip(20 * BEEP, -1, 1), {"peak_dBFS", "LUFS"}, id="clipped"),
        pytest.param(with_samples(BEEP, -1, 0.01), {"ends_dBFS"}, id="cut off"),
        pytest.param(BEEP * sine(7000, 0.3, 0), {"treble_%"}, id="shrill"),
    ],
)
def test_faults_of_a_sound(signal, faults):
    assert broken(sound_figures(signal)) == faults


@pytest.mark.parametrize("gap", [0, 1, 512])
def test_samples_that_a_player_adds_at_the_seam_are_counted(gap):
    tune = dsp.chance("tune").uniform(-0.1, 0.1, (2, 3 * RATE))
    heard = np.hstack([np.zeros((2, 700)), tune, np.zeros((2, gap)), tune])
    figures = loop_figures(heard, tune)
    assert Row("", figures)["extra_samples"] == gap
    assert broken(figures) == ({"extra_samples", "error_dBFS"} if gap else set())


def test_faults_of_a_battle_mix():
    music = LOOP[:, :RATE]
    assert broken(mix_figures(2 * music)) == set()
    assert broken(mix_figures(music)) == {"above_music_dB"}
    assert broken(mix_figures(with_samples(2 * music, 99, 32767 / 32768))) == {"clipped"}


def test_a_broken_limit_is_named_and_fails_the_run(capsys):
    assert report([[Row("zap", [Figure("peak", -7, most=-6)])]]) == 0
    assert report([[Row("zap", [Figure("peak", -5, most=-6)])]]) == 1
    assert "zap: peak is -5, outside -inf to -6" in capsys.readouterr().out


def test_a_stale_file_is_refused(tmp_path):
    ogg.write(tmp_path / "zap.ogg", BEEP, 0.5, "old")
    assert ogg.read(tmp_path / "zap.ogg", 1, "old").shape == BEEP.shape
    with pytest.raises(InputError, match=r"not rendered from the present text; run python -m tools\.audio zap"):
        ogg.read(tmp_path / "zap.ogg", 1, "new")


def test_encoding_twice_gives_the_same_bytes(tmp_path):
    for name in "ab":
        ogg.write(tmp_path / name, BEEP, 0.5, "digest")
    assert (tmp_path / "a").read_bytes() == (tmp_path / "b").read_bytes()
