"""The poisonous swamp: moss and mud between glowing pools, and a witch who likes it there."""

from tools.art.terrain.ground import Terrain
from tools.art.terrain.ground.bridges import Bridge
from tools.art.terrain.ground.patches import Patch, crossings, strewn
from tools.art.terrain.scenery import camp, rocks
from tools.art.terrain.settings import Setting
from tools.art.terrain.settings.swamp import fungi, graves, ground, hazards, snares, trees, witchery
from tools.art.terrain.tile import FRAMES, Tile

TERRAINS = (
    Terrain("moss", ground.moss, "", "mo4"),
    Terrain("sedge", ground.sedge, "sTwdBf", "mo3"),
    Terrain("gloom", ground.gloom, "TB", "mo2"),
    Terrain("hummock", ground.hummock, "h", "ol2"),
    Terrain("mud", ground.mud, "m", "mu2"),
    Terrain("poison", hazards.poison, "wd", "ac1", "water", FRAMES),
    Terrain("deep poison", hazards.deep_poison, "d", "ac2", "water", FRAMES),
    Terrain("marsh gas", hazards.marsh_gas, "f", "pu3", "fire", FRAMES),
    Terrain("bank face", ground.BANK.face, "FB", "wo1", "obstacle"),
    Terrain("bank top", ground.BANK.top, "B", "mo1"),
    Terrain("briars", ground.briars, "T", "gr0", "obstacle"),
)
FOOTBRIDGE = Bridge("wood", "slats", "driftwood", "log", "pile", shade=None)


def draw_patches() -> dict[str, Patch]:
    """Every patch, by the name that layouts use."""
    return {
        **crossings("bridge", FOOTBRIDGE.build),
        "fairy_ring": fungi.fairy_ring(),
        "toadstools": strewn("cap", "mo1 ro3 pu2 pu3", 4, 2),
        "glowcaps": strewn("cap", "mo1 st3 te2 te3", 4, 5),
        "bones": strewn("bone", "mo1 ro2 ro4", 2, 7),
        "lilies": strewn("lily", "te1 te2 gr2 pu3 white", 3, 1),
        "drowned_bones": strewn("bone", "gr2 ro3 white", 1, 3),
        "ferns": strewn("fern", "mo1 gr4", 3, 4),
        "bog_flowers": strewn("flower", "pink go3 gr1", 5, 3),
        "cotton_grass": strewn("flower", "white ro3 mo1", 5, 6),
        "stones": strewn("pebble", "mo1 ro1 gv2 ro3", 3, 4),
    }


def draw_scenery() -> dict[str, Tile]:
    """Every piece, by the name that layouts use."""
    return {
        "willow": trees.willow(1),
        "old_willow": trees.willow(2, flip=True),
        "dead_tree": trees.twisted_tree(flip=False),
        "crooked_dead_tree": trees.twisted_tree(flip=True),
        "hollow_log": trees.hollow_log(),
        "cattails": trees.cattails(),
        "violet_toadstool": fungi.toadstool("purple", 19, 36, 4),
        "red_toadstool": fungi.toadstool("red", 14, 24, -3),
        "glowing_toadstool": fungi.toadstool("teal", 10, 16, 2),
        "fireflies": fungi.fireflies(1),
        "more_fireflies": fungi.fireflies(2),
        "mossy_boulder": rocks.tall_boulder("driftwood", "olive"),
        "hut": witchery.hut(),
        "cauldron": witchery.cauldron(),
        "skull_pole": witchery.skull_pole(),
        "lantern": witchery.lantern(),
        "gravestone": witchery.gravestone(),
        "blue_banner": camp.banner("blue", "driftwood", "bog", "bone"),
        "red_banner": camp.banner("red", "driftwood", "bog", "bone"),
        "tall_flare": camp.flare(54, 3, hazards.GAS),
        "flare": camp.flare(36, 4, hazards.GAS),
        "small_flare": camp.flare(22, 5, hazards.GAS),
        "man_eater": snares.man_eater("red", flip=False),
        "violet_man_eater": snares.man_eater("purple", flip=True),
        "pitchers": snares.pitchers(),
        "cage": snares.cage(),
        "song_jars": snares.song_jars(),
        "crypt": graves.crypt(),
        "barrow": graves.barrow(),
        "mound": graves.mound(),
        "wheel_stone": graves.wheel_stone(),
        "railing": graves.railing(),
        "gatepost": graves.gatepost(),
        "giant_toadstool": fungi.toadstool("amber", 24, 40, -2),
    }


SETTING = Setting(TERRAINS, draw_patches, draw_scenery)
