"""Random input over every screen: `python -m tools.monkey [--events N] [--each N] [--seed N]`.

Keys, the mouse, virtual pads that come and go, and the window's focus. It starts from each screen of
`battlecry screenshot` in turn, and fails with the traceback if anything is raised.
"""

import argparse
import os
import random
from collections import Counter
from collections.abc import Sequence

import pygame

from battlecry.content.bindings import KEY_NAMES, KEYBOARDS, USUAL_BINDINGS
from battlecry.content.catalogue import load_catalogue
from battlecry.content.language import load_language
from battlecry.content.terrain import HEIGHT, WIDTH
from battlecry.front.puppet import Puppet, unseen
from battlecry.front.screens import screens
from battlecry.modes.arena.scenes.battle import BattleScene
from battlecry.ui.stage import new_screen
from tools.pads import VirtualPad

_BOUND = {name for half in KEYBOARDS for names in USUAL_BINDINGS[half].values() for name in names}
_USUAL_KEYS = [code for code, name in KEY_NAMES.items() if name in _BOUND]
_MOST_PADS = 5
_DRAWN_SHARE = 0.25


class Monkey:
    def __init__(self, seed: int) -> None:
        self._chance, self._screen = random.Random(seed), new_screen()
        self._pads: list[VirtualPad] = []
        self.events: Counter[str] = Counter()
        """By the scene that got them."""

    def play(self, puppet: Puppet, events: int) -> None:
        """Until so many are sent, or the game is quit."""
        stage, chance = puppet.stage, self._chance
        pygame.event.clear()
        for _ in range(events):
            if not stage.scenes:
                break
            self.events[type(stage.scenes[-1]).__name__] += 1
            chance.choices((self._key, self._mouse, self._pad, self._upset), (50, 20, 28, 2))[0]()
            for event in pygame.event.get():
                stage.handle(event)
            puppet.wait(chance.choices((0, 1, 2, 30), (30, 50, 18, 2))[0])
            self._hurry(stage.scenes[:1])
            if chance.random() < _DRAWN_SHARE:
                stage.draw(self._screen)
        while self._pads:
            self._pads.pop().unplug()

    def _hurry(self, scenes: Sequence[object]) -> None:
        """Now and then a party or both fall, so that cups and brackets get on."""
        for scene in scenes:
            if isinstance(scene, BattleScene) and self._chance.random() < 0.01:
                for party in self._chance.choice(([1], [2], [2], [2], [1, 2])):
                    for fighter in scene.battle.side(party):
                        fighter.life.milli = 0

    def _key(self) -> None:
        chance = self._chance
        scancode = chance.choices((chance.choice(_USUAL_KEYS), chance.randrange(512), pygame.KSCAN_ESCAPE), (90, 9, 1))[
            0
        ]
        kinds = chance.choices(([pygame.KEYDOWN, pygame.KEYUP], [pygame.KEYDOWN], [pygame.KEYUP]), (6, 1, 3))[0]
        for kind in kinds:
            pygame.event.post(pygame.Event(kind, scancode=scancode, mod=chance.choice((0, 0, 0, pygame.KMOD_LALT))))

    def _mouse(self) -> None:
        chance = self._chance
        at, button = (
            (chance.randint(-20, WIDTH + 20), chance.randint(-20, HEIGHT + 20)),
            chance.choices((1, 2, 3), (30, 1, 1))[0],
        )
        kind = chance.choice((pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEWHEEL))
        pygame.event.post(pygame.Event(kind, pos=at, button=button, y=chance.randint(-3, 3)))

    def _pad(self) -> None:
        chance = self._chance
        if not self._pads:
            self._upset()
        elif chance.random() < 0.6:
            button = chance.choice((0, 0, 0, chance.randrange(15), chance.randrange(15)))
            chance.choice(self._pads).set("Button", button, chance.random() < 0.4)
        elif chance.random() < 0.8:
            tilt = chance.choice((0, 0, chance.randint(-32768, 32767)))
            chance.choice(self._pads).set("Axis", chance.choice((0, 1, chance.randrange(6))), tilt)
        else:
            chance.choice(self._pads).set("Hat", 0, chance.choice((0, chance.randrange(16))))

    def _upset(self) -> None:
        chance, roll = self._chance, self._chance.random()
        if roll < 0.15:
            pygame.event.post(pygame.Event(chance.choice((pygame.WINDOWFOCUSLOST, pygame.KEYMAPCHANGED))))
        elif self._pads and (roll < 0.5 or len(self._pads) == _MOST_PADS):
            self._pads.pop(chance.randrange(len(self._pads))).unplug()
        else:
            self._pads.append(VirtualPad(chance.random() < 0.6, lambda: None))


def run(events: int, seed: int, each: int, names: Sequence[str] = ()) -> Counter[str]:
    """`each` events from each of the screens, or from all, and round again."""
    monkey, catalogue, language, scripts = Monkey(seed), load_catalogue(), load_language(), screens([])
    while monkey.events.total() < events:
        for name in names or scripts:
            if (left := events - monkey.events.total()) > 0:
                puppet = Puppet(language)
                scripts[name](puppet, catalogue)
                monkey.play(puppet, min(each, left))
    return monkey.events


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=100_000)
    parser.add_argument("--each", type=int, default=1000, help="events before it starts from the next screen")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    os.environ["SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS"] = "1"
    with unseen():
        sent = run(args.events, args.seed, args.each)
    print(
        *(f"{count:7} {scene}" for scene, count in sent.most_common()),
        f"{sent.total():7} events raised nothing",
        sep="\n",
    )
