"""The side that is played on another machine."""

from dataclasses import dataclass, replace

from battlecry.modes.board.remote.turns import Turns
from battlecry.modes.board.rules.profiles import Profile
from battlecry.modes.board.rules.squares import LIGHT, Side
from battlecry.ui.company.company import Company


@dataclass(frozen=True)
class Friend:
    company: Company
    side: Side
    turns: Turns

    def replaced_in(self, profile: Profile) -> Profile:
        """With the computer on the friend's side, if it has taken the seat."""
        skill = self.company.stand_in
        return replace(profile, light=skill) if self.side == LIGHT else replace(profile, dark=skill)
