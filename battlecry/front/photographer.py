"""Photographing screens, for `battlecry screenshot`."""

from collections.abc import Callable, Sequence
from itertools import groupby
from pathlib import Path

from battlecry.content import folders
from battlecry.content.campaign import Campaign
from battlecry.content.campaign_file import FIRST_CAMPAIGN, load_campaign
from battlecry.content.catalogue import sound_catalogue
from battlecry.content.language import load_language
from battlecry.content.level_file import level_paths
from battlecry.core.atomic import write_bytes
from battlecry.core.errors import InputError
from battlecry.front.puppet import Puppet, as_png, unseen
from battlecry.front.screens import screens
from battlecry.front.screens.pages import Page
from battlecry.ui.art import Art


class Photographer:
    def __init__(self, code: str, skipped: Callable[[InputError], object]) -> None:
        """A broken file of the user's goes to `skipped`, and hides only the screens that need it."""
        self._skipped = skipped
        self._language = load_language(code, lambda mishap: skipped(mishap.error))
        self._art = Art()
        self._catalogue = sound_catalogue(skipped)
        campaigns = list(filter(None, map(self._campaign, folders.campaigns())))
        has_story = any(campaign.name == FIRST_CAMPAIGN for campaign in campaigns)
        self.scripts = screens(list(level_paths()), campaigns, has_story)

    def in_series(self, names: Sequence[str]) -> list[list[str]]:
        def series(name: str) -> object:
            script = self.scripts[name]
            return script.series if isinstance(script, Page) else name

        return [list(some) for _, some in groupby(names, series)]

    def take(self, series: Sequence[str], folder: Path) -> list[Path]:
        paths = [folder / f"{name}.png" for name in series]
        with unseen(sound=False):
            puppet = Puppet(self._language)
            puppet.stage.art = self._art
            for name, path in zip(series, paths, strict=True):
                self.scripts[name](puppet, self._catalogue)
                write_bytes(path, as_png(puppet.photograph()))
        return paths

    def _campaign(self, name: str) -> Campaign | None:
        try:
            return load_campaign(name, self._catalogue)
        except InputError as error:
            self._skipped(error)
            return None
