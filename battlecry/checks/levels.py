"""Checking levels, and campaigns with their plots."""

from collections.abc import Iterator
from pathlib import Path

from battlecry.battle.level_checks import doubts_of_level, faults_of_level
from battlecry.checks.findings import Finding, warning
from battlecry.checks.installed import Installed
from battlecry.content import folders
from battlecry.content.campaign_file import load_campaign
from battlecry.content.level_file import kept_level
from battlecry.core.errors import InputError
from battlecry.modes.story.rules.site import Site
from battlecry.ui.battle.cutting import cut_scenery


def check_level(path: Path, installed: Installed) -> Iterator[Finding]:
    level = kept_level(path)
    yield from map(Finding, faults_of_level(level, installed.catalogue))
    yield from map(warning, doubts_of_level(level))
    cut_scenery(level)  # which reads its pictures
    for campaign in installed.campaigns:
        for episode in campaign.episodes:
            if episode.map_path.resolve() == path.resolve():
                Site(episode)


def check_campaign(path: Path, installed: Installed) -> Iterator[Finding]:
    """Given its campaign.toml or any of its plots, since each depends on those before it."""
    folder = path.resolve().parent
    places = folders.SHIPPED / "levels" / folder.name, folders.in_user_folder(f"levels/{folder.name}")
    if folder not in [place.resolve() for place in places]:
        mend = f"move its folder into {folders.user_folder() / 'levels'}"
        raise InputError("this campaign is not where the game looks for one", mend, path)
    campaign = load_campaign(folder.name, installed.catalogue)
    whole = path.name.casefold() == folders.CAMPAIGN_FILE
    episodes = [episode for episode in campaign.episodes if whole or episode.map_path.stem == path.stem]
    if not episodes:
        yield warning(InputError("no chapter has this level", f"add it to one in {folders.CAMPAIGN_FILE}", path))
    for episode in episodes:
        try:
            Site(episode)
        except InputError as error:
            yield Finding(error)
