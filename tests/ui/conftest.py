from functools import cache
from unittest.mock import patch

import pygame
import pytest

from battlecry.content import folders
from battlecry.content.level_file import find_level, kept_level
from battlecry.core.command import Command
from battlecry.front.title import TitleScene, show_battle
from battlecry.modes.arena.rules.match import Match
from battlecry.modes.arena.rules.picks import parse_picks
from battlecry.modes.arena.scenes.result import DEAF_TICKS
from battlecry.sight.observing import Observer
from battlecry.ui.audio import start_mixer
from battlecry.ui.battle import view
from battlecry.ui.battle.countdown import COUNT_TICKS
from battlecry.ui.battle.cutting import cut_scenery
from battlecry.ui.battle.landscape import Landscape
from battlecry.ui.battle.view import BattleView
from battlecry.ui.stage import Stage, new_screen
from tests.scenario import CATALOGUE
from tests.ui.written import written
from tools.pads import VirtualPad, load_sdl

TICK_NS = 16_666_667


class Watched(BattleView):
    """The view of a scenario."""

    def __init__(self, stage, fight):
        self.observer = Observer(fight)
        self.sight = self.observer.sight
        stage.couch.seat_as_usual(fight.setup.seats)
        super().__init__(stage, self.sight, Landscape(cut_scenery(fight.setup.level)))

    def tick(self, happened):
        super().tick(self.observer.note(happened))

    def look(self, fighter):
        return self.sight.everyone[fighter.id]


class Game:
    """The real scenes, without the window's clock."""

    def __init__(self, folder):
        self.screen, self.folder = new_screen(), folder
        self.restart()

    def restart(self):
        """As if the game were closed and opened again."""
        self.stage = Stage(self.folder)
        for index in range(pygame.joystick.get_count()):
            self.stage.handle(pygame.Event(pygame.JOYDEVICEADDED, device_index=index))
        return self

    def start(self, first="wizard,knight", second="orc,witch", level="hills", players=(1,), seed=1, counted=True):
        picks = parse_picks(CATALOGUE, first), parse_picks(CATALOGUE, second)
        show_battle(self.stage, Match(CATALOGUE, kept_level(find_level(level)), picks, players), seed)
        return self.run(COUNT_TICKS * counted)

    def title(self, catalogue=CATALOGUE, seed=1):
        TitleScene(self.stage, catalogue, seed).show()
        return self.run(1)

    def open(self, button, catalogue=CATALOGUE):
        """Chooses one of the title's buttons, as one who has been offered the tutorial before."""
        if button in ("battle", "story", "cup", "bracket"):
            self.stage.change(offer_tutorial=False)
        names = [other.name for other in self.title(catalogue).scene.buttons]
        return self.tap(*["RIGHT"] * names.index(button), "RETURN")

    def choose(self, text, way="RIGHT"):
        """Moves the focus to the button with that text, and presses it."""
        for _ in range(12):
            if text in self.words():
                return self.tap("RETURN")
            self.tap(way)
        raise AssertionError(f"there is no button {text!r} on {self.on}")

    def until(self, scene, most=600):
        for _ in range(most):
            if self.on == scene:
                return self
            self.run(1)
        raise AssertionError(f"{scene} did not come; this is {self.on}")

    def end(self, *losers):
        """Lets the battle begin, strikes the losers down, and waits for the result's menu."""
        while not self.until("Battle").battle.tick:
            self.run(1)
        for party in losers:
            for fighter in self.battle.side(party):
                fighter.life.milli = 0
        return self.until("Result").run(DEAF_TICKS)

    @property
    def on(self):
        return type(self.scene).__name__.removesuffix("Scene")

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

    def watch(self, fight):
        return Watched(self.stage, fight)

    def film(self, fight, ticks, **buttons):
        """The frames of a scenario."""
        view = self.watch(fight)
        for _ in range(ticks):
            view.tick(fight.step([Command(**buttons)]))
            view.draw(self.screen)
            yield self.screen

    def words(self):
        """All that is written on the screen, before any wrapping."""
        return [text for text in written(self.stage, self.picture) if text]

    def drawn(self):
        """The lines that the pen makes of them."""
        pen = self.stage.pen
        with (
            patch.object(pen, "_line", wraps=pen._line) as line,
            patch.object(pen, "_headline", wraps=pen._headline) as big,
        ):
            self.picture()
        return [call.args[0] for call in line.call_args_list + big.call_args_list]

    def picture(self):
        self.stage.draw(self.screen)
        return self.screen.copy()


@pytest.fixture(scope="session")
def _display():
    pygame.display.init()
    start_mixer()


@pytest.fixture
def game(_display, tmp_path):
    pygame.event.clear()
    return Game(tmp_path)


@pytest.fixture
def plug(game):
    pads = []
    try:
        load_sdl()
    except LookupError:
        pytest.skip("this pygame has no SDL of its own")

    def plug(known=True, name="Virtual"):
        pads.append(VirtualPad(known, lambda: game.run(1), name))
        return pads[-1]

    yield plug
    for pad in pads:
        pad.unplug()


@pytest.fixture(scope="module", autouse=True)
def _load_only_what_is_used():
    """Preloading changes no picture, and would take a third of a second for each battle here."""
    with patch.object(view, "preload", lambda *_: None):
        yield


_decoded = cache(pygame.image.load)


@pytest.fixture(scope="module", autouse=True)
def _decode_shipped_pictures_once():
    """Every test starts a game of its own. The game draws only on copies of what it loads."""
    decode = pygame.image.load

    def load(path):
        return _decoded(path) if path.is_relative_to(folders.SHIPPED) else decode(path)

    with patch.object(pygame.image, "load", load):
        yield
