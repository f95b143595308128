"""One try at a level: its plot, step by step. People and the computer play it through the same Commands."""

from collections.abc import Callable, Iterator, Sequence
from enum import Enum, StrEnum, auto
from typing import Literal, NamedTuple, assert_never

from battlecry.battle.engine import Battle
from battlecry.battle.events import Event
from battlecry.battle.systems.creations import depart
from battlecry.content import plot
from battlecry.content.campaign import Campaign
from battlecry.content.catalogue import Catalogue
from battlecry.content.skills import Skill
from battlecry.core.command import LEAVE, NO_COMMAND, Command
from battlecry.core.geometry import Point
from battlecry.modes.story.rules.fights import Encounter
from battlecry.modes.story.rules.site import Site, Zone
from battlecry.modes.story.rules.troupe import Troupe

Stepper = Callable[[Sequence[Command]], list[Event]]
_Script = Iterator[None]
"""It yields once for each tick that it waits."""


class Outcome(StrEnum):
    WON = "won"
    RETREAT = "retreat"
    GAME_OVER = "game_over"


class Mode(Enum):
    TALK = auto()
    WALK = auto()
    FIGHT = auto()


class Beat(NamedTuple):
    """One page of an intermission."""

    kind: Literal["say", "find", "use", "join"]
    subject: str
    """The speaker, the thing, or the newcomer."""
    text: str = ""
    sound: str = ""


class Task(NamedTuple):
    text: str
    zone: Zone
    for_all: bool
    set_at: int


class Extra(NamedTuple):
    """Someone on the field who has no part in a battle."""

    start: Point
    end: Point
    set_out_at: int
    leaving: bool = False


class Attempt:
    def __init__(
        self, catalogue: Catalogue, campaign: Campaign, site: Site, difficulty: Skill, seed: int, seated: bool = True
    ) -> None:
        """If not `seated`, the fights are left to instinct."""
        self.campaign, self.site, self._seated = campaign, site, seated
        self._tuning = catalogue.tuning.story
        self._might_percent = self._tuning.foe_might_percent[list(Skill).index(difficulty)]
        self.troupe = Troupe(catalogue, campaign, site, seed)
        self.ticks = 0
        self.beat: Beat | None = None
        self.task: Task | None = None
        self.extras: dict[str, Extra] = {}
        self.returned: set[str] = set()
        """The heroes who died, and came back."""
        self.outcome: Outcome | None = None
        self._asides = list(site.episode.plot.aside)
        self._commands = self._previous = [NO_COMMAND, NO_COMMAND]
        self._skipping = False
        self._script = self._play()
        next(self._script, None)

    @property
    def battle(self) -> Battle:
        return self.troupe.battle

    @property
    def mode(self) -> Mode:
        return Mode.TALK if self.beat else Mode.WALK if self.battle.setup.rules.endless else Mode.FIGHT

    @property
    def hint(self) -> int:
        """How plainly the way is shown: 0 not at all, 1 by a glint, 2 by a ring."""
        if self.task is None:
            return 0
        return 2 if self.task.for_all else min((self.ticks - self.task.set_at) // max(self._tuning.hint_ticks, 1), 2)

    def step(self, commands: Sequence[Command], through: Stepper | None = None) -> list[Event]:
        """One tick, with a Command for each player. `through` steps the battle, for one who watches or records it.

        In an intermission attack turns the page, and the character button skips to its end.
        """
        if self.outcome:
            return []
        battle, mode = self.battle, self.mode
        both = [*commands, NO_COMMAND, NO_COMMAND][:2]
        heard = [NO_COMMAND if player in battle.absent else command for player, command in enumerate(both, 1)]
        self._previous, self._commands = self._commands, heard
        self.ticks += 1
        told = len(battle.history)
        if not battle.result and (mode is not Mode.TALK or battle.setup.rules.endless):
            allowed = [_allowed(command, mode, player in battle.absent) for player, command in enumerate(both, 1)]
            (through or battle.step)(allowed[: len(battle.seats)])
        if battle.setup.rules.endless and self._all_are_dead():
            self.outcome = Outcome.GAME_OVER
        else:
            next(self._script, None)
        return battle.history[told:]

    def _all_are_dead(self) -> bool:
        return all(self.battle.everyone[who].life.dead for who in self.battle.parties[1].members)

    def _play(self) -> _Script:
        for step in self.site.episode.plot.step:
            if self.battle.result:
                self.troupe.stroll()
            yield from self._do(step)
            if self.outcome:
                return
        self.outcome = Outcome.WON

    def _do(self, step: plot.Step) -> _Script:
        troupe, places, beats = self.troupe, self.site.places, self._beats(step.lines, step.sound)
        if not isinstance(step, plot.Fight):
            troupe.standing = troupe.standing.after(step)
        match step:
            case plot.Talk():
                pass
            case plot.Visit():
                yield from self._visit(step)
            case plot.Goal():
                yield from self._gather(step)
            case plot.Find() | plot.Use():
                beats.insert(0, Beat("find" if isinstance(step, plot.Find) else "use", step.thing, sound="found"))
            case plot.Enter():
                self.extras[step.who] = Extra(places[step.out_of or step.at], places[step.at], self.ticks)
            case plot.Exit():
                if (extra := self.extras.pop(step.who, None)) and step.to:
                    self.extras[step.who] = Extra(extra.end, places[step.to], self.ticks, leaving=True)
            case plot.Join():
                self.extras.pop(step.who, None)
                troupe.stroll(newcomer_at=places[step.at])
                beats.insert(0, Beat("join", step.who, sound="join"))
            case plot.Fight():
                yield from self._fight(step, beats)
                return
            case _:
                assert_never(step)
        yield from self._tell(beats)

    def _beats(self, lines: Sequence[str], sound: str = "") -> list[Beat]:
        return [
            Beat("say", plot.speaker_of(line), self._text(line), "" if number else sound)
            for number, line in enumerate(lines)
        ]

    def _text(self, key: str) -> str:
        return self.campaign.text(key, self.site.episode.name)

    def _tell(self, beats: list[Beat]) -> _Script:
        for beat in beats:
            self.beat = beat
            while not self._skipping:
                yield
                pairs = list(zip(self._commands, self._previous, strict=True))
                self._skipping = any(now.character > before.character and now != LEAVE for now, before in pairs)
                if any(now.attack > before.attack for now, before in pairs):
                    break
        self.beat = None

    def _walk(self, task: Task, done: Callable[[], bool]) -> _Script:
        if any(not self.battle.everyone[who].life.dead and who not in self.battle.fighters for who in self._members):
            self.troupe.stroll()  # they come out of the last goal again
        self.task, self._skipping = task, False
        while not done():
            yield
            for aside in [it for it in self._asides if self._is_touched(self.site.hotspots[it.hotspot])]:
                self._asides.remove(aside)
                yield from self._tell(self._beats(aside.lines))
                self._skipping = False
        self.task = self.battle.meeting_point = None

    @property
    def _members(self) -> list[int]:
        return self.battle.parties[1].members

    def _is_touched(self, zone: Zone) -> bool:
        return any(zone.is_touched_from(hero.body.pixel) for hero in self.battle.side(1))

    def _visit(self, step: plot.Visit) -> _Script:
        zone = self.site.hotspots[step.hotspot]
        return self._walk(Task(self._text(step.task), zone, False, self.ticks), lambda: self._is_touched(zone))

    def _gather(self, step: plot.Goal) -> _Script:
        """While a player stands at the goal, those whom nobody holds make for it, and go in."""
        zone = self.site.goals[step.goal]

        def all_are_there() -> bool:
            battle = self.battle
            there = [hero for hero in battle.side(1) if zone.is_touched_from(hero.body.pixel)]
            battle.meeting_point = zone.spot if any(hero.instinct.held for hero in there) else None
            if len(there) == len(battle.side(1)):
                return True
            for hero in there:
                if battle.meeting_point and not hero.instinct.held:
                    depart(battle, hero)
            return False

        return self._walk(Task(self._text(step.task), zone, True, self.ticks), all_are_there)

    def _fight(self, step: plot.Fight, beats: list[Beat]) -> _Script:
        troupe, encounter = self.troupe, Encounter(self.campaign, self.site, step, self._might_percent)
        foes = {foe.who for foe in step.foes}
        self.extras = {who: extra for who, extra in self.extras.items() if who not in foes}
        troupe.fight(encounter.foes(), encounter.rules(), self._seated)
        yield from self._tell(beats)
        self._skipping = False
        while (result := self.battle.result) is None:
            yield
        yield  # so that the tick of the last blow ends with this battle still in place
        if result.winner == 1:
            self.returned |= {
                who for who in troupe.standing.party if (it := troupe.fighter(who)) is None or it.life.dead
            }
            troupe.standing = troupe.standing.after(step)
        else:
            self.outcome = Outcome.GAME_OVER if self._all_are_dead() else Outcome.RETREAT


def _allowed(command: Command, mode: Mode, absent: bool) -> Command:
    """A guest may always come and go. Nobody casts outside a fight, or moves in an intermission."""
    if mode is Mode.FIGHT or absent or command == LEAVE:
        return command
    return NO_COMMAND if mode is Mode.TALK else command._replace(magic=False, cry=False)
