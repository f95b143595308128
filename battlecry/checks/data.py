"""Checking char.txt, the tables and battlecry.ini."""

from collections.abc import Collection, Iterator
from pathlib import Path

from battlecry.checks.findings import Finding, warning
from battlecry.checks.installed import Installed
from battlecry.content import folders, settings_file
from battlecry.content.catalogue import TABLES, load_catalogue, require_pickable
from battlecry.content.char_file import read_roster
from battlecry.content.language.loading import all_english
from battlecry.content.level_file import level_paths
from battlecry.content.schema import Table
from battlecry.core.errors import InputError, quoted, suggest
from battlecry.modes.arena.rules.rivals import load_rivals

TABLE_NAMES = (*TABLES, "rivals")


def check_roster(path: Path, installed: Installed) -> Iterator[Finding]:
    catalogue, english = installed.catalogue, all_english()
    roster = read_roster(path, catalogue.traits, catalogue.tempers)
    yield from map(warning, roster.doubts)
    require_pickable(roster.races, path)
    for key, race in roster.races.items():
        name, line = quoted(race.name), roster.lines[key]
        if not folders.copies(f"data/sprites/{race.file}.png"):
            mend = f"put {race.file}.png in data/sprites, or name another race's sprite"
            yield warning(InputError(f"{name} has no sprite, and plays as a hooded stranger", mend, path, line))
        if f"race.{key}" not in english:
            mend = f"add `{key} = ...` under [race] in lang/en.ini"
            yield warning(InputError(f"{name} has no name that can be translated", mend, path, line))


def check_table(path: Path, installed: Installed) -> Iterator[Finding]:
    """As it would work in the user's data/, wherever it lies."""
    kind = path.stem.casefold()

    def copies(relative: str) -> list[Path]:
        if relative == f"data/{kind}.toml":
            return list(dict.fromkeys([folders.SHIPPED / relative, path]))
        return [copy for copy in folders.copies(relative) if copy not in installed.broken_data]

    if kind == "rivals":
        yield from _check_rivals(Table([path]), copies, installed)
        return
    catalogue, table, english = load_catalogue(copies=copies), Table([path]), all_english()
    things: dict[str, list[tuple[str, str, str | None, Collection[str]]]] = {
        "spells": [("spell", "spell", "", catalogue.spells)],
        "items": [("bonus", "item", "", catalogue.bonuses), ("weapon", "item", "", catalogue.weapons)],
        "traits": [("trait", "trait", "", catalogue.traits), ("temper", "temper", None, catalogue.tempers)],
        "statuses": [("status", "status", "status_", catalogue.statuses)],
    }
    for heading, section, icon_prefix, keys in things.get(kind, ()):
        for key in keys:
            if f"{section}.{key.casefold()}" not in english:
                mend = f"add `{key} = ...` under [{section}] in lang/en.ini"
                yield warning(table.error((heading, key), "has no name that can be translated", mend))
            if icon_prefix is not None and not folders.copies(icon := f"data/icons/{icon_prefix}{key}.png"):
                yield warning(table.error((heading, key), "has no icon, and gets a stand-in", f"draw {icon}, 16x16"))


def _check_rivals(table: Table, copies: folders.Copies, installed: Installed) -> Iterator[Finding]:
    races, arenas = installed.catalogue.pickable_by_name(), level_paths()
    shipped = load_rivals(lambda relative: [folders.SHIPPED / relative]).rival
    for key, rival in load_rivals(copies).rival.items():
        if rival == shipped.get(key):  # it hires others where the roster lacks its own
            continue
        for name in rival.races:
            if name.casefold() not in races:
                mend = suggest(name, races, "`battlecry races` lists them")
                yield warning(table.error(("rival", key), f"goes without the unknown race {quoted(name)}", mend, name))
        if rival.arena and rival.arena not in arenas:
            problem = f"names the unknown arena {quoted(rival.arena)}"
            yield warning(table.error(("rival", key, "arena"), problem, suggest(rival.arena, arenas)))


def check_settings(path: Path, installed: Installed) -> Iterator[Finding]:
    faults: list[InputError] = []
    settings_file.read_settings(path, faults.append)
    yield from map(Finding, faults)
    told = {fault.line for fault in faults}
    yield from (warning(error) for error in settings_file.unknown_keys(path) if error.line not in told)
