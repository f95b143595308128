"""The tileset of upright things, which the game sorts with the characters."""

from tools.art.terrain.scenery import buildings, camp, plants, rocks
from tools.art.terrain.tile import Tile


def draw_scenery() -> dict[str, Tile]:
    """Every piece, by the name that layouts use. Add new ones last: maps refer to them by position."""
    return {
        "oak": plants.oak("leaf", 1),
        "old_oak": plants.oak("leaf", 2),
        "autumn_oak": plants.oak("autumn", 3),
        "thicket_oak": plants.oak("leaf", 4, in_thicket=True),
        "thicket_autumn_oak": plants.oak("autumn", 5, in_thicket=True),
        "pine": plants.pine(),
        "dead_tree": plants.dead_tree(flip=False),
        "crooked_dead_tree": plants.dead_tree(flip=True),
        "stump": plants.stump(),
        "bush": plants.bush(2, berries=False),
        "berry_bush": plants.bush(1, berries=True),
        "reeds": plants.reeds(),
        "tall_boulder": rocks.tall_boulder(),
        "broad_boulder": rocks.broad_boulder("gr2"),
        "small_boulder": rocks.small_boulder(),
        "wet_boulder": rocks.wet_boulder(),
        "sooty_boulder": rocks.broad_boulder("wo0", dim=1),
        "standing_stone": rocks.standing_stone("rune_spiral", 4, 0),
        "leaning_stone": rocks.standing_stone("rune_eye", 9, 2),
        "house": buildings.house(),
        "fence": buildings.fence(),
        "campfire": camp.campfire(1),
        "bonfire": camp.campfire(1.6),
        "blue_banner": camp.banner("blue"),
        "red_banner": camp.banner("red"),
    }
