"""The dead, who tumble, run off the screen, and come back if their party wins."""

from dataclasses import dataclass
from functools import lru_cache

import pygame
from pygame import Surface

from battlecry.content.terrain import WIDTH
from battlecry.sight.looks import Look
from battlecry.sight.sight import Sight
from battlecry.ui import colours
from battlecry.ui.art import FLEE, SPRITE_PX, WALK, Art, Pose
from battlecry.ui.battle.reactions import FLASH_TICKS

_RUNNING_PX = 3
_TUMBLE_TICKS = 18
_TUMBLE_HEIGHT_PX = 14


@dataclass
class Runner:
    fighter: Look
    x: float
    step: int
    stop_x: int | None = None
    """Where one who comes back is going."""
    age: float = 0

    @property
    def tumbling(self) -> bool:
        return self.stop_x is None and self.age < _TUMBLE_TICKS

    @property
    def lift_px(self) -> int:
        flown = self.age / _TUMBLE_TICKS
        return round(4 * _TUMBLE_HEIGHT_PX * flown * (1 - flown)) if self.tumbling else 0

    def picture(self, art: Art, flashes: bool) -> Surface:
        sheet, left = art.sheet(self.fighter.who.sprite), self.step < 0
        if self.tumbling:
            hurt = sheet.pose(Pose.HURT, not left)
            return art.silhouette(hurt, colours.WHITE) if flashes and self.age < FLASH_TICKS else hurt
        if self.stop_x is None:
            return _ghostly(sheet.pose(FLEE[int(self.age) // 4 % 2], left))
        return sheet.pose(WALK[int(self.age) // 3 % 4] if self.step else Pose.CAST, left)


class Runners:
    def __init__(self, sight: Sight) -> None:
        self._sight = sight
        self.all: list[Runner] = []

    def tick(self, pace: float) -> None:
        for runner in self.all:
            if runner.stop_x is not None and abs(runner.x - runner.stop_x) < _RUNNING_PX:
                runner.step = 0
            runner.x += runner.step * pace * (0.4 if runner.tumbling else 1)
            runner.age += pace
        self.all = [runner for runner in self.all if -SPRITE_PX <= runner.x <= WIDTH + SPRITE_PX]

    def send_off(self, fighter: Look) -> None:
        x = fighter.x
        self.all.append(Runner(fighter, x, -_RUNNING_PX if x < WIDTH // 2 else _RUNNING_PX))

    def call_back(self, party: int) -> None:
        away = {runner.fighter.id: runner.x for runner in self.all}
        self.all = [runner for runner in self.all if runner.fighter.who.party != party]
        for fighter in self._sight.members(party):
            if fighter.gone:
                x = fighter.x
                start, step = (-SPRITE_PX, _RUNNING_PX) if x < WIDTH // 2 else (WIDTH + SPRITE_PX, -_RUNNING_PX)
                self.all.append(Runner(fighter, away.get(fighter.id, start), step, stop_x=x))


@lru_cache(maxsize=64)
def _ghostly(picture: Surface) -> Surface:
    """Pale, so that nobody takes it for one who is still in the fight."""
    pale = pygame.transform.grayscale(picture)
    pale.set_alpha(170)
    return pale
