"""A faulty campaign is refused, with the file, the line and the name."""

import re
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from battlecry.content import folders
from battlecry.content.campaign_file import load_campaign
from battlecry.content.language import load_language
from battlecry.content.level_file import all_level_paths
from battlecry.core.errors import InputError
from battlecry.modes.story.rules.site import Site
from tests.scenario import CATALOGUE
from tests.story.campaigns import (
    CAMPAIGN,
    FIGHT,
    FIND,
    GOAL,
    JOIN,
    OBJECTS,
    TALK,
    TEXTS,
    USE,
    VISIT,
    Played,
    area,
    write_campaign,
)

CUE = "[[step.cue]]\n"
PLOT = TALK + VISIT + FIND + USE + JOIN + FIGHT + CUE + 'line = "goblin_1"\n' + GOAL + TALK.replace("bob_1", "goblin_1")


def refusal():
    with pytest.raises(InputError) as caught:
        Site(load_campaign("picnic", CATALOGUE).episodes[0])
    return caught.value


@pytest.mark.parametrize(
    ("right", "wrong", "mend"),
    [
        ('"tree"', '"tre"', 'did you mean "tree"'),
        ('"home"', '"castle"', "class goal"),
        ('"bush"', '"hedge"', "class spawn"),
        ('"goblin"', '"gobiln"', 'did you mean "goblin"'),
        ('"bob_1"', '"bob_2"', "under [picnic_field]"),
        ('"bob_1"', '"zed_1"', "a race or one of the cast"),
        ('"go"', '"run"', "add `run = ...`"),
        ('"key"', '"ring"', "[things]"),
        ('"cat"', '"orc"', "a good race"),
        ('"cat"', '"ann"', "each once"),
        ('"visit"', '"vist"', 'did you mean "visit"'),
    ],
)
def test_a_plot_that_names_what_is_missing(home, right, wrong, mend):
    path = write_campaign(home, PLOT.replace(right, wrong, 1))
    error = refusal()
    assert (error.file, error.line) == (path, PLOT[: PLOT.index(right)].count("\n") + 1)
    assert wrong.strip('"') in error.problem
    assert mend in error.mend


def test_the_line_is_that_of_the_faulty_step_and_not_of_one_like_it(home):
    write_campaign(home, VISIT, VISIT, VISIT.replace("task", "tusk"), VISIT)
    assert refusal().line == 12


@pytest.mark.parametrize(
    ("plot", "problem"),
    [
        (USE + FIND, 'uses "key"'),
        ('[[step]]\ndo = "exit"\nwho = "cat"\n', '"cat" exit'),
        (FIGHT.replace("health = 20", 'count = 6 }, { who = "orc", at = "bush"'), "7 foes"),
        (FIGHT.replace('"goblin"', '"witch", weapon = "bow"'), 'arms "witch"'),
        (FIGHT + CUE + 'every_seconds = 5\nfoes = [{ who = "orc", at = "bush" }]\n', "without end"),
        (FIGHT + CUE + 'every_seconds = 5\nstatus = "angels"\n', "never ends"),
        (FIGHT + CUE + 'barrage = { shot = "fire", shape = "ring" }\n', 'burst "fire"'),
        (FIGHT + CUE + 'by = "grump"\n', 'foe "grump"'),
        (FIGHT + CUE + 'supply = ["cake"]\n', 'item "cake"'),
        (FIGHT + CUE + 'leap = ["moon"]\n', 'place "moon"'),
        ("version = 2\n" + TALK, "newer"),
        ("", "has no step"),
    ],
)
def test_a_plot_that_cannot_be_played(home, plot, problem):
    path = write_campaign(home, plot)
    assert (refusal().file, problem in refusal().problem) == (path, True)


@pytest.mark.parametrize("kind", ["hotspot", "goal"])
@pytest.mark.parametrize("box", [(520, 80, 30, 30), (450, 150, 20, 20), (0, 440, 50, 30)])
def test_an_area_outside_the_open_area(home, kind, box):
    write_campaign(home, TALK, objects=[*OBJECTS, area(kind, "lost", *box)])
    assert re.search(r'field\.tmx:11: the \S+ "lost" lies outside the open area', str(refusal()))


def test_an_area_behind_a_gap_that_nobody_fits_through(home):
    walls = area("obstacle", "", 0, 60, 100, 16), area("obstacle", "", 104, 0, 16, 76)
    write_campaign(home, TALK, objects=[*OBJECTS, *walls, area("goal", "lost", 30, 24, 20, 20)])
    assert '"lost" lies outside' in refusal().problem


@pytest.mark.parametrize(
    ("right", "wrong", "name"),
    [
        ('"knight"', '"night"', "night"),
        ('["field"]', '["field", "forest"]', "forest"),
        ('["field"]', '["field", "field"]', "twice"),
        ('["field"]', "[]", "no levels"),
        ('["ann", "bob"]', "[]", "party"),
        ('["ann", "bob"]', '["ann", "grump"]', "grump"),
        ('"first"', '"second"', "picnic.second"),
        ('"apple"', '"pear"', "pear"),
        ('= "key"', '= "kettle"', "kettle"),
    ],
)
def test_a_faulty_campaign_file(home, right, wrong, name):
    write_campaign(home, TALK, campaign=CAMPAIGN.replace(right, wrong))
    assert (refusal().file.name, name in refusal().problem) == ("campaign.toml", True)


def test_a_campaigns_texts_are_translated_beside_it_and_replace_none_of_the_games(home):
    write_campaign(home, TALK, texts=TEXTS + "[menu]\nquit = Never\n")
    home("levels/picnic/lang/de.ini", "[picnic]\ntitle = Das Picknick\n")
    home("lang/de.ini", "[picnic]\nfirst = Mittag\n")
    say = load_language("de")
    assert [say(key) for key in ("picnic.title", "picnic.first", "picnic_cast.ann")] == [
        "Das Picknick",
        "Mittag",
        "Ann",
    ]
    assert say("menu.quit") == "Quit"


def test_its_english_may_also_stand_in_the_users_language_file(home):
    write_campaign(home, TALK, texts="")
    home("lang/en.ini", TEXTS)
    home("lang/de.ini", "")
    assert load_language("de")(load_campaign("picnic", CATALOGUE).text("title")) == "The Picnic"


def test_a_broken_text_file_refuses_its_campaign_and_nothing_else(home):
    write_campaign(home, TALK, texts="no section\n")
    assert (load_language()("menu.quit"), refusal().file.name) == ("Quit", "en.ini")


def test_the_users_campaign_comes_after_the_shipped_one_and_its_maps_are_levels(home):
    write_campaign(home, TALK)
    home("levels/picnic/hills.tmx", "")
    assert folders.campaigns() == ["hush", "picnic"]
    assert list(all_level_paths())[-2:] == ["field", "picnic/hills"]


@given(st.data())
def test_any_edit_of_a_plot_is_refused_or_can_be_played_to_an_end(home, data):
    words = re.findall(r'"[^"]*"|\w+|\W', PLOT)
    for _ in range(data.draw(st.integers(1, 2))):
        words[data.draw(st.integers(0, len(words) - 1))] = data.draw(st.sampled_from([*words, "", "0", '""']))
    with suppress(InputError):
        game = Played(home, "".join(words))
        assert game.by_computer(lambda: game.outcome).outcome
