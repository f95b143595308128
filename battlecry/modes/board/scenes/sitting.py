"""What the scenes of one game share."""

from collections.abc import Callable
from dataclasses import dataclass

from battlecry.modes.board.rules.game import Game
from battlecry.modes.board.rules.kit import Kit
from battlecry.modes.board.rules.profiles import Profile
from battlecry.modes.board.scenes.looks import Look
from battlecry.modes.board.scenes.pieces import Troop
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
