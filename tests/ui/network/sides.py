"""Two games, each with its real scenes, on a network in memory."""

import pygame

from battlecry.content.language import load_language
from battlecry.content.level_file import find_level, kept_level
from battlecry.front.puppet import Puppet
from battlecry.front.title import TitleScene
from battlecry.net.rehearsal import HOST
from battlecry.replay.verifying import verified
from tests.scenario import CATALOGUE
from tests.ui.written import written

ENGLISH = load_language()
HILLS = kept_level(find_level("hills"))


class Side(Puppet):
    def press(self, *names):
        self.tap(*(getattr(pygame, f"KSCAN_{name}") for name in names))

    def type(self, text):
        self.stage.handle(pygame.Event(pygame.TEXTINPUT, text=text))
        self.press("RETURN")

    def until(self, scene, most=900):
        self.wait_until(lambda: self.on == scene, most)
        assert self.on == scene

    @property
    def on(self):
        return type(self.stage.scenes[-1]).__name__.removesuffix("Scene")

    @property
    def battle(self):
        return next(scene.battle for scene in reversed(self.stage.scenes) if hasattr(scene, "battle"))

    @property
    def words(self):
        return " | ".join(written(self.stage, self.photograph))

    @property
    def replays(self):
        return [verified(path, CATALOGUE) for path in self.stage.shelf.paths()]


def two_sides():
    host = Side(ENGLISH)
    guest = Side(ENGLISH, host.network)
    host.friends, guest.friends, guest.stage.art = [guest], [host], host.stage.art
    host.network.one_way_seconds = 0.05
    return host, guest


def meet(sides, mode="arena", level=HILLS):
    host, guest = (TitleScene(side.stage, CATALOGUE, 1).visit for side in sides)
    host.party, host.level, guest.party = [CATALOGUE.races["knight"]], level, [CATALOGUE.races["orc"]]
    host.remember(mode=mode)
    host.host()
    guest.remember(address=HOST)
    guest.code = sides[0].words.split("Join code | ")[1][:5]
    guest.join()
    sides[0].wait(30)
    return sides


def fight(sides, ticks=30):
    host, guest = meet(sides)
    host.press("R")
    guest.press("R")
    host.until("Battle")
    host.wait_until(lambda: min(side.battle.tick for side in sides) >= ticks, 900)
    return sides


def fell(sides, party):
    """On both machines, before the same tick."""
    tick, felled = max(side.battle.tick for side in sides) + 1, []
    while len(felled) < 2:
        for side in sides:
            if side.battle.tick == tick and side not in felled:
                felled.append(side)
                for fighter in side.battle.side(party):
                    fighter.life.milli = 0
        sides[0].wait(1)
