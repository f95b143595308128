"""A battle in the window whose other seat is the friend's."""

from collections.abc import Callable
from typing import Protocol

from battlecry.battle.state import State
from battlecry.content.skills import Skill
from battlecry.core.command import Command
from battlecry.net.lockstep import Lockstep
from battlecry.replay.recorder import Recorder
from battlecry.ui.battle.commands import players_commands
from battlecry.ui.company.company import Company


class Bot(Protocol):
    def command(self) -> Command: ...


class SharedBattle:
    def __init__(self, company: Company, recorder: Recorder, bot: Callable[[State, int, Skill], Bot]) -> None:
        """`bot` makes the computer that could take the friend's seat."""
        self._company, self._battle, self._make_bot = company, recorder.battle, bot
        self._lockstep = Lockstep(company.link, recorder.battle)
        self._bot: Bot | None = None
        self._agreed_at = -1
        company.recorder, recorder.sight.afar = recorder, company.link.other_seat

    @property
    def taken_over(self) -> bool:
        """The computer has played a part of it."""
        return self._bot is not None

    def agreed(self) -> bool:
        """Ask before the first tick and after the last, until the friend is there too."""
        if self._company.stand_in or self._agreed_at == self._battle.tick or self._lockstep.agreed():
            self._agreed_at = self._battle.tick
            return True
        self._company.wait()
        return False

    def commands(self) -> list[Command] | None:
        """For the next step, or None while it has to wait."""
        company = self._company
        if company.stand_in:
            self._bot = self._bot or self._make_bot(self._battle, company.link.other_seat, company.stand_in)
            return company.link.by_seat(self._own(), self._bot.command())
        commands = None if company.steadying else self._lockstep.commands(self._own)
        if commands is None:
            company.wait()
        return commands

    def _own(self) -> Command:
        return players_commands(self._company.stage, self._battle, self._company.seat)[0]
