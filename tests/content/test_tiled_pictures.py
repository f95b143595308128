"""Maps of 4x4 pixels, whose pictures are spelt out: a letter for each pixel, row by row."""

import base64
import gzip
import struct
import zlib

import pygame
import pytest
from PIL import Image

from battlecry.content.level_file import load_level
from battlecry.content.tiled.layer_data import zstd
from battlecry.content.tiled.map_file import read_map
from battlecry.core.errors import InputError
from battlecry.ui.battle.cutting import cut_scenery
from battlecry.ui.battle.landscape import Landscape
from battlecry.ui.battle.map_picture import draw_map
from tests.maps import PLAIN, QUARTERS, layer, objects, tiny_layer, tiny_tileset, write_map, write_tiny_map

SHEET = tiny_tileset()
FIRST_CELL = "rg.. bw.. .... ...."
PART = '<tileset firstgid="1" {}><tile id="0" x="1" width="1" height="2"><image source="tiny.png"/></tile></tileset>'


def spelt(path):
    picture, letters = draw_map(read_map(path)), {colour: letter for letter, colour in QUARTERS.items()}
    rows = ([picture.get_at((x, y)) for x in range(picture.width)] for y in range(picture.height))
    return " ".join("".join(letters.get(pixel[:3], "?") if pixel.a else "." for pixel in row) for row in rows)


def tile(x, y, more="", gid=1):
    return f'<object gid="{gid}" x="{x}" y="{y}" {more}/>'


def image_layer(attributes="", image=""):
    return f'<imagelayer {attributes}><image source="tiny.png" {image}/></imagelayer>'


CASES = {
    "mirrored": (SHEET + tiny_layer(f"{1 | 1 << 31},0,0,0"), "gr.. wb.. .... ...."),
    "diagonal": (SHEET + tiny_layer(f"{1 | 1 << 29},0,0,0"), "rb.. gw.. .... ...."),
    "once a hexagon": (SHEET + tiny_layer(f"{1 | 1 << 28},0,0,0"), FIRST_CELL),
    "offsets add up": (
        f"""{SHEET}<group offsetx="1"><group offsety="1.5">{tiny_layer("1,0,0,0", 'offsetx="1"')}</group></group>""",
        ".... .... ..rg ..bw",
    ),
    "hidden group": (f'{SHEET}<group visible="0">{tiny_layer("1,1,1,99")}</group>', ".... .... .... ...."),
    "tile offset": (tiny_tileset(inner='<tileoffset x="1" y="1"/>') + tiny_layer("1,0,0,0"), ".... .rg. .bw. ...."),
    "margin": (SHEET.replace('height="2"', 'height="1" margin="1"') + tiny_layer("1,0,0,0"), ".... ww.. .... ...."),
    "tint": (SHEET + tiny_layer("2,0,0,0", 'tintcolor="#00ff00"'), "gg.. gg.. .... ...."),
    "no colour": (SHEET + tiny_layer("1,0,0,0", 'tintcolor="00ff00"'), FIRST_CELL),
    "top down": (SHEET + objects(tile(1, 3), tile(0, 2, gid=2)), "ww.. wrg. .bw. ...."),
    "by index": (
        f'{SHEET}<objectgroup draworder="index">{tile(1, 3)}{tile(0, 2, gid=2)}</objectgroup>',
        "ww.. wwg. .bw. ....",
    ),
    "objects under tiles": (SHEET + objects(tile(0, 2, gid=2)) + tiny_layer("1,0,0,0"), FIRST_CELL),
    "no shapes": (SHEET + objects('<object x="0" y="0" width="4" height="4"/>', tile(0, 2)), FIRST_CELL),
    "stretched": (SHEET + objects(tile(0, 4, 'width="4" height="4"')), "rrgg rrgg bbww bbww"),
    "shrunk": (SHEET + objects(tile(0, 1, 'width="1" height="1"')), "r... .... .... ...."),
    "turned": (SHEET + objects(tile(0, 0, 'rotation="90"')), "br.. wg.. .... ...."),
    "aligned": (tiny_tileset('objectalignment="center"') + objects(tile(2, 2)), ".... .rg. .bw. ...."),
    "aspect kept": (
        tiny_tileset('fillmode="preserve-aspect-fit"') + objects(tile(0, 2, 'width="4" height="2"')),
        ".rg. .bw. .... ....",
    ),
    "part of an image": (PART.format("") + tiny_layer("1,0,0,0"), "g... w... .... ...."),
    "fills its cell": (PART.format('tilerendersize="grid"') + tiny_layer("1,0,0,0"), "gg.. ww.. .... ...."),
    "colour key": (image_layer(image='trans="ffffff"'), "rg.. b... .... ...."),
    "repeats across": (image_layer('repeatx="1" offsetx="1" offsety="1"'), ".... wrgw wbww ...."),
    "repeats down": (image_layer('repeaty="1" offsetx="2" offsety="-7"'), "..bw ..rg ..bw ..rg"),
    "no image": ('<imagelayer><image source=""/></imagelayer><imagelayer/>', ".... .... .... ...."),
    "old offset": (image_layer('x="3" y="2"'), ".... .... ...r ...b"),
}


@pytest.mark.parametrize(("body", "expected"), CASES.values(), ids=CASES)
def test_a_map_is_drawn_as_tiled_draws_it(tmp_path, body, expected):
    assert spelt(write_tiny_map(tmp_path, body)) == expected


@pytest.mark.parametrize(
    ("compression", "pack"), [("", bytes), ("zlib", zlib.compress), ("gzip", gzip.compress), ("zstd", zstd.compress)]
)
def test_every_compression(tmp_path, compression, pack):
    text = base64.b64encode(pack(struct.pack("<4I", 1, 0, 0, 0))).decode()
    data = f'<data encoding="base64" compression="{compression}">\n {text}\n</data>'
    assert spelt(write_tiny_map(tmp_path, f'{SHEET}<layer width="2" height="2">{data}</layer>')) == FIRST_CELL


@pytest.mark.parametrize(("order", "expected"), [("right-down", "rgrg bwbw"), ("left-down", "rgww bwww")])
def test_the_render_order_decides_which_wide_tile_is_on_top(tmp_path, order, expected):
    body = SHEET.replace('tilewidth="2"', 'tilewidth="4"') + tiny_layer("1,1,0,0")
    assert spelt(write_tiny_map(tmp_path, body, f'width="2" height="2" renderorder="{order}"')).startswith(expected)


def test_opacities_multiply_and_blend_over_nothing(tmp_path):
    red, blue = (tiny_layer("2,0,0,0", f'tintcolor="{tint}"') for tint in ("#ff0000", "#800000ff"))
    picture = draw_map(read_map(write_tiny_map(tmp_path, f'{SHEET}<group opacity="0.5">{red}{blue}</group>')))
    assert tuple(picture.get_at((0, 0))) == pytest.approx((153, 0, 102, 160), abs=2)


def test_a_template_brings_its_own_tileset_and_the_object_overrules_it(tmp_path):
    (tmp_path / "sub").mkdir()
    (tmp_path / "tiny.tsx").write_text(SHEET)
    original = '<object gid="7" width="4" height="2"/>'
    (tmp_path / "sub/a.tx").write_text(f'<template><tileset firstgid="7" source="../tiny.tsx"/>{original}</template>')
    body = objects('<object template="sub/a.tx" y="2"/>', '<object template="sub/a.tx" y="4" width="2"/>')
    assert spelt(write_tiny_map(tmp_path, body)) == "rrgg bbww rg.. bw.."


def test_an_embedded_image(tmp_path):
    write_tiny_map(tmp_path, "")
    data = base64.b64encode((tmp_path / "tiny.png").read_bytes()).decode()
    body = SHEET.replace('source="tiny.png"/>', f'format="png"><data encoding="base64">{data}</data></image>')
    assert spelt(write_tiny_map(tmp_path, body + tiny_layer("1,0,0,0"))) == FIRST_CELL


def test_a_palette_may_hold_the_clear_colour_twice(tmp_path):
    path = write_tiny_map(tmp_path, image_layer())
    image = Image.frombytes("P", (2, 1), b"\0\1")
    image.putpalette([255, 0, 0] * 2)
    image.save(tmp_path / "tiny.png", transparency=0)
    assert spelt(path).startswith(".r..")


def test_the_game_shows_the_same_picture(tmp_path):
    body = '<imagelayer repeatx="1" repeaty="1" offsetx="-7"><image source="tiles.png"/></imagelayer>'
    body += layer(PLAIN, 'tintcolor="#408040"') + objects(tile(90, 300, 'width="5000" height="40" rotation="5"'))
    path, screen = write_map(tmp_path, body), pygame.Surface((640, 480))
    scenery = cut_scenery(load_level(path))
    Landscape(scenery).draw(screen, 0)
    assert pygame.image.tobytes(screen, "RGB") == pygame.image.tobytes(draw_map(read_map(path)), "RGB")
    assert max(cutout.width for cutout in scenery.cutouts) == 640


@pytest.mark.parametrize("kept_bytes", [0, 20, 60])
def test_a_damaged_image_is_named(tmp_path, kept_bytes):
    path, image = write_map(tmp_path, layer(PLAIN)), tmp_path / "tiles.png"
    image.write_bytes(image.read_bytes()[:kept_bytes])
    with pytest.raises(InputError, match=r"tiles.png: cannot be read as a picture"):
        cut_scenery(load_level(path))
