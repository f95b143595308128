"""The spawns of a map."""

from battlecry.content import terrain
from battlecry.content.level import Spawn
from battlecry.content.level_words import nearly
from battlecry.content.races import HIGHEST, LOWEST
from battlecry.content.terrain import HEIGHT, WIDTH
from battlecry.content.textfile import whole_number
from battlecry.content.tiled.map_file import read_map
from battlecry.content.tiled.model import Map, Shape
from battlecry.core.errors import InputError, quoted


def spawns_of(tiled: Map) -> tuple[Spawn, ...]:
    spawns = tuple(_spawn(shape) for layer in tiled.layers for shape in layer.shapes if shape.kind == "spawn")
    if missing := [str(party) for party in (1, 2) if all(spawn.party != party for spawn in spawns)]:
        raise _lack(missing, read_map(tiled.origin.file, with_hidden=True))
    return spawns


def _lack(parties: list[str], tiled: Map) -> InputError:
    """It points to an object that was probably meant to be the spawn."""
    problem = f"there is no spawn for party {' or '.join(parties)}"
    for shape in (shape for layer in tiled.hidden for shape in layer.shapes):
        if shape.kind == "spawn" and shape.properties.get("party", "").strip() in parties:
            return InputError(f"{problem} but a hidden one", "show it, its layer and its groups", *shape.origin)
    for shape in (shape for layer in tiled.layers for shape in layer.shapes if shape.kind != "spawn"):
        if "party" in shape.properties or nearly(shape.kind or shape.name.casefold(), ("spawn",)):
            this = f"has the class {quoted(shape.kind)}" if shape.kind else "has no class"
            return InputError(f"{problem}, and this object {this}", "give it the class spawn", *shape.origin)
    mend = f"add an object of class spawn with the property party = {', and one with '.join(parties)}"
    return InputError(problem, mend, tiled.origin.file)


def _spawn(shape: Shape) -> Spawn:
    def number(name: str, low: int, high: int) -> int | None:
        text = shape.properties.get(name)
        if text is None:
            return None
        value = whole_number(text)
        if value is None or not low <= value <= high:
            mend = f"use a whole number from {low} to {high}"
            raise InputError(f"a spawn's {name} is {quoted(text)}", mend, *shape.origin)
        return value

    party = number("party", 1, 2)
    if party is None:
        slip = next((name for name in shape.properties if nearly(name, ("party",))), None)
        mend = f'rename its property {quoted(slip)} to "party"' if slip else "give it the property party = 1 or 2"
        raise InputError("a spawn has no party", mend, *shape.origin)
    x, y = terrain.middle_of(shape.outline)
    if not (0 <= x < WIDTH and 0 <= y < HEIGHT):
        raise InputError(f"a spawn lies off the map, at {x}, {y}", "move it onto the map", *shape.origin)
    return Spawn(
        party,
        x,
        y,
        race=shape.properties.get("race", "").strip() or None,
        agility=number("agility", LOWEST.agility, HIGHEST.agility),
        strength=number("strength", LOWEST.strength, HIGHEST.strength),
        magic=number("magic", LOWEST.magic, HIGHEST.magic),
        might_percent=number("might_percent", 1, 10_000) or 100,
        boss=shape.properties.get("boss", "").strip().casefold() == "true",
        line=shape.origin.line,
    )
