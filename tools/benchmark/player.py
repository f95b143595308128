"""The real scenes, played by someone who mashes the keys."""

from collections.abc import Iterator

import pygame

from battlecry.content.catalogue import Catalogue
from battlecry.content.level_file import kept_level, level_paths
from battlecry.content.skills import Skill
from battlecry.core.chance import Chance
from battlecry.modes.arena.rules.match import Match, Picks
from battlecry.modes.arena.scenes.battle import BattleScene
from battlecry.modes.arena.single import SingleBattles
from battlecry.modes.arena.venue import Venue
from battlecry.ui.stage import Stage

_HELD_PERCENT = {
    **dict.fromkeys((pygame.KSCAN_W, pygame.KSCAN_A, pygame.KSCAN_S, pygame.KSCAN_D), 35),
    pygame.KSCAN_SPACE: 60,
    pygame.KSCAN_E: 15,
    pygame.KSCAN_Q: 8,
    pygame.KSCAN_R: 3,
}
_BEAT_TICKS = 12


def match_on(catalogue: Catalogue, arena: int, picks: tuple[Picks, Picks]) -> Match:
    """A person against the hard computer. The arenas go round by number."""
    paths = list(level_paths().values())
    return Match(catalogue, kept_level(paths[arena % len(paths)]), picks, (1,), (None, Skill.HARD))


def begin(venue: Venue, match: Match, seed: int) -> BattleScene:
    venue.stage.couch.seat_as_usual(match.players)
    SingleBattles(venue).fight(match, seed)
    return next(scene for scene in venue.stage.scenes if isinstance(scene, BattleScene))


def mashing(stage: Stage, scene: BattleScene) -> Iterator[int]:
    """Counts the frames from the count to the result, and presses keys before each. The caller ticks."""
    chance, frame = Chance(scene.battle.setup.seed, stream=5), 0
    held: set[int] = set()
    while stage.scenes == [scene]:
        if frame % _BEAT_TICKS == 0:
            wanted = {key for key, percent in _HELD_PERCENT.items() if chance.percent(percent)}
            before, held = held, set() if scene.battle.result else wanted
            for key in sorted(before ^ held):
                stage.handle(pygame.Event(pygame.KEYDOWN if key in held else pygame.KEYUP, scancode=key, mod=0))
        yield frame
        frame += 1
