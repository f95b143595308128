"""Only that the benchmark still fits the game. Nothing here depends on a time."""

import json
import sys

import pytest

from tools.benchmark import drawing
from tools.benchmark.__main__ import main
from tools.benchmark.children import ask
from tools.benchmark.findings import Ratio
from tools.benchmark.meter import Meter
from tools.benchmark.unseen import unseen_venue


def test_without_the_peer_its_row_says_how_to_get_it(monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "pettingzoo", None)
    assert main(["ticks", "--json"]) == 1
    assert '".[bench]"' in json.loads(capsys.readouterr().out)["rows"]["ticks"]["unmeasured"]


@pytest.mark.parametrize(("at_least", "verdicts"), [(True, ["MISSED", "met"]), (False, ["met", "MISSED"])])
def test_an_aim_is_a_floor_or_a_ceiling(at_least, verdicts):
    assert [str(Ratio("", value, 2, at_least)).split()[-1] for value in (1.9, 2.1)] == verdicts


def test_the_busy_frame_comes_about():
    with unseen_venue() as venue:
        assert any(drawing.fight(venue, 0, seed, Meter(), Meter()) for seed in range(drawing.MOST_TRIES))


def test_the_cold_game_gets_to_its_first_frame():
    assert len(ask("title")) == 2
