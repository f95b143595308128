"""The shipped arenas. How their terrain looks is judged from the colours that the game draws."""

from collections import Counter
from dataclasses import replace
from functools import cache

import numpy as np
import pygame
import pytest

from battlecry.battle.ground import CLEARANCE_PX
from battlecry.content.level import drift_px
from battlecry.content.level_file import all_level_paths, kept_level, level_paths
from battlecry.content.terrain import HEIGHT, WIDTH, Terrain, open_area
from battlecry.ui.battle.cutting import cut_scenery
from battlecry.ui.battle.landscape import Landscape
from tools.art.palette import COLOURS
from tools.art.terrain import LEVELS
from tools.art.terrain.tile import FRAME_MILLISECONDS, FRAMES

TOLERANCE_PX = 6
LOOKS = {Terrain.WATER: "wa0 wa1 wa2 wa3 wa4 bl3 white te3 ac1 ac2", Terrain.FIRE: "re0 re1 re2 fi go3 go4"}
FOAM_PX = 4
MIRRORED, TURNED = (1,), (0, 1)
SYMMETRIES = dict.fromkeys(("dunes", "gorge", "joust", "tarn", "temple", "tourney"), MIRRORED)
SYMMETRIES |= dict.fromkeys(("fen", "isles", "rift"), TURNED)


def level_named(name):
    return kept_level(all_level_paths()[name])


def levels():
    return {name: level_named(name) for name in level_paths()}


@cache
def arena(name):
    """Its terrain; and for each frame its floor, bare and with the fires that stand on it, as 0xRRGGBB."""
    level = level_named(name)
    landscape = Landscape(cut_scenery(replace(level, scenery=[it for it in level.scenery if it.kind == "fire"])))
    frames = []
    for milliseconds in range(0, FRAMES * FRAME_MILLISECONDS, FRAME_MILLISECONDS):
        floor = landscape.floor(milliseconds)
        lit = floor.copy()
        lit.blits([blit for _, blit in landscape.scenery(milliseconds, milliseconds)])
        frames.append([colours_of(picture) for picture in (floor, lit)])
    return np.frombuffer(level.terrain, np.uint8).reshape(HEIGHT, WIDTH), frames


def colours_of(picture):
    return np.frombuffer(pygame.image.tobytes(picture, "BGRA"), "<u4").reshape(HEIGHT, WIDTH) & 0xFFFFFF


def spread(mask, radius):
    """Every pixel within `radius` of the mask. Each row of that disc is the mask widened, and moved up or down."""
    most = int(radius)
    padded, reached = np.pad(mask, most), np.zeros((HEIGHT, WIDTH), bool)
    widened = [padded[:, most : most + WIDTH]]
    for dx in range(1, most + 1):
        widened.append(widened[-1] | padded[:, most - dx :][:, :WIDTH] | padded[:, most + dx :][:, :WIDTH])
    for dy in range(-most, most + 1):
        reached |= widened[int((radius**2 - dy**2) ** 0.5)][most + dy :][:HEIGHT]
    return reached


def expanses(floor, kind):
    """Where a terrain's colours lie thick. Foam and crust among them count; a petal or a spark alone does not."""
    coloured = np.isin(floor, [int(COLOURS[name], 16) for name in LOOKS[kind].split()])
    # White is foam beside the other colours, and snow away from them.
    coloured &= spread(coloured & (floor != int(COLOURS["white"], 16)), FOAM_PX)
    closed = ~spread(~spread(coloured, 1.5), 1.5)
    return spread(~spread(~closed, 2), 2)


def strays(pixels, home, tolerance=TOLERANCE_PX):
    """The (x, y) of those that lie too far from home."""
    return np.argwhere((pixels & ~spread(home, tolerance)).T).tolist()


@pytest.mark.parametrize("kind", LOOKS, ids=lambda kind: kind.name)
@pytest.mark.parametrize("name", level_paths())
def test_looks_and_terrain_agree_in_every_frame(name, kind):
    terrain, frames = arena(name)
    # Nobody can enter a waterfall on its cliff, or the part of a lake that lies under the border.
    enterable = terrain != Terrain.OBSTACLE
    for floor, lit in frames:
        # A flame that stands upright hides safe ground behind it, as a tree does.
        assert not strays(expanses(floor, kind) & enterable, terrain == kind), "it only looks harmful"
        assert not strays(terrain == kind, expanses(lit, kind)), "it looks safe"


@pytest.mark.parametrize("name", sorted(all_level_paths().keys() - level_paths()))
def test_no_water_or_fire_of_the_story_looks_safe(name):
    """The other way round cannot be told by colour: it has poppies, red carpets and ice."""
    terrain, frames = arena.__wrapped__(name)
    for kind in LOOKS:
        assert not strays(terrain == kind, expanses(frames[0][1], kind), tolerance=2 * TOLERANCE_PX)


@pytest.mark.parametrize("name", level_paths())
def test_water_and_fire_move_on_the_screen(name):
    terrain, frames = arena(name)
    moves = np.ptp([lit for _, lit in frames], axis=0) > 0
    shares = [moves[terrain == kind].mean() for kind in LOOKS if kind in terrain]
    assert min(shares) > 0.05


@pytest.mark.parametrize("name", level_paths())
def test_obstacles_shut_in_no_place_where_someone_could_stand(name):
    cramped = spread(arena(name)[0] == Terrain.OBSTACLE, CLEARANCE_PX)
    start = level_named(name).start_of(1)
    reached = open_area(cramped.tobytes(), start.x, start.y)
    assert (~cramped).sum() - reached.count(1) < 10


@pytest.mark.parametrize(("name", "axes"), SYMMETRIES.items())
def test_both_sides_have_the_same_ground_but_for_ragged_edges(name, axes):
    terrain = arena(name)[0]
    opposite = np.flip(terrain, axes)
    enterable = terrain != Terrain.OBSTACLE
    assert (terrain != opposite)[enterable].mean() < 0.05
    for kind in LOOKS:
        assert not strays((terrain == kind) & np.flip(enterable, axes), opposite == kind, 10)


@pytest.mark.parametrize(("name", "axes"), SYMMETRIES.items())
def test_each_pick_starts_opposite_the_other_partys(name, axes):
    first, second = ([(at.x, at.y) for at in level_named(name).spawns if at.party == party] for party in (1, 2))
    assert second == [(WIDTH - x, HEIGHT - y if axes == TURNED else y) for x, y in first]


@pytest.mark.parametrize("name", level_paths())
def test_every_spawn_can_be_walked_to(name):
    level = level_named(name)
    reached = open_area(level.terrain, level.start_of(1).x, level.start_of(1).y)
    assert all(reached[spawn.y * WIDTH + spawn.x] for spawn in level.spawns)


def test_each_of_five_settings_has_two_or_more_arenas_made_of_its_own_tilesets():
    settings = Counter()
    for level in levels().values():
        paths = {stamp.frames[0].picture.path for stamp in level.floor + level.scenery}
        (setting,) = {path.resolve().relative_to(LEVELS / "tilesets").parts[0].partition("_")[0] for path in paths}
        settings[setting] += 1
    assert settings.keys() == {"desert", "hills", "swamp", "tournament", "valley"}
    assert min(settings.values()) >= 2


@pytest.mark.parametrize("name", level_paths())
def test_birds_and_clouds_drift_with_the_wind_and_clouds_keep_off_the_fight(name):
    air = level_named(name).air
    birds, clouds = ([stamp for stamp in air if (len(stamp.frames) > 1) == flaps] for flaps in (True, False))
    assert birds
    assert clouds
    assert all(drift_px(stamp) > 0 for stamp in air)
    assert all(cloud.corner[1] + cloud.size[1] < 50 for cloud in clouds)


def test_the_tourney_has_its_tune_its_royals_flags_and_a_crowd_that_cheers():
    level = levels()["tourney"]
    moving = {stamp.frames[0].picture.path.stem: stamp for stamp in level.scenery if len(stamp.frames) > 1}
    assert level.music == "tournament"
    assert {"royal_box", "blue_flag", "red_flag"} <= moving.keys()
    assert moving["blue_stand_a"].properties["cheers"] == moving["red_near_crowd_a"].properties["cheers"] == "true"
