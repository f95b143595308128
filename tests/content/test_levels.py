import base64
import struct
import zlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from battlecry.content import terrain
from battlecry.content.level_file import areas_out_of_reach, kept_level, level_paths, load_level
from battlecry.content.terrain import Terrain, sketch
from battlecry.core.errors import InputError
from tests.maps import BRIDGE, FIRE, PLAIN, SHORE, WATER, layer, objects, write_map

MIDDLE = 240, 240
HORIZONTAL, VERTICAL, DIAGONAL = 1 << 31, 1 << 30, 1 << 29
GIDS = [0] * 5 + [WATER] + [0] * 6
PACKED = base64.b64encode(zlib.compress(struct.pack("<12I", *GIDS))).decode()


def kinds(level, *points):
    return "".join(".#~^"[level.terrain[y * 640 + x]] for x, y in points)


def encoded(data):
    return f'<layer name="a" width="4" height="3">{data}</layer>'


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("", "."),
        (layer(WATER), "~"),
        (layer(FIRE), "^"),
        (layer(WATER) + layer(BRIDGE), "."),
        (layer(BRIDGE) + layer(WATER), "~"),
        (layer(WATER) + layer(PLAIN), "~"),
        (layer(WATER) + layer(BRIDGE, 'name="b" visible="0"'), "~"),
        (f'<group visible="0"><group>{layer(WATER)}</group></group>', "."),
        (f"<group>{layer(WATER)}</group>{layer(FIRE)}", "^"),
        (f"{layer(FIRE)}<group>{layer(WATER)}</group>", "~"),
        (f'<group offsetx="100.4">{layer(WATER)}</group>', "."),
        (layer(WATER, 'name="Air"'), "."),
        (objects('<object type="OBSTACLE" x="200" y="200" width="80" height="80"/>') + layer(WATER), "#"),
        (objects('<object type="fire" visible="0" x="200" y="200" width="80" height="80"/>'), "."),
        (objects(f'<object gid="{WATER}" x="230" y="250" width="20" height="20"/>'), "~"),
        (objects(f'<object gid="{WATER}" type="fire" x="230" y="250"/>'), "^"),
        (encoded(f'<data encoding="base64" compression="zlib">{PACKED}</data>'), "~"),
        (encoded("<data>" + "".join(f'<tile gid="{gid}"/>' for gid in GIDS) + "</data>"), "~"),
    ],
)
def test_what_decides_the_terrain(tmp_path, body, expected):
    assert kinds(load_level(write_map(tmp_path, body)), MIDDLE) == expected


@pytest.mark.parametrize(
    ("flips", "expected"), [(0, "~..."), (VERTICAL, "..~."), (DIAGONAL, "...~"), (DIAGONAL | HORIZONTAL, ".~..")]
)
def test_collision_shapes_narrow_a_tile_and_flip_with_it(tmp_path, flips, expected):
    level = load_level(write_map(tmp_path, layer(SHORE | flips)))
    assert kinds(level, (240, 170), (310, 240), (240, 310), (170, 240)) == expected


def test_outside_its_shapes_a_tile_leaves_what_lies_below(tmp_path):
    assert kinds(load_level(write_map(tmp_path, layer(FIRE) + layer(SHORE))), (240, 207), (240, 208)) == "~^"


@pytest.mark.parametrize(
    ("shape", "inside", "outside"),
    [
        ('width="100" height="100"><ellipse/>', (250, 203), (205, 205)),
        ('><polygon points="0,0 100,0 0,100"/>', (210, 280), (280, 280)),
        ('width="100" height="20" rotation="90">', (190, 290), (290, 210)),
    ],
)
def test_objects_of_any_shape(tmp_path, shape, inside, outside):
    level = load_level(write_map(tmp_path, objects(f'<object type="water" x="200" y="200" {shape}</object>')))
    assert kinds(level, inside, outside) == "~."


def test_templates_and_properties_that_clash_with_pytmx(tmp_path):
    (tmp_path / "sub").mkdir()
    (tmp_path / "sub/pond.tx").write_text('<template><object type="water" width="80" height="80"/></template>')
    clashing = '<properties><property name="x" value="0"/><property name="c" type="class"/></properties>'
    body = objects(f'<object template="sub\\pond.tx" x="200" y="200">{clashing}</object>')
    assert kinds(load_level(write_map(tmp_path, body)), MIDDLE) == "~"


def test_the_border_and_the_status_bar_are_always_obstacle(tmp_path):
    level = load_level(write_map(tmp_path, objects('<object type="ground" x="0" y="0" width="640" height="480"/>')))
    assert sketch(level.terrain) == ["#" * 40] + ["#" + "." * 38 + "#"] * 26 + ["#" * 40] * 3
    assert [(spawn.party, spawn.x, spawn.y) for spawn in level.spawns] == [(1, 100, 200), (2, 500, 200)]


def test_a_hot_spot_must_lie_in_the_open_area(tmp_path):
    river = '<object type="water" x="300" y="0" width="20" height="480"/>'
    spots = [f'<object name="{x}" type="hotspot" x="{x}" y="90" width="9" height="9"/>' for x in (50, 305, 400)]
    rock_on_the_spawn = '<object type="obstacle" x="95" y="195" width="10" height="10"/>'
    errors = areas_out_of_reach(load_level(write_map(tmp_path, objects(river, rock_on_the_spawn, *spots))))
    assert [error.problem for error in errors] == [f'the hot-spot "{x}" lies outside the open area' for x in (305, 400)]


@pytest.mark.parametrize(
    ("options", "says"),
    [
        ({"spawns": ""}, "there is no spawn for party 1 or 2"),
        ({"body": objects('<object type="spawn" x="1" y="1"/>')}, r"map.tmx:9: a spawn has no party"),
        ({"attributes": 'width="5" height="3"'}, "the map is 800x480 pixels; make it 640x480"),
        ({"attributes": 'width="4" height="3" infinite="1"'}, "infinite"),
        ({"attributes": 'width="4" height="3" orientation="isometric"'}, "not orthogonal"),
        ({"body": "<layer"}, r"map.tmx:10: the XML is broken"),
        ({"body": layer(99)}, "tile 99 is in no tileset"),
        ({"body": layer("1,1")}, "too few or too many tiles"),
        (
            {"body": objects('<object type="water" x="nan" y="1"/>')},
            'map.tmx:9: the <object> has x="nan"; use a number',
        ),
        ({"body": encoded('<data encoding="csv"><chunk/></data>')}, "infinite"),
        ({"body": layer("x")}, 'map.tmx:9: the tiles of the layer "a" are damaged'),
        ({"body": '<tileset firstgid="9" source="gone.tsx"/>'}, r'map.tmx:9: cannot find "gone.tsx"'),
        ({"body": '<properties><property name="battlecry_version" value="2"/></properties>'}, "newer than this game"),
    ],
)
def test_a_bad_map_is_refused_with_the_cause(tmp_path, options, says):
    with pytest.raises(InputError, match=says):
        load_level(write_map(tmp_path, **options))


def test_entities_are_refused(home):
    with pytest.raises(InputError, match="DOCTYPE"):
        load_level(home("a.tmx", '<!DOCTYPE map [<!ENTITY a "b">]><map/>'))


@given(st.integers(0, 1500), st.integers(0, 12), st.text('"<>/=-019.e ,x', max_size=4))
def test_any_damage_gives_a_sound_level_or_a_clear_error(tmp_path_factory, start, cut, junk):
    path = write_map(tmp_path_factory.mktemp("map"), layer(SHORE))
    text = path.read_text()
    path.write_text(text[:start] + junk + text[start + cut :])
    try:
        outcome = len(load_level(path).terrain)
    except InputError as error:
        outcome = error.file
    assert outcome in (640 * 480, path)


@given(st.integers(-50, 700), st.integers(-50, 500), st.integers(0, 200), st.integers(0, 200))
def test_a_rectangle_paints_exactly_its_pixels_on_the_field(x, y, width, height):
    field = bytearray(640 * 480)
    terrain.paint(field, terrain.rectangle(x, y, width, height), Terrain.WATER)
    across, down = min(x + width, 640) - max(x, 0), min(y + height, 480) - max(y, 0)
    assert (len(field), field.count(Terrain.WATER)) == (640 * 480, max(across, 0) * max(down, 0))


def test_the_shipped_arenas_have_every_terrain_and_parties_that_can_meet():
    levels = [kept_level(path) for path in level_paths().values()]
    assert {level.kind for level in levels} == {"arena"}
    assert set(b"".join(level.terrain for level in levels)) == set(Terrain)
    for level in levels:
        first, second = level.start_of(1), level.start_of(2)
        assert terrain.open_area(level.terrain, first.x, first.y)[second.y * 640 + second.x]
