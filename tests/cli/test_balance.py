import json
import sys

import pytest

from battlecry.cli import main

ROSTER = "<good>\nTitan,giant:\n10,10,0\n// trait: armour\n<evil>\nDud,slime:\n1,1,10\nwater\n"


@pytest.fixture
def quick(home):
    """Blows so hard that a battle lasts a few seconds."""
    home("data/tuning.toml", "[blow]\nharm_milli = 30000")


def test_a_modders_roster_is_judged_in_the_table_and_on_the_page(run, quick, home, tmp_path):
    home("data/traits.toml", "[trait.armour]\nmodifiers = { invulnerable = true }")
    (tmp_path / "char.txt").write_text(ROSTER)
    page = tmp_path / "page.html"
    table = run(
        "balance --battles 12 --study races --level joust --jobs 1 --file", tmp_path / "char.txt", "--html", page
    )
    assert "Surely unfair: Titan is strong (100.0%); Dud is weak (0.0%)." in table
    assert '<tr class="weak"><th scope="row">Dud</th>' in page.read_text("utf-8")


def test_any_number_of_processes_gives_the_same_json(run, quick):
    alone, shared = (json.loads(run("balance --battles 5 --level joust --json --jobs", jobs)) for jobs in (1, 2))
    assert alone == shared
    assert (alone["battles"], len(alone["races"]), len(alone["lengths"])) == (5, 85, 5)
    assert (alone["ai"]["races"], alone["ai"]["sizes"]) == ("none", "medium")
    assert sum(spell["uses"] for spell in alone["spells"]) > 0


def test_its_battles_are_those_that_simulate_fights(run, quick, tmp_path, home):
    home("data/char.txt", "<good>\nknight,knight:\n5,4,0\n")
    found = json.loads(run("balance --battles 1 --study sides --level joust --ai hard --seed 9 --json"))
    same = json.loads(
        run("simulate --party1 knight --party2 knight --level joust --ai1 hard --ai2 hard --seed 9 --json")
    )
    assert found["lengths"][0]["median_seconds"] == round(same["ticks"] / 60, 1)
    assert [side["wins"] for side in found["sides"]] == [same["winner"] == 1, same["winner"] == 2]


def test_a_terminal_gets_a_progress_bar_that_is_wiped_at_the_end(quick, capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert main(["balance", "--battles", "2", "--level", "joust", "--jobs", "1", "--json"]) == 0
    out, err = capsys.readouterr()
    assert f"[{'#' * 15}{'-' * 15}] 1 of 2 battles, " in err
    assert (json.loads(out)["battles"], err.split("\r")[-2].strip()) == (2, "")


def test_bad_input_is_refused_before_any_battle(run, tmp_path):
    assert 'did you mean "sizes"' in run("balance --study races,sises", status=2)
    assert "cannot be written" in run("balance --level joust --html", tmp_path / "nowhere" / "page.html", status=1)
    (tmp_path / "char.txt").write_text("<magic>\nworm,worm:\n3,3,0\n")
    assert "char.txt: " in run("balance --file", tmp_path / "char.txt", status=1)
