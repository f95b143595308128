"""The computer player, from the outside."""

from battlecry.battle.state import State
from battlecry.bots.detours import detour
from battlecry.bots.dodging import dodge
from battlecry.bots.errand import Errand
from battlecry.bots.judgement import next_errand, should_cry
from battlecry.bots.player import Mood, Player
from battlecry.bots.walking import wade_ashore
from battlecry.content.skills import Skill
from battlecry.core.chance import Chance
from battlecry.core.command import NO_COMMAND, Command
from battlecry.core.geometry import Point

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

    def command(self, destination: Point | None = None) -> Command:
        """Call once before each step of the battle. While there is no enemy, it walks to the destination."""
        player = self._player
        player.destination = destination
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
        if self._errand is None and (closing := _way_out(player)):
            return player.tap(closing)
        self._errand = detour(player) or self._errand
        cry = False
        if player.battle.tick >= self._look_at and not (self._errand and self._errand.absorbing):
            cry = self._will_cry
            self._look()
        command = self._errand.command(player) if self._errand else wade_ashore(player) or NO_COMMAND
        if command is None:
            self._start_afresh()
            return NO_COMMAND
        if player.mood is Mood.SHARP and not (self._errand and self._errand.absorbing):
            command = dodge(player) or command
        return command._replace(cry=True) if cry else command

    def _start_afresh(self) -> None:
        self._errand = self._next_errand = None
        self._look_at, self._will_cry = 0, False

    def _look(self) -> None:
        self._look_at = self._player.battle.tick + self._player.knack.reaction_ticks
        self._errand = self._next_errand
        self._next_errand = next_errand(self._player, self._errand)
        self._will_cry = not self._will_cry and should_cry(self._player)


def _way_out(player: Player) -> Command | None:
    """The button that closes whatever a broken errand has left open."""
    if player.seat.marker or player.seat.choice is not None:
        return Command(character=True)
    return Command(magic=True) if player.held.intent.shot else None
