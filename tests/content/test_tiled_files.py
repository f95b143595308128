import base64
import json
import struct
import unicodedata
import zlib

import pytest
from PIL import Image

from battlecry.content.level_file import kept_level, load_level
from battlecry.content.terrain import Terrain
from battlecry.content.tiled.layer_data import zstd
from battlecry.content.tiled.map_file import read_map
from battlecry.core.errors import InputError
from battlecry.ui.battle.cutting import cut_scenery
from tests.maps import objects, properties, tiny_layer, tiny_tileset, write_map, write_tiny_map

EXTERNAL = '<tileset firstgid="1" source="tiny.tsx"/>'
HUGE = '<tileset firstgid="1"><tile id="0" width="50000" height="50000"><image source="tiny.png"/></tile></tileset>'


def properties_of(folder, inner, attributes=""):
    path = write_tiny_map(folder, objects(f"<object {attributes}><properties>{inner}</properties></object>"))
    return read_map(path).layers[0].shapes[0].properties


def packed_layer(compression, raw, side=2):
    data = f'<data encoding="base64" compression="{compression}">{base64.b64encode(raw).decode()}</data>'
    return f'<layer width="{side}" height="{side}">{data}</layer>'


@pytest.mark.parametrize(
    ("encoding", "declared"),
    [("utf-8-sig", "UTF-8"), ("utf-16", "UTF-8"), ("utf-16-be", "UTF-16"), ("utf-8", "UTF-16"), ("cp1252", "cp1252")],
)
def test_any_encoding_that_an_editor_leaves(tmp_path, encoding, declared):
    path = write_tiny_map(tmp_path, properties(title="Été"))
    head = f'<?xml version="1.0" encoding="{declared}"?>\r\n<!DOCTYPE map SYSTEM "map.dtd">\r\n'
    path.write_bytes((head + path.read_text("utf-8")).encode(encoding))
    assert read_map(path).properties == {"title": "Été"}


def test_a_path_from_windows_or_macos(tmp_path):
    path = write_tiny_map(tmp_path, '<imagelayer><image source="ÉTÉ\\Tiny.PNG"/></imagelayer>')
    (folder := tmp_path / unicodedata.normalize("NFD", "été")).mkdir()
    image = (tmp_path / "tiny.png").rename(folder / "tiny.png")
    assert read_map(path).layers[0].stamps[0].frames[0].picture.path.samefile(image)


@pytest.mark.parametrize(
    ("name", "options"),
    [("a.jpg", {}), ("a.gif", {}), ("a.bmp", {}), ("a.webp", {}), ("a.webp", {"lossless": True}), ("a.png", {})],
)
def test_an_image_is_measured_whatever_the_map_says(tmp_path, name, options):
    Image.new("RGB", (37, 21)).save(tmp_path / name, **options)
    path = write_tiny_map(tmp_path, f'<imagelayer><image source="{name}" width="5" height="5"/></imagelayer>')
    assert read_map(path).layers[0].stamps[0].size == (37, 21)


def test_properties_of_every_type_and_any_name(tmp_path):
    member = f'<property name="Stats" type="class">{properties(party=2, X=5)}</property>'
    listed = '<property name="loot" type="list"><item value="pie"/><item type="int" value="4"/></property>'
    clashing = '<property name="x" type="int" value="0"/><property name="visible">two\nlines</property>'
    assert properties_of(tmp_path, member + listed + clashing, 'properties="1" parent="2"') == {
        "stats.party": "2",
        "stats.x": "5",
        "party": "2",
        "x": "0",
        "loot": "pie, 4",
        "visible": "two\nlines",
    }


def test_a_project_gives_the_members_that_a_map_does_not_save(tmp_path):
    members = [{"name": "terrain", "propertyType": "Land", "value": 1}, {"name": "agility", "value": 0}]
    types = [{"name": "Land", "values": ["ground", "water"]}, {"name": "Pond", "members": members}]
    (tmp_path / "my.tiled-project").write_text(json.dumps({"propertyTypes": types}))
    (folder := tmp_path / "maps").mkdir()
    assert properties_of(folder, "", 'type="pond"') == {"terrain": "water"}
    assert properties_of(folder, '<property name="a" type="class" propertytype="Pond"/>')["terrain"] == "water"
    own = '<property name="terrain" type="int" propertytype="Land" value="0"/>'
    assert properties_of(folder, own, 'class="Pond"') == {"terrain": "ground"}


def test_a_damaged_project_is_only_remarked_on(tmp_path):
    project = tmp_path / "my.tiled-project"
    project.write_text("{")
    assert [remark.file for remark in read_map(write_tiny_map(tmp_path, "")).remarks] == [project]


def test_a_capsule_has_round_ends_and_straight_sides(tmp_path):
    capsule = '<object type="water" x="200" y="200" width="200" height="40"><capsule/></object>'
    terrain = load_level(write_map(tmp_path, objects(capsule))).terrain
    wet = [terrain[y * 640 + x] == Terrain.WATER for x, y in ((201, 201), (225, 200), (375, 239), (399, 220))]
    assert wet == [False, True, True, True]


REFUSALS = {
    "JSON tileset": ('<tileset firstgid="1" source="a.json"/>', r"a.json: this is a JSON tileset.*Save As a \*.tsx"),
    "JSON template": (objects('<object template="a.json"/>'), "a.json: this is a JSON template.*Detach"),
    "in a tileset": (EXTERNAL, r'tiny.tsx:2: the <tileoffset> has x="left"'),
    "another computer": ('<imagelayer><image source="Z:/me/a.png"/></imagelayer>', "tiny.tmx:2: .*on any computer"),
    "compression": (packed_layer("zlip", b""), 'compression="zlip"; did you mean "zlib"'),
    "cut short": (packed_layer("zlib", zlib.compress(bytes(16))[:-4]), "are damaged"),
    "zlib bomb": (packed_layer("zlib", zlib.compress(bytes(10**6))), "too many tiles"),
    "zstd bomb": (packed_layer("zstd", zstd.compress(bytes(10**6))), "too many tiles"),
    "cells": (packed_layer("zlib", b"never unpacked", side=2000), "more than 2,000,000 cells"),
    "tiles": (packed_layer("zstd", zstd.compress(b"\1\0\0\0" * 700**2), side=700), "more than 400,000 tiles"),
    "layers": ("<objectgroup/>" * 1001, "more than 1,000 layers"),
    "groups": ("<group>" * 33 + "</group>" * 33, "more than 32 groups"),
    "elements": ("<a>" * 101, "more than 100 XML elements inside"),
    "objects": (objects("<object/>" * 20_001), "more than 20,000 objects"),
    "tilesets": ('<tileset firstgid="1"/>' * 251, "more than 250 tilesets"),
    "points": (objects(f'<object><polygon points="{"1,1 " * 5001}"/></object>'), "more than 5,000 points"),
    "image": ('<imagelayer><image source="huge.png"/></imagelayer>', "more than 67,108,864 pixels in all images"),
    "stretch": (tiny_tileset() + objects('<object gid="1" width="20000"/>'), "more than 16,384 pixels along"),
    "part": (HUGE + objects('<object gid="1" width="9" height="9"/>'), "all different tiles"),
    "turn": (tiny_tileset() + objects('<object gid="1" width="20000" rotation="45"/>'), "all different tiles"),
}


@pytest.mark.parametrize(("body", "says"), REFUSALS.values(), ids=REFUSALS)
def test_a_refusal_names_the_file_and_the_cause(tmp_path, body, says):
    (tmp_path / "a.json").write_text(' {"type": "tileset"}', "utf-16")
    (tmp_path / "tiny.tsx").write_text(tiny_tileset(inner='\n<tileoffset x="left"/>'))
    (tmp_path / "huge.png").write_bytes(b"\x89PNG".ljust(16) + struct.pack(">II", 9000, 9000))
    with pytest.raises(InputError, match=says):
        read_map(write_tiny_map(tmp_path, body))


def test_a_map_that_is_too_large_or_in_a_legacy_code_page(tmp_path):
    with pytest.raises(InputError, match="more than 16,384 pixels along a side of the map"):
        read_map(path := write_tiny_map(tmp_path, "", 'width="9000" height="1"'))
    path.write_bytes('<map>\n<a b="é"/></map>'.encode("cp1252"))
    with pytest.raises(InputError, match=r"tiny.tmx:2: this is not UTF-8"):
        read_map(path)


def test_a_tileset_is_never_stale(tmp_path):
    path = write_tiny_map(tmp_path, EXTERNAL + tiny_layer("1,0,0,0"))
    for kind in ("aaa", "bbb"):
        (tmp_path / "tiny.tsx").write_text(tiny_tileset(inner=f'<tile id="0" type="{kind}"/>'))
        assert read_map(path).layers[0].stamps[0].kind == kind


def test_a_level_is_kept_until_any_of_its_sources_changes(tmp_path):
    write_tiny_map(tmp_path, "")
    (tmp_path / "tiny.tsx").write_text(tiny_tileset())
    (tmp_path / "a.tx").write_text(f'<template>{EXTERNAL}<object gid="1"/></template>')
    path = write_map(tmp_path, objects('<object template="a.tx" x="50" y="50"/>'))
    level = kept_level(path)
    assert [source.name for source in level.sources] == ["map.tmx", "tiles.png", "a.tx", "tiny.tsx", "tiny.png"]
    for source in level.sources:
        assert kept_level(path) is level
        source.write_bytes(source.read_bytes() + b"\n")
        before, level = level, kept_level(path)
        assert level is not before
    cut_scenery(level)
    Image.new("RGB", (4, 2), (1, 2, 3)).save(tmp_path / "tiny.png")
    assert cut_scenery(kept_level(path)).cutouts[0].rgba == b"\1\2\3\xff" * 4
    (tmp_path / "a.tx").unlink()
    with pytest.raises(InputError, match=r'cannot find "a.tx"'):
        kept_level(path)
