import re
import tempfile
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from battlecry.battle.events import Refusal
from battlecry.content import folders
from battlecry.content.ini import read_ini
from battlecry.content.language import Language, language_code, load_language
from battlecry.content.level_file import level_paths
from battlecry.content.settings import Settings, load_settings
from tests.scenario import CATALOGUE

ENGLISH = load_language().texts


def test_english_names_everything():
    wanted = {
        "race": CATALOGUE.races,
        "spell": CATALOGUE.spells,
        "spell_help": CATALOGUE.spells,
        "trait": CATALOGUE.traits,
        "trait_help": CATALOGUE.traits,
        "item": [*CATALOGUE.bonuses, *CATALOGUE.weapons],
        "lore": CATALOGUE.races,
        "status": CATALOGUE.statuses,
        "status_help": CATALOGUE.statuses,
        "temper": CATALOGUE.tempers,
        "temper_help": CATALOGUE.tempers,
        "level": level_paths(),
        "refusal": Refusal,
    }
    for section, keys in wanted.items():
        assert {key for key in ENGLISH if key.startswith(f"{section}.")} == {f"{section}.{key}" for key in keys}


def test_english_has_every_text_that_the_code_asks_for():
    source = "".join(path.read_text("utf-8") for path in (folders.SHIPPED / "battlecry").rglob("*.py"))
    asked = set(re.findall(r'"((?:arena|result|battle|menu|bestiary)\.[a-z_]+)"', source))
    assert len(asked) > 15
    assert asked <= set(ENGLISH)


def test_a_missing_or_empty_text_is_shown_in_english(home):
    home("lang/pt_BR.ini", "[Result]\nVictory = Vitória!\ndefeat =\n")
    say = load_language(language_code("PT-br"))
    assert [say(f"result.{key}") for key in ("victory", "defeat", "draw")] == ["Vitória!", "Defeat", "A draw"]


def test_placeholders_are_filled_once_and_never_evaluated():
    say = Language({"a.b": "{y} {x} {x.__class__} {unknown} {"})
    assert say("a.b", x="{y}", y=2) == "2 {y} {x.__class__} {unknown} {"


def test_a_race_that_no_file_names_goes_by_its_own_name():
    assert load_language().name("race", "moss troll") == "Moss troll"


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("[game]\nlanguage", r"battlecry.ini:2: cannot read"),
        ("language = en", r"battlecry.ini:1: .* is in no section"),
        ("[game]\nlanguage = en\nlanguage = en", r"battlecry.ini:3: .* already on line 2"),
        ("[game]\nlanguage = eng", r'battlecry.ini:2: there is no language "eng"; did you mean "en"'),
        ("[game]\nversion = 2", r"battlecry.ini:2: format version 2 is newer"),
        ("[window]\nfullscreen = maybe", r'battlecry.ini:2: "maybe" is not .*; use yes or no'),
    ],
)
def test_a_bad_setting_is_named_with_its_line(home, text, says):
    home("battlecry.ini", text)
    faults = []
    assert load_settings(faults.append) == Settings()
    assert [bool(re.search(says, str(fault))) for fault in faults] == [True]


def test_a_bad_value_falls_back_alone(home):
    home("battlecry.ini", "[window]\nscaling = hole\nFullscreen = YES")
    faults = []
    assert load_settings(faults.append) == Settings(fullscreen=True)
    assert [(fault.line, fault.mend) for fault in faults] == [(2, 'did you mean "whole"?')]


@given(st.dictionaries(st.from_regex(r"[a-z_]{1,8}", fullmatch=True), st.text("ab %#;=:{}[]é").map(str.strip)))
def test_any_text_is_read_as_written(texts):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "x.ini")
        path.write_text("[s]\n" + "".join(f"{key} = {text}\n" for key, text in texts.items()), "utf-8")
        assert {key[2:]: entry.text for key, entry in read_ini(path).items()} == texts
