"""How to get to each screen, for `battlecry screenshot`. A test fails for any scene that none of them shows."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import pygame

from battlecry.battle.components import Phase
from battlecry.content.catalogue import Catalogue
from battlecry.content.level_file import find_level, load_level
from battlecry.content.races import Element, Race
from battlecry.core.command import TICKS_PER_SECOND
from battlecry.front.puppet import Puppet
from battlecry.front.title import show_title
from battlecry.modes.arena.picks import FIRST_LEVEL, TITLE_LEVEL, first_match
from battlecry.modes.arena.result_scene import DEAF_TICKS
from battlecry.modes.arena.rules import Match
from battlecry.modes.arena.scenes import EPILOGUE_TICKS, ArenaScene
from battlecry.ui.battle.countdown import COUNT_TICKS
from battlecry.ui.battle.finale import FINALE_TICKS

Script = Callable[[Puppet, Catalogue], object]

_SEED = 1
_SECOND = TICKS_PER_SECOND


def screens(arenas: list[str]) -> dict[str, Script]:
    fixed: dict[str, Script] = {
        "title": _title,
        "bestiary": _bestiary,
        "countdown": _countdown,
        "battle": _battle,
        "two_players": partial(_battle, players=2),
        "melee": _melee,
        "switching": _switching,
        "spell_menu": _spell_menu,
        "aiming": _aiming,
        "pause": _pause,
        "last_blow": partial(_ending, winner=1, ticks=24),
        "celebration": partial(_ending, winner=1, ticks=FINALE_TICKS + EPILOGUE_TICKS - 20),
        "victory": partial(_ending, winner=1),
        "defeat": partial(_ending, winner=2),
    }
    return fixed | {f"arena_{name}": partial(_battle, level=name, players=0) for name in arenas}


def _match(catalogue: Catalogue, level: str = FIRST_LEVEL, players: int = 1) -> Match:
    return first_match(catalogue, load_level(find_level(level)), players)


def _begin(puppet: Puppet, match: Match, ticks: int, seed: int = _SEED) -> ArenaScene:
    scene = ArenaScene(puppet.stage, match, seed, leave=puppet.stage.quit)
    puppet.stage.show(scene)
    puppet.wait(COUNT_TICKS + ticks)
    return scene


def _title(puppet: Puppet, catalogue: Catalogue) -> None:
    show_title(puppet.stage, _match(catalogue), _SEED)
    puppet.wait(3 * _SECOND)


def _bestiary(puppet: Puppet, catalogue: Catalogue) -> None:
    _title(puppet, catalogue)
    puppet.tap(pygame.KSCAN_RIGHT, pygame.KSCAN_RIGHT, pygame.KSCAN_RETURN, pygame.KSCAN_RIGHT)
    puppet.wait(_SECOND // 2)


def _countdown(puppet: Puppet, catalogue: Catalogue) -> None:
    _begin(puppet, _match(catalogue), -5 * _SECOND // 2)


def _battle(puppet: Puppet, catalogue: Catalogue, level: str = FIRST_LEVEL, players: int = 1) -> None:
    _begin(puppet, _match(catalogue, level, players), 6 * _SECOND)


def _melee(puppet: Puppet, catalogue: Catalogue) -> None:
    """As many as the rules allow: twelve who know earth magic, and their creations."""
    makers = sorted(catalogue.pickable(), key=lambda race: (Element.EARTH not in race.elements, _plainness(race)))[:12]
    makers.reverse()  # the player holds the one least likely to cast by instinct
    match = replace(_match(catalogue, TITLE_LEVEL), picks=(tuple(makers[::2]), tuple(makers[1::2] or makers)))
    battle = _begin(puppet, match, 0).battle
    puppet.tap(pygame.KSCAN_E, pygame.KSCAN_LEFT, pygame.KSCAN_E)
    puppet.wait(_SECOND // 2)
    puppet.key(pygame.KSCAN_D, down=True)
    puppet.wait(5 * _SECOND // 2)
    puppet.wait_until(lambda: len(battle.fighters) == 2 * len(makers), _SECOND)


def _plainness(race: Race) -> float:
    return -race.attributes.magic / sum(race.attributes)


def _switching(puppet: Puppet, catalogue: Catalogue) -> None:
    _battle(puppet, catalogue)
    puppet.tap(pygame.KSCAN_Q, pygame.KSCAN_LEFT)


def _spell_menu(puppet: Puppet, catalogue: Catalogue) -> ArenaScene:
    caster = min(catalogue.pickable(), key=lambda race: (Element.FIRE not in race.elements, _plainness(race)))
    match = _match(catalogue)
    scene = _begin(puppet, replace(match, picks=((caster,), match.picks[1])), 2 * _SECOND)
    puppet.tap(pygame.KSCAN_E, pygame.KSCAN_RIGHT)
    return scene


def _aiming(puppet: Puppet, catalogue: Catalogue) -> None:
    caster = _spell_menu(puppet, catalogue).battle.side(1)[0]
    puppet.tap(pygame.KSCAN_E)
    puppet.wait_until(lambda: caster.action.phase is Phase.AIM and caster.aim.touching, 3 * _SECOND)


def _pause(puppet: Puppet, catalogue: Catalogue) -> None:
    _battle(puppet, catalogue)
    puppet.tap(pygame.KSCAN_ESCAPE)


def _ending(
    puppet: Puppet, catalogue: Catalogue, winner: int, ticks: int = FINALE_TICKS + EPILOGUE_TICKS + DEAF_TICKS + 10
) -> None:
    """A battle whose loser starts out badly hurt."""
    scene = _begin(puppet, _match(catalogue), 0)
    for fighter in scene.battle.side(3 - winner):
        fighter.life.milli //= 4
    puppet.wait_until(lambda: scene.battle.result, 2 * catalogue.tuning.arena.limit_ticks)
    puppet.wait(ticks)
