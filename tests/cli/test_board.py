import json

import pytest

BRISK = """
[board]
quiet_turns = 6
[duel]
drain = { after_ticks = 0, points = 200 }
"""


def test_autoplay_prints_a_line_a_game_and_follows_its_seed_in_any_process(run, home):
    home("data/board.toml", BRISK)
    command = "board --autoplay --light easy --dark none --json"
    games = [json.loads(line) for line in run(f"{command} --games 2 --jobs 2 --seed 7").splitlines()]
    assert games[1] == json.loads(run(f"{command} --seed 8"))
    assert [list(game) for game in games] == [["seed", "winner", "ending", "turns", "duels", "spells"]] * 2
    assert {game["winner"] for game in games} <= {"light", "dark", "draw"}


def test_a_whole_game_in_words(run):
    assert run("board --autoplay --light easy --dark hard --first dark").startswith("seed 0: Dark wins: it ")


@pytest.mark.parametrize(
    ("flags", "mend"),
    [
        ("--autoplay --light haard", 'did you mean "hard"?'),
        ("--first drak", 'did you mean "dark"?'),
        ("--games 3", "add --autoplay"),
        ("--autoplay --games 0", "from 1 to"),
        ("--autoplay --duels none", "name easy, medium or hard"),
    ],
)
def test_wrong_usage(run, flags, mend):
    assert mend in run(f"board {flags}", status=2)


def test_check_warns_of_a_kind_without_a_race_or_odds(run, home):
    path = home(
        "data/board.toml",
        '[kind.knigt]\nhealth = 9\narms = { name = "a", attack = "close", harm = 1, reload_ticks = 20 }',
    )
    told = run("check", path)
    assert 'is not a race of the roster; did you mean "knight"?' in told
    assert "has no odds" in told
