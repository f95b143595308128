import re
import tempfile
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from battlecry.content.bindings import KEY_NAMES, KEYBOARDS, PRESETS, RESERVED_KEYS, USUAL_BINDINGS, Control, rebound
from battlecry.content.keeping import Keeper
from battlecry.content.settings import Scaling, Settings
from battlecry.content.settings_file import load_settings, save_settings
from battlecry.content.skills import Skill


class Ini:
    def __init__(self, folder, text=None):
        self.path, self.mishaps = Path(folder, "battlecry.ini"), []
        if text is not None:
            self.path.write_bytes(text if isinstance(text, bytes) else text.encode())
        self.keeper = Keeper(Path(folder), self.mishaps.append)
        self.settings = load_settings(self.keeper)

    def change(self, **changes):
        before, self.settings = self.settings, replace(self.settings, **changes)
        save_settings(self.keeper, before, self.settings)
        return self


def keys_of(bindings):
    return [name for half in KEYBOARDS for names in bindings[half].values() for name in names]


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("[game]\nlanguage", r":2: cannot read"),
        ("language = en", r":1: .* is in no section"),
        ("[game]\nlanguage = en\nlanguage = en", r":3: .* already on line 2"),
        ("[game]\nlanguage = eng", r':2: there is no language "eng"; did you mean "en"'),
        ("[game]\nversion = one", r':2: "one" is not a format version'),
        ("[window]\nfullscreen = maybe", r':2: "maybe" is not .*; use yes or no'),
        ("[audio]\nmusic_volume = 101", r":2: .*from 0 to 100"),
        ("[left_keys]\nattack = spase", r':2: there is no key "spase"; did you mean "space"'),
        ("[left_keys]\nattack = escape", r':2: "escape" belongs to the game'),
        ("[left_keys]\ncry = r\nattack = k", r':3: "k" is already magic under \[right_keys\]'),
        ("[pad2]\ncry = space", r':2: a pad has no "space"'),
    ],
)
def test_a_bad_setting_is_named_with_its_line(tmp_path, text, says):
    ini = Ini(tmp_path, text)
    assert ini.settings == Settings()
    assert [(kind, bool(re.search(f"battlecry.ini{says}", str(error)))) for kind, error, *_ in ini.mishaps] == [
        ("bad_setting", True)
    ]


def test_a_bad_line_falls_back_alone_and_stays_in_the_file(tmp_path):
    ini = Ini(tmp_path, "[window]\nscaling = hole\n???\n  Fullscreen = YES\n")
    assert ini.settings == Settings(fullscreen=True)
    assert sorted(mishap.error.line for mishap in ini.mishaps) == [2, 3]
    assert ini.change(shake=False).path.read_text() == "[window]\nscaling = hole\n???\n  Fullscreen = YES\nshake = no\n"


def test_two_keys_may_change_places_in_the_file(tmp_path):
    layout = Ini(tmp_path, "[left_keys]\nup = S\ndown = w, Left Shift").settings.bindings["left_keys"]
    assert (layout[Control.UP], layout[Control.DOWN]) == (("s",), ("w", "left_shift"))


@pytest.mark.parametrize(("encoding", "ending"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n")])
def test_comments_unknown_keys_and_the_encoding_survive_a_save(tmp_path, encoding, ending):
    text = "# für mich\n[Game]\n; slower\nSpeed=80\ncheats = all\n\n[mine]\nx = 1\n"
    ini = Ini(tmp_path, text.replace("\n", ending).encode(encoding)).change(speed=60, aiming_aid=True, music=False)
    saved = text.replace("=80", " = 60").replace("all\n", "all\naiming_aid = yes\n") + "\n[audio]\nmusic = no\n"
    assert (ini.path.read_bytes(), ini.mishaps) == (saved.replace("\n", ending).encode(encoding), [])


def test_comments_at_the_ends_of_lines_survive_even_in_a_legacy_code_page(tmp_path):
    text = b'[audio] # caf\xe9\nmusic = no  # the baby sleeps\nsound_volume = "40" ; quiet\n'
    ini = Ini(tmp_path, text)
    assert (ini.settings, ini.mishaps) == (Settings(music=False, sound_volume=40), [])
    assert ini.change(music=True).path.read_bytes() == text.replace(b"= no", b"= yes")


def test_a_broken_heading_costs_none_of_its_keys(tmp_path):
    ini = Ini(tmp_path, "[game]\n[audio\nmusic = no")
    assert (ini.settings, [mishap.quote for mishap in ini.mishaps]) == (Settings(music=False), ["[audio"])


def test_what_someone_edits_while_the_game_runs_survives(tmp_path):
    ini = Ini(tmp_path, "[game]\nspeed = 80\n")
    ini.path.write_text("[game]\nspeed = 120\n")
    ini.change(flashes=False)
    assert Ini(tmp_path).settings == Settings(speed=120, flashes=False)


@pytest.mark.parametrize("junk", [b"\xff\x00\x81" * 9, b"\0" * 50, b"<html>\n{{{"])
def test_a_damaged_file_is_set_aside_and_never_overwritten(tmp_path, junk):
    for _ in range(2):
        ini = Ini(tmp_path, junk).change(speed=70)
        assert [mishap.kind for mishap in ini.mishaps] == ["set_aside"]
    assert [(tmp_path / f"battlecry.ini.damaged{end}").read_bytes() for end in ("", "-2")] == [junk, junk]
    assert Ini(tmp_path).settings == Settings(speed=70)


def test_a_newer_file_is_left_untouched(tmp_path):
    text = "[game]\nversion = 2\nspeed = 50"
    ini = Ini(tmp_path, text).change(shake=False)
    assert ([mishap.kind for mishap in ini.mishaps], ini.path.read_text()) == (["newer"], text)
    assert ini.settings == Settings(shake=False)


@pytest.mark.parametrize("preset", PRESETS.values())
def test_a_preset_binds_every_control_and_no_key_twice(preset):
    assert len(keys_of(preset)) == len(set(keys_of(preset)) & set(KEY_NAMES.values()))
    assert [set(preset[half]) for half in KEYBOARDS] == [set(Control) - {Control.PAUSE}] * 2


def test_binding_a_key_that_is_in_use_swaps_the_two():
    after = rebound(USUAL_BINDINGS, "left_keys", Control.ATTACK, "k", lambda _: True)
    assert (after["left_keys"][Control.ATTACK], after["right_keys"][Control.MAGIC]) == (("k",), ("space",))


REBINDINGS = st.tuples(
    st.sampled_from(KEYBOARDS),
    st.sampled_from(list(USUAL_BINDINGS["left_keys"])),
    st.sampled_from(keys_of(USUAL_BINDINGS))
    | st.sampled_from(sorted({*KEY_NAMES.values(), "key300"} - {*RESERVED_KEYS})),
)
SETTINGS = st.builds(
    Settings,
    difficulty=st.sampled_from(Skill),
    speed=st.integers(50, 150),
    sound=st.booleans(),
    music_volume=st.integers(0, 100),
    scaling=st.sampled_from(Scaling),
)
LINES = st.sampled_from(
    ["[game]", "[Audio]", "[left_keys]", "speed = 70", " speed=x", "up = s", "# hi", "", "?", "a=b"]
)


@given(SETTINGS, st.lists(REBINDINGS, max_size=8))
def test_any_settings_are_read_back_as_saved_and_no_control_is_left_without_a_key(settings, rebindings):
    for rebinding in rebindings:
        settings = replace(settings, bindings=rebound(settings.bindings, *rebinding, lambda _: True))
    assert all(names for half in KEYBOARDS for names in settings.bindings[half].values())
    with tempfile.TemporaryDirectory() as folder:
        Ini(folder).change(**vars(settings))
        assert (Ini(folder).settings, Ini(folder).mishaps) == (settings, [])


@given(st.lists(LINES, max_size=10))
def test_a_save_changes_one_setting_in_any_file_and_loses_no_other_line(lines):
    with tempfile.TemporaryDirectory() as folder:
        ini = Ini(folder, "\n".join(["[mine]", *lines])).change(speed=130)
        assert Ini(folder).settings == ini.settings
        kept = iter(ini.path.read_text().split("\n"))
        assert all(line in kept for line in lines if line and "speed" not in line)
