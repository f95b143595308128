"""The desert: sand and clay under red mesas, an oasis, and what is left of an old kingdom."""

from tools.art.terrain.ground import Terrain
from tools.art.terrain.ground.bridges import Bridge
from tools.art.terrain.ground.patches import Patch, crossings, strewn
from tools.art.terrain.scenery import camp, rocks
from tools.art.terrain.scenery import plants as green
from tools.art.terrain.settings import Setting
from tools.art.terrain.settings.desert import (
    baggage,
    dwellings,
    flats,
    floors,
    ground,
    hazards,
    monuments,
    plants,
    remains,
    ruins,
    temple,
)
from tools.art.terrain.tile import FRAMES, Tile

TERRAINS = (
    Terrain("sand", ground.sand, "", "sa2"),
    Terrain("ripples", ground.rippled_sand, "r", "du2"),
    Terrain("cracked clay", ground.clay, "cf", "du1"),
    Terrain("paving", ground.paving, "pi", "sa3"),
    Terrain("oasis grass", ground.fringe, "gwd", "gr5"),
    Terrain("water", hazards.oasis, "wd", "wa3", "water", FRAMES),
    Terrain("deep water", hazards.deep_oasis, "d", "wa1", "water", FRAMES),
    Terrain("burning tar", hazards.burning_tar, "f", "fi", "fire", FRAMES),
    Terrain("mesa face", ground.MESA.face, "FM", "cl2", "obstacle"),
    Terrain("mesa top", ground.MESA.top, "M", "cl3"),
    Terrain("inlay", floors.inlay, "i", "gv1"),
)
CAUSEWAY = Bridge("adobe", "flagstones", "clay", "joints", "inlaid_post", masonry=True)


def draw_patches() -> dict[str, Patch]:
    """Every patch, by the name that layouts use."""
    return {
        **crossings("bridge", CAUSEWAY.build),
        "dune": flats.dune(4, 2, 1),
        "long_dune": flats.dune(5, 2, -1),
        "small_dune": flats.dune(3, 1, 1),
        "sun_mosaic": flats.sun_mosaic(),
        "carpet": flats.carpet(),
        "pebbles": strewn("pebble", "wo2 sk1 du1 sa3", 3, 2),
        "bones": strewn("bone", "wo2 ro3 white", 2, 7),
        "shards": strewn("shard", "wo2 cl2 cl3 te2", 3, 4),
        "dry_tufts": strewn("tuft", "wo2 ol2", 3, 5),
        "blossoms": strewn("flower", "re3 go3 gr2", 4, 2),
        "lotus": strewn("lily", "gr3 gr6 wa0 pink white", 3, 1),
        "stairs": floors.stairs(),
        "dais": floors.dais(),
        "runner": floors.runner(),
        "hour_wheel": floors.hour_wheel(),
        "coins": strewn("pebble", "wo1 go1 go2 go4", 6, 6),
    }


def draw_scenery() -> dict[str, Tile]:
    """Every piece, by the name that layouts use."""
    return {
        "palm": plants.palm(52, 9),
        "leaning_palm": plants.palm(46, -14),
        "young_palm": plants.palm(28, 3),
        "cactus": plants.cactus(flip=False),
        "twisted_cactus": plants.cactus(flip=True),
        "prickly_pear": plants.prickly_pear(),
        "agave": plants.agave(),
        "reeds": green.reeds("lime", "cream"),
        "rib_cage": remains.rib_cage(),
        "giant_skull": remains.giant_skull(),
        "hoodoo": remains.hoodoo(),
        "boulder": rocks.broad_boulder(material="clay"),
        "small_boulder": rocks.small_boulder("clay"),
        "obelisk": ruins.obelisk(),
        "column": ruins.column(44, whole=True),
        "broken_column": ruins.column(28, whole=False),
        "column_stump": ruins.column(14, whole=False),
        "fallen_column": ruins.fallen_column(),
        "buried_king": ruins.buried_king(),
        "brazier": ruins.brazier(),
        "adobe_house": dwellings.adobe_house(),
        "tent": dwellings.tent("purple"),
        "pots": dwellings.pots(),
        "blue_banner": camp.banner("blue", "bone", "clay", "teal"),
        "red_banner": camp.banner("red", "bone", "clay", "teal"),
        "flare": camp.flare(58, 1),
        "small_flare": camp.flare(20, 2),
        "temple_front": temple.temple_front(),
        "wall": temple.wall(7, 1, 1),
        "worn_wall": temple.wall(7, 1, 6),
        "up_wall": temple.wall(1, 4, 1),
        "worn_up_wall": temple.wall(1, 4, 3),
        "short_up_wall": temple.wall(1, 3, 0),
        "worn_short_up_wall": temple.wall(1, 3, 2),
        "short_wall": temple.wall(4, 1, 2),
        "red_tent": dwellings.tent("red"),
        "teal_tent": dwellings.tent("teal"),
        "campfire": camp.campfire(1, "clay"),
        "wagon": baggage.wagon(),
        "bales": baggage.bales(),
        "cowering_statue": monuments.petrified("cowering"),
        "fighting_statue": monuments.petrified("fighting"),
        "turned_statue": monuments.petrified("fighting", flip=True),
        "serpent_plinth": monuments.serpent_plinth(),
        "sundial": monuments.sundial(),
        "sarcophagus": monuments.sarcophagus(),
        "enthroned_king": monuments.enthroned_king(),
    }


SETTING = Setting(TERRAINS, draw_patches, draw_scenery)
