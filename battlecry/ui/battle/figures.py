"""The characters themselves: their shadows and poses."""

from collections.abc import Collection
from functools import cache, lru_cache

import pygame
from pygame import Surface

from battlecry.battle import events
from battlecry.content.terrain import Terrain
from battlecry.core.command import TICKS_PER_SECOND
from battlecry.core.geometry import TURN, UNIT, Point, along
from battlecry.sight.looks import FACINGS, Act, Look
from battlecry.sight.sight import Sight
from battlecry.ui import colours
from battlecry.ui.art import DERIVED_KEPT, FLEE, SPRITE_PX, WALK, Art, Pose, in_runs
from battlecry.ui.battle.landscape import Blit, Standing
from battlecry.ui.battle.leaps import Leaps
from battlecry.ui.battle.reactions import CALM, Reactions
from battlecry.ui.battle.runners import Runner, Runners
from battlecry.ui.clock import PictureClock

FEET = 16, 28
"""Where a body's point lies in its sprite."""
CHEST_PX = 12
"""How far above that point the middle of the sprite is."""

_RISING_TICKS = 14
WADING_PX = 7
_LUNGE_PX = 5
_BREATH_TICKS = 36
_WAIST_ROW = 22
_POSES = {Act.WINDUP: Pose.WINDUP, Act.SWING: Pose.BLOW, Act.GATHER: Pose.CAST, Act.AIM: Pose.CAST}
_TURNING = 250
"""A heading that is nearly straight up or down does not turn the sprite, or it would flicker."""
_ACROSS = [along(facing * TURN // FACINGS, UNIT)[0] for facing in range(FACINGS)]


def raised(point: Point) -> Point:
    """From a point on the ground to the height of a chest above it."""
    return point[0], point[1] - CHEST_PX


def chest(fighter: Look) -> Point:
    return fighter.x, fighter.y - (CHEST_PX << fighter.who.boss)


def stood(pose: Surface, feet: Point, boss: bool, sunk_px: int = 0) -> Blit:
    """A pose in its place. A boss is twice as large."""
    if sunk_px:
        pose = _cut_at(pose, max(FEET[1] + 2 - sunk_px, 0))
    if boss:
        return _enlarged(pose), (feet[0] - 2 * FEET[0], feet[1] - 2 * (FEET[1] - sunk_px))
    return pose, (feet[0] - FEET[0], feet[1] - FEET[1] + sunk_px)


def shadow(party: int, feet: Point, boss: bool) -> Blit:
    return _shadow(party, boss), (feet[0] - (15 << boss), feet[1] - (4 << boss))


def blinks_red(fighter: Look, tick: int) -> bool:
    return fighter.dying and tick % TICKS_PER_SECOND < TICKS_PER_SECOND // 3


class Figures:
    def __init__(self, art: Art, sight: Sight, clock: PictureClock) -> None:
        self._art, self._sight, self._clock = art, sight, clock
        self._left: dict[int, bool] = {}
        self._risen_at: dict[int, float] = {}
        self._reactions = Reactions(sight, clock)
        self.leaps = Leaps(sight, clock)
        self.runners = Runners(sight)
        self.winner: int | None = None
        """Once the last blow is over: the party that celebrates, or 0."""
        self._turn()

    def tick(self, happened: list[events.Event], pace: float) -> None:
        self.runners.tick(pace)
        self.leaps.tick(happened)
        for event in happened:
            self._reactions.note(event)
            if isinstance(event, events.Entered) and event.creator:
                self._risen_at[event.who] = self._clock.now + _RISING_TICKS
            elif isinstance(event, events.Died) and not self._sight.everyone[event.who].who.creator:
                self.runners.send_off(self._sight.everyone[event.who])
        self._reactions.tick()
        self._risen_at = {who: at for who, at in self._risen_at.items() if at > self._clock.now}
        self._turn()

    def celebrate(self, winner: int) -> None:
        self.winner = winner
        if winner:
            self.runners.call_back(winner)

    def head(self, fighter: Look) -> Point:
        dx, dy, lift = self.leaps.offset(fighter)
        height = FEET[1] - self._art.sheet(fighter.sprite).head_px - self._sunk_px(fighter)
        return fighter.x + dx, fighter.y + dy - lift - (height << fighter.who.boss)

    def shadows(self) -> list[Blit]:
        shown, shadows = self._reactions.shown, []
        for who, fighter in self._sight.fighters.items():
            dx, dy, _ = self.leaps.offset(fighter)
            x, y = fighter.x + dx + shown.get(who, CALM).offset[0], fighter.y + dy
            shadows.append(shadow(fighter.who.party, (x, y), fighter.who.boss))
        return shadows

    def bodies(self, only: Collection[int] | None = None) -> list[Standing]:
        drawn = [(fighter, self.body(fighter)) for fighter in self._sight.fighters.values()]
        drawn += [(runner.fighter, self._runner(runner)) for runner in self.runners.all]
        return [(it.y, (_in_runs(picture), at)) for it, (picture, at) in drawn if only is None or it.id in only]

    def body(self, fighter: Look) -> Blit:
        (dx, dy), flinches, flashes = self._reactions.shown.get(fighter.id, CALM)
        pose, tick = self._pose(fighter, flinches), self._clock.tick
        picture = self._art.sheet(fighter.sprite).pose(pose, self._left.get(fighter.id, False))
        if pose is Pose.STAND:
            if (tick + 11 * fighter.id) // _BREATH_TICKS % 2 and not fighter.rooted:
                picture = _breathing_out(picture)
        elif pose is Pose.BLOW:
            dx, dy = fighter.ahead(_LUNGE_PX)
        elif fighter.force_percent == 100 and pose is Pose.WINDUP:
            dx += tick // 2 % 2
        if flashes:
            picture = self._art.silhouette(picture, colours.WHITE)
        elif blinks_red(fighter, tick) and pose is not Pose.HURT and not self._sight.ended:
            picture = self._art.silhouette(picture, colours.RED)
        across, down, lift = self.leaps.offset(fighter)
        feet = fighter.x + dx + across, fighter.y + dy + down - lift - self._hop_px(fighter)
        return stood(picture, feet, fighter.who.boss, self._sunk_px(fighter))

    def _turn(self) -> None:
        for fighter in self._sight.fighters.values():
            across = _ACROSS[fighter.facing]
            if abs(across) > _TURNING or fighter.id not in self._left:
                self._left[fighter.id] = across < 0

    def _pose(self, fighter: Look, flinches: bool) -> Pose:
        tick = self._sight.tick
        if self.winner is not None:
            return Pose.CAST if self._hop_px(fighter) else Pose.STAND
        if flinches and (fighter.dying or fighter.act is not Act.SWING):
            return Pose.HURT
        if fighter.act in _POSES:
            return _POSES[fighter.act]
        if fighter.fleeing:
            return FLEE[(tick // 6 + fighter.id) % 2]
        return WALK[(tick // 7 + fighter.id) % 4] if fighter.moving else Pose.STAND

    def _hop_px(self, fighter: Look) -> int:
        """The winners jump for joy."""
        if self.winner != fighter.who.party:
            return 0
        beat = (self._clock.tick + 7 * fighter.id) % 32
        return max(beat * (20 - beat) // 14, 0)

    def _sunk_px(self, fighter: Look) -> int:
        """A creation rises out of the ground, and a swimmer's legs are under water."""
        risen_at = self._risen_at.get(fighter.id)
        rising = round((risen_at - self._clock.now) * FEET[1] / _RISING_TICKS) if risen_at else 0
        return rising or WADING_PX * (fighter.underfoot is Terrain.WATER)

    def _runner(self, runner: Runner) -> Blit:
        lift = runner.lift_px if runner.step else self._hop_px(runner.fighter)
        feet = round(runner.x), runner.fighter.y - lift
        return stood(runner.picture(self._art, self._clock.flashes), feet, runner.fighter.who.boss)


@lru_cache(maxsize=3 * DERIVED_KEPT)
def _in_runs(picture: Surface) -> Surface:
    """But for a pale one, which would lose its paleness."""
    return in_runs(picture) if picture.get_alpha() == 255 else picture


@lru_cache(maxsize=DERIVED_KEPT)
def _breathing_out(standing: Surface) -> Surface:
    """All above the waist sinks by a pixel, so that nobody stands like a statue."""
    picture = Surface(standing.size, pygame.SRCALPHA)
    picture.blit(standing, (0, _WAIST_ROW + 1), (0, _WAIST_ROW + 1, SPRITE_PX, SPRITE_PX))
    picture.blit(standing, (0, 1), (0, 0, SPRITE_PX, _WAIST_ROW))
    return picture


@lru_cache(maxsize=DERIVED_KEPT)
def _cut_at(picture: Surface, row: int) -> Surface:
    """Kept, because silhouettes and outlines are kept by their picture."""
    return picture.subsurface(0, 0, SPRITE_PX, row)


@lru_cache(maxsize=DERIVED_KEPT // 4)
def _enlarged(picture: Surface) -> Surface:
    large = pygame.transform.scale2x(picture) if picture.height else picture
    large.set_alpha(picture.get_alpha())
    return large


@cache
def _shadow(party: int, boss: bool) -> Surface:
    """Party 1's is round and party 2's is pointed, for those who cannot tell blue from red."""
    shadow, livery = Surface((33, 13), pygame.SRCALPHA), colours.LIVERIES[party]
    for y in range(13):
        for x in range(33):
            across, down = (x - 16 - (y - 6) * 0.3) / 13, (y - 6) / 4.6
            depth = (across**2 + down**2) ** 0.5 if party == 1 else (abs(across) * 0.8 + abs(down) * 0.72)
            if depth < 1:
                shadow.set_at((x, y), livery.dark if depth < 0.5 else livery.deep if depth < 0.8 else livery.bright)
    return in_runs(pygame.transform.scale2x(shadow) if boss else shadow)
