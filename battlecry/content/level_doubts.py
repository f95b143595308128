"""What a level's maker may have meant, but the game ignores."""

import re
from collections.abc import Iterator
from itertools import islice, product

from battlecry.content.level import Level
from battlecry.content.level_conventions import is_in_air, is_upright
from battlecry.content.level_words import (
    CLASSES,
    MAP_PROPERTIES,
    MARKERS,
    PROPERTIES,
    RACE_PROPERTIES,
    SPAWN_PROPERTIES,
    TERRAINS,
    nearly,
)
from battlecry.content.tiled.map_file import read_map
from battlecry.content.tiled.model import Heading, Layer, Map, Marked, Shape, Stamp
from battlecry.core.errors import InputError, quoted, suggest

Doubts = Iterator[tuple[str, str]]
"""Each is a problem and its mend."""
Box = tuple[float, float, float, float]

_MOST_COMPARISONS = 5_000_000


def doubts_of_level(level: Level) -> Iterator[InputError]:
    """A level keeps only what counts, so its map is read again."""
    tiled = read_map(level.path, with_hidden=True)
    yield from tiled.remarks
    found = {
        (marked.origin, problem): InputError(problem, mend, *marked.origin)
        for marked, doubts in _examined(tiled)
        for problem, mend in doubts
    }
    yield from (found[key] for key in sorted(found, key=lambda key: (key[0].file != level.path, key[0])))


def _examined(tiled: Map) -> Iterator[tuple[Marked, Doubts]]:
    yield tiled, _of_names(tiled, MAP_PROPERTIES)
    standing: list[Box] = []
    for layer in tiled.layers:
        in_air = is_in_air(layer)
        yield from ((heading, _of_heading(heading)) for heading in layer.headings)
        yield from ((shape, _of_object(shape, in_air)) for shape in layer.shapes)
        if not layer.of_objects:
            yield from ((tile, _of_tile(tile, in_air)) for tile in {it.origin: it for it in layer.stamps}.values())
        if not in_air:
            yield layer.headings[-1], _of_order(layer, standing.copy(), _MOST_COMPARISONS // len(tiled.layers))
            standing += (_box(stamp) for stamp in layer.stamps if is_upright(stamp, layer))
    for layer in tiled.hidden:
        yield from ((shape, _of_hidden_marker(shape)) for shape in layer.shapes)
        yield layer.headings[-1], _of_hidden_terrain(layer)
    yield from ((shape, _of_collision_shape(shape)) for shape in tiled.collision_shapes)


def _has_terrain(marked: Marked) -> bool:
    return marked.kind in TERRAINS or bool(marked.properties.get("terrain", "").strip())


def _of_heading(heading: Heading) -> Doubts:
    name, folded = quoted(heading.name), heading.name.strip().casefold()
    if heading.kind in CLASSES:
        yield f"the class {heading.kind} means nothing on the layer {name}", "give it to its tiles or objects"
    for own in heading.properties:
        if own in PROPERTIES or own in MAP_PROPERTIES:
            owner = "its tiles or objects" if own in PROPERTIES else "the map, in Map > Map Properties"
            yield f"the property {own} means nothing on the layer {name}", f"give it to {owner}"
    if heading.blend_mode != "normal":
        yield f"the layer {name} is drawn without its blend mode", "set it to Normal, and use opacity or a tint"
    if folded != "air" and re.search(r"(^|[\W_])airs?([\W_\d]|$)", folded):
        yield f"the layer {name} is not in the air", 'name it "air", or put it in a group of that name'


def _of_order(layer: Layer, standing_below: list[Box], most_comparisons: int) -> Doubts:
    """Tiled draws layer upon layer, and the game draws what stands over all that lies flat."""
    flat = [_box(stamp) for stamp in layer.stamps if not is_upright(stamp, layer)]
    pairs = islice(product(standing_below, flat), most_comparisons)
    if any(a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3] for a, b in pairs):
        problem = f"the layer {quoted(layer.headings[-1].name)} covers tile objects in Tiled, but not in the game"
        yield problem, 'move it below their layer, or name it "air"'


def _box(stamp: Stamp) -> Box:
    (x, y), (width, height) = stamp.corner, stamp.size or (0, 0)
    return x, y, x + width, y + height


def _of_tile(tile: Stamp, in_air: bool) -> Doubts:
    if tile.kind in MARKERS:
        yield f"a tile of class {tile.kind} is painted on a tile layer", "place it as an object, with Insert Tile"
    else:
        yield from _of_marks(tile, in_air, is_picture=True)


def _of_object(shape: Shape, in_air: bool) -> Doubts:
    yield from _of_marks(shape, in_air, is_picture=shape.form == "tile")
    if shape.form == "text":
        yield "the game shows no text objects", "hide it, or draw the words in an image"
    elif not shape.kind and not _has_terrain(shape):
        if meant := nearly(shape.name.strip().casefold(), CLASSES):
            yield f"an object is named {quoted(shape.name)}, but has no class", f"set its class to {meant}"
        elif shape.form != "tile":
            yield "an object has no class, so it does nothing", f"hide it, or give it one of {', '.join(CLASSES)}"
    if shape.kind in ("hotspot", "goal") and not shape.name.strip():
        yield f"a {shape.kind} has no name", "name it, so that a plot can refer to it"
    if _has_terrain(shape) and shape.form != "tile":
        if any(min(values) == max(values) for values in zip(*shape.outline, strict=True)):
            yield "an object of terrain has no area", "draw it as a rectangle, an ellipse or a polygon"
        elif shape.form == "polyline":
            yield "a line of terrain is filled, as if it were closed", "draw it as a polygon"


def _of_marks(marked: Marked, in_air: bool, is_picture: bool) -> Doubts:
    """Of a tile or an object."""
    kind, properties = marked.kind, marked.properties
    if kind and kind not in CLASSES and not _has_terrain(marked):
        yield f"the class {quoted(kind)} means nothing to the game", suggest(kind, CLASSES)
    yield from _of_names(marked, PROPERTIES, all_unknown=kind == "spawn")
    if in_air and _has_terrain(marked):
        yield "what is in the air changes no terrain", "move it to another layer, if it should"
    if "drift" in properties and not (in_air and is_picture):
        yield "only pictures in the air drift", 'put it on a layer named "air"'
    for name in SPAWN_PROPERTIES:
        if name in properties and kind != "spawn":
            yield f"the property {name} means nothing but on a spawn", "give the object the class spawn"
        elif name in properties and name in RACE_PROPERTIES and not properties.get("race", "").strip():
            yield f"a spawn's {name} means nothing without a race", "give it the property race"
    for name in ("boss", "cheers"):
        if properties.get(name, "").strip().casefold() not in ("", "true", "false"):
            yield f"{name} is {quoted(properties[name])}, which counts as false", "make it a bool property, and tick it"


def _of_names(marked: Marked, known: tuple[str, ...], all_unknown: bool = False) -> Doubts:
    for name, value in marked.properties.items():
        holder, _, own = name.rpartition(".")
        if holder and not own:
            problem = f"the property {quoted(holder)} is of a class whose members are not known"
            yield problem, "save the Tiled project in the map's folder"
        elif holder in known and holder not in marked.properties and own not in known:
            yield f"the property {holder} holds members, and no value", "make it a plain property"
        elif holder and own in known and value != marked.properties[own]:
            yield f"{quoted(name)} is overruled by another {own}", "keep only one of them"
        elif not holder and name not in known and (all_unknown or nearly(name, known)):
            yield f"the property {quoted(name)} means nothing to the game", suggest(name, known)


def _of_hidden_marker(shape: Shape) -> Doubts:
    if shape.kind in MARKERS:
        yield f"a {shape.kind} is hidden, so it does not count", "show it, its layer and its groups, or remove it"


def _of_hidden_terrain(layer: Layer) -> Doubts:
    if not is_in_air(layer) and any(map(_has_terrain, layer.shapes or layer.stamps)):
        problem = f"terrain in the layer {quoted(layer.headings[-1].name)} is hidden, so it does not count"
        yield problem, "show it or remove it; for terrain that is not seen, set the layer's opacity to 0"


def _of_collision_shape(shape: Shape) -> Doubts:
    if _has_terrain(shape):
        yield "the class of a collision shape means nothing", "give it to the tile itself"
