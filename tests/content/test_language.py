import re
import tempfile
from pathlib import Path
from typing import get_args, get_type_hints

from hypothesis import given
from hypothesis import strategies as st

from battlecry.battle.events import Refusal
from battlecry.content import folders
from battlecry.content.keeping import Mishap
from battlecry.content.language import Language, load_language
from battlecry.content.language.files import language_code, read_entries
from battlecry.content.level_file import all_level_paths, level_paths
from battlecry.content.settings import SPELLINGS
from battlecry.modes.arena.rules.bracket import BANNERS
from battlecry.modes.arena.rules.rivals import load_rivals
from battlecry.modes.tutorial.lessons import LESSONS
from tests.scenario import CATALOGUE

ENGLISH = load_language().texts


def test_english_names_everything():
    wanted = {
        "race": [*CATALOGUE.races, "dummy"],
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
        "level": all_level_paths(),
        "level_help": level_paths(),
        "refusal": Refusal,
        "rival": load_rivals().rival,
        "rival_boast": load_rivals().cup,
        "banner": BANNERS,
        "lesson_title": [*LESSONS, "done"],
        "option": {*SPELLINGS, "controls", "defaults"} - {"offer_tutorial"},
        "option_help": {*SPELLINGS, "controls", "defaults"} - {"offer_tutorial"},
        "notice": get_args(get_type_hints(Mishap)["kind"]),
    }
    for section, keys in wanted.items():
        assert {key for key in ENGLISH if key.startswith(f"{section}.")} == {f"{section}.{key}" for key in keys}


def test_english_has_every_text_that_the_code_asks_for():
    source = "".join(path.read_text("utf-8") for path in (folders.SHIPPED / "battlecry").rglob("*.py"))
    sections = "|".join({key.partition(".")[0] for key in ENGLISH} - {"game"})
    asked = set(re.findall(rf'"((?:{sections})\.(?!json")[a-z_]+)"', source))
    assert len(asked) > 100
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


@given(st.dictionaries(st.from_regex(r"[a-z_]{1,8}", fullmatch=True), st.text("ab %#;=:{}[]é").map(str.strip)))
def test_any_text_is_read_as_written(texts):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "x.ini")
        path.write_text("[s]\n" + "".join(f"{key} = {text}\n" for key, text in texts.items()), "utf-8")
        assert {key[2:]: entry.text for key, entry in read_entries(path, {}, print).items()} == texts
