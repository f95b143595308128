"""The ways to the screens of a battle."""

from dataclasses import replace

import pygame

from battlecry.battle.components import Phase
from battlecry.content.catalogue import Catalogue
from battlecry.content.level_file import find_level, kept_level
from battlecry.content.races import Element, Race
from battlecry.content.skills import Skill
from battlecry.core.command import TICKS_PER_SECOND
from battlecry.front.puppet import Puppet
from battlecry.front.title import show_battle
from battlecry.modes.arena.rules.match import Match, computers_against
from battlecry.modes.arena.rules.picks import FIRST_LEVEL, TITLE_LEVEL, first_match
from battlecry.modes.arena.scenes.battle import EPILOGUE_TICKS, BattleScene
from battlecry.modes.arena.scenes.result import DEAF_TICKS
from battlecry.ui.battle.countdown import COUNT_TICKS
from battlecry.ui.battle.finale import FINALE_TICKS

SEED = 1
_SECOND = TICKS_PER_SECOND


def _match(catalogue: Catalogue, level: str = FIRST_LEVEL, players: tuple[int, ...] = (1,)) -> Match:
    match = first_match(catalogue, kept_level(find_level(level)), players)
    return replace(match, computers=computers_against(players, Skill.EASY))


def begin_battle(puppet: Puppet, match: Match, ticks: int, seed: int = SEED) -> BattleScene:
    show_battle(puppet.stage, match, seed)
    scene = next(scene for scene in puppet.stage.scenes if isinstance(scene, BattleScene))
    puppet.wait(COUNT_TICKS + ticks)
    return scene


def countdown(puppet: Puppet, catalogue: Catalogue) -> None:
    begin_battle(puppet, _match(catalogue), -5 * _SECOND // 2)


def battle(puppet: Puppet, catalogue: Catalogue, level: str = FIRST_LEVEL, players: tuple[int, ...] = (1,)) -> None:
    begin_battle(puppet, _match(catalogue, level, players), 6 * _SECOND)


def melee(puppet: Puppet, catalogue: Catalogue) -> None:
    """As many as the rules allow: twelve who know earth magic, and their creations."""
    makers = sorted(catalogue.pickable(), key=lambda race: (Element.EARTH not in race.elements, _plainness(race)))[:12]
    makers.reverse()  # the player holds the one least likely to cast by instinct
    match = replace(_match(catalogue, TITLE_LEVEL), picks=(tuple(makers[::2]), tuple(makers[1::2] or makers)))
    fought = begin_battle(puppet, match, 0).battle
    puppet.tap(pygame.KSCAN_E, pygame.KSCAN_LEFT, pygame.KSCAN_E)
    puppet.wait(_SECOND // 2)
    puppet.key(pygame.KSCAN_D, down=True)
    puppet.wait(5 * _SECOND // 2)
    puppet.wait_until(lambda: len(fought.fighters) == 2 * len(makers), _SECOND)


def _plainness(race: Race) -> float:
    return -race.attributes.magic / sum(race.attributes)


def throw(puppet: Puppet, catalogue: Catalogue) -> None:
    fought = begin_battle(puppet, _match(catalogue), 0).battle
    puppet.wait_until(
        lambda: any(row.item.thrown_at - fought.tick == 4 for row in fought.items().values()), 20 * _SECOND
    )


def switching(puppet: Puppet, catalogue: Catalogue) -> None:
    battle(puppet, catalogue)
    puppet.tap(pygame.KSCAN_Q, pygame.KSCAN_LEFT)


def spell_menu(puppet: Puppet, catalogue: Catalogue) -> BattleScene:
    caster = min(catalogue.pickable(), key=lambda race: (Element.FIRE not in race.elements, _plainness(race)))
    match = _match(catalogue)
    scene = begin_battle(puppet, replace(match, picks=((caster,), match.picks[1])), 2 * _SECOND)
    puppet.tap(pygame.KSCAN_E, pygame.KSCAN_RIGHT)
    return scene


def aiming(puppet: Puppet, catalogue: Catalogue) -> None:
    caster = spell_menu(puppet, catalogue).battle.side(1)[0]
    puppet.tap(pygame.KSCAN_E)
    puppet.wait_until(lambda: caster.action.phase is Phase.AIM and caster.aim.touching, 3 * _SECOND)


def debug(puppet: Puppet, catalogue: Catalogue) -> None:
    """Frozen while some are still on their way. Its times differ from run to run."""
    begin_battle(puppet, _match(catalogue), _SECOND)
    puppet.tap(pygame.KSCAN_F3)
    puppet.wait(_SECOND)
    puppet.tap(pygame.KSCAN_F4, pygame.KSCAN_F6)
    puppet.photograph()  # so that there is a time for drawing


def pause(puppet: Puppet, catalogue: Catalogue) -> None:
    battle(puppet, catalogue)
    puppet.tap(pygame.KSCAN_ESCAPE)


def vacancy(puppet: Puppet, catalogue: Catalogue) -> None:
    battle(puppet, catalogue, players=(1, 2))
    puppet.stage.couch.players[1].device = None
    puppet.wait(_SECOND // 4)


def ending(
    puppet: Puppet, catalogue: Catalogue, winner: int, ticks: int = FINALE_TICKS + EPILOGUE_TICKS + DEAF_TICKS + 10
) -> None:
    """A battle whose loser starts out badly hurt."""
    scene = begin_battle(puppet, _match(catalogue), 0)
    for fighter in scene.battle.side(3 - winner):
        fighter.life.milli //= 4
    puppet.wait_until(lambda: scene.battle.result, 2 * catalogue.tuning.arena.limit_ticks)
    puppet.wait(ticks)
