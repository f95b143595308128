import json
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from battlecry.cli import main
from battlecry.core.errors import DamagedError
from battlecry.replay.file import read_replay
from battlecry.replay.playback import Playback
from tests.maps import FIRE, layer, write_map

DUEL = "simulate --party1 wizard,knight --party2 witch --seed 3"


@pytest.fixture(scope="module")
def recorded(tmp_path_factory):
    path = tmp_path_factory.mktemp("replay") / "duel.replay"
    assert main([*DUEL.split(), "--ai1", "easy", "--record", str(path)]) == 0
    return path


def repacked(source, path, name, change):
    with zipfile.ZipFile(source) as before, zipfile.ZipFile(path, "w") as after:
        for entry in before.namelist():
            content = before.read(entry)
            after.writestr(entry, change(content) if entry == name else content)
    return path


@pytest.mark.parametrize("flags", ["", "--json"])
def test_verify_prints_what_simulate_printed(run, tmp_path, flags):
    printed = run(f"{DUEL} --ai1 Hard --ai2 medium {flags} --record", tmp_path / "f")
    assert run(f"replay --verify {flags}", tmp_path / "f") == printed == run(f"{DUEL} --ai1 hard --ai2 medium {flags}")


def test_each_computer_changes_the_battle_and_none_is_the_default(run):
    hashes = [
        json.loads(run(f"{DUEL} --json {flags}"))["hash"] for flags in ("", "--ai1 none", "--ai1 easy", "--ai2 easy")
    ]
    assert (hashes[0] == hashes[1], len(set(hashes))) == (True, 3)
    assert 'did you mean "hard"' in run(f"{DUEL} --ai2 herd", status=2)
    assert "both a player and --ai1" in run("arena --ai1 easy", status=2)


def test_several_battles_get_a_file_each_whatever_the_jobs(run, tmp_path, recorded):
    run(f"{DUEL} --ai1 easy --battles 2 --jobs 2 --record", tmp_path / "b.replay")
    assert sorted(path.name for path in tmp_path.iterdir()) == ["b-3.replay", "b-4.replay"]
    assert (tmp_path / "b-3.replay").read_bytes() == recorded.read_bytes()


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("data/tuning.toml", "[blow]\nharm_milli = 4000"),
        ("data/spells.toml", "[spell.breeze]\nrank = 4\n[spell.fire]\ncost = 4"),
    ],
)
def test_after_the_rules_change_only_verify_says_so(run, home, recorded, name, text):
    summary = run("replay --json", recorded)
    home(name, text)
    assert "rules differ" in run("replay --verify", recorded, status=1)
    assert run("replay --json", recorded) == summary
    playback = Playback(read_replay(recorded))
    while not playback.over:
        playback.step()
    assert (playback.sight.tick, playback.sight.ended.winner) == tuple(
        json.loads(summary)[key] for key in ("ticks", "winner")
    )


def test_a_replay_outlives_its_level_and_its_races(run, home, tmp_path):
    (tmp_path / "map").mkdir()
    level = write_map(tmp_path / "map", layer(FIRE))
    printed = run(f"{DUEL} --level", level, "--record", tmp_path / "f")
    for path in level.parent.iterdir():
        path.unlink()
    home("data/char.txt", "<good>\nother,knight:\n5,4,0")
    assert run("replay --verify", tmp_path / "f") == printed
    assert len(read_replay(tmp_path / "f").scenery.cutouts) == 2


def test_a_minute_of_the_most_crowded_battle_on_the_richest_arena_takes_under_300_kb(run, tmp_path):
    makers = "--party1 wizard,druid,treant,sphinx,tinker,capling --party2 witch,lich,sorceress,mummy,deathcap,gorgon"
    ticks = json.loads(run(f"simulate {makers} --level tourney --ai1 hard --ai2 hard --json --record", tmp_path / "f"))[
        "ticks"
    ]
    assert (tmp_path / "f").stat().st_size * 3600 / ticks < 300_000


@pytest.mark.parametrize(
    ("name", "change", "says"),
    [
        ("head.json", lambda text: text.replace(b'"version":1', b'"version":2'), "newer than this game's 1; update"),
        ("film.json", lambda text: text.replace(b'"who":1,', b'"who":99,'), "unknown fighter"),
        ("film.json", lambda text: text.replace(b'"steps":[', b'"steps":[9', 2), "is damaged"),
        ("pixels", lambda pixels: pixels[:-9], "lacks pixels"),
        ("script.json", lambda text: text.replace(b"thorns", b"horns"), "rules differ"),
        (
            "script.json",
            lambda text: text.replace(b'"might_percent":292', b'"might_percent":400'),
            "another way at tick",
        ),
    ],
)
def test_an_edited_replay_is_refused(run, recorded, tmp_path, name, change, says):
    assert says in run("replay --verify", repacked(recorded, tmp_path / "f", name, change), status=1)


def test_a_file_that_is_no_replay_is_named_and_left_where_it_is(run, home, tmp_path):
    path = home("notes.txt", "hello")
    assert run("replay", path, status=1).startswith(f"{path}: is damaged")
    assert "no such file" in run("replay --verify gone", status=1)
    assert "cannot be written" in run(f"{DUEL} --record", tmp_path / "no" / "f", status=1)
    assert path.read_text() == "hello"


@given(st.floats(0, 1, exclude_max=True), st.integers(0, 8), st.booleans())
def test_a_flipped_bit_or_a_cut_is_found_or_does_no_harm(recorded, place, bit, from_the_end):
    content, path = bytearray(recorded.read_bytes()), recorded.with_name("hurt")
    index = len(content) - 1 - int(place * 450) if from_the_end else int(place * len(content))
    content[index] ^= 1 << bit & 255
    path.write_bytes(content if bit < 8 else content[:index])
    try:
        replay = read_replay(path)
    except DamagedError:
        return
    assert replay.film.history == read_replay(recorded).film.history
