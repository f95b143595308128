"""What a campaign is: the records of its campaign.toml, and what its plots add up to."""

from collections.abc import Mapping
from dataclasses import astuple, dataclass, field, replace
from operator import add
from pathlib import Path
from typing import Annotated

from battlecry.content.plot import Fight, Find, Join, Plot, Step, Use
from battlecry.content.races import HIGHEST, Attributes, Race
from battlecry.content.schema import Table, Within


@dataclass(frozen=True)
class CastEntry:
    race: str = ""
    portrait: str = ""
    """In data/court, for one who only speaks."""
    agility: Annotated[int, Within(10, 100)] | None = None
    strength: Annotated[int, Within(10, 100)] | None = None
    magic: Annotated[int, Within(1, 100)] | None = None
    boss: bool = False


@dataclass(frozen=True)
class Chapter:
    name: str
    levels: tuple[str, ...]
    drops: tuple[str, ...] = ()


@dataclass(frozen=True)
class CampaignFile:
    party: tuple[str, ...]
    chapter: tuple[Chapter, ...]
    cast: Mapping[str, CastEntry] = field(default_factory=dict)
    things: Mapping[str, str] = field(default_factory=dict)
    """Each one's icon."""
    stops: Mapping[str, tuple[Annotated[int, Within(0, 640)], ...]] = field(default_factory=dict)
    """Where each level lies on the map of the journey."""


@dataclass(frozen=True)
class Role:
    """One of the cast; or a race, for anyone who is nobody in particular."""

    name: str
    """The text that names it."""
    race: Race | None
    attributes: Attributes
    portrait: str = ""
    boss: bool = False

    def grown(self, growth: Attributes) -> Attributes:
        """Magic 0 stays 0."""
        return Attributes(
            *(own and min(own + gain, most) for own, gain, most in zip(self.attributes, growth, HIGHEST, strict=True))
        )


@dataclass(frozen=True)
class Standing:
    """What the party is and has at some point of the tale. The order of events is fixed, so it needs no saving."""

    party: tuple[str, ...]
    growth: Attributes = Attributes(0, 0, 0)
    things: tuple[str, ...] = ()

    def after(self, step: Step) -> "Standing":
        match step:
            case Join():
                return replace(self, party=(*self.party, step.who))
            case Find():
                return replace(self, things=(*self.things, step.thing))
            case Use():
                return replace(self, things=tuple(thing for thing in self.things if thing != step.thing))
            case Fight():
                return replace(self, growth=Attributes(*map(add, self.growth, astuple(step.reward))))
        return self


@dataclass(frozen=True, eq=False)
class Episode:
    """A level of a campaign. Its map is read only when it is wanted."""

    name: str
    chapter: Chapter
    map_path: Path
    plot: Plot
    table: Table
    """The plot's file, for errors."""
    before: Standing
    after: Standing


@dataclass(frozen=True, eq=False)
class Campaign:
    name: str
    """Of its folder."""
    file: CampaignFile
    roles: Mapping[str, Role]
    episodes: tuple[Episode, ...]

    def text(self, key: str, part: str = "") -> str:
        """The name of one of its texts. A part is a level, the cast or the things."""
        return text_name(self.name, part, key)


def text_name(campaign: str, part: str, key: str) -> str:
    return f"{campaign}{'_' * bool(part)}{part}.{key}".casefold()
