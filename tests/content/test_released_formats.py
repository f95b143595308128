"""What people stored with a release must open in every later one. The samples are never edited."""

from pathlib import Path

import pytest

from battlecry.content.catalogue import load_catalogue
from battlecry.content.language import load_language
from battlecry.content.level_file import find_level, load_level
from battlecry.content.settings_file import read_settings
from battlecry.content.terrain import sketch

SAMPLES = Path(__file__).parent.parent / "samples" / "v1"


@pytest.fixture(autouse=True)
def version_1(monkeypatch):
    monkeypatch.setenv("BATTLECRY_HOME", str(SAMPLES))


def test_char_txt():
    races = [tuple(vars(race).values()) for race in load_catalogue().races.values()]
    assert races == [
        ("knight", "knt", "good", (50, 40, 0), (), "thorns", "brave"),
        ("Sea Witch", "wch", "evil", (40, 20, 80), ("earth", "fire"), "life_drain", None),
        ("worm", "wrm", "magic", (20, 20, 0), (), None, None),
    ]


def test_tables():
    spells = load_catalogue().spells
    assert (spells["fire"].cost, spells["fire"].not_across) == (5, "water")
    assert (spells["gust"].effects[0].px, spells["gust"].effects[1].chance_percent) == (60, 50)
    assert spells["worm"].cost == 4


def test_settings_and_language():
    settings = read_settings(SAMPLES / "battlecry.ini", pytest.fail)
    assert (settings.fullscreen, settings.scaling) == (True, "fit")
    say = load_language(settings.language)
    assert say("result.victory") == "Sieg!"
    assert say("result.by_defeat", time="1:05").endswith("so lange\ndauerte es: 100% = #1; gut")
    assert say("result.defeat") == "Defeat"


def test_level():
    level = load_level(find_level("sample"))
    boss = level.spawns[1]
    assert (boss.party, boss.race, boss.strength, boss.might_percent, boss.boss) == (2, "knight", 90, 250, True)
    assert (level.kind, level.hotspots[0].name, level.goals[0].name) == ("story", "door", "home")
    assert [sketch(level.terrain)[row][17:23] for row in (5, 13)] == [".~~~~.", "......"]
