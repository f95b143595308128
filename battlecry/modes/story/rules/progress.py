"""How far a party has come: all that a save holds."""

from dataclasses import dataclass, replace

from battlecry.content.campaign import Campaign
from battlecry.content.skills import Skill
from battlecry.core.chance import Chance
from battlecry.sight.looks import Number


@dataclass(frozen=True)
class Progress:
    difficulty: Skill
    seed: int
    won: Number = 0
    """How many levels."""
    last_won: str = ""
    defeats: Number = 0
    ticks: Number = 0

    def next_level(self, campaign: Campaign) -> int:
        """Its number from 0, which after the last is their count. The name decides, in case levels were added since."""
        names = [episode.name for episode in campaign.episodes]
        return names.index(self.last_won) + 1 if self.last_won in names else min(self.won, len(names))

    def luck(self, level: int, tries: int) -> int:
        """The seed of a level's attempt, after so many others."""
        return Chance(self.seed, stream=1_000_000 * level + tries).below(1_000_000_000)

    def after_victory(self, campaign: Campaign, ticks: int) -> "Progress":
        level = self.next_level(campaign)
        return replace(self, won=level + 1, last_won=campaign.episodes[level].name, ticks=self.ticks + ticks)

    def after_defeat(self, ticks: int) -> "Progress":
        return replace(self, defeats=self.defeats + 1, ticks=self.ticks + ticks)
