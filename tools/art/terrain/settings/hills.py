"""Green hills: meadows, ponds and woods, and the same land burnt."""

from tools.art.terrain.ground import Terrain, cliffs, countryside, fire, land, patches, thicket, water
from tools.art.terrain.scenery import buildings, camp, farmyard, livestock, plants, rocks, village, wayside
from tools.art.terrain.settings import Setting
from tools.art.terrain.tile import FRAMES, Tile

TERRAINS = (
    Terrain("grass", land.grass, "", "gr4"),
    Terrain("meadow", land.meadow, "mT", "gr3"),
    Terrain("dry grass", land.dry_grass, "ybafCP", "ol2"),
    Terrain("burnt earth", land.burnt_earth, "bafCP", "gv2"),
    Terrain("ash", land.ash, "afC", "gv1"),
    Terrain("path", land.path, "pP", "sa2"),
    Terrain("water", water.water, "wdW", "wa2", "water", FRAMES),
    Terrain("deep water", water.deep_water, "d", "wa1", "water", FRAMES),
    Terrain("fire", fire.fire, "f", "fi", "fire", FRAMES),
    Terrain("hill", cliffs.hill, "HW", "gr5", "obstacle"),
    Terrain("crag", cliffs.crag, "C", "ro1", "obstacle"),
    Terrain("thicket", thicket.thicket, "T", "gr1", "obstacle"),
)


def draw_patches() -> dict[str, patches.Patch]:
    """Every patch, by the name that layouts use."""
    common = patches.draw_patches()
    return common | countryside.draw_patches(common["jetty"])


def draw_scenery() -> dict[str, Tile]:
    """Every piece, by the name that layouts use."""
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
        "broad_boulder": rocks.broad_boulder(),
        "small_boulder": rocks.small_boulder(),
        "wet_boulder": rocks.wet_boulder(),
        "sooty_boulder": rocks.broad_boulder(dim=1),
        "standing_stone": rocks.standing_stone("rune_spiral", 4, 0),
        "leaning_stone": rocks.standing_stone("rune_eye", 9, 2),
        "house": buildings.house(),
        "fence": buildings.fence(),
        "campfire": camp.campfire(1),
        "bonfire": camp.campfire(1.6),
        "blue_banner": camp.banner("blue"),
        "red_banner": camp.banner("red"),
        "coop": farmyard.coop(),
        "haystack": farmyard.haystack(),
        "trough": farmyard.trough(),
        "side_fence": farmyard.side_fence(),
        "sunflowers": farmyard.sunflowers(),
        "washing": farmyard.washing(),
        "woodpile": farmyard.woodpile(),
        "white_hen": livestock.hen("snow", flip=False),
        "brown_hen": livestock.hen("clay", flip=True),
        "duck": livestock.duck(flip=False),
        "left_duck": livestock.duck(flip=True),
        "sheep": livestock.sheep(flip=False, grazing=False),
        "grazing_sheep": livestock.sheep(flip=False, grazing=True),
        "left_sheep": livestock.sheep(flip=True, grazing=True),
        "croft": village.croft(),
        "mill": village.mill(),
        "burnt_house": village.burnt_house(flip=False),
        "left_burnt_house": village.burnt_house(flip=True),
        "well": village.well(),
        "jar": wayside.jar(),
        "signpost": wayside.signpost(),
        "toll_gate": wayside.toll_gate(),
        "fallen_trunk": wayside.fallen_trunk(),
        "flare": camp.flare(30, 11),
    }


SETTING = Setting(TERRAINS, draw_patches, draw_scenery)
