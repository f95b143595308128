"""Drawing a busy frame with 24 fighters, over one bare blit of the screen's size."""

from dataclasses import replace
from itertools import count, islice

from pygame import Surface

from battlecry.battle.engine import Battle
from battlecry.battle.events import BlowStruck
from battlecry.content.level_file import level_paths
from battlecry.content.races import Element
from battlecry.modes.arena.rules.match import RandomPicks
from battlecry.modes.arena.venue import Venue
from battlecry.ui.stage import new_screen
from tools.benchmark.findings import Findings, Ratio, UnmeasuredError
from tools.benchmark.meter import Meter
from tools.benchmark.player import begin, mashing, match_on
from tools.benchmark.unseen import unseen_venue

_FIGHTERS = 24
_ROUNDS = 4
"""Over all arenas, so that a bad second of the machine's does not fall on one alone."""
_FRAMES = 120
"""In each battle."""
MOST_TRIES = 10
_PATIENCE_TICKS = 1800
_BLITS = 8


def measure(seed: int, share: float) -> Findings:
    arenas, seeds = {name: (Meter(), Meter()) for name in level_paths()}, count(seed)
    with unseen_venue() as venue:
        for _ in range(max(round(_ROUNDS * share), 1)):
            for arena, (name, meters) in enumerate(arenas.items()):
                if not any(fight(venue, arena, own, *meters) for own in islice(seeds, MOST_TRIES)):
                    raise UnmeasuredError(f"{_FIGHTERS} were never on the field of {name}: try another seed")
    frame_us = sum(frames.microseconds for frames, _ in arenas.values()) / len(arenas)
    blit_us = sum(blits.microseconds for _, blits in arenas.values()) / len(arenas)
    worst, name = max((frames.microseconds / blits.microseconds, name) for name, (frames, blits) in arenas.items())
    return Findings(
        [Ratio("over all arenas", frame_us / blit_us, 30), Ratio("on the dearest arena", worst, 30)],
        {
            "a frame, microseconds": frame_us,
            "a blit, microseconds": blit_us,
            "frames timed": sum(frames.count for frames, _ in arenas.values()),
            "the dearest arena": name,
        },
    )


def fight(venue: Venue, arena: int, seed: int, frames: Meter, blits: Meter) -> bool:
    """Twelve who know earth magic. A frame counts once blows have begun, if all 24 are there and a spell is too."""
    makers = [race for race in venue.catalogue.pickable() if Element.EARTH in race.elements]
    makers.sort(key=lambda race: -race.attributes.magic / sum(race.attributes))
    six = RandomPicks(6, tuple(makers[:8]))
    # A worm would leave after its first blow.
    staying = {key: replace(it, after_blow="stay") for key, it in venue.catalogue.creations.items()}
    scene = begin(venue, match_on(replace(venue.catalogue, creations=staying), arena, (six, six)), seed)
    stage, battle, screen, bare = venue.stage, scene.battle, new_screen(), new_screen()
    stage.draw(screen)
    bare.blit(screen)
    joined, before = False, frames.count
    for _ in mashing(stage, scene):
        if frames.count == before + _FRAMES or battle.tick > _PATIENCE_TICKS or battle.result:
            break
        _sustain(battle)
        stage.tick()
        joined = joined or any(isinstance(event, BlowStruck) for event in battle.history)
        casting = battle.missiles() or any(fighter.action.focusing for fighter in battle.fighters.values())
        if joined and casting and len(battle.fighters) >= _FIGHTERS:
            with frames.running():
                stage.draw(screen)
            frames.count += 1
            _time_blits(screen, bare, blits)
        elif len(battle.fighters) >= _FIGHTERS:
            stage.draw(screen)  # so that the caches are as they would be in play
    return frames.count > before


def _sustain(battle: Battle) -> None:
    """Or the first would fall before the last creation had risen."""
    for fighter in battle.fighters.values():
        if fighter.life.milli < fighter.life.most_milli // 2:
            fighter.life.milli = fighter.life.most_milli


def _time_blits(screen: Surface, bare: Surface, blits: Meter) -> None:
    screen.blit(bare)  # the first is slower, and would flatter the ratio
    with blits.running():
        for _ in range(_BLITS):
            screen.blit(bare)
    blits.count += _BLITS
