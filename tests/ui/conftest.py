import pygame
import pytest

from battlecry.content.language import load_language
from battlecry.content.level_file import find_level, load_level
from battlecry.modes.arena.picks import parse_picks
from battlecry.modes.arena.rules import Match
from battlecry.modes.arena.scenes import COUNT_TICKS, ArenaScene
from battlecry.ui.stage import Stage
from tests.scenario import CATALOGUE

TICK_NS = 16_666_667


class Game:
    """The real scenes, without the window's clock."""

    def __init__(self):
        self.screen = pygame.display.get_surface()
        self.stage = Stage(load_language())

    def start(self, first="wizard,knight", second="orc,witch", level="hills", players=1, seed=1, counted=True):
        picks = parse_picks(CATALOGUE, first), parse_picks(CATALOGUE, second)
        self.stage.show(ArenaScene(self.stage, Match(CATALOGUE, load_level(find_level(level)), picks, players), seed))
        return self.run(COUNT_TICKS * counted)

    @property
    def battle(self):
        return self.stage.scenes[0].battle

    def run(self, ticks):
        for _ in range(ticks):
            for event in pygame.event.get():
                self.stage.devices.handle(event)
            self.stage.advance(TICK_NS)
        return self

    def key(self, name, down=True):
        scancode = getattr(pygame, f"KSCAN_{name}")
        pygame.event.post(pygame.Event(pygame.KEYDOWN if down else pygame.KEYUP, scancode=scancode))
        return self

    def tap(self, *names):
        for name in names:
            self.key(name).key(name, down=False).run(2)
        return self

    def picture(self):
        self.stage.draw(self.screen)
        return self.screen.copy()


@pytest.fixture(scope="session")
def _display():
    pygame.display.init()
    pygame.display.set_mode((640, 480))


@pytest.fixture
def game(_display):
    pygame.event.clear()
    return Game()
