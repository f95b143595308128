"""From a clash on the board to a battle's Setup, and from its Result back."""

from dataclasses import replace
from functools import cache
from pathlib import Path

from battlecry.battle.engine import Battle
from battlecry.battle.setup import Drain, Member, Result, Rock, Rules, Setup
from battlecry.bots.duelist import Duelist
from battlecry.content import terrain
from battlecry.content.catalogue import Catalogue
from battlecry.content.effects import Modifiers
from battlecry.content.level import Level, Spawn
from battlecry.content.races import Attributes, Mind, Race
from battlecry.content.skills import Skill
from battlecry.core.chance import Chance
from battlecry.core.geometry import length
from battlecry.modes.board.rules.book import Book
from battlecry.modes.board.rules.position import Creature, Position
from battlecry.modes.board.rules.squares import LIGHT, SIDES
from battlecry.modes.board.rules.turns import Clash, Outcome

LOOKS = "hills", "desert", "swamp", "valley", "tournament"
"""They change only the picture."""
FIELD = 32, 80, 576, 320
"""Left, top, width and height."""

_MIDDLE = FIELD[0] + FIELD[2] // 2, FIELD[1] + FIELD[3] // 2
_STARTS = (96, 208), (544, 272)
_ATTRIBUTES = Attributes(100, 50, 0)
"""Of these only the agility counts in a duel, as the speed from which a kind's own is reckoned."""
_RIM_PX = 48
_APART_PX = 72
"""Between rocks, so that there is always a way through."""
_ROCK_TRIES = 200
_SEED_STREAM = 10


def look_for(seed: int, chosen: str = "") -> str:
    """Unless one is chosen, they go round by the seed."""
    return chosen if chosen in LOOKS else LOOKS[seed % len(LOOKS)]


def race_of(catalogue: Catalogue, book: Book, creature: Creature) -> Race:
    """Without its trait and its magic. A kind that the roster lacks goes by its own name."""
    key = creature.kind
    if key in book.elemental:
        return Race(f"{key}_elemental", f"{key}_elemental", Mind.MAGIC, _ATTRIBUTES)
    known = catalogue.races.get(key.casefold())
    return Race(key, known.file if known else key, Mind.GOOD if creature.side == LIGHT else Mind.EVIL, _ATTRIBUTES)


def duel_setup(catalogue: Catalogue, book: Book, position: Position, clash: Clash, look: str = LOOKS[0]) -> Setup:
    """Light is party 1, and has the first seat."""
    seed = Chance(position.seed, _SEED_STREAM + position.turns).below(1_000_000_000)
    light, dark = (_member(catalogue, book, clash.of(side), position.gift(book, clash.square, side)) for side in SIDES)
    drain = Drain(book.duel.drain.after_ticks, book.duel.drain.points)
    rules = Rules(to_the_death=True, rocks=_rocks(book, Chance(seed, _SEED_STREAM)), drain=drain)
    return Setup(catalogue, _level(look), ((light,), (dark,)), seed, SIDES, rules)


def outcome_of(clash: Clash, result: Result) -> Outcome:
    return Outcome(*(result.parties[it.side - 1][0].health for it in (clash.attacker, clash.defender)))


def fought(setup: Setup, light: Skill | None, dark: Skill | None) -> Result:
    """By the computer; or for a side without a skill, by instinct."""
    skills = {side: skill for side, skill in zip(SIDES, (light, dark), strict=True) if skill}
    battle = Battle(replace(setup, seats=tuple(skills)))
    duelists = [Duelist(battle, player, skill) for player, skill in enumerate(skills.values(), 1)]
    while battle.result is None:
        battle.step([duelist.command() for duelist in duelists])
    return battle.result


def _member(catalogue: Catalogue, book: Book, creature: Creature, gift: int) -> Member:
    kind, health = book.duelists[creature.kind], creature.health + gift
    usual = max(catalogue.tuning.body.px_per_second.at(_ATTRIBUTES.agility), 1)
    return Member(
        race_of(catalogue, book, creature),
        _ATTRIBUTES,
        health=health,
        most_health=max(health, kind.health),
        modifiers=Modifiers(speed_percent=-(-100 * kind.px_per_second // usual) - 100, healing_percent=-100),
        start=_STARTS[creature.side - 1],
        name=f"board_elemental.{kind.key}" if kind.key in book.elemental else "",
        arms=kind.arms,
    )


def _rocks(book: Book, chance: Chance) -> tuple[Rock, ...]:
    """In pairs, opposite each other across the middle, so that neither side has the better cover."""
    rocks: list[Rock] = []
    reach_x, reach_y = FIELD[2] // 2 - _RIM_PX, FIELD[3] // 2 - _RIM_PX
    for _ in range(_ROCK_TRIES):
        if len(rocks) == 2 * book.duel.rock_pairs:
            break
        dx, dy = chance.between(-reach_x, reach_x), chance.between(-reach_y, reach_y)
        (x, y), twin = (_MIDDLE[0] + dx, _MIDDLE[1] + dy), (_MIDDLE[0] - dx, _MIDDLE[1] - dy)
        if all(length(x - u, y - v) >= _APART_PX for u, v in (twin, *_STARTS, *((it.x, it.y) for it in rocks))):
            period = book.duel.rock_ticks * chance.between(80, 120) // 100
            begun = chance.below(period)
            rocks += Rock(x, y, period, begun), Rock(*twin, period, begun)
    return tuple(rocks)


@cache
def _level(look: str) -> Level:
    spawns = tuple(Spawn(side, *start) for side, start in zip(SIDES, _STARTS, strict=True))
    return Level(f"duel_{look}", Path(f"duel_{look}.tmx"), _walled_field(), spawns)


@cache
def _walled_field() -> bytes:
    field = bytearray([terrain.Terrain.OBSTACLE]) * (terrain.WIDTH * terrain.HEIGHT)
    terrain.paint(field, terrain.rectangle(*FIELD), terrain.Terrain.GROUND)
    return bytes(field)
