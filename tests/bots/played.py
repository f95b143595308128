from battlecry.bots.computer import Computer
from battlecry.content.skills import Skill
from battlecry.core.command import NO_COMMAND
from tests.scenario import SECOND, Scenario


class Played(Scenario):
    """A scenario with the computer in one seat, and nobody at any other."""

    def __init__(self, first, second, skill=Skill.HARD, seats=(1,), player=1, **options):
        super().__init__(first, second, seats=seats, **options)
        self.freeze(*self.red)
        self.computer, self.player, self.sent = Computer(self, player, skill), player, []

    def run(self, ticks):
        for _ in range(ticks):
            self.sent.append(self.computer.command())
            self.step([NO_COMMAND] * (self.player - 1) + self.sent[-1:])
        return self

    def first(self, kind, most=20 * SECOND, **fields):
        self.until(lambda: self.told(kind, **fields), most)
        return self.told(kind, **fields)[0]
