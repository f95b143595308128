"""Finding campaigns, and reading one with all its plots."""

from pathlib import Path

from battlecry.content import folders
from battlecry.content.campaign import Campaign, CampaignFile, CastEntry, Episode, Role, Standing, text_name
from battlecry.content.catalogue import Catalogue
from battlecry.content.language.loading import campaign_english
from battlecry.content.plot import MOST_ON_A_SIDE, Plot
from battlecry.content.plot_names import Names
from battlecry.content.races import Attributes
from battlecry.content.schema import Table
from battlecry.core.errors import InputError, UsageError, quoted, suggest

FIRST_CAMPAIGN = "hush"
_PORTRAITS = "king", "princess", "herald"


def find_campaign(typed: str) -> str:
    for name in folders.campaigns():
        if name.casefold() == typed.casefold():
            return name
    raise UsageError(f"there is no campaign {quoted(typed)}", suggest(typed, folders.campaigns()))


def load_campaign(name: str, catalogue: Catalogue, roster: Path | None = None) -> Campaign:
    """Every name is checked, but for those that belong to a map.

    The game's own files are sound, so a fault in one of them is that of the user's char.txt, or of `roster`.
    """
    try:
        return _read_campaign(name, catalogue)
    except InputError as error:
        roster = roster or folders.find("data/char.txt")
        if folders.is_users(Path(error.file or "")) or not folders.is_users(roster):
            raise
        mend = "keep the game's races in it: it replaces the whole roster, so begin with `battlecry copy char.txt`"
        raise InputError(f"the story cannot be played with it (its {error.problem})", mend, roster) from None


def _read_campaign(name: str, catalogue: Catalogue) -> Campaign:
    table = Table([folders.find(f"levels/{name}/{folders.CAMPAIGN_FILE}")])
    file = table.read(CampaignFile)
    names = Names(name, catalogue, _roles(name, file, table, catalogue), file.things, campaign_english(name))
    _check(file, table, names)
    episodes: list[Episode] = []
    standing = Standing(file.party)
    for number, chapter in enumerate(file.chapter):
        for level in chapter.levels:
            keys = "chapter", number, "levels"
            if any(level.casefold() == episode.name.casefold() for episode in episodes):
                raise table.error(keys, f"names the level {quoted(level)} twice", "remove one of the two", level)
            map_path, plot_path = (_file_of(name, level, suffix, table, number) for suffix in (".tmx", ".toml"))
            plot_table = Table([plot_path])
            plot = plot_table.read(Plot)
            after = names.check_plot(level, plot, plot_table, standing)
            episodes.append(Episode(level, chapter, map_path, plot, plot_table, standing, after))
            standing = after
    if not episodes:
        raise table.error(("chapter",), "has no levels", 'add a [[chapter]] with levels = ["NAME"]')
    return Campaign(name, file, names.roles, tuple(episodes))


def _file_of(campaign: str, level: str, suffix: str, table: Table, chapter: int) -> Path:
    paths = folders.listing(f"levels/{campaign}", suffix)
    table.require(("chapter", chapter, "levels"), "level", level, paths, f"put {level}{suffix} beside this file")
    return paths[level]


def _roles(campaign: str, file: CampaignFile, table: Table, catalogue: Catalogue) -> dict[str, Role]:
    races = catalogue.pickable_by_name()

    def role(key: str, entry: CastEntry) -> Role:
        name = text_name(campaign, "cast", key)
        if entry.portrait:
            table.require(("cast", key, "portrait"), "portrait", entry.portrait, _PORTRAITS)
        if entry.portrait and not entry.race:
            return Role(name, None, Attributes(0, 0, 0), entry.portrait)
        table.require(("cast", key, "race"), "race", entry.race.casefold(), races, "`battlecry races` lists them")
        race = races[entry.race.casefold()]
        agility, strength, magic = race.attributes
        own = Attributes(entry.agility or agility, entry.strength or strength, magic and (entry.magic or magic))
        return Role(name, race, own, entry.portrait, entry.boss)

    anyone = {key: Role(f"race.{key}", race, race.attributes) for key, race in races.items()}
    return anyone | {key: role(key, entry) for key, entry in file.cast.items()}


def _check(file: CampaignFile, table: Table, names: Names) -> None:
    for key in ("title", "about", "ending"):
        names.require_text(table, (), "", key)
    if not 1 <= len(set(file.party)) == len(file.party) <= MOST_ON_A_SIDE:
        raise table.error(("party",), "cannot be those", f"name 1 to {MOST_ON_A_SIDE} heroes, each once")
    for hero in file.party:
        names.require_hero(table, ("party",), hero)
    for key in file.cast:
        names.require_text(table, ("cast", key), "cast", key)
    for thing, icon in file.things.items():
        table.require(("things", thing), "icon", icon, folders.listing("data/icons", ".png"))
        names.require_text(table, ("things", thing), "thing", thing)
    for number, chapter in enumerate(file.chapter):
        names.require_text(table, ("chapter", number, "name"), "", chapter.name)
        for item in chapter.drops:
            names.require_item(table, ("chapter", number, "drops"), item)
    levels = [level for chapter in file.chapter for level in chapter.levels]
    for level, stop in file.stops.items():
        table.require(("stops", level), "level", level, levels)
        if len(stop) != 2:
            raise table.error(("stops", level), f"has {len(stop)} numbers", "give it an x and a y")
