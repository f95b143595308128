"""Named sets of choices: who plays, how well, with which keys, and on which board."""

from dataclasses import dataclass, replace
from typing import Annotated, ClassVar, Literal, NamedTuple

from msgspec import Meta

from battlecry.content.bindings import USUAL_BINDINGS, Bindings, Control
from battlecry.content.keeping import Keeper
from battlecry.content.skills import Skill
from battlecry.modes.board.rules.squares import LIGHT, SIDES, Side

MOST_PROFILES = 12
LONGEST_NAME = 16

Duels = Literal["fought", "watched", "skipped"]
"""What becomes of a person's duels. The computer fights those that are watched or skipped."""
DUELS: tuple[Duels, ...] = "fought", "watched", "skipped"


class Players(NamedTuple):
    """Light's and Dark's. None is a person."""

    on_board: tuple[Skill | None, Skill | None]
    in_duels: tuple[Skill | None, Skill | None]

    @property
    def people(self) -> list[Side]:
        return [side for side in SIDES if self.on_board[side - 1] is None]


@dataclass(frozen=True)
class Profile:
    number: Annotated[int, Meta(ge=1, le=MOST_PROFILES)]
    """It names the profile's save."""
    name: Annotated[str, Meta(max_length=LONGEST_NAME)] = ""
    light: Skill | None = None
    dark: Skill | None = Skill.EASY
    duel_skill: Skill | None = None
    """Without it, the computer duels as well as it plays the board."""
    duels: Duels = "fought"
    first: Side = LIGHT
    look: str = ""
    """Without it, each game has another."""
    light_device: str = "left_keys"
    dark_device: str = "right_keys"
    """They count when two people play. One alone has every device."""
    bindings: dict[str, dict[Control, tuple[str, ...]]] | None = None
    """Without them it uses the game's."""

    @property
    def players(self) -> Players:
        """The computer stands in for a person at the level of that person's foe, so the board decides."""
        light, dark = (skill and (self.duel_skill or skill) for skill in (self.light, self.dark))
        if self.duels != "fought":
            stand_in = light or dark or self.duel_skill or Skill.MEDIUM
            light, dark = light or stand_in, dark or stand_in
        return Players((self.light, self.dark), (light, dark))

    def bound(self, otherwise: Bindings) -> Bindings:
        """Complete, whatever the file lacks."""
        own = self.bindings or {}
        return {
            device: {control: own.get(device, {}).get(control, otherwise[device][control]) for control in layout}
            for device, layout in USUAL_BINDINGS.items()
        }


@dataclass(frozen=True)
class Profiles:
    FILE: ClassVar = "board/profiles.json"
    VERSION: ClassVar = 1

    version: int = VERSION
    taught: bool = False
    """The rules have been shown."""
    chosen: int = 1
    all: Annotated[tuple[Profile, ...], Meta(min_length=1)] = (Profile(1),)

    @classmethod
    def kept_by(cls, keeper: Keeper) -> "Profiles":
        return keeper.load(cls.FILE, cls, cls.VERSION) or cls()

    @property
    def current(self) -> Profile:
        return next((it for it in self.all if it.number == self.chosen), self.all[0])

    @property
    def free_number(self) -> int | None:
        taken = {it.number for it in self.all}
        return next((number for number in range(1, MOST_PROFILES + 1) if number not in taken), None)

    def choosing(self, profile: Profile) -> "Profiles":
        """It is added, or takes the place of the one with its number."""
        by_number = {it.number: it for it in (*self.all, profile)}
        return replace(self, chosen=profile.number, all=tuple(by_number.values()))

    def without_current(self) -> "Profiles":
        rest = tuple(it for it in self.all if it.number != self.current.number) or (Profile(1),)
        return replace(self, chosen=rest[0].number, all=rest)
