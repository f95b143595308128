import json
import os
import subprocess
import sys

import pygame
import pytest

from battlecry.content import folders
from battlecry.content.level_file import level_paths
from tests.maps import write_map

DUEL = "simulate --party1 Knight,ELF --party2 orc"


def lines(text):
    return [json.loads(line) for line in text.splitlines()]


@pytest.mark.parametrize(
    "command",
    [
        "",
        "arena",
        "simulate",
        "replay",
        "races",
        "level",
        "level list",
        "level show",
        "screenshot",
        "check",
        "lang",
        "lang new",
    ],
)
def test_help(run, command):
    assert run(f"{command} --help").startswith(f"usage: battlecry {command}".strip())


def test_simulate_prints_a_line_of_json_a_battle(run):
    first, second = lines(run(f"{DUEL} --level Bridges --seed 5 --battles 2 --json"))
    assert list(first) == ["seed", "level", "winner", "ending", "ticks", "hash", "parties"]
    assert (first["seed"], first["level"], first["ending"], second["seed"]) == (5, "bridges", "defeat", 6)
    assert [party["class"] for party in first["parties"]] == [14, 14]
    members = first["parties"][0]["members"]
    assert [(member["race"], member["class"]) for member in members] == [("knight", 14.4), ("elf", 13.6)]
    assert members[0]["might"] < first["parties"][1]["members"][0]["might"]
    assert all(member["health"] <= 10 for member in first["parties"][2 - first["winner"]]["members"])
    assert lines(run(f"{DUEL} --level bridges --seed 6 --json")) == [second]


def test_simulate_in_words(run):
    *battles, total = run(f"{DUEL} --battles 2").splitlines()
    wins = sum("party 1 wins" in line for line in battles)
    assert total == f"Party 1 won {wins}, party 2 won {2 - wins}, 0 drawn."


def test_jobs_change_nothing(run, tmp_path):
    command = "simulate --party1 random:2 --party2 random:3 --battles 4 --json --history"
    assert run(command, tmp_path / "one") == run(command, tmp_path / "two", "--jobs", 2)
    assert (tmp_path / "one").read_text() == (tmp_path / "two").read_text()


def test_the_history_has_the_promised_events(run, tmp_path):
    parties = "--party1 wizard,knight,minotaur,undine --party2 giant,orc,witch,centaur"
    run(f"simulate {parties} --level embers --battles 3 --history", tmp_path / "h")
    history = lines((tmp_path / "h").read_text())
    fields = {event["event"]: set(event) for event in history}
    assert {event["seed"] for event in history} == {0, 1, 2}
    assert all("tick" in event for event in history)
    assert fields["magic_rolled"] >= {"health", "success"}
    promised = {
        "spell_cast": "spell",
        "blow_struck": "lucky",
        "item_taken": "item",
        "terrain_hurt": "terrain",
        "died": "cause",
    }
    assert all(field in fields[event] for event, field in promised.items())


def test_races(run):
    races = json.loads(run("races --json"))
    assert len(races) == len(run("races").splitlines()) - 1 == 89
    assert next(race for race in races if race["name"] == "witch") == {
        "name": "witch",
        "file": "witch",
        "mind": "evil",
        "agility": 40,
        "strength": 20,
        "magic": 90,
        "elements": ["earth", "fire"],
        "class": 15,
        "trait": "frog_morph",
        "temper": "wary",
    }


def test_the_users_levels_join_the_list_and_a_broken_one_hides_no_other(run, home):
    shipped = list(level_paths())
    write_map(home("levels/broken.tmx", "?").parent)
    levels = json.loads(run("level list --json"))
    assert levels[:-24] == [{"name": name, "kind": "arena"} for name in sorted([*shipped, "map"])]
    assert {level["kind"] for level in levels[-24:]} == {"story"}
    assert lines(run(f"{DUEL} --level map --json"))[0]["level"] == "map"


def test_level_show(run, tmp_path):
    shown = json.loads(run("level show --json", write_map(tmp_path)))
    assert [len(row) for row in shown["terrain"]] == [40] * 30
    assert shown["spawns"] == [{"party": 1, "x": 100, "y": 200}, {"party": 2, "x": 500, "y": 200}]
    assert shown["hotspots"] == []
    assert run("level show", tmp_path / "map.tmx").splitlines()[12] == f"#{'.' * 5}1{'.' * 24}2{'.' * 7}#"


@pytest.mark.parametrize(
    ("command", "says"),
    [
        ("simulate --party1 nkight --party2 orc", 'no race "nkight"; did you mean "knight"?'),
        ("arena --party2 orc,Orc", '"orc" is picked twice'),
        ("arena --party1 orc,elf,wolf,bat,imp,owl,bear", "7 picks; pick 1 to 6"),
        ("arena --party1 ,", "0 picks"),
        ("arena --party1 golem", "only as a creation"),
        ("arena --party1 random:7", "random:1 to random:6"),
        ("arena --players 5", "from 0 to 4"),
        ("arena --level hils", 'did you mean "hills"?'),
        ("--lang eng", 'did you mean "en"?'),
        (f"{DUEL} --battles 0", "--battles"),
        (f"{DUEL} --batles 2", 'did you mean "--battles"?'),
        ("simulate --party1 orc", "--party2"),
        ("simulate --praty1 orc --party2 elf", 'did you mean "--party1"?'),
        ("simulat", 'did you mean "simulate"?'),
        ("level", "level --help"),
        ("screenshot titel --out x", 'did you mean "title"?'),
        ("screenshot title", "--out"),
        ("screenshot title --out x --lang xx", "no language"),
    ],
)
def test_wrong_usage_is_one_line(run, command, says):
    assert says in run(command, status=2)


def test_a_faulty_file_is_one_line(run, home, tmp_path):
    roster = home("other.txt", "<good>\nknight,knt:\n5,4")
    assert run("races --file", roster, status=1).startswith(f"{roster}:3: ")
    level = write_map(tmp_path, spawns="")
    assert run(f"{DUEL} --level", level, status=1).startswith(f"{level}: there is no spawn")
    assert "no such file" in run("level show gone.tmx", status=1)
    assert "cannot be written" in run(f"{DUEL} --history", tmp_path / "no" / "folder", status=1)


def test_screenshot_needs_no_display_and_speaks_the_language_asked_for(home, tmp_path):
    home("lang/de.ini", "[menu]\nbattle = Auf in den Kampf!")
    bare = {key: value for key, value in os.environ.items() if "DISPLAY" not in key and "SDL" not in key}
    pictures = []
    for folder, more in (("a/b", []), ("again", []), ("de", ["--lang", "de"])):
        command = [sys.executable, "-m", "battlecry", "screenshot", "Title", "--out", tmp_path / folder, *more]
        done = subprocess.run(command, env=bare, capture_output=True, text=True, timeout=60)
        assert (done.returncode, done.stdout, done.stderr) == (0, f"{tmp_path / folder / 'title.png'}\n", "")
        pictures.append((tmp_path / folder / "title.png").read_bytes())
    assert pygame.image.load(tmp_path / "de/title.png").size == (640, 480)
    assert pictures[0] == pictures[1] != pictures[2]


def test_screenshot_lists_its_screens_and_names_a_folder_that_it_cannot_make(run, home):
    assert {"title", "bestiary", "pause", "arena_hills"} <= set(run("screenshot --list").splitlines())
    taken = home("file", "")
    assert run("screenshot title --out", taken, status=1).startswith(f"{taken}: cannot be made a folder")


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere there is always a display")
def test_with_no_display_it_says_so_and_points_to_simulate():
    bare = {key: value for key, value in os.environ.items() if "DISPLAY" not in key and "SDL" not in key}
    done = subprocess.run([sys.executable, "-m", "battlecry"], env=bare, capture_output=True, text=True, timeout=30)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
    assert "no display" in done.stderr
    assert "battlecry simulate" in done.stderr


def test_copy_puts_a_shipped_file_into_the_user_folder_and_overwrites_nothing(run, home, tmp_path):
    path = tmp_path / "data/sprites/moss.png"
    assert run("copy Sprites\\Troll.png moss") == f"{path}\n"
    assert path.read_bytes() == (folders.SHIPPED / "data/sprites/troll.png").read_bytes()
    assert "there already" in run("copy sprites/orc.png moss", status=1)
    assert 'did you mean "char.txt"?' in run("copy chars.txt", status=2)
    assert "not a file's stem" in run("copy char.txt ../x", status=2)
