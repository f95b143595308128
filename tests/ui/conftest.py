from functools import cache
from unittest.mock import Mock

import pygame
import pytest

from battlecry.content.language import load_language
from battlecry.content.level_file import find_level, load_level
from battlecry.core.command import Command
from battlecry.front.title import show_battle, show_title
from battlecry.modes.arena.picks import first_match, parse_picks
from battlecry.modes.arena.rules import Match
from battlecry.ui.audio import start_mixer
from battlecry.ui.battle.countdown import COUNT_TICKS
from battlecry.ui.battle.view import BattleView
from battlecry.ui.stage import Stage, new_screen
from tests.scenario import CATALOGUE
from tests.ui.pads import VirtualPad, load_sdl

TICK_NS = 16_666_667


@cache
def shipped_level(name):
    return load_level(find_level(name))


class Game:
    """The real scenes, without the window's clock."""

    def __init__(self):
        self.screen = new_screen()
        self.stage = Stage(load_language())

    def start(self, first="wizard,knight", second="orc,witch", level="hills", players=1, seed=1, counted=True):
        picks = parse_picks(CATALOGUE, first), parse_picks(CATALOGUE, second)
        show_battle(self.stage, Match(CATALOGUE, shipped_level(level), picks, players), seed)
        return self.run(COUNT_TICKS * counted)

    def title(self, catalogue=CATALOGUE):
        show_title(self.stage, first_match(catalogue, shipped_level("hills")), 1)
        return self.run(1)

    @property
    def scene(self):
        return self.stage.scenes[-1]

    @property
    def battle(self):
        return self.stage.scenes[0].battle

    def run(self, ticks):
        for _ in range(ticks):
            for event in pygame.event.get():
                self.stage.handle(event)
            self.stage.advance(TICK_NS)
        return self

    def key(self, name, down=True, mod=0):
        scancode = getattr(pygame, f"KSCAN_{name}")
        pygame.event.post(pygame.Event(pygame.KEYDOWN if down else pygame.KEYUP, scancode=scancode, mod=mod))
        return self

    def tap(self, *names):
        for name in names:
            self.key(name).key(name, down=False).run(2)
        return self

    def point(self, at):
        for nudge in (1, 0):
            pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=(at[0] + nudge, at[1])))
            self.run(1)
        return self

    def click(self, at, button=pygame.BUTTON_LEFT):
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            pygame.event.post(pygame.Event(kind, pos=at, button=button))
        return self.run(2)

    def film(self, fight, ticks, **buttons):
        """The frames of a scenario."""
        view = BattleView(self.stage, fight)
        for _ in range(ticks):
            view.tick(fight.step([Command(**buttons)]))
            view.draw(self.screen)
            yield self.screen

    def words(self):
        """All that is written on the screen, before any wrapping."""
        pen = self.stage.pen
        spy = Mock(wraps=pen)
        self.stage.pen = spy
        self.picture()
        self.stage.pen = pen
        written = [args[1] for name, args, _ in spy.method_calls if name in ("write", "paragraph", "headline")]
        return [text for text in written if text]

    def picture(self):
        self.stage.draw(self.screen)
        return self.screen.copy()


@pytest.fixture(scope="session")
def _display():
    pygame.display.init()
    start_mixer()


@pytest.fixture
def game(_display):
    pygame.event.clear()
    return Game()


@pytest.fixture
def plug(game):
    sdl, pads = load_sdl(), []

    def plug(known=True):
        pads.append(VirtualPad(sdl, game, known))
        return pads[-1]

    yield plug
    for index in reversed(range(pygame.joystick.get_count())):
        sdl.SDL_JoystickDetachVirtual(index)
    game.run(1)
