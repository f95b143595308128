"""Damaged files, a folder that takes nothing, and faults of the game itself."""

import errno
import os
import tempfile
from pathlib import Path

import pygame
import pytest

from battlecry.battle.systems import seats
from battlecry.cli import main
from battlecry.replay.file import read_replay
from battlecry.ui import loop
from battlecry.ui.notices import SHOWN_TICKS


def notices(game):
    return [words for words in game.words() if "game goes on" in words or "could not be saved" in words]


@pytest.mark.parametrize("junk", [b"", b'{"version": 1, "wins": -1, "streak": "x", "entrants": []}', b"\xff[" * 999])
@pytest.mark.parametrize(
    ("name", "button"), [("records.json", "records"), ("cup.json", "cup"), ("bracket.json", "bracket")]
)
def test_a_damaged_file_is_named_and_set_aside(game, home, capsys, name, button, junk):
    path = home(name, junk)
    assert notices(game.open(button)) == [
        f"{name} is damaged. It was set aside as {name}.damaged, and the game goes on without it."
    ]
    assert capsys.readouterr().err.startswith(f"{path}: is damaged")
    assert notices(game.run(SHOWN_TICKS + 1)) == []
    assert path.with_name(f"{name}.damaged").read_bytes() == junk


def test_records_from_a_newer_game_are_left_as_they_are(game, home):
    path = home("records.json", '{"version": 2}')
    assert len(notices(game.start().end(2))) == 1
    assert path.read_text() == '{"version": 2}'


def test_a_damaged_file_that_cannot_be_moved_is_not_overwritten(game, home, monkeypatch):
    path = home("records.json", "?")
    monkeypatch.setattr(Path, "rename", lambda *_: path.rmdir())
    game.start().end(2)
    assert (path.read_text(), "left as it is" in notices(game)[0]) == ("?", True)


@pytest.mark.parametrize("where", [10, 2000])
def test_a_damaged_replay_is_set_aside_when_it_is_listed_or_opened(game, where):
    (path,) = game.start().end(2).stage.shelf.paths()
    content = bytearray(path.read_bytes())
    content[where + 40] ^= 1
    path.write_bytes(content)
    game.open("replays")
    if game.scene.rows:
        game.tap("RETURN")
    assert (game.on, game.scene.rows, path.name in notices(game)[0]) == ("Replays", [], True)
    assert path.with_suffix(".replay.damaged").read_bytes() == content


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS])
def test_a_full_or_read_only_folder_gives_notices_and_the_cup_goes_on(game, home, monkeypatch, code):
    ini = home("battlecry.ini", "[game]\nspeed = 100")

    def refuse(*_):
        raise OSError(code, os.strerror(code))

    monkeypatch.setattr(os, "fsync", refuse)
    assert "battlecry.ini could not be saved" in notices(game.open("cup"))[0]
    game.tap("RETURN", "SPACE", "SPACE").until("Pick").tap("E", "R").until("Opening").tap("ESCAPE").end(2)
    assert game.open("cup").tap("RETURN", "SPACE", "SPACE").until("Pick").scene.drafts[2].name == "The Dune Stalkers"
    assert [path for path in game.folder.rglob("*") if path.is_file()] == [ini]
    assert ini.read_text() == "[game]\nspeed = 100"


def test_a_user_folder_that_is_a_file_is_no_crash(game, home):
    game.folder = home("taken", "")
    assert notices(game.restart().start().end(2))
    assert game.open("replays").scene.rows == []


@pytest.mark.parametrize("writable", [True, False])
def test_an_unexpected_error_leaves_a_report_with_the_replay_and_says_where(game, home, monkeypatch, capsys, writable):
    shown, obey = [], seats._obey

    def fail(battle, *more):
        obey(battle, *more) if battle.tick < 30 else 1 / 0

    def run(stage, _):
        game.stage = stage
        while not shown and game.on == "Battle":
            game.run(1)
        shown.extend(game.run(100).words())

    if not writable:
        home("reports", "")
        monkeypatch.setattr(tempfile, "tempdir", str(game.folder))
    monkeypatch.setattr(seats, "_obey", fail)
    monkeypatch.setattr(loop, "_run", run)
    monkeypatch.setattr(pygame, "quit", lambda: None)
    monkeypatch.setenv("BATTLECRY_HOME", str(game.folder))
    assert main(["arena"]) == 1
    (report,) = game.folder.rglob("*.txt")
    (line,) = capsys.readouterr().err.splitlines()
    assert (line.startswith(f"{report}: "), str(report) in shown) == (True, True)
    assert "ZeroDivisionError" in report.read_text()
    assert read_replay(report.with_suffix(".replay")).head.ticks == 29
