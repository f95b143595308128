import json

import pytest

from battlecry.cli import main
from battlecry.content.language.files import shipped_english
from tests.story.campaigns import VISIT, write_campaign


def listed(run):
    return {record["code"]: record for record in json.loads(run("lang list --json"))}


def shown(run, language):
    return json.loads(run("lang show --json", language))


def test_a_new_language_has_every_key_under_its_english_and_its_room(run, home, tmp_path):
    path = tmp_path / "lang/pl.ini"
    assert run("lang new PL").splitlines()[0] == str(path)
    draft = path.read_text("utf-8")
    assert "# Between the two sides.\n# en: vs    [84 px of large letters]\nversus =\n" in draft
    assert "`few` is for 2, 3, 4" in draft
    assert shown(run, "pl") == {"language.version": "1", "language.name": "Polski"} | dict.fromkeys(
        shipped_english(), ""
    )
    path.write_text(draft.replace("\nversus =", "\nversus = na"), "utf-8")
    assert (listed(run)["pl"]["name"], listed(run)["pl"]["complete"]) == ("Polski", 1 / len(shipped_english()))
    assert "there already" in run("lang new pl", status=1)
    assert "versus = na" in path.read_text("utf-8")


def test_a_draft_of_a_shipped_language_begins_with_its_texts(run, home, tmp_path):
    before = shown(run, "pt_BR")
    run("lang new pt-br")
    assert shown(run, tmp_path / "lang/pt_BR.ini") == before


@pytest.mark.parametrize("code", ["../x", "a", "pseudo", "NUL", "de.ini"])
def test_a_code_that_cannot_name_a_file_is_refused(run, home, code):
    assert "cannot be a language's code" in run("lang new", code, status=2)


def test_update_adds_the_missing_keys_and_keeps_all_else(run, home):
    lines = [
        "; mine",
        "[Pick]",
        "how = Eén",
        "  twee",
        "old = weg",
        "",
        "# over het menu",
        "[menu]",
        "# let op",
        "quit=Stop",
    ]
    path = home("lang/nl.ini", "\r\n".join(lines).encode("utf-16"))
    assert "  menu.story" in run("lang update nl").splitlines()
    after = path.read_bytes().decode("utf-16").split("\r\n")
    rest = iter(after)
    assert all(line in rest for line in lines)  # in their order
    assert after[after.index("# over het menu") + 1] == "[menu]"
    own = {"pick.how": "Eén\ntwee", "pick.old": "weg", "menu.quit": "Stop"}
    assert shown(run, "nl") == dict.fromkeys(shipped_english(), "") | own
    assert run("lang update", path).endswith("no key is missing\n")


def test_update_touches_neither_a_shipped_file_nor_a_newer_one(run, home):
    assert "lang new de" in run("lang update de", status=1)
    path = home("lang/nl.ini", "[language]\nversion = 2\n")
    assert "update Battle Cry" in run("lang update nl", status=1)
    assert path.read_text() == "[language]\nversion = 2\n"


def test_a_campaign_gets_a_draft_of_its_own_texts(run, home, tmp_path):
    write_campaign(home, VISIT)
    run("lang new de --campaign picnic")
    texts = shown(run, tmp_path / "levels/picnic/lang/de.ini")
    assert ("picnic_field.go" in texts, "menu.quit" in texts) == (True, False)


def test_a_broken_file_hides_no_other_and_show_names_its_bad_lines(run, home, capsys):
    home("lang/xx.ini", b"[menu]\nquit = \xe9")
    assert (listed(run)["xx"]["complete"], listed(run)["ja"]["complete"]) == (0, 1)
    path = home("lang/yy.ini", "[menu]\nquit = a\nquit = b\n")
    assert main(["lang", "show", "yy", "--json"]) == 1
    out, err = capsys.readouterr()
    assert (json.loads(out), err.startswith(f"{path}:3: ")) == ({"menu.quit": "a"}, True)
