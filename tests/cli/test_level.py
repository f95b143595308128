import json
import os

import pygame
import pytest

from battlecry.battle.level_checks import doubts_of_level, faults_of_level
from battlecry.cli import main
from battlecry.content.catalogue import load_catalogue
from battlecry.content.level_file import find_level, kept_level
from tests.maps import COLOURS, WATER, layer, tiny_layer, tiny_tileset, write_map, write_tiny_map


def test_a_picture_and_the_json_together(run, tmp_path):
    shown = json.loads(run("level show --json --png", tmp_path / "a.png", write_map(tmp_path, layer(WATER))))
    picture = pygame.image.load(tmp_path / "a.png")
    assert (shown["terrain"][15][15], picture.size) == ("~", (640, 480))
    assert (picture.get_at((240, 240)), picture.get_at((9, 9)).a) == ((*COLOURS[WATER - 1], 255), 0)


def test_an_unplayable_map_is_drawn_with_a_warning(run, tmp_path, capsys):
    path = write_tiny_map(tmp_path, tiny_tileset() + tiny_layer("1,0,0,0"))
    assert main(["level", "show", str(path), "--png", str(tmp_path / "a.png")]) == 0
    assert "it is drawn, but cannot be played: the map is 4x4" in capsys.readouterr().err
    assert pygame.image.load(tmp_path / "a.png").size == (4, 4)
    assert "the map is 4x4" in run("level show --json --png", tmp_path / "a.png", path, status=1)


def test_a_picture_never_replaces_a_file_of_the_map(run, tmp_path):
    path = write_map(tmp_path)
    assert "the map is made of that file" in run("level show --png", tmp_path / "tiles.png", path, status=1)
    assert pygame.image.load(tmp_path / "tiles.png").size == (800, 160)


def test_new_levels_are_sound_stand_alone_and_share_their_tilesets(run, home, tmp_path, monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda _: None)  # two hundred of them would take seconds on some disks
    said, levels = run("level new glade"), tmp_path / "levels"
    assert said.startswith(f"{levels / 'glade.tmx'}\n")
    assert "battlecry arena --level glade" in said
    level = kept_level(find_level("glade"))
    assert level.kind == "arena"
    assert all(source.is_relative_to(levels) for source in level.sources)
    assert not [*faults_of_level(level, load_catalogue()), *doubts_of_level(level)]

    tileset = levels / "tilesets/air.tsx"
    tileset.write_bytes(changed := tileset.read_bytes() + b"<!-- mine -->")
    run("level new", levels / "glade.2")
    assert (levels / "glade.2.tmx").read_bytes() == level.path.read_bytes()
    assert tileset.read_bytes() == changed
    assert "glade.tmx: there is already such a file" in run("level new Glade", status=1)


@pytest.mark.parametrize("name", ["", "..", "levels/"])
def test_a_new_level_needs_a_name(run, name):
    assert "is no name for a level" in run("level new", name, status=2)
