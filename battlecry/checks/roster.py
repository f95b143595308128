"""Checking char.txt."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from battlecry.checks.findings import Finding, warning
from battlecry.checks.installed import Installed
from battlecry.content import folders
from battlecry.content.campaign_file import FIRST_CAMPAIGN, load_campaign
from battlecry.content.catalogue import require_pickable
from battlecry.content.char_file import read_roster
from battlecry.content.language.loading import all_english
from battlecry.core.errors import InputError, quoted


def check_roster(path: Path, installed: Installed) -> Iterator[Finding]:
    catalogue, english = installed.catalogue, all_english()
    roster = read_roster(path, catalogue.traits, catalogue.tempers)
    yield from map(warning, roster.doubts)
    require_pickable(roster.races, path)
    for key, race in roster.races.items():
        name, line = quoted(race.name), roster.lines[key]
        if not folders.copies(f"data/sprites/{race.file}.png"):
            mend = f"put {race.file}.png in data/sprites, or name another race's sprite"
            mend = "leave the .png out" if race.file.casefold().endswith(".png") else mend
            yield warning(InputError(f"{name} has no sprite, and plays as a hooded stranger", mend, path, line))
        if f"race.{key}" not in english:
            mend = f"add `{key} = ...` under [race] in lang/en.ini"
            yield warning(InputError(f"{name} has no name that can be translated", mend, path, line))
    if any(campaign.name == FIRST_CAMPAIGN for campaign in installed.campaigns):
        try:
            load_campaign(FIRST_CAMPAIGN, replace(catalogue, races=roster.races), path)
        except InputError as error:
            yield warning(error)
