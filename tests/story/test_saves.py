"""The slots, and what can happen to their files."""

import json
import shutil
import subprocess
import sys
from dataclasses import replace
from itertools import count

import pytest
from hypothesis import given
from hypothesis import strategies as st

from battlecry.content.campaign_file import load_campaign
from battlecry.content.keeping import Keeper
from battlecry.content.save_file import Contents
from battlecry.content.skills import Skill
from battlecry.core.errors import DamagedError, NewerError
from battlecry.modes.story.rules.progress import Progress
from battlecry.modes.story.rules.saves import SLOTS, Slot
from tests.scenario import CATALOGUE

FIRST, SECOND, THIRD = (Progress(Skill.HARD, 7, won, f"level{won}", 2, 1000 * won) for won in (1, 2, 3))

KILLED = """
import os, sys
from pathlib import Path
from battlecry.content.keeping import Keeper
from battlecry.content.skills import Skill
from battlecry.modes.story.rules.progress import Progress
from battlecry.modes.story.rules.saves import Slot

slot, left = Slot(Keeper(Path(sys.argv[1]), print), "tale", 1), int(sys.argv[2])

def die_at_a_change(event, args):
    global left
    if event in ("os.rename", "os.remove") or (event == "open" and str(args[0]).endswith(".part")):
        if (left := left - 1) == 0:
            os._exit(9)

sys.addaudithook(die_at_a_change)
slot.write(Progress(Skill.HARD, 7, 3, "level3", 2, 3000))
"""


def slot_in(folder, number=1, told=None):
    return Slot(Keeper(folder, [].append if told is None else told.append), "tale", number)


@pytest.fixture
def slot(tmp_path):
    slot = slot_in(tmp_path / "home")
    assert slot.write(FIRST)
    assert slot.write(SECOND)
    return slot


def both_saves(folder):
    slot = slot_in(folder)
    latest = slot.read().progress
    slot.path.write_text("?")
    return latest, slot.read().previous


def test_the_three_slots_are_apart(tmp_path):
    for number, progress in zip(SLOTS, (FIRST, SECOND, THIRD), strict=True):
        assert slot_in(tmp_path, number).read() == Contents()
        slot_in(tmp_path, number).write(progress)
    assert [slot_in(tmp_path, number).read().progress for number in SLOTS] == [FIRST, SECOND, THIRD]


def test_the_previous_save_is_kept_and_a_change_of_difficulty_does_not_push_it_out(slot, tmp_path):
    slot.write(easier := replace(SECOND, difficulty=Skill.EASY))
    assert both_saves(tmp_path / "home") == (easier, FIRST)


def test_a_process_that_is_killed_in_a_save_loses_nothing(slot, tmp_path):
    seen = set()
    for moment in count(1):
        folder = shutil.copytree(tmp_path / "home", tmp_path / str(moment))
        status = subprocess.run([sys.executable, "-c", KILLED, folder, str(moment)], check=False).returncode
        assert status in (0, 9)
        seen.add(both_saves(folder))
        assert slot_in(folder).write(THIRD)
        assert not list(folder.rglob("*.part"))
        if not status:
            break
    assert seen == {(SECOND, FIRST), (SECOND, SECOND), (THIRD, SECOND)}


@pytest.mark.parametrize("damaged", [False, True])
def test_at_every_line_of_a_save_the_disk_holds_a_sound_one(slot, tmp_path, damaged):
    """What is on the disk between two lines is what a kill would leave."""
    if damaged:
        slot.path.write_text("?")
    states = {}

    def look(*_):
        states[tuple((path.name, path.read_bytes()) for path in sorted(slot.path.parent.iterdir()))] = None
        return look

    before = sys.gettrace()
    sys.settrace(lambda frame, *_: look if "battlecry" in frame.f_globals.get("__name__", "") else None)
    try:
        slot.write(THIRD)
    finally:
        sys.settrace(before)
    found = []
    for number, files in enumerate(states):
        other = slot_in(tmp_path / str(number))
        other.path.parent.mkdir(parents=True)
        for name, content in files:
            other.path.with_name(name).write_bytes(content)
        found.append(other.read().progress or other.read().previous)
    assert len(found) > 4
    assert found == [FIRST if damaged else SECOND] * (len(found) - 1) + [THIRD]


def test_a_damaged_save_is_named_and_the_previous_one_offered(slot):
    slot.path.write_text(spoilt := slot.path.read_text().replace('"won": 2', '"won": 3'))
    progress, fault, previous = slot.read()
    assert (progress, type(fault), fault.file, previous) == (None, DamagedError, slot.path, FIRST)
    assert slot.write(previous)
    assert (slot.read().progress, slot.path.with_name("slot1.json.damaged").read_text()) == (FIRST, spoilt)


@given(st.data())
def test_no_damage_is_ever_read_as_another_save(slot, data):
    slot.write(SECOND)
    content = bytearray(slot.path.read_bytes())
    at = data.draw(st.integers(0, len(content) - 1))
    content[at : at + data.draw(st.sampled_from([1, 1, 9999]))] = data.draw(st.binary(max_size=1))
    slot.path.write_bytes(content)
    progress, fault, previous = slot.read()
    slot.path.unlink()
    assert progress == SECOND or previous == FIRST or isinstance(fault, NewerError)


def test_other_line_endings_are_no_damage(slot):
    slot.path.write_bytes(slot.path.read_bytes().replace(b"\n", b"\r\n"))
    assert slot.read().progress == SECOND


def test_a_save_from_a_newer_game_is_refused_and_left_untouched(slot):
    slot.path.write_text(json.dumps({"version": 2, "anything": []}))
    before = {path: path.read_bytes() for path in slot.path.parent.iterdir()}
    assert (type(slot.read().fault), slot.read().locked, slot.write(THIRD)) == (NewerError, True, False)
    assert {path: path.read_bytes() for path in slot.path.parent.iterdir()} == before


def test_a_disk_that_refuses_is_told(tmp_path):
    (tmp_path / "saves").write_text("")
    told = []
    assert not slot_in(tmp_path, told=told).write(FIRST)
    assert [mishap.kind for mishap in told] == ["unwritable"]


def test_a_save_finds_its_place_by_name_and_else_by_number():
    campaign = load_campaign("hush", CATALOGUE)
    saves = [replace(FIRST, last_won="millpond"), SECOND, replace(FIRST, won=99)]
    assert [save.next_level(campaign) for save in saves] == [4, 2, 24]
