"""Everything in data/ that the rules need, loaded and checked against itself."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from battlecry.content import folders
from battlecry.content.char_file import read_races
from battlecry.content.effects import Cure, Effect, Lay, Summon
from battlecry.content.races import Mind, Race
from battlecry.content.schema import Keys, Table
from battlecry.content.skills import ComputerFile, Knack, Skill
from battlecry.content.tables import (
    Bonus,
    Creation,
    ItemsFile,
    Spell,
    SpellsFile,
    Status,
    StatusesFile,
    Temper,
    Trait,
    TraitsFile,
    Weapon,
)
from battlecry.content.tuning import Tuning
from battlecry.core.errors import InputError

TABLES = "spells", "items", "traits", "statuses", "tuning", "computer"
_ROSTER = "data/char.txt"


@dataclass(frozen=True)
class Catalogue:
    races: Mapping[str, Race]
    """The roster, by case-folded name."""
    created_races: Mapping[str, Race]
    """The race of each creation. A shipped one stands in where a user's roster lacks it."""
    spells: Mapping[str, Spell]
    feats: Mapping[str, Spell]
    """Spells that nobody knows, for the patterns of bosses."""
    creations: Mapping[str, Creation]
    bonuses: Mapping[str, Bonus]
    weapons: Mapping[str, Weapon]
    statuses: Mapping[str, Status]
    traits: Mapping[str, Trait]
    tempers: Mapping[str, Temper]
    tuning: Tuning
    knacks: Mapping[Skill, Knack]

    @property
    def shots(self) -> dict[str, Spell | Weapon]:
        return {**self.spells, **self.weapons, **self.feats}

    def pickable(self) -> list[Race]:
        return [race for race in self.races.values() if race.mind is not Mind.MAGIC]

    def pickable_by_name(self) -> dict[str, Race]:
        return {race.name.casefold(): race for race in self.pickable()}


def sound_catalogue(skipped: Callable[[InputError], object]) -> Catalogue:
    """For the game itself, which no file of the user's may stop."""

    def load(copies: folders.Copies) -> Catalogue:
        catalogue = load_catalogue(copies=copies)
        require_pickable(catalogue.races, copies(_ROSTER)[-1])
        return catalogue

    return folders.without_broken(load, skipped)


def require_pickable(races: Mapping[str, Race], path: Path) -> None:
    if all(race.mind is Mind.MAGIC for race in races.values()):
        raise InputError("there is no good or evil race in it", "add one under <good> or <evil>", path)


def load_catalogue(char_file: Path | None = None, copies: folders.Copies = folders.copies) -> Catalogue:
    tables = {name: Table(copies(f"data/{name}.toml")) for name in TABLES}
    spells = tables["spells"].read(SpellsFile)
    items = tables["items"].read(ItemsFile)
    traits = tables["traits"].read(TraitsFile)
    races = read_races(char_file or copies(_ROSTER)[-1], traits.trait, traits.temper)
    with_shipped = races
    if not spells.creation.keys() <= races.keys():
        with_shipped = read_races(folders.SHIPPED / _ROSTER, traits.trait, traits.temper) | races
    for key in spells.creation:
        tables["spells"].require(("creation", key), "race", key, with_shipped)
    catalogue = Catalogue(
        races=races,
        created_races={key: with_shipped[key] for key in spells.creation},
        spells=spells.spell,
        feats=spells.feat,
        creations=spells.creation,
        bonuses=items.bonus,
        weapons=items.weapon,
        statuses=tables["statuses"].read(StatusesFile).status,
        traits=traits.trait,
        tempers=traits.temper,
        tuning=_read_tuning(tables["tuning"]),
        knacks=tables["computer"].read(ComputerFile).by_skill(),
    )
    _check_names(catalogue, tables)
    return replace(catalogue, spells={key: _priced(spell, catalogue) for key, spell in spells.spell.items()})


def _read_tuning(table: Table) -> Tuning:
    tuning = table.read(Tuning)
    for keys, values, count in (
        (("terrain", "resisted_permille"), tuning.terrain.resisted_permille, 11),
        (("shot", "rank_magic"), tuning.shot.rank_magic, 4),
        (("instinct", "hesitation_percent"), tuning.instinct.hesitation_percent, 6),
        (("arena", "might_percent"), tuning.arena.might_percent, 6),
        (("story", "guard_percent"), tuning.story.guard_percent, 6),
        (("story", "foe_might_percent"), tuning.story.foe_might_percent, 3),
    ):
        if len(values) != count:
            raise table.error(keys, f"has {len(values)} numbers", f"give it {count}")
    return tuning


def _priced(spell: Spell, catalogue: Catalogue) -> Spell:
    """A creation's cost follows its class."""
    tenths = sum(
        sum(catalogue.created_races[effect.creation].attributes)
        for effect in spell.effects
        if isinstance(effect, Summon)
    )
    return replace(spell, cost=spell.cost + tenths * catalogue.tuning.shot.cost_per_class_percent // 1000)


def _check_names(catalogue: Catalogue, tables: dict[str, Table]) -> None:
    owners: list[tuple[str, str, Iterable[Spell | Bonus | Weapon | Trait]]] = [
        ("spells", "spell", catalogue.spells.values()),
        ("spells", "feat", catalogue.feats.values()),
        ("items", "bonus", catalogue.bonuses.values()),
        ("items", "weapon", catalogue.weapons.values()),
        ("traits", "trait", catalogue.traits.values()),
    ]
    for file, section, records in owners:
        for record in records:
            for effect in record.effects:
                _check_effect(catalogue, tables[file], (section, record.key, "effects"), effect)
    for trait in catalogue.traits.values():
        if trait.spell:
            tables["traits"].require(("trait", trait.key, "spell"), "spell", trait.spell, catalogue.spells)


def _check_effect(catalogue: Catalogue, table: Table, keys: Keys, effect: Effect) -> None:
    match effect:
        case Lay():
            table.require(keys, "status", effect.status, catalogue.statuses)
        case Cure():
            for status in effect.statuses:
                table.require(keys, "status", status, catalogue.statuses)
        case Summon():
            table.require(keys, "creation", effect.creation, catalogue.creations)
