"""Everything that systems read and write."""

from dataclasses import dataclass, field

from battlecry.battle.components import DYING_HEALTH, MILLI, ArmedRow, BoltRow, Fighter, ItemRow, MissileRow
from battlecry.battle.events import Event
from battlecry.battle.routes import survey
from battlecry.battle.setup import PARTIES, Member, Result, Setup
from battlecry.content.tables import Shot
from battlecry.core.chance import Chance
from battlecry.core.command import NO_COMMAND, Command
from battlecry.core.geometry import Point
from battlecry.core.world import World


@dataclass(slots=True)
class Party:
    members: list[int] = field(default_factory=list)
    """In pick order, the dead too, without creations."""
    cry_until: int = 0
    cry_ready_at: int = 0
    cry_target: int = 0
    idle_ticks: int = 0
    """How long it has kept away from the fight."""
    pelts: int = 0


@dataclass(slots=True)
class Seat:
    """One player's place in the battle."""

    player: int
    party: int
    held: int = 0
    marker: int = 0
    """Whom the marker is on, while the player is switching character."""
    choice: int | None = None
    """Which spell is in focus, while the player is choosing one."""
    last_shots: dict[int, Shot] = field(default_factory=dict)
    command: Command = NO_COMMAND
    previous: Command = NO_COMMAND
    repeat_at: int = 0
    """When a held direction steps again; 0 until one is pressed afresh."""
    attacking: bool = False
    tapped: bool = False
    """Attack was pressed, and no wind-up has begun for it yet."""


class State:
    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.catalogue = setup.catalogue
        self.tuning = setup.catalogue.tuning
        self.ground, self.routes = survey(setup.level.terrain)
        self.world = World()
        self.chance = Chance(setup.seed)
        self.dying_milli = 0 if setup.rules.to_the_death else DYING_HEALTH * MILLI
        """With no more health than this, a character is dying."""
        self.tick = 0
        self.history: list[Event] = []
        self.result: Result | None = None
        self.parties = {party: Party() for party in PARTIES}
        self.seats = [Seat(player, party) for player, party in enumerate(setup.seats, 1)]
        self.open_spots: list[Point] = []
        """Spots all over the open area."""
        self.fighters: dict[int, Fighter] = {}
        """Those on the field."""
        self.everyone: dict[int, Fighter] = {}
        """All who ever were."""
        self.armed: dict[int, ArmedRow] = {}
        """Those on the field who fight with arms."""
        self.entered_as: dict[int, Member] = {}
        self.absent: list[int] = []
        """The guest's number, while its seat is empty."""
        self.shared = False
        """A guest has joined, whether or not it is still here."""
        self.meeting_point: Point | None = None
        """Where those go who would otherwise follow their leader."""
        self._sides: dict[int, list[Fighter]] = {}

    def recount(self) -> None:
        """Call when someone has entered or left the field."""
        self.fighters = self.world.query(Fighter)
        self.everyone |= self.fighters
        self.armed = self.world.query(ArmedRow)
        self._sides = {
            party: [fighter for fighter in self.fighters.values() if fighter.who.party == party] for party in PARTIES
        }

    def side(self, party: int) -> list[Fighter]:
        """A party's characters and creations on the field."""
        return self._sides[party]

    def friends(self, fighter: Fighter) -> list[Fighter]:
        """Itself included."""
        return self._sides[fighter.who.party]

    def enemies(self, fighter: Fighter) -> list[Fighter]:
        return self._sides[3 - fighter.who.party]

    def survivors(self, party: int) -> list[Fighter]:
        return list(filter(_is_survivor, self._sides[party]))

    def has_survivor(self, party: int) -> bool:
        return any(map(_is_survivor, self._sides[party]))

    def players_of(self, *fighters: int) -> list[int]:
        """Those who hold any of them."""
        return [seat.player for seat in self.seats if seat.held and seat.held in fighters]

    def items(self) -> dict[int, ItemRow]:
        return self.world.query(ItemRow)

    def missiles(self) -> dict[int, MissileRow]:
        return self.world.query(MissileRow)

    def bolts(self) -> dict[int, BoltRow]:
        return self.world.query(BoltRow)


def _is_survivor(fighter: Fighter) -> bool:
    return not (fighter.who.creator or fighter.life.dying or fighter.stats.shape)
