"""The save slots."""

from battlecry.content.keeping import Keeper
from battlecry.content.save_file import SaveFile
from battlecry.modes.story.rules.progress import Progress

VERSION = 1
SLOTS = 1, 2, 3


class Slot(SaveFile[Progress]):
    def __init__(self, keeper: Keeper, campaign: str, number: int) -> None:
        super().__init__(keeper, f"saves/{campaign}/slot{number}", Progress, VERSION)
        self.number = number

    def moves_on(self, old: Progress, new: Progress) -> bool:
        return (old.seed, old.won) != (new.seed, new.won)
