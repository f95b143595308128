"""The computer player, from the outside."""

from battlecry.battle.state import State
from battlecry.bots.errands import Errand
from battlecry.bots.judgement import choose_errand, should_cry
from battlecry.bots.player import Player
from battlecry.bots.walking import wade_ashore
from battlecry.content.skills import Skill
from battlecry.core.chance import Chance
from battlecry.core.command import NO_COMMAND, Command

_FIRST_STREAM = 1000
"""Clear of the streams that draw parties."""


class Computer:
    """It looks at the field once in each reaction time, and acts on what it saw at the look before.

    Its hands move on a beat: between two beats the Command stays as it is.
    """

    def __init__(self, battle: State, player: int, skill: Skill) -> None:
        chance = Chance(battle.setup.seed, stream=_FIRST_STREAM + player)
        self._player = Player(battle, battle.seats[player - 1], battle.catalogue.knacks[skill], chance)
        self._command = NO_COMMAND
        self._held = self._beat_at = self._look_at = 0
        self._errand: Errand | None = None
        self._next_errand: Errand | None = None
        self._will_cry = False

    def command(self) -> Command:
        """Call once before each step of the battle."""
        player = self._player
        if not player.seat.held:
            return NO_COMMAND
        if player.battle.tick >= self._beat_at:
            self._beat_at = player.battle.tick + player.knack.beat_ticks
            self._command = self._beat()
        return self._command

    def _beat(self) -> Command:
        player = self._player
        if player.seat.held != self._held:
            self._held = player.seat.held
            self._start_afresh()
        cry = False
        if player.battle.tick >= self._look_at and not (self._errand and self._errand.absorbing):
            cry = self._will_cry
            self._look()
        command = self._errand.command(player) if self._errand else self._idle()
        if command is None:
            self._start_afresh()
            return NO_COMMAND
        return command._replace(cry=True) if cry else command

    def _start_afresh(self) -> None:
        self._errand = self._next_errand = None
        self._look_at, self._will_cry = 0, False

    def _look(self) -> None:
        player = self._player
        self._look_at = player.battle.tick + player.knack.reaction_ticks
        if self._next_errand != self._errand:
            self._errand = self._next_errand
        self._next_errand = choose_errand(player, self._errand)
        self._will_cry = not self._will_cry and should_cry(player)

    def _idle(self) -> Command:
        """Close whatever a broken errand has left open."""
        player, seat = self._player, self._player.seat
        if seat.marker or seat.choice is not None:
            return player.tap(Command(character=True))
        if player.held.intent.shot:
            return player.tap(Command(magic=True))
        return wade_ashore(player) or NO_COMMAND
