import configparser
import re
import tempfile
import unicodedata
from pathlib import Path
from typing import get_args, get_type_hints

import pytest
from hypothesis import given
from hypothesis import strategies as st

from battlecry.battle.events import Refusal
from battlecry.content import folders
from battlecry.content.keeping import Mishap
from battlecry.content.language import Language, load_language
from battlecry.content.language.files import (
    language_code,
    language_names,
    language_paths,
    read_entries,
    read_language_file,
)
from battlecry.content.level_file import all_level_paths, level_paths
from battlecry.content.settings import SPELLINGS
from battlecry.modes.arena.rules.bracket import BANNERS
from battlecry.modes.arena.rules.rivals import load_rivals
from battlecry.modes.board.rules import actions
from battlecry.modes.board.rules.book import load_book
from battlecry.modes.board.rules.duels import LOOKS
from battlecry.modes.board.rules.position import Spell
from battlecry.modes.board.rules.turns import Verdict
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
        "level": [*all_level_paths(), *(f"duel_{look}" for look in LOOKS)],
        "board_look": [*LOOKS, "any"],
        "board_refusal": actions.Refusal,
        "board_spell": Spell,
        "board_spell_help": Spell,
        "board_elemental": load_book().elemental,
        "board_ending": get_args(get_type_hints(Verdict)["ending"]),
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


def test_eight_languages_are_complete_and_all_but_english_are_marked_as_a_models():
    assert list(language_paths()) == ["ar", "de", "en", "es", "fr", "ja", "pt_BR", "ru"]
    for code, path in language_paths().items():
        file = read_language_file(path, ENGLISH)
        assert (file.faults, list(file.texts)) == ([], list(ENGLISH))
        assert (file.manner.origin, file.manner.right_to_left) == ("model-translated" * (code != "en"), code == "ar")
        assert len({file.texts[f"race.{race}"] for race in CATALOGUE.races}) == 89


def test_the_shipped_files_are_plain_enough_for_other_readers_of_ini():
    for path in language_paths().values():
        parser = configparser.ConfigParser(interpolation=None, inline_comment_prefixes=";")
        parser.read(path, "utf-8")
        theirs = {f"{section}.{key}": text for section in parser for key, text in parser[section].items()}
        assert theirs == {key: entry.text for key, entry in read_entries(path, ENGLISH, pytest.fail).items()}


PLAIN = """[language]
name = Français
[menu]
story = Épopée
quit = Adieu
[pick]
how = Un
    deux = 2
is = N° {place}
"""


@pytest.mark.parametrize(
    "saved",
    [
        PLAIN.encode("utf-8-sig"),
        PLAIN.encode("utf-16"),
        PLAIN.encode("utf-16-be"),
        PLAIN.encode("utf-32"),
        *(PLAIN.replace("\n", ending) for ending in ("\r\n", "\r", "\r\r\n", "\u2028", " \t\n\n")),
        PLAIN.replace("\nquit", "\n  quit").replace("[pick]", "   [ pick ]").replace("story =", "story\xa0=\t"),
        PLAIN.replace("[menu]", "[MENU]").replace("story", "Story").replace("{place}", "{ Place }"),
        PLAIN.replace("[pick]", "\ufeff[pick]") + "\x1a",
        unicodedata.normalize("NFD", PLAIN),
    ],
    ids=range(13),
)
def test_a_language_reads_the_same_however_it_was_saved(home, saved):
    home("Lang/FR.INI", saved)
    say = load_language(language_code("fr"), pytest.fail)
    shown = say.manner.name, say("menu.story"), say("menu.quit"), say("pick.how"), say("pick.is", place=1)
    assert shown == ("Français", "Épopée", "Adieu", "Un\ndeux = 2", "N° 1")


@pytest.mark.parametrize(
    ("saved", "line", "mend"),
    [
        (PLAIN.encode("cp1252"), 2, "save the file as UTF-8"),
        (PLAIN.replace("name", "version = 2\nname"), 2, "update Battle Cry"),
        (PLAIN + "\n" * 100_000, None, "the right file"),
    ],
    ids=range(3),
)
def test_a_file_that_cannot_be_read_is_skipped_whole(home, saved, line, mend):
    path, told = home("lang/fr.ini", saved), []
    assert load_language("fr", told.append)("menu.quit") == "Quit"
    ((kind, error, *_),) = told
    assert (kind, error.file, error.line, mend in error.mend) == ("skipped", path, line, True)


@pytest.mark.parametrize("bad", ["is = N° {plase}", "is N°", "iss = N° {place}", "is = " + "x" * 2001], ids=range(4))
def test_one_bad_text_falls_back_to_english_alone(home, bad):
    home("lang/fr.ini", PLAIN.replace("is = N° {place}", bad) + "undo = Non\n")
    say = load_language("fr", (told := []).append)
    assert (say("pick.is", place=1), say("pick.undo"), say("menu.quit")) == ("Pick 1", "Non", "Adieu")
    assert [(mishap.kind, mishap.error.line) for mishap in told] == [("bad_text", 9)]


def test_a_modders_english_leaves_english_its_name(home):
    home("lang/en.ini", "[race]\nmoss = Moss\n")
    assert language_names()["en"] == "English"


def test_the_rest_of_a_doubled_text_is_not_added_to_the_first(home):
    home("lang/fr.ini", "[pick]\nhow = Un\nhow = Deux\n  trois\n")
    assert load_language("fr")("pick.how") == "Un"
