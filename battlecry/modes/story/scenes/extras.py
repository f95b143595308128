"""Those who stand on the field only for the plot's sake, and the mark of whoever speaks."""

from functools import cache

import pygame
from pygame import Surface

from battlecry.content.terrain import Terrain
from battlecry.core.geometry import Point, length
from battlecry.modes.story.rules.attempt import Attempt, Extra
from battlecry.ui import colours
from battlecry.ui.art import FRAME_TICKS, WALK, Art, Pose
from battlecry.ui.battle.figures import FEET, WADING_PX, stood
from battlecry.ui.battle.landscape import Standing

_PX_PER_TICK = 2
_RISING_TICKS = 20
_RIPPLES = "loop_wade"


def spot_of(extra: Extra, tick: int) -> Point:
    (x, y), (end_x, end_y) = extra.start, extra.end
    share = min((tick - extra.set_out_at) * _PX_PER_TICK / max(length(end_x - x, end_y - y), 1), 1)
    return round(x + (end_x - x) * share), round(y + (end_y - y) * share)


def standing_extras(art: Art, attempt: Attempt) -> list[Standing]:
    """They face where they go, and then the party. One in water rises out of it."""
    standing: list[Standing] = []
    for who, extra in attempt.extras.items():
        role, (x, y) = attempt.campaign.roles[who], spot_of(extra, attempt.ticks)
        walking = (x, y) != extra.end
        if role.race is None or (extra.leaving and not walking):
            continue
        heroes = attempt.battle.side(1)
        left = (extra.end[0] if walking or not heroes else heroes[0].body.pixel[0]) < x
        pose = art.sheet(role.race.file).pose(WALK[attempt.ticks // 6 % 4] if walking else Pose.STAND, left)
        if attempt.battle.ground.at((x, y)) == Terrain.WATER:
            hidden = FEET[1] - FEET[1] * (attempt.ticks - extra.set_out_at) // _RISING_TICKS
            ripples = art.strip(_RIPPLES)
            ripple = ripples[attempt.ticks // FRAME_TICKS % len(ripples)]
            ripple = art.doubled(ripple) if role.boss else ripple
            standing.append((y, stood(pose, (x, y), role.boss, max(hidden, WADING_PX))))
            standing.append((y + 1, (ripple, ripple.get_rect(center=(x, y)).topleft)))
        else:
            shadow = _shadow(role.boss)
            standing.append((y - 1, (shadow, shadow.get_rect(center=(x + 1, y + 1)).topleft)))
            standing.append((y, stood(pose, (x, y), role.boss)))
    return standing


def draw_speaking(screen: Surface, feet: Point, boss: bool, tick: int) -> None:
    """A bubble beside the speaker's head."""
    screen.blit(_bubble(tick // 12 % 3 + 1), (feet[0] + (8 << boss), feet[1] - (FEET[1] << boss) - 12))


@cache
def _shadow(boss: bool) -> Surface:
    shadow = Surface((24 << boss, 8 << boss), pygame.SRCALPHA)
    pygame.draw.ellipse(shadow, (*colours.INK, 110), shadow.get_rect())
    return shadow


@cache
def _bubble(dots: int) -> Surface:
    bubble = Surface((22, 17), pygame.SRCALPHA)
    pygame.draw.rect(bubble, colours.INK, (0, 0, 22, 13), border_radius=4)
    pygame.draw.polygon(bubble, colours.INK, [(2, 10), (2, 16), (9, 11)])
    pygame.draw.rect(bubble, colours.WHITE, (1, 1, 20, 11), border_radius=3)
    pygame.draw.polygon(bubble, colours.WHITE, [(3, 10), (3, 14), (7, 11)])
    for dot in range(dots):
        bubble.fill(colours.INK, (5 + 5 * dot, 6, 2, 2))
    return bubble
