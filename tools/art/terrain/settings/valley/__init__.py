"""The stone valley: bare rock under tall cliffs, meltwater, lava, and what miners left behind."""

from dataclasses import replace

import numpy as np

from tools.art.terrain.ground import Terrain
from tools.art.terrain.ground.bridges import Bridge
from tools.art.terrain.ground.patches import Patch, crossing, crossings, strewn, waterfall
from tools.art.terrain.scenery import camp, plants, rocks
from tools.art.terrain.settings import Setting
from tools.art.terrain.settings.valley import blasting, formations, ground, hazards, hoard, winter, works
from tools.art.terrain.tile import FRAMES, SIZE, Tile

TERRAINS = (
    Terrain("bedrock", ground.bedrock, "", "gv2"),
    Terrain("scree", ground.scree, "sFC", "ro2"),
    Terrain("slabs", ground.slabs, "p", "ro3"),
    Terrain("gravel", ground.gravel, "gb", "sa1"),
    Terrain("alpine turf", ground.alpine_turf, "m", "ol2"),
    Terrain("cracked rock", ground.cracked_rock, "cf", "gv1"),
    Terrain("stream", hazards.stream, "wdWb", "wa3", "water", FRAMES),
    Terrain("deep water", hazards.tarn, "d", "wa1", "water", FRAMES),
    Terrain("lava", hazards.lava, "f", "fi", "fire", FRAMES),
    Terrain("cliff face", ground.CLIFF.face, "FCWS", "st1", "obstacle"),
    Terrain("cliff top", ground.CLIFF.top, "CS", "st2"),
    Terrain("snow", ground.snow, "Sn", "white"),
)
VIADUCT = Bridge("stone", "setts", "slate", "joints", "bollard", masonry=True)
MELTWATER, MAGMA = "st0 st0 wa1 wa2 bl3 wa4 white", "ink ink re1 re2 fi go3 go4"


def draw_patches() -> dict[str, Patch]:
    """Every patch, by the name that layouts use."""
    return {
        **crossings("bridge", VIADUCT.build),
        "waterfall": waterfall(MELTWATER),
        "tall_waterfall": waterfall(MELTWATER, 2),
        "lava_fall": waterfall(MAGMA),
        "tall_lava_fall": waterfall(MAGMA, 2),
        "rails": works.rails(up_down=False),
        "up_rails": works.rails(up_down=True),
        "pebbles": strewn("pebble", "ro1 gv1 ro3 ro4", 4, 2),
        "bones": strewn("bone", "ro1 ro3 ro4", 2, 7),
        "gems": strewn("gem", "pu1 pu2 pu3 white", 3, 3),
        "gentians": strewn("flower", "bl3 white mo2", 5, 2),
        "heather": strewn("tuft", "mo2 pu3", 5, 6),
        "floes": strewn("pebble", "wa1 st3 white white", 3, 5),
        "lava_bridge": _lava_bridge(),
        "frozen_fall": winter.frozen_fall(),
        "great_frozen_fall": winter.great_frozen_fall(),
        "floe": winter.floe(1),
        "other_floe": winter.floe(4),
        "staves": hoard.staves(),
        "fork": works.bend(fork=True),
        "bend": works.bend(fork=False),
    }


def _lava_bridge() -> Patch:
    """Its shadow is red, and it lies half a tile lower than other bridges, so that it can be in the middle of a map."""
    image, deck = replace(VIADUCT, shade="re0").across(4)
    margins = (SIZE // 2, SIZE // 2), (0, 0)
    return crossing((np.pad(image, margins), np.pad(deck, margins)))


def draw_scenery() -> dict[str, Tile]:
    """Every piece, by the name that layouts use."""
    return {
        "amethyst": formations.crystals("purple", 1.25),
        "small_amethyst": formations.crystals("purple", 0.7),
        "beryl": formations.crystals("teal", 1.25, flip=True),
        "small_beryl": formations.crystals("teal", 0.7, flip=True),
        "spire": formations.spire(70, 1),
        "short_spire": formations.spire(42, 2),
        "arch": formations.arch(),
        "boulder": rocks.broad_boulder(material="slate"),
        "small_boulder": rocks.small_boulder("slate"),
        "wet_boulder": rocks.wet_boulder("slate"),
        "cairn": formations.cairn(),
        "spruce": plants.pine("spruce"),
        "bent_pine": formations.bent_pine(),
        "mine": works.mine(),
        "ore_cart": works.ore_cart(),
        "ruined_tower": works.ruined_tower(),
        "ruined_wall": works.ruined_wall(),
        "campfire": camp.campfire(1, "slate"),
        "blue_banner": camp.banner("blue", "iron", "slate", "snow"),
        "red_banner": camp.banner("red", "iron", "slate", "snow"),
        "lodge": winter.lodge(),
        "snowy_spruce": winter.snowy_spruce(5),
        "young_snowy_spruce": winter.snowy_spruce(3),
        "ice_shards": formations.crystals("ice", 0.9),
        "kegs": blasting.kegs(),
        "powder_cart": blasting.powder_cart(),
        "rubble": blasting.rubble(),
        "fallen_rock": blasting.fallen_rock(flip=False),
        "other_fallen_rock": blasting.fallen_rock(flip=True),
        "hush_tower": hoard.tower(),
        "great_shelf": hoard.shelf(8, 3, 0),
        "shelf": hoard.shelf(4, 2, 2),
        "tall_shelf": hoard.shelf(3, 3, 4),
        "jar_heap": hoard.heap(4, 1),
        "small_jar_heap": hoard.heap(2, 0),
        "jar": hoard.heap(1, 1),
        "snowman": winter.snowman(),
    }


SETTING = Setting(TERRAINS, draw_patches, draw_scenery)
