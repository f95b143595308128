"""The classes and properties that mean something in a level, and slips of the pen for them."""

from difflib import get_close_matches
from functools import lru_cache

from battlecry.content.terrain import Terrain

TERRAINS = {kind.name.lower(): kind for kind in Terrain}
MARKERS = "spawn", "hotspot", "goal"
CLASSES = *TERRAINS, *MARKERS

MAP_PROPERTIES = "battlecry_version", "kind", "music"
RACE_PROPERTIES = "agility", "strength", "magic", "might_percent", "boss"
SPAWN_PROPERTIES = "party", "race", *RACE_PROPERTIES
PROPERTIES = "terrain", "drift", "cheers", *SPAWN_PROPERTIES


@lru_cache(maxsize=256)
def nearly(word: str, known: tuple[str, ...]) -> str | None:
    """The known word that this one is, or may be a slip for."""
    return next(iter(get_close_matches(word[:60], known, n=1, cutoff=0.7)), None)
