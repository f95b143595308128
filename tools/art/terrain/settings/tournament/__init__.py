"""The king's tournament: a sanded field among lawns, stands and pavilions."""

from tools.art.terrain.ground import Terrain
from tools.art.terrain.scenery import camp, plants
from tools.art.terrain.settings import Setting
from tools.art.terrain.settings.tournament import barriers, castle, cloth, gear, ground, pits, royals, stands, towers
from tools.art.terrain.settings.tournament.patches import draw_patches
from tools.art.terrain.tile import FRAMES, Tile

TERRAINS = (
    Terrain("lawn", ground.lawn, "", "gr4"),
    Terrain("flagstones", ground.flagstones, "oSWF", "ro3"),
    Terrain("sand", ground.sand, "sStvx", "sa2"),
    Terrain("trodden sand", ground.trodden_sand, "t", "sa1"),
    Terrain("moat", pits.moat, "wWv", "wa2", "water", FRAMES),
    Terrain("fire pit", pits.fire_pit, "fFx", "fi", "fire", FRAMES),
)


def draw_scenery() -> dict[str, Tile]:
    """Every piece, by the name that layouts use. Crowds come in lettered variants, to be mixed."""
    scenery = {
        "royal_box": royals.royal_box(),
        "gold_flag": cloth.flag("gold"),
        "bunting": cloth.bunting(),
        "fence": barriers.fence(),
        "side_fence": barriers.side_fence(),
        "field_gate": barriers.field_gate(),
        "weapon_rack": gear.weapon_rack(),
        "target": gear.target(),
        "hay_bale": gear.hay([(0, 0)]),
        "hay_stack": gear.hay([(0, 0), (19, 0), (9, -9)]),
        "barrel": gear.barrel(),
        "brazier": gear.brazier(),
        "topiary": gear.topiary(),
        "flare": camp.flare(36, 6),
    }
    for colour in ("blue", "red"):
        scenery |= {
            f"{colour}_stand_gate": towers.gate(colour),
            f"{colour}_tower": towers.tower(colour),
            f"{colour}_herald": towers.herald(colour, flip=colour == "blue"),
            f"{colour}_pavilion": cloth.pavilion(colour),
            f"{colour}_flag": cloth.flag(colour),
            f"{colour}_barrier": barriers.barrier(colour),
            f"{colour}_lances": gear.lances(colour),
        }
        for variant in "abc":
            scenery |= {
                f"{colour}_stand_{variant}": stands.grandstand(colour, variant),
                f"{colour}_side_crowd_{variant}": barriers.side_crowd(colour, variant, flip=colour == "red"),
                f"{colour}_near_crowd_{variant}": barriers.near_crowd(colour, variant),
            }
    return scenery | {
        "banner_wall": castle.wall(banner=True),
        "torch_wall": castle.wall(banner=False),
        "gatehouse": castle.gatehouse(),
        "stairs": castle.stairs(),
        "side_wall": castle.side_wall(),
        "turret": castle.turret(),
        "oak": plants.oak("leaf", 17),
        "rose_bush": plants.bush(17, berries=True),
    }


SETTING = Setting(TERRAINS, draw_patches, draw_scenery)
