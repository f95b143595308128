"""The lessons. Each sets the field up, and waits until the player has done what it asks."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import NamedTuple, TypeVar

from battlecry.battle import events
from battlecry.battle.components import MILLI, Fighter
from battlecry.battle.engine import Battle
from battlecry.battle.ground import WALLS, WATER
from battlecry.battle.roster import enter
from battlecry.battle.setup import Member, Rules, Setup
from battlecry.battle.systems.crowd import throw_from_the_crowd
from battlecry.content.catalogue import Catalogue
from battlecry.content.effects import Modifiers
from battlecry.content.level import Level
from battlecry.content.races import Attributes, Element, Mind, Race
from battlecry.core.command import TICKS_PER_SECOND
from battlecry.core.geometry import Point, length

Told = TypeVar("Told", bound=events.Event)

LEVEL = "hills"
LESSONS = "move", "blow", "switch", "shot", "hazard", "item", "cry"

_THERE_PX = 20
_PRAISE_TICKS = TICKS_PER_SECOND
_LEAST_HEALTH = 35


def _member(name: str, attributes: Attributes, *elements: Element, mind: Mind = Mind.GOOD) -> Member:
    """Its own, so that no change to the roster can spoil a lesson."""
    return Member(Race(name, name, mind, attributes, elements), attributes)


_KNIGHT = replace(_member("knight", Attributes(80, 60, 0)), start=(130, 230))
_WIZARD = _member("wizard", Attributes(60, 40, 45), Element.FIRE)
_DUMMY = replace(_member("dummy", Attributes(10, 30, 0), mind=Mind.EVIL), modifiers=Modifiers(helpless=True))
_GOBLIN = replace(_member("goblin", Attributes(40, 20, 0), mind=Mind.EVIL), might_percent=35)


class Task(NamedTuple):
    lesson: str
    text: str
    """Its name under [lesson]."""
    goal: Point | None = None


class Lessons:
    def __init__(self, catalogue: Catalogue, level: Level) -> None:
        self.battle = Battle(Setup(catalogue, level, ((_KNIGHT,), ()), 0, (1,), Rules(endless=True)))
        self._happened: list[events.Event] = []
        self._at_ease = True
        self._script = self._lessons()
        self.task: Task | None = next(self._script)
        """None when all is learned."""

    def follow(self, happened: list[events.Event]) -> None:
        """Call after each step of the battle. Nobody can fall but the goblins."""
        self._happened = happened
        for fighter in self.battle.fighters.values():
            if fighter.who.party == 1 or self._at_ease:
                fighter.life.milli = max(fighter.life.milli, _LEAST_HEALTH * MILLI)
            if self._at_ease:
                fighter.instinct.think_at = self.battle.tick + 2
        self.task = next(self._script, None)

    @property
    def _held(self) -> Fighter:
        return self.battle.fighters[self.battle.seats[0].held]

    def _lessons(self) -> Iterator[Task]:
        for spot in ((250, 300), (300, 200)):
            yield from self._walk_to(Task("move", "move", self._near(spot)))
        yield from self._praise("move")

        dummy = self._enter(_DUMMY, 2, (400, 230))
        yield from self._until(Task("blow", "blow"), lambda: self._strikes(0))
        full = self.battle.tuning.blow.full_force_percent
        yield from self._until(Task("blow", "full_blow"), lambda: self._strikes(full))
        yield from self._praise("blow")

        wizard = self._enter(_WIZARD, 1, (200, 230))
        yield from self._until(Task("switch", "switch"), lambda: self._held is wizard)
        yield from self._praise("switch")

        while not any(dummy.id in shot.targets for shot in self._told(events.ShotArrived)):
            yield Task(
                "shot", "switch_back" if self._held is not wizard else "aim" if wizard.action.focusing else "shot"
            )
        yield from self._praise("shot")

        yield from self._until(Task("hazard", "hazard", self._shallows()), lambda: bool(self._told(events.TerrainHurt)))
        yield from self._until(Task("hazard", "get_out"), lambda: not self.battle.ground.at(self._held.body.pixel))
        yield from self._praise("hazard")

        while not self._told(events.ItemTaken):
            if not self.battle.items():
                x, y = self._held.body.pixel
                throw_from_the_crowd(self.battle, "roast", self._near((x + (90 if x < 450 else -90), y)))
            yield Task("item", "item")
        yield from self._praise("item")

        dummy.life.milli = 0
        self._at_ease = False
        yield Task("item", "praise")
        self._at_ease = True
        goblins = [self._enter(_GOBLIN, 2, spot) for spot in ((430, 220), (450, 270), (430, 320))]
        self.battle.parties[1].cry_ready_at = 0
        yield from self._until(Task("cry", "cry"), lambda: bool(self._told(events.Cried)))
        self._at_ease = False
        yield from self._until(Task("cry", "finish"), lambda: all(it.life.dead or it.life.dying for it in goblins))

    def _until(self, task: Task, done: Callable[[], bool]) -> Iterator[Task]:
        yield task
        while not done():
            yield task

    def _walk_to(self, task: Task) -> Iterator[Task]:
        x, y = task.goal or (0, 0)
        return self._until(task, lambda: length(self._held.body.pixel[0] - x, self._held.body.pixel[1] - y) < _THERE_PX)

    def _praise(self, lesson: str) -> Iterator[Task]:
        return iter([Task(lesson, "praise")] * _PRAISE_TICKS)

    def _told(self, kind: type[Told]) -> list[Told]:
        return [event for event in self._happened if isinstance(event, kind)]

    def _strikes(self, force_percent: int) -> bool:
        return any(blow.force_percent >= force_percent for blow in self._told(events.BlowStruck))

    def _enter(self, member: Member, party: int, spot: Point) -> Fighter:
        fighter = enter(self.battle, member, party, self._near(spot))
        self.battle.parties[party].members.append(fighter.id)
        return fighter

    def _near(self, wanted: Point) -> Point:
        """On open ground, and clear of everyone."""
        taken = [fighter.body.pixel for fighter in self.battle.fighters.values()]
        free = [spot for spot in self.battle.open_spots if all(length(spot[0] - x, spot[1] - y) > 40 for x, y in taken)]
        return min(free, key=lambda spot: length(spot[0] - wanted[0], spot[1] - wanted[1]))

    def _shallows(self) -> Point:
        """The nearest spot that is a step into the water."""
        ground, (x, y) = self.battle.ground, self._held.body.pixel
        wet = [
            spot
            for spot in self.battle.routes[WALLS].posts.values()
            if not any(ground.room_at((spot[0] + dx, spot[1] + dy), WATER | WALLS) for dx in (-8, 8) for dy in (-8, 8))
        ]
        return min(wet, key=lambda spot: length(spot[0] - x, spot[1] - y))
