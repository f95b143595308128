import json
import re
from pathlib import Path

import pytest

from tests.story.campaigns import FIGHT, GOAL, OBJECTS, TALK, VISIT, map_of, write_campaign

AUTOPLAY = "story --autoplay --campaign picnic"
HOPELESS = FIGHT.replace("health = 20, might_percent = 50", "count = 6, might_percent = 900")


def test_autoplay_prints_one_line_a_level_and_follows_its_seed(run, home):
    write_campaign(home, TALK, VISIT, FIGHT.replace("20", "60"), GOAL)
    first, again, other = (json.loads(run(f"{AUTOPLAY} --json --seed {seed}")) for seed in (1, 1, 2))
    assert first == again == {"level": "field", "won": True, "tries": 1, "ticks": first["ticks"], "stalled": False}
    assert first["ticks"] != other["ticks"]


@pytest.mark.parametrize("more", ["--ai none", "--ai easy --players 2 --difficulty hard"])
def test_autoplay_with_other_players(run, home, more):
    write_campaign(home, TALK, VISIT, FIGHT, GOAL)
    assert run(f"{AUTOPLAY} {more}").startswith("field  won  1 try")


def test_autoplay_gives_up_after_its_tries(run, home):
    write_campaign(home, HOPELESS)
    assert run(f"{AUTOPLAY} --tries 3").startswith("field  lost  3 tries")


def test_autoplay_tells_a_stall(run, home, monkeypatch):
    write_campaign(home, VISIT, GOAL)
    monkeypatch.setattr("battlecry.modes.story.rules.autoplay.STALLED_TICKS", 30)
    assert run(AUTOPLAY).startswith("field  stalled  1 try")


def test_one_level_of_the_games_own_story(run):
    assert json.loads(run("story --autoplay --json --level COCKCROW"))["won"]


def test_the_manuals_example_can_be_won(run, home):
    page = (Path(__file__).parents[2] / "docs/campaigns.md").read_text(encoding="utf-8")
    for name, text in re.findall(r"^`([\w./]+)`[^\n]*:\n\n```\w+\n(.*?)```", page, re.MULTILINE | re.DOTALL):
        home(f"levels/pie/{name}", text)
    home("levels/pie/meadow.tmx", map_of(OBJECTS))
    assert run("story --campaign pie --autoplay").startswith("meadow  won  1 try")


def test_a_faulty_plot_is_refused_with_its_file_and_the_name(run, home):
    path = write_campaign(home, VISIT.replace("tree", "oak"))
    assert run(AUTOPLAY, status=1).startswith(f'{path}:3: step.hotspot names the unknown hot-spot "oak"; add an object')


@pytest.mark.parametrize(
    ("flags", "mend"),
    [
        ("--campaign hsuh", '"hush"'),
        ("--level ambsuh", '"ambush"'),
        ("--autoplay --difficulty meduim", '"medium"'),
        ("--json", "--autoplay"),
        ("--difficulty hard", "--level"),
        ("--autoplay --ai none --players 2", "another --ai"),
    ],
)
def test_wrong_usage(run, flags, mend):
    assert mend in run(f"story {flags}", status=2)
