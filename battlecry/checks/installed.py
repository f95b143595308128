"""What is installed, as far as it can be read: one file is checked against the others."""

from collections.abc import Collection
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from battlecry.checks.boxes import Boxes
from battlecry.content import folders
from battlecry.content.campaign import Campaign
from battlecry.content.campaign_file import load_campaign
from battlecry.content.catalogue import sound_catalogue
from battlecry.content.level_file import all_level_paths
from battlecry.core.errors import InputError
from battlecry.modes.arena.rules.rivals import load_rivals


class Installed:
    def __init__(self) -> None:
        faults: list[InputError] = []
        self.catalogue = sound_catalogue(faults.append)
        self.broken_data = {Path(fault.file or "") for fault in faults}

    @cached_property
    def campaigns(self) -> list[Campaign]:
        campaigns = []
        for name in folders.campaigns():
            with suppress(InputError):
                campaigns.append(load_campaign(name, self.catalogue))
        return campaigns

    @cached_property
    def boxes(self) -> Boxes:
        return Boxes(self.campaigns)

    def campaign_sections(self) -> list[str]:
        """How the names of their texts begin."""
        return [f"{name.casefold()}{joint}" for name in folders.campaigns() for joint in "._"]

    @cached_property
    def named_things(self) -> dict[tuple[str, ...], Collection[str]]:
        """Their keys, by the sections of a language file that name and explain them."""
        catalogue = self.catalogue
        return {
            ("race", "lore"): catalogue.races,
            ("spell", "spell_help"): catalogue.spells,
            ("item",): [*catalogue.bonuses, *catalogue.weapons],
            ("trait", "trait_help"): catalogue.traits,
            ("status", "status_help"): catalogue.statuses,
            ("temper", "temper_help"): catalogue.tempers,
            ("level", "level_help"): [path.stem for path in all_level_paths().values()],
            ("rival", "rival_boast", "rival_excuse"): folders.without_broken(load_rivals, lambda _: None).rival,
        }
