"""Checking the tables in data/."""

from collections.abc import Iterator, Mapping
from pathlib import Path

from battlecry.checks.findings import Finding, warning
from battlecry.checks.installed import Installed
from battlecry.content import folders
from battlecry.content.catalogue import TABLES, Catalogue, load_catalogue
from battlecry.content.effects import Harm, Heal
from battlecry.content.language.loading import all_english
from battlecry.content.level_file import level_paths
from battlecry.content.schema import Table
from battlecry.core.errors import InputError, quoted, suggest
from battlecry.modes.arena.rules.rivals import load_rivals
from battlecry.modes.board.rules import kit

TABLE_NAMES = (*TABLES, "rivals", *kit.TABLES)


def check_table(path: Path, installed: Installed) -> Iterator[Finding]:
    """As it would work in the user's data/, wherever it lies."""
    kind = path.stem.casefold()

    def copies(relative: str) -> list[Path]:
        if relative == f"data/{kind}.toml":
            return list(dict.fromkeys([folders.SHIPPED / relative, path]))
        return [copy for copy in folders.copies(relative) if copy not in installed.broken_data]

    if kind == "rivals":
        yield from map(warning, _of_rivals(Table([path]), copies, installed))
        return
    if kind in kit.TABLES:
        yield from map(warning, _of_board(Table([path]), kit.load_kit(installed.catalogue, copies)))
        return
    catalogue, table = load_catalogue(copies=copies), Table([path])
    yield from map(warning, _of_entries(table, kind, catalogue))
    if kind == "spells":
        yield from map(warning, _of_spells(table, catalogue, installed.shipped.catalogue))


def _of_entries(table: Table, kind: str, catalogue: Catalogue) -> Iterator[InputError]:
    # Each heading, with its section of the language files, the start of its icons' names, and its entries.
    headings: dict[str, list[tuple[str, str, str | None, Mapping[str, object]]]] = {
        "spells": [("spell", "spell", "", catalogue.spells)],
        "items": [("bonus", "item", "", catalogue.bonuses), ("weapon", "item", "", catalogue.weapons)],
        "traits": [("trait", "trait", "", catalogue.traits), ("temper", "temper", None, catalogue.tempers)],
        "statuses": [("status", "status", "status_", catalogue.statuses)],
    }
    english = all_english()
    for heading, section, icon_start, entries in headings.get(kind, ()):
        for key in table.keys_under(heading):
            if key != key.casefold():
                yield table.error((heading, key), "has a capital, which hides its texts", f"write {key.casefold()}")
            if f"{section}.{key.casefold()}" not in english:
                mend = f"add `{key} = ...` under [{section}] in lang/en.ini"
                yield table.error((heading, key), "has no name that can be translated", mend)
            if icon_start is not None and not folders.copies(icon := f"data/icons/{icon_start}{key}.png"):
                yield table.error((heading, key), "has no icon, and gets a stand-in", f"draw {icon}, 16x16")
            if any(map(_does_nothing, getattr(entries[key], "effects", ()))):
                yield table.error((heading, key, "effects"), "harms or heals by nothing", "give it `points`")


def _does_nothing(effect: object) -> bool:
    heals_fully = isinstance(effect, Heal) and effect.full
    return isinstance(effect, Harm | Heal) and not (effect.points or effect.share_percent or heals_fully)


def _of_spells(table: Table, catalogue: Catalogue, shipped: Catalogue) -> Iterator[InputError]:
    taught = {trait.spell for trait in catalogue.traits.values()}
    for key in table.keys_under("spell"):
        stated = table.keys_under("spell", key)
        if catalogue.spells[key].element is None and key not in taught:
            yield table.error(("spell", key), "is known to nobody", "give it an `element`, or let a trait teach it")
        for name, usual in (("rank", "has rank 1"), ("cost", "costs next to nothing")):
            if name not in stated and key not in shipped.spells and key not in taught:
                yield table.error(("spell", key), f"has no {name}, and so {usual}", f"add `{name} = ...`")


def _of_board(table: Table, board: kit.Kit) -> Iterator[InputError]:
    measured = {name for kind, row in board.odds.rate.items() for name in (kind, *row)}
    for heading in ("kind", "elemental"):
        for key in table.keys_under(heading):
            if heading == "kind" and key.casefold() not in board.catalogue.races:
                mend = suggest(key, board.catalogue.races, "add it to char.txt")
                yield table.error((heading, key), "is not a race of the roster", mend)
            if key not in measured:
                mend = "give it a line under [rate] in board_odds.toml"
                yield table.error((heading, key), "has no odds, so the computer takes it for average", mend)


def _of_rivals(table: Table, copies: folders.Copies, installed: Installed) -> Iterator[InputError]:
    races, arenas, rivals = installed.catalogue.pickable_by_name(), level_paths(), load_rivals(copies).rival
    for key in table.keys_under("rival"):
        rival = rivals[key]
        for name in rival.races:
            if name.casefold() not in races:
                mend = suggest(name, races, "`battlecry races` lists them")
                yield table.error(("rival", key), f"goes without the unknown race {quoted(name)}", mend, name)
        if rival.arena and rival.arena not in arenas:
            problem = f"names the unknown arena {quoted(rival.arena)}"
            yield table.error(("rival", key, "arena"), problem, suggest(rival.arena, arenas))
