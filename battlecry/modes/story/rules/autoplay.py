"""The computer plays a campaign, with nothing but the buttons that a person has."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from battlecry.battle.engine import Battle
from battlecry.bots.computer import Computer
from battlecry.content.campaign import Campaign
from battlecry.content.catalogue import Catalogue
from battlecry.content.skills import Skill
from battlecry.core.command import TICKS_PER_SECOND, Command
from battlecry.modes.story.rules.attempt import Attempt, Mode, Outcome
from battlecry.modes.story.rules.progress import Progress
from battlecry.modes.story.rules.site import Site

STALLED_TICKS = 10 * 60 * TICKS_PER_SECOND
_PAGE_TICKS = 10


class Report(NamedTuple):
    level: str
    won: bool
    tries: int
    ticks: int
    """Of all its tries."""
    stalled: bool


class Hands:
    """What the computer's players press, whatever the attempt is at."""

    def __init__(self, attempt: Attempt, skill: Skill, players: int) -> None:
        self._attempt, self._skill, self._players = attempt, skill, players
        self._battle: Battle | None = None
        self._computers: list[Computer] = []

    def commands(self) -> list[Command]:
        attempt, battle = self._attempt, self._attempt.battle
        if battle is not self._battle:
            self._battle = battle
            self._computers = [Computer(battle, seat.player, self._skill) for seat in battle.seats[: self._players]]
        if attempt.mode is Mode.TALK:
            commands = [Command(attack=attempt.ticks % _PAGE_TICKS == 1)]
        else:
            commands = [computer.command(attempt.task and attempt.task.zone.spot) for computer in self._computers]
        return [commands[0], Command(attack=True)] if self._players > 1 and battle.absent else commands


@dataclass(frozen=True)
class Autoplay:
    catalogue: Catalogue
    campaign: Campaign
    skill: Skill | None
    """With None, the computer only walks and turns pages, and instinct fights."""
    players: int = 1

    def attempt(self, site: Site, difficulty: Skill, seed: int) -> Attempt:
        """Played to its outcome; or without one, if it stalls."""
        attempt = Attempt(self.catalogue, self.campaign, site, difficulty, seed, seated=self.skill is not None)
        hands = Hands(attempt, self.skill or Skill.MEDIUM, self.players)
        while not attempt.outcome and attempt.ticks < STALLED_TICKS:
            attempt.step(hands.commands())
        return attempt

    def play(self, sites: Sequence[Site], progress: Progress, most_tries: int) -> Iterator[Report]:
        """Level after level, up to the first that it does not win. Game over, like a retreat, is one more try."""
        for site in sites:
            number, ticks = self.campaign.episodes.index(site.episode), 0
            for tries in range(1, most_tries + 1):
                attempt = self.attempt(site, progress.difficulty, progress.luck(number, tries - 1))
                ticks += attempt.ticks
                if attempt.outcome in (Outcome.WON, None):
                    break
            won = attempt.outcome is Outcome.WON
            yield Report(site.episode.name, won, tries, ticks, attempt.outcome is None)
            if not won:
                return
