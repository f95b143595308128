"""Finds a few battles in which, between them, every spell is cast, whatever the rules' numbers are."""

from collections.abc import Set

from battlecry.battle.engine import Battle
from battlecry.battle.events import ShotArrived
from battlecry.content.catalogue import Catalogue
from battlecry.modes.arena.rules.match import Match, RandomPicks
from tools.benchmark.findings import UnmeasuredError
from tools.benchmark.player import begin, mashing, match_on
from tools.benchmark.unseen import unseen_venue

_MOST_TRIES = 60
_LINE_UPS = 25
"""Of so many, the one that knows most of the missing spells is tried."""


def casters_match(catalogue: Catalogue, seed: int) -> Match:
    taught = {key for key, trait in catalogue.traits.items() if trait.spell}
    six = RandomPicks(6, tuple(race for race in catalogue.pickable() if race.elements or race.trait in taught))
    return match_on(catalogue, seed // _LINE_UPS, (six, six))


def seeds_for_every_spell(seed: int) -> list[int]:
    with unseen_venue() as venue:
        catalogue, seeds = venue.catalogue, []
        missing = set(catalogue.spells)
        for attempt in range(seed, seed + _MOST_TRIES):
            line_ups = range(attempt * _LINE_UPS, (attempt + 1) * _LINE_UPS)
            best = max(line_ups, key=lambda own: _promise(catalogue, own, missing))
            scene = begin(venue, casters_match(catalogue, best), best)
            for _ in mashing(venue.stage, scene):
                venue.stage.tick()
            if found := missing & {event.shot for event in scene.battle.history if isinstance(event, ShotArrived)}:
                seeds.append(best)
                missing -= found
            if not missing:
                return seeds
    raise UnmeasuredError(f"nobody cast {', '.join(sorted(missing))}: try another seed")


def _promise(catalogue: Catalogue, seed: int, missing: Set[str]) -> tuple[int, int]:
    fighters = Battle(casters_match(catalogue, seed).setup(seed)).fighters.values()
    known = [spell.key for fighter in fighters for spell in fighter.powers.spells if spell.key in missing]
    return len(set(known)), len(known)
