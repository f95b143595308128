"""The OGG files in data/."""

import subprocess
import sys

import numpy as np
import pytest

from battlecry.content.catalogue import load_catalogue
from tools.audio import MUSIC, SOUNDS, SOURCES, ogg
from tools.audio.measure import measured
from tools.audio.patches import read_sounds

ENCODING_ERROR = 0.15
"""Vorbis keeps a tonal signal to within this share of its size."""


def test_every_file_is_rendered_from_its_text_and_holds_the_limits():
    tunes, effects, together = measured(MUSIC, SOUNDS)
    wanted = {"title", "tournament", "battle1", "battle2", "plot", "victory", "defeat", "boss", "journey"}
    assert {tune.name for tune in tunes} >= wanted
    assert [fault for row in tunes + effects + together for fault in row.faults()] == []


def test_every_spell_and_weapon_has_a_sound():
    catalogue = load_catalogue()
    assert {*catalogue.spells, *catalogue.weapons} - set(read_sounds()) == set()


@pytest.mark.parametrize("name", ["sheep_morph", "menu_choose", "knockout"])
def test_the_synthesiser_still_makes_the_shipped_sound(name):
    sound = read_sounds()[name]
    shipped, fresh = ogg.read(SOUNDS / f"{name}.ogg", 1, sound.digest), sound.effect()
    assert np.linalg.norm(shipped - fresh) < ENCODING_ERROR * np.linalg.norm(fresh)


def test_the_game_loops_a_tune_without_a_gap():
    command = [sys.executable, "-m", "tools.audio.playback", "defeat"]
    run = subprocess.run(command, cwd=SOURCES.parents[1], capture_output=True, text=True, timeout=120)
    assert "Every limit holds." in run.stdout, run.stdout + run.stderr
