"""Builds tiny battles, and plays them with the buttons that a player has."""

from functools import cache
from pathlib import Path

from battlecry.battle import events
from battlecry.battle.components import FINE, MILLI, Phase
from battlecry.battle.effects.apply import Source, apply_effects
from battlecry.battle.engine import Battle
from battlecry.battle.formulas import distance_px
from battlecry.battle.setup import Member, Rules, Setup
from battlecry.battle.systems.items import throw
from battlecry.battle.systems.shots import shots_of
from battlecry.content import terrain
from battlecry.content.catalogue import load_catalogue
from battlecry.content.effects import Lay
from battlecry.content.level import Level, Spawn
from battlecry.content.races import Attributes, Element, Mind, Race
from battlecry.content.terrain import Terrain
from battlecry.core.command import Command

CATALOGUE = load_catalogue()
TUNING = CATALOGUE.tuning
SECOND = 60

# Few and shared, since each new terrain takes a moment to survey.
RIVER = ((Terrain.WATER, (300, 0, 24, 480)),)
BRIDGED = (*RIVER, (Terrain.GROUND, (300, 360, 24, 40)))
TRENCH = ((Terrain.FIRE, (300, 0, 24, 480)),)
WALL = ((Terrain.OBSTACLE, (306, 100, 12, 220)),)
POOLS = ((Terrain.WATER, (60, 300, 100, 100)), (Terrain.FIRE, (480, 300, 100, 100)))
IN_WATER, IN_FIRE = (110, 350), (530, 350)


def member(at=None, agility=50, strength=50, magic=0, elements="", trait=None, temper=None, **more):
    attributes = Attributes(agility, strength, magic)
    race = Race("tester", "knight", Mind.GOOD, attributes, tuple(map(Element, elements.split())), trait, temper)
    return Member(race, attributes, start=at, **more)


@cache
def level(patches=()):
    field = bytearray(terrain.WIDTH * terrain.HEIGHT)
    for kind, box in patches:
        terrain.paint(field, terrain.rectangle(*box), kind)
    terrain.paint_border(field)
    return Level("test", Path("test.tmx"), bytes(field), (Spawn(1, 150, 200), Spawn(2, 490, 200)))


class Scenario(Battle):
    """Everyone is a puppet who does nothing, until `free` hands them to instinct.

    With `bystanders`, each party has one more in a far corner, so that the battle outlasts the others.
    """

    def __init__(self, first, second, ground=(), seats=(), rules=Rules(), seed=1, bystanders=False):
        if bystanders:
            first, second = [*first, member((30, 30))], [*second, member((610, 30))]
        super().__init__(Setup(CATALOGUE, level(ground), (tuple(first), tuple(second)), seed, seats, rules))
        self.blue, self.red = self.side(1), self.side(2)
        self.a, self.b = self.blue[0], self.red[0]
        for fighter, placed in zip(self.blue + self.red, [*first, *second], strict=True):
            if placed.start:
                put(fighter, *placed.start)
            if not seats or fighter.who.party not in seats:
                fighter.instinct.held = True

    def free(self, *fighters):
        for fighter in fighters:
            fighter.instinct.held = False
        return self

    def freeze(self, *fighters):
        for fighter in fighters:
            fighter.instinct.held = True
        return self

    def run(self, ticks, **buttons):
        for _ in range(ticks):
            self.step([Command(**buttons)])
        return self

    def until(self, condition, most=30 * SECOND, **buttons):
        """Run until something holds, and return how many ticks that took."""
        for ticks in range(most):
            if condition():
                return ticks
            self.run(1, **buttons)
        raise AssertionError(f"it had not happened after {most} ticks")

    def tap(self, **buttons):
        return self.run(1, **buttons).run(1)

    def told(self, kind, **fields):
        return [
            event
            for event in self.history
            if isinstance(event, kind) and all(getattr(event, name) == value for name, value in fields.items())
        ]

    def harm_to(self, fighter, **fields):
        return sum(event.milli for event in self.told(events.Hurt, who=fighter.id, **fields)) / MILLI

    def strike(self, striker, hold=1, lucky=True):
        """A puppet's blow. With `lucky`, nobody is ready to parry it."""
        self.until(lambda: striker.action.phase is Phase.READY)
        striker.intent.attack = True
        self.run(hold)
        striker.intent.attack = False
        if lucky:
            for enemy in self.enemies(striker):
                enemy.action.parry_at = self.tick + SECOND
        self.until(lambda: striker.action.phase is Phase.RECOVER)
        return self

    def choose(self, key):
        """Player 1 picks a spell or a weapon."""
        seat = self.seats[0]
        held = self.fighters[seat.held]
        self.until(lambda: held.action.phase is Phase.READY)
        self.tap(magic=True)
        if seat.choice is not None:
            while shots_of(held)[seat.choice].key != key:
                self.tap(dx=1)
            self.tap(magic=True)
        return self

    def cast(self, key, target=None):
        """Player 1 picks a spell or a weapon, fires when the tip is on the target, and waits for it to arrive."""
        held = self.fighters[self.seats[0].held]
        arrived = len(self.told(events.ShotArrived, who=held.id))
        self.choose(key)
        if target:
            self.until(lambda: held.action.phase is Phase.AIM and held.aim.touching == target.id, 8 * SECOND)
            self.tap(attack=True)
        self.until(lambda: len(self.told(events.ShotArrived, who=held.id)) > arrived, 3 * SECOND)
        return self

    def lay(self, fighter, status, ticks=0, by=None):
        apply_effects(self, [Lay(status=status, ticks=ticks)], Source(by or fighter, events.Cause.SPELL), fighter)
        return self

    def give(self, fighter, item):
        throw(self, item, (0, 0), fighter.body.pixel)
        return self.run(TUNING.item.flight_ticks + 1)

    def gap(self, one=None, other=None):
        return distance_px(one or self.a, other or self.b)


def put(fighter, x, y):
    fighter.body.x, fighter.body.y = x * FINE, y * FINE


def set_health(fighter, health):
    fighter.life.milli = int(health * MILLI)


def duel(first=None, second=None, apart=30, **options):
    """Two who face each other across x = 312."""
    left = 312 - apart // 2
    return Scenario([member((left, 200), **first or {})], [member((left + apart, 200), **second or {})], **options)
