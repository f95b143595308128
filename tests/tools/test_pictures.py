"""The shipped pictures: their sizes, their palette, and that each is its own."""

from functools import cache
from itertools import combinations

import numpy as np
import pytest
from PIL import Image

from battlecry.content.folders import SHIPPED
from battlecry.ui import colours
from battlecry.ui.art import PORTRAIT_SIZE, SHEET_SIZE, SPRITE_PX, Pose
from tests.scenario import CATALOGUE
from tools.art.palette import COLOUR_INDEX, RGBA

RACES = sorted(race.file for race in CATALOGUE.races.values())
MORPHS = sorted(status.shape for status in CATALOGUE.statuses.values() if status.shape)
ELEMENTALS = [f"{element}_elemental" for element in ("air", "earth", "fire", "water")]
FIGHTERS = RACES + ELEMENTALS
SHOTS = list(CATALOGUE.shots)
SPEAKERS = ["king", "princess", "herald"]
FANS = [f"fan_{number}" for number in range(1, 5)]
MOST_COLOURS = 80
MOST_OVERLAP = 0.85
"""Of two silhouettes: the pixels that both cover, over those that either does."""


@cache
def pixels(name):
    with Image.open(SHIPPED / f"{name}.png") as picture:
        return np.asarray(picture.convert("RGBA"))


def names(pattern):
    found = [path.relative_to(SHIPPED).with_suffix("").as_posix() for path in SHIPPED.glob(f"{pattern}.png")]
    assert found
    return sorted(found)


def size(name):
    return pixels(name).shape[1::-1]


def frame(stem, pose, left=False):
    x, y = pose * SPRITE_PX, left * SPRITE_PX
    return pixels(f"data/sprites/{stem}")[y : y + SPRITE_PX, x : x + SPRITE_PX]


def portrait(stem, left=False):
    return pixels(f"data/sprites/{stem}")[-PORTRAIT_SIZE[1] :, left * SPRITE_PX : (left + 1) * SPRITE_PX]


def court(name, count):
    return np.hsplit(pixels(f"data/court/{name}"), count)


def shape(picture):
    return picture[..., 3] > 0


def overlap(first, second):
    return (first & second).sum() / (first | second).sum()


def differences(first, second):
    return (first != second).any(axis=2).sum()


def test_every_picture_keeps_to_the_palette_and_no_pixel_is_half_clear():
    palette = set(RGBA[1:].view("u4").ravel())
    assert len(palette) <= MOST_COLOURS
    used = {name: pixels(name)[shape(pixels(name))] for name in names("data/**/*") + names("levels/**/*")}
    assert [name for name, opaque in used.items() if not set(np.unique(opaque.view("u4"))) <= palette] == []


def test_the_code_draws_with_the_palettes_colours():
    named = [value for name, value in vars(colours).items() if name.isupper()]
    drawn = np.vstack([np.reshape([*it.values()] if isinstance(it, dict) else it, (-1, 3)) for it in named])
    assert set(map(tuple, drawn)) <= set(map(tuple, RGBA[1:, :3]))


@pytest.mark.parametrize(
    ("pattern", "wanted"), [("sprites/*", SHEET_SIZE), ("icons/*", (16, 16)), ("menu/*", (32, 32))]
)
def test_sizes(pattern, wanted):
    assert {size(name) for name in names(f"data/{pattern}")} == {wanted}


def test_the_courts_strips_have_their_sizes():
    wanted = dict.fromkeys(SPEAKERS, (3 * 48, 64)) | dict.fromkeys(FANS, (4 * 32, 32)) | {"trophy": (4 * 64, 64)}
    assert {name.removeprefix("data/court/"): size(name) for name in names("data/court/*")} == wanted


@pytest.mark.parametrize("name", SPEAKERS)
def test_a_speaker_moves_only_the_mouth_or_the_eyes(name):
    silent, speaking, blinking = court(name, 3)
    mouth, eyes = ((silent != other).any(axis=2).nonzero()[0] for other in (speaking, blinking))
    assert eyes.max() < mouth.min()
    assert max(np.ptp(eyes), np.ptp(mouth)) < 10


@pytest.mark.parametrize("name", FANS)
def test_a_fan_rises_from_the_bottom_edge_and_winds_up_where_the_item_is_drawn(name):
    frames = court(name, 4)
    assert all(shape(picture)[-1].sum() >= 8 for picture in frames)
    assert all(differences(first, second) >= 30 for first, second in combinations(frames, 2))
    assert tuple(frames[1][8, 6]) == tuple(RGBA[COLOUR_INDEX["sk3"]])


def test_the_glint_moves_over_the_trophy():
    assert all(differences(first, second) >= 30 for first, second in combinations(court("trophy", 4), 2))


def test_the_dummy_leans_back_when_it_is_hurt():
    def head_column(pose):
        return shape(frame("dummy", pose))[4:12].any(axis=0).argmax()

    assert head_column(Pose.HURT) <= head_column(Pose.STAND) - 3


def test_effects_are_strips_of_square_frames():
    assert [name for name in names("data/effects/*") if size(name)[0] % size(name)[1]] == []


def test_each_of_the_89_races_each_elemental_and_each_morph_has_a_sheet_of_its_own():
    assert len(set(RACES)) == 89
    stems = [*FIGHTERS, *MORPHS, "unknown", "dummy"]
    assert names("data/sprites/*") == sorted(f"data/sprites/{stem}" for stem in stems)


def test_no_two_share_a_silhouette():
    shapes = {stem: shape(frame(stem, Pose.STAND)) for stem in FIGHTERS + MORPHS}
    assert [(a, b) for a, b in combinations(shapes, 2) if overlap(shapes[a], shapes[b]) > MOST_OVERLAP] == []


def test_every_pose_differs_from_the_others():
    stills = Pose.STAND, Pose.WALK_1, Pose.WINDUP, Pose.BLOW, Pose.HURT, Pose.CAST, Pose.FLEE_1, Pose.FLEE_2
    pairs = [*combinations(stills, 2), (Pose.WALK_1, Pose.WALK_2), (Pose.WALK_2, Pose.WALK_3)]
    alike = [(stem, a, b) for stem in FIGHTERS for a, b in pairs if differences(frame(stem, a), frame(stem, b)) < 30]
    assert alike == []


def test_facing_left_is_the_same_shape_lit_anew():
    pairs = {stem: (frame(stem, Pose.STAND), frame(stem, Pose.STAND, left=True)[:, ::-1]) for stem in FIGHTERS + MORPHS}
    assert [stem for stem, (right, left) in pairs.items() if overlap(shape(right), shape(left)) < 0.95] == []
    assert [stem for stem, (right, left) in pairs.items() if differences(right, left) < 20] == []


def test_in_both_facings_the_light_comes_from_the_left():
    def gain(stem):
        """How much brighter its back is, against its front, when the back is on the left."""
        right, left = frame(stem, Pose.STAND), frame(stem, Pose.STAND, left=True)[:, ::-1]
        brighter = (right[..., :3].astype(int) - left[..., :3]).sum(axis=2)
        columns = shape(right).nonzero()[1]
        return (brighter[shape(right)] * (columns.mean() - columns)).sum()

    assert [stem for stem in FIGHTERS + MORPHS if gain(stem) <= 0] == []


def test_portraits_fill_their_frame():
    assert [stem for stem in FIGHTERS for left in (0, 1) if shape(portrait(stem, left)).mean() < 0.35] == []


def test_every_spell_weapon_and_the_cry_has_an_effect_of_its_own():
    assert len({pixels(f"data/effects/{key}").tobytes() for key in [*SHOTS, "cry"]}) == len(SHOTS) + 1


def test_every_loop_that_a_status_names_is_there():
    wanted = {f"data/effects/{status.picture}" for status in CATALOGUE.statuses.values() if status.picture}
    assert wanted <= set(names("data/effects/*"))


@pytest.mark.parametrize(
    "keys",
    [
        [*SHOTS, *CATALOGUE.bonuses, "hit", "parry"],
        list(CATALOGUE.traits),
        [f"status_{key}" for key in CATALOGUE.statuses],
    ],
    ids=["spells and items", "traits", "statuses"],
)
def test_everything_has_an_icon_of_its_own(keys):
    assert len({pixels(f"data/icons/{key}").tobytes() for key in keys}) == len(keys)
