"""The room that each text has on the screen, as data/text_boxes.toml states it."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache

from battlecry.content import folders, plot
from battlecry.content.campaign import Campaign
from battlecry.content.schema import Positive, Table


@dataclass(frozen=True)
class Box:
    texts: str
    px: Positive
    lines: Positive = 1
    large: bool = False
    within: str = ""
    together: bool = False
    grows: bool = False

    def __str__(self) -> str:
        lines = f"{self.lines} lines of " * (self.lines > 1)
        place = f" within {self.within.partition(':')[0]}" * bool(self.within)
        return f"{lines}{self.px} px{' of large letters' * self.large}{place}{' with its neighbours' * self.together}"


@dataclass(frozen=True)
class _File:
    box: tuple[Box, ...]
    sample: Mapping[str, str]


class Boxes:
    def __init__(self, campaigns: Iterable[Campaign]) -> None:
        """A campaign's texts get their boxes by the use that its plots make of them."""
        file = _file()
        self.all, self.samples = file.box, file.sample
        self.speakers: dict[str, str] = {}
        """For each shout, the name of the text that names who shouts it."""
        self._kinds: dict[str, list[str]] = {}
        for campaign in campaigns:
            for key, kind in self._uses(campaign):
                self._kinds.setdefault(key, []).append(kind)

    def of(self, key: str) -> list[Box]:
        return [box for box in self.all if self.matches(key, box.texts)]

    def matches(self, key: str, patterns: str) -> bool:
        (wanted, unwanted), names = _compiled(patterns), (key, *self._kinds.get(key, ()))
        return any(map(wanted.fullmatch, names)) and not any(map(unwanted.fullmatch, names))

    def tightest(self, key: str) -> Box | None:
        return min(self.of(key), key=lambda box: box.px * box.lines / (1 + box.large), default=None)

    def _uses(self, campaign: Campaign) -> Iterator[tuple[str, str]]:
        yield from ((campaign.text(key), f"@{key}") for key in ("title", "about", "ending"))
        yield from ((campaign.text(chapter.name), "@chapter") for chapter in campaign.file.chapter)
        yield from ((campaign.text(who, "cast"), "@cast") for who in campaign.file.cast)
        yield from ((campaign.roles[who].name, "@hero") for who in campaign.episodes[-1].after.party)
        yield from ((campaign.text(thing, "thing"), "@thing") for thing in campaign.file.things)
        for episode in campaign.episodes:
            level, steps = episode.name, episode.plot.step
            yield f"level.{level.casefold()}", "@level"
            yield campaign.text("about", level), "@level_about"
            yield from ((campaign.text(line, level), "@line") for line in episode.plot.lines)
            for step in steps:
                if isinstance(step, plot.Visit | plot.Goal):
                    yield campaign.text(step.task, level), "@task"
            for line in episode.plot.shouts:
                self.speakers[campaign.text(line, level)] = campaign.roles[plot.speaker_of(line)].name
                yield campaign.text(line, level), "@shout"


@cache
def _file() -> _File:
    return Table([folders.SHIPPED / "data/text_boxes.toml"]).read(_File)


@cache
def _compiled(patterns: str) -> tuple[re.Pattern[str], re.Pattern[str]]:
    """Those that are wanted, and those that are left out."""

    def any_of(some: Iterable[str]) -> re.Pattern[str]:
        return re.compile("|".join(re.escape(pattern).replace(r"\*", ".*") for pattern in some))

    listed = patterns.split()
    return any_of(it for it in listed if it[0] != "!"), any_of(it[1:] for it in listed if it[0] == "!")
