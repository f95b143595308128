from functools import cache

import pytest

from battlecry.battle.level_checks import doubts_of_level, faults_of_level
from battlecry.content.catalogue import load_catalogue
from battlecry.content.level_file import load_level
from battlecry.core.errors import InputError
from tests.maps import PLAIN, WATER, layer, objects, properties, thing, write_map

catalogue = cache(load_catalogue)

RIVER = thing("water", 300, 0, 30, 480)
STORY = properties(kind="story")


def wall(gap_px):
    return thing("obstacle", 300, 0, 30, 200) + thing("obstacle", 300, 200 + gap_px, 30, 300)


def member(name, **values):
    return f'<property name="{name}" type="class">{properties(**values)}</property>'


def pond(*inner):
    return objects(f'<object type="water" width="9" height="9"><properties>{"".join(inner)}</properties></object>')


FAULTS = {
    "wide gap": (objects(wall(16)), []),
    "narrow gap": (objects(wall(10)), ["the parties cannot meet; open a way"]),
    "a story needs no meeting": (STORY + objects(wall(10)), []),
    "goal behind the gap": (objects(wall(10), thing("goal", 500, 90, 9, 9, "home")), ['"home" lies outside the open']),
    "in a nook": (
        objects(wall(16), thing("ground", 310, 85, 9, 9), thing("spawn", 314, 90, party=1)),
        ["no body fits"],
    ),
    "in the wall": (objects(wall(16), thing("spawn", 310, 90, party=2)), ["party 2 lies in an obstacle, at 310, 90"]),
    "beside the wall": (objects(wall(16), thing("spawn", 299, 90, party=2)), []),
    "status bar": (objects(wall(16), thing("spawn", 90, 450, party=1)), ["lies under the status bar"]),
    "race": (objects(wall(16), thing("spawn", 90, 90, party=1, race="knigt")), ['did you mean "knight"']),
    "river": (objects(RIVER), ["cannot meet without crossing fire or water; lay a bridge"]),
    "one on the far bank": (objects(RIVER, thing("spawn", 90, 90, party=2)), ["party 2 cannot meet the other party"]),
    "in the river": (objects(RIVER, thing("spawn", 310, 90, party=1)), ["lies in water", "cannot meet"]),
    "hot-spot": (objects(RIVER, thing("hotspot", 400, 90, 9, 9, "well")), ['"well" lies outside the open area']),
    "no ground": (objects(thing("fire", 0, 0, 640, 480)), ["no ground to stand on"]),
}


@pytest.mark.parametrize(("body", "expected"), FAULTS.values(), ids=FAULTS)
def test_faults(tmp_path, body, expected):
    faults = [str(fault) for fault in faults_of_level(load_level(write_map(tmp_path, body)), catalogue())]
    assert len(faults) == len(expected), faults
    assert all(words in fault for words, fault in zip(expected, faults, strict=True)), faults


DOUBTS = {
    "class": (objects(thing("obstacel", 0, 0, 9, 9)), 'did you mean "obstacle"'),
    "name for class": (objects(thing("", 0, 0, name="Spawn")), "set its class to spawn"),
    "no class": (objects(thing("", 0, 0, 9, 9)), "has no class, so it does nothing"),
    "property": (objects(thing("water", 0, 0, 9, 9, terain="fire")), 'did you mean "terrain"'),
    "map's property": (properties(musik="x"), 'did you mean "music"'),
    "spawn's property": (objects(thing("spawn", 50, 50, party=1, speed=3)), '"speed" means nothing'),
    "no race": (objects(thing("spawn", 50, 50, party=1, agility=30)), "agility means nothing without a race"),
    "boss": (objects(thing("spawn", 50, 50, party=1, race="orc", boss="yes")), "counts as false"),
    "party": (objects(thing("water", 0, 0, 9, 9, party=1)), "nothing but on a spawn"),
    "hidden spawn": (f'<group visible="0">{objects(thing("spawn", 50, 50, party=1))}</group>', "a spawn is hidden"),
    "hidden object": (objects('<object type="fire" visible="0" width="9" height="9"/>'), '"things" is hidden'),
    "hidden tiles": (layer(WATER, 'name="sea" visible="0"'), 'terrain in the layer "sea" is hidden'),
    "layer's class": (layer(PLAIN, 'name="a" class="water"'), "means nothing on the layer"),
    "blend mode": (layer(PLAIN, 'name="a" mode="multiply"'), "without its blend mode"),
    "nearly air": (layer(PLAIN, 'name="Air 2"'), "is not in the air"),
    "terrain in air": (f'<group name="air">{objects(thing("fire", 0, 0, 9, 9))}</group>', "changes no terrain"),
    "drift": (objects(thing("water", 0, 0, 9, 9, drift=4)), "only pictures in the air drift"),
    "covered": (objects(f'<object gid="{PLAIN}" x="200" y="300"/>') + layer(PLAIN), "covers tile objects in Tiled"),
    "point": (objects(thing("obstacle", 50, 50)), "has no area"),
    "line": (objects('<object type="water"><polyline points="0,0 9,0 9,9"/></object>'), "as if it were closed"),
    "text": (objects("<object><text>Hi</text></object>"), "shows no text"),
    "nameless": (objects(thing("goal", 50, 50)), "a goal has no name"),
    "members": (pond(member("terrain", sort="fire")), "terrain holds members"),
    "overruled": (pond(member("a", terrain="fire"), member("b", terrain="water")), '"a.terrain" is overruled'),
    "unknown class": (pond('<property name="a" type="class" propertytype="Soil"/>'), "members are not known"),
}


@pytest.mark.parametrize(("body", "says"), DOUBTS.values(), ids=DOUBTS)
def test_doubts(tmp_path, body, says):
    path = write_map(tmp_path, body)
    (doubt,) = doubts_of_level(load_level(path))
    assert says in str(doubt)
    assert (doubt.file, doubt.line) == (path, 1 if body.startswith("<properties") else 9)


def test_a_slip_in_a_tileset_is_told_once_with_its_own_line(tmp_path):
    tiles = '<image source="tiles.png"/>\n<tile id="0" type="watter"/>\n<tile id="1" type="spawn"/>'
    (tmp_path / "b.tsx").write_text(f'<tileset tilewidth="160" tileheight="160">{tiles}</tileset>')
    path = write_map(tmp_path, '<tileset firstgid="9" source="b.tsx"/>' + layer(9) * 2 + layer(10))
    doubts = [(doubt.file.name, doubt.line, doubt.mend) for doubt in doubts_of_level(load_level(path))]
    assert doubts == [("b.tsx", 2, 'did you mean "water"?'), ("b.tsx", 3, "place it as an object, with Insert Tile")]


@pytest.mark.parametrize(
    ("second", "says"),
    [
        (thing("spwan", 50, 50), 'this object has the class "spwan"; give it the class spawn'),
        (thing("spawn", 50, 50, partie=2), 'rename its property "partie"'),
        (thing("spawn", 50, 50, party=2).replace("<object", '<object visible="0"'), "party 2 but a hidden one"),
    ],
)
def test_a_missing_spawn_points_to_what_was_meant(tmp_path, second, says):
    with pytest.raises(InputError, match=f"map.tmx:11: .*{says}"):
        load_level(write_map(tmp_path, spawns=objects(thing("spawn", 90, 90, party=1), "\n", second)))


def test_a_party_inside_a_class_counts(tmp_path):
    spawn = f'<object type="spawn" x="9" y="9"><properties>{member("who", party=2, race="orc")}</properties></object>'
    first, *_ = load_level(write_map(tmp_path, objects(spawn))).spawns
    assert (first.party, first.race) == (2, "orc")
