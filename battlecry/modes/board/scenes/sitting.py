"""What the scenes of one game share."""

from collections.abc import Callable
from dataclasses import dataclass

from battlecry.content.bindings import Control
from battlecry.modes.board.rules.game import Game
from battlecry.modes.board.rules.kit import Kit
from battlecry.modes.board.rules.profiles import Players, Profile
from battlecry.modes.board.rules.squares import Side
from battlecry.modes.board.scenes.friend import Friend
from battlecry.modes.board.scenes.looks import Look
from battlecry.modes.board.scenes.pieces import Troop
from battlecry.ui.devices.controls import Controls
from battlecry.ui.devices.couch import Player
from battlecry.ui.stage import Stage


@dataclass(frozen=True)
class Sitting:
    stage: Stage
    kit: Kit
    troop: Troop
    look: Look
    profile: Profile
    game: Game
    leave: Callable[[], object]
    again: Callable[[], object]
    is_saved: bool
    afar: Friend | None = None

    @property
    def friend(self) -> Friend | None:
        """Unless the computer has taken the seat."""
        return self.afar if self.afar and not self.afar.company.stand_in else None

    @property
    def players(self) -> Players:
        return (self.afar.replaced_in(self.profile) if self.afar else self.profile).players

    @property
    def here(self) -> list[Side]:
        """The sides of the people at this screen."""
        return [side for side in self.players.people if not (self.afar and side == self.afar.side)]

    def player(self, side: Side) -> Player:
        """Of a side that a person plays."""
        return next(player for player in self.stage.couch.fighting if player.party == side)

    def controls(self, side: Side) -> Controls:
        return self.stage.couch.controls(self.player(side))

    def keys(self, side: Side) -> dict[str, str]:
        """The placeholders of a hint for that person."""
        stage = self.stage
        keys, device = stage.labels.for_menus(), stage.couch.in_hand(self.player(side))
        keys |= {control.value: stage.labels.of(device, control) for control in Control}
        if not stage.devices.mouse.in_use:
            keys |= {"choose": keys[Control.ATTACK], "back": keys[Control.CHARACTER]}
        return keys
