"""The pictures and maps of Light and Dark."""

from itertools import pairwise

import numpy as np
import pygame
import pytest
from PIL import Image

from battlecry.content.level_file import all_level_paths, kept_level
from battlecry.content.terrain import HEIGHT, WIDTH, Terrain
from battlecry.ui.battle.cutting import cut_scenery
from battlecry.ui.battle.landscape import Landscape
from tools.art import board
from tools.art.outputs import ROOT, outdated
from tools.art.palette import COLOUR_INDEX, RGBA
from tools.art.terrain.tile import FRAME_MILLISECONDS, FRAMES

LOOKS = ("desert", "hills", "swamp", "tournament", "valley")
PARTS = {"squares": (352, 44), "frame": (412, 412), "floors": (512, 64), "kerb": (592, 336)}
SIZES = {"rocks": (240, 120), "power_point": (176, 44), "prison": (44, 44), "sun": (32, 32), "moon": (32, 32)}
SIZES |= {f"{look}_{part}": size for look in LOOKS for part, size in PARTS.items()}
FIELD = pygame.Rect(32, 80, 576, 320)
MIDDLE_GREY = 128


def pixels(name):
    with Image.open(board.OUTPUT / f"{name}.png") as picture:
        return np.asarray(picture.convert("RGBA"))


def shape(picture):
    return picture[..., 3] > 0


def brightness(picture):
    return (picture[shape(picture)][:, :3] @ (0.299, 0.587, 0.114)).mean()


def inked(picture):
    return (picture == RGBA[COLOUR_INDEX["ink"]]).all(axis=2)


def commonest(picture):
    colours, counts = np.unique(picture.reshape(-1, 4), axis=0, return_counts=True)
    return tuple(colours[counts.argmax()])


def duel_map(look):
    return kept_level(ROOT / f"levels/board/duel_{look}.tmx")


def test_the_rebuilt_pictures_are_the_shipped_ones(tmp_path):
    board.build(tmp_path / "data/board")
    assert {path.stem for path in tmp_path.rglob("*.png")} == SIZES.keys()
    assert outdated(tmp_path, ROOT) == []


@pytest.mark.parametrize("name", SIZES)
def test_a_picture_has_its_size_and_keeps_to_the_palette(name):
    assert pixels(name).shape[1::-1] == SIZES[name]
    assert np.isin(pixels(name).view("u4"), RGBA.view("u4")).all()


@pytest.mark.parametrize("part", ["squares", "floors"])
@pytest.mark.parametrize("look", LOOKS)
def test_three_steps_are_light_and_three_dark_and_each_is_darker_than_the_last(look, part):
    strip = pixels(f"{look}_{part}")
    light, *steps, dark = map(brightness, np.hsplit(strip, 8))
    assert shape(strip).all()
    assert all(first > second for first, second in pairwise(steps))
    assert light > steps[1] > steps[2] > MIDDLE_GREY > steps[3] > steps[4] > dark


@pytest.mark.parametrize("look", LOOKS)
def test_a_paving_has_the_colour_of_its_square(look):
    squares, floors = (np.hsplit(pixels(f"{look}_{part}"), 8) for part in ("squares", "floors"))
    assert list(map(commonest, squares)) == list(map(commonest, floors))


@pytest.mark.parametrize("look", LOOKS)
def test_a_shifting_square_differs_from_a_fixed_one_where_no_creature_covers_it(look):
    light, lightest, *_, darkest, dark = np.hsplit(pixels(f"{look}_squares"), 8)
    margin = np.pad(np.zeros((32, 32), bool), 6, constant_values=True)
    for fixed, shifting in ((light, lightest), (dark, darkest)):
        assert (fixed != shifting).any(axis=2)[margin].sum() > 100


@pytest.mark.parametrize("part", ["frame", "kerb"])
@pytest.mark.parametrize("look", LOOKS)
def test_a_border_is_eight_pixels_wide_and_clear_inside(look, part):
    border = shape(pixels(f"{look}_{part}"))
    assert (border == np.pad(np.zeros_like(border[8:-8, 8:-8]), 8, constant_values=True)).all()


def test_rocks_grow_lighter_and_only_the_last_has_holes_and_no_outline():
    y, x = np.indices((40, 40))
    footprint = np.hypot(x - 20, y - 26) <= 13
    for row in np.vsplit(pixels("rocks"), 3):
        *solid, ghost = np.hsplit(row, 6)
        assert all(first < second for first, second in pairwise(map(brightness, solid)))
        assert all(inked(rock).any() and shape(rock)[footprint].mean() > 0.9 for rock in solid)
        assert not inked(ghost).any()
        assert shape(ghost)[footprint].mean() < 0.7


@pytest.mark.parametrize("look", LOOKS)
def test_a_duels_field_is_plain_ground_with_its_spawns_and_its_tune(look):
    level = duel_map(look)
    terrain = np.frombuffer(level.terrain, np.uint8).reshape(HEIGHT, WIDTH)
    assert (terrain[FIELD.top : FIELD.bottom, FIELD.left : FIELD.right] == Terrain.GROUND).all()
    assert [(spawn.party, spawn.x, spawn.y) for spawn in level.spawns] == [(1, 96, 240), (2, 544, 240)]
    assert level.music == "duel"
    assert f"duel_{look}" not in all_level_paths()


@pytest.mark.parametrize("look", LOOKS)
def test_nothing_hides_a_duels_field(look):
    level = duel_map(look)
    landscape = Landscape(cut_scenery(level))
    upright = pygame.Surface((WIDTH, HEIGHT), pygame.SRCALPHA)
    for milliseconds in range(0, FRAMES * FRAME_MILLISECONDS, FRAME_MILLISECONDS):
        upright.blits([blit for _, blit in landscape.scenery(milliseconds, milliseconds)])
    assert upright.get_bounding_rect()
    assert not upright.subsurface(FIELD).get_bounding_rect()
    assert not level.air
