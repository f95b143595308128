"""What the player chose the last time."""

from dataclasses import dataclass
from typing import Annotated, ClassVar

from msgspec import Meta

from battlecry.content.keeping import Keeper
from battlecry.net.address import HIGHEST_PORT, LONGEST_ADDRESS, USUAL_PORT
from battlecry.net.messages import Mode


@dataclass(frozen=True)
class Habits:
    FILE: ClassVar = "network.json"
    VERSION: ClassVar = 1

    version: int = VERSION
    address: Annotated[str, Meta(max_length=LONGEST_ADDRESS, pattern=r"\A[^\x00-\x1f]*\Z")] = ""
    """To join, with its port unless that is the usual one."""
    port: Annotated[int, Meta(ge=1, le=HIGHEST_PORT)] = USUAL_PORT
    """To host on."""
    mode: Mode = "arena"
    joins: bool = False
    """The player was the guest."""

    @classmethod
    def kept_by(cls, keeper: Keeper) -> "Habits":
        return keeper.load(cls.FILE, cls, cls.VERSION) or cls()
