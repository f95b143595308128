"""The characters themselves: their shadows, poses, and the dead running off."""

from dataclasses import dataclass
from functools import cache

import pygame
from pygame import Surface

from battlecry.battle import events
from battlecry.battle.components import Fighter, Phase
from battlecry.battle.state import State
from battlecry.content.terrain import WIDTH, Terrain
from battlecry.core.command import TICKS_PER_SECOND
from battlecry.core.geometry import Point, resized
from battlecry.ui import colours
from battlecry.ui.art import SPRITE_PX, Art, Pose, Sheet, tinted
from battlecry.ui.battle.landscape import Blit

FEET = 16, 28
"""Where a body's point lies in its sprite."""
CHEST_PX = 12
"""How far above that point the middle of the sprite is."""

_WALK = (Pose.WALK_1, Pose.WALK_2, Pose.WALK_3, Pose.WALK_2)
_FLINCH_TICKS = 10
_RISING_TICKS = 14
_RUNNING_PX = 3
_WADING_PX = 7
_TURNING = 200
"""A heading that is nearly straight up or down does not turn the sprite, or it would flicker."""


def raised(point: Point) -> Point:
    """From a point on the ground to the height of a chest above it."""
    return point[0], point[1] - CHEST_PX


def blinks_red(fighter: Fighter, tick: int) -> bool:
    return fighter.life.dying and tick % TICKS_PER_SECOND < TICKS_PER_SECOND // 3


@dataclass
class Runner:
    """One of the dead, on the way off the screen, or back on after a victory."""

    fighter: Fighter
    x: int
    step: int
    stop_x: int | None = None


class Figures:
    def __init__(self, art: Art, battle: State) -> None:
        self._art, self._battle = art, battle
        self._tick = 0
        self._left: dict[int, bool] = {}
        self._flinch_until: dict[int, int] = {}
        self._risen_at: dict[int, int] = {}
        self.runners: list[Runner] = []
        self._turn()

    def tick(self, happened: list[events.Event]) -> None:
        self._tick += 1
        for event in happened:
            self._note(event)
        self._turn()
        for runner in self.runners:
            if runner.stop_x is not None and abs(runner.x - runner.stop_x) < _RUNNING_PX:
                runner.step = 0
            runner.x += runner.step
        self.runners = [runner for runner in self.runners if -SPRITE_PX <= runner.x <= WIDTH + SPRITE_PX]

    def sheet(self, fighter: Fighter) -> Sheet:
        return self._art.sheet(fighter.stats.shape or fighter.who.race.file)

    def head(self, fighter: Fighter) -> Point:
        x, y = fighter.body.pixel
        return x, y - FEET[1] + self.sheet(fighter).head_px + self._sunk_px(fighter)

    def shadows(self) -> list[Blit]:
        return [
            (_shadow(fighter.who.party), (x - 15, y - 4))
            for fighter in self._battle.fighters.values()
            for x, y in [fighter.body.pixel]
        ]

    def bodies(self) -> list[tuple[float, Blit]]:
        """Each with the y at which it stands."""
        standing = [(fighter.body.pixel[1], self._body(fighter)) for fighter in self._battle.fighters.values()]
        return [*standing, *((runner.fighter.body.pixel[1], self._runner(runner)) for runner in self.runners)]

    def outlined(self, fighter: Fighter, colour: colours.Colour) -> list[Blit]:
        """To draw over everything else, so that a player finds their character in any crush."""
        picture, (x, y) = self._body(fighter)
        edge = tinted(picture, colour)
        return [*((edge, (x + dx, y + dy)) for dx, dy in ((-1, 0), (1, 0), (0, -1), (0, 1))), (picture, (x, y))]

    def _note(self, event: events.Event) -> None:
        match event:
            case events.Hurt() if event.milli >= 2000 or event.cause is events.Cause.BLOW:
                self._flinch_until[event.who] = self._tick + _FLINCH_TICKS
            case events.Entered() if event.creator:
                self._risen_at[event.who] = self._tick + _RISING_TICKS
            case events.Died() if not self._battle.everyone[event.who].who.creator:
                fighter = self._battle.everyone[event.who]
                x = fighter.body.pixel[0]
                self.runners.append(Runner(fighter, x, -_RUNNING_PX if x < WIDTH // 2 else _RUNNING_PX))
            case events.Ended() if event.winner:
                self._call_back(event.winner)

    def _call_back(self, party: int) -> None:
        away = {runner.fighter.id: runner.x for runner in self.runners}
        self.runners = [runner for runner in self.runners if runner.fighter.who.party != party]
        for fighter in map(self._battle.everyone.__getitem__, self._battle.parties[party].members):
            if fighter.life.dead:
                x = fighter.body.pixel[0]
                start, step = (-SPRITE_PX, _RUNNING_PX) if x < WIDTH // 2 else (WIDTH + SPRITE_PX, -_RUNNING_PX)
                self.runners.append(Runner(fighter, away.get(fighter.id, start), step, stop_x=x))

    def _turn(self) -> None:
        for fighter in self._battle.fighters.values():
            if abs(fighter.body.facing[0]) > _TURNING or fighter.id not in self._left:
                self._left[fighter.id] = fighter.body.facing[0] < 0

    def _body(self, fighter: Fighter) -> Blit:
        pose = self._pose(fighter)
        picture = self.sheet(fighter).pose(pose, self._left.get(fighter.id, False))
        if blinks_red(fighter, self._tick):
            picture = self._art.silhouette(picture, colours.RED)
        sunk = self._sunk_px(fighter)
        if sunk:
            picture = picture.subsurface(0, 0, SPRITE_PX, max(FEET[1] + 2 - sunk, 0))
        x, y = fighter.body.pixel
        dx, dy = resized(*fighter.body.facing, 4) if pose is Pose.BLOW else (0, -self._hop_px(fighter))
        return picture, (x - FEET[0] + dx, y - FEET[1] + dy + sunk)

    def _pose(self, fighter: Fighter) -> Pose:
        battle, action = self._battle, fighter.action
        if battle.result:
            return Pose.CAST if self._hop_px(fighter) else Pose.STAND
        if action.phase is Phase.RECOVER and battle.tick - action.began_at <= battle.tuning.blow.swing_ticks:
            return Pose.BLOW
        if self._tick < self._flinch_until.get(fighter.id, 0):
            return Pose.HURT
        if action.phase is Phase.WINDUP:
            return Pose.WINDUP
        if action.focusing:
            return Pose.CAST
        return _WALK[(battle.tick // 7 + fighter.id) % 4] if fighter.body.velocity != (0, 0) else Pose.STAND

    def _hop_px(self, fighter: Fighter) -> int:
        """The winners jump for joy."""
        result = self._battle.result
        if result is None or result.winner != fighter.who.party:
            return 0
        beat = (self._tick + 7 * fighter.id) % 32
        return max(beat * (20 - beat) // 14, 0)

    def _sunk_px(self, fighter: Fighter) -> int:
        """A creation rises out of the ground, and a swimmer's legs are under water."""
        rising = max(self._risen_at.get(fighter.id, 0) - self._tick, 0) * FEET[1] // _RISING_TICKS
        return rising or _WADING_PX * (self._battle.ground.at(fighter.body.pixel) == Terrain.WATER)

    def _runner(self, runner: Runner) -> Blit:
        fighter = runner.fighter
        pose = _WALK[self._tick // 3 % 4] if runner.step else Pose.CAST
        picture = self._art.sheet(fighter.who.race.file).pose(pose, runner.step < 0)
        if runner.stop_x is None:
            # Pale, so that nobody takes it for one who is still in the fight.
            picture = pygame.transform.grayscale(picture)
            picture.set_alpha(170)
        hop = 0 if runner.step else self._hop_px(fighter)
        return picture, (runner.x - FEET[0], fighter.body.pixel[1] - FEET[1] - hop)


@cache
def _shadow(party: int) -> Surface:
    """Party 1's is round and party 2's is pointed, for those who cannot tell blue from red."""
    shadow, livery = Surface((33, 13), pygame.SRCALPHA), colours.LIVERIES[party]
    for y in range(13):
        for x in range(33):
            across, down = (x - 16 - (y - 6) * 0.3) / 13, (y - 6) / 4.6
            depth = (across**2 + down**2) ** 0.5 if party == 1 else (abs(across) * 0.8 + abs(down) * 0.72)
            if depth < 1:
                shadow.set_at((x, y), livery.dark if depth < 0.5 else livery.deep if depth < 0.8 else livery.bright)
    return shadow
