"""What is installed, as far as it can be read: one file is checked against the others."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from battlecry.checks.boxes import Boxes
from battlecry.content import folders
from battlecry.content.campaign import Campaign
from battlecry.content.campaign_file import load_campaign
from battlecry.content.catalogue import load_catalogue, sound_catalogue
from battlecry.content.level_file import all_level_paths
from battlecry.core.errors import InputError
from battlecry.modes.arena.rules.rivals import load_rivals
from battlecry.modes.board.rules.kit import sound_kit


class Installed:
    def __init__(self, with_users_data: bool = True) -> None:
        faults: list[InputError] = []
        self.catalogue = sound_catalogue(faults.append) if with_users_data else load_catalogue(copies=_only_shipped)
        self.rivals = folders.without_broken(load_rivals, faults.append).rival
        self.elementals = sound_kit(self.catalogue, faults.append).book.elemental
        self.broken_data = {Path(fault.file or "") for fault in faults}

    @cached_property
    def shipped(self) -> "Installed":
        """A shipped file is not to blame for what the user's data lacks."""
        return Installed(with_users_data=False)

    @cached_property
    def campaigns(self) -> list[Campaign]:
        """Also those that only the user's roster keeps from being played, since their texts still count."""
        catalogue = replace(self.catalogue, races={**self.catalogue.races, **self.shipped.catalogue.races})
        campaigns = []
        for name in folders.campaigns():
            with suppress(InputError):
                campaigns.append(load_campaign(name, catalogue))
        return campaigns

    @cached_property
    def boxes(self) -> Boxes:
        return Boxes(self.campaigns)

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
            ("board_elemental",): self.elementals,
            ("rival", "rival_boast", "rival_excuse"): self.rivals,
        }


def _only_shipped(relative: str) -> list[Path]:
    return [folders.SHIPPED / relative]
