"""Lays out one fighter's sheet: a row of poses for each facing, then the two portraits."""

import numpy as np

from tools.art.fighters.figure import FRAME, Figure, Rig
from tools.art.fighters.poses import CAST, HURT, POSES, STAND, Pose
from tools.art.palette import COLOUR_INDEX
from tools.art.raster import Image, blit, shift

PORTRAIT_HEIGHT = 48
PORTRAIT_FACE_ROW = 20


def draw_sheet(rig: Rig) -> Image:
    """320x112. The left-facing pictures are relit, not flipped."""
    sheet = np.zeros((2 * FRAME + PORTRAIT_HEIGHT, len(POSES) * FRAME), int)
    for facing, flip in enumerate((False, True)):
        for column, pose in enumerate(POSES):
            blit(sheet, draw_frame(rig, pose, flip), column * FRAME, facing * FRAME)
        blit(sheet, draw_portrait(rig, flip), facing * FRAME, 2 * FRAME)
    return sheet


def draw_frame(rig: Rig, pose: Pose, flip: bool) -> Image:
    """One pose with its flash, twinkles, sweat or smear."""
    figure = Figure(rig, pose, flip)
    if pose is CAST:
        figure.part("twinkle", 4, 4, edge=0, e="ice")
        figure.part("twinkle", 28, 4, edge=0, e="ice")
    rig.draw(figure, pose)
    if pose is HURT:
        figure.tone = np.minimum(figure.tone + (figure.tone > 0), 4)
        figure.part("spark", 27, np.clip(figure.y[figure.face].min() - 3, 5, 10), edge=0, e="gold")
    if pose.fleeing:
        brow_x, brow_y = figure.x[figure.face].min(), figure.y[figure.face].min()
        figure.part("sweat", max(brow_x - 3 - pose.bob, 3), max(brow_y + 1 - 2 * pose.bob, 3), edge=0, e="ice")
    # The outermost pixels are kept for the outline, so that a tip that reaches them is still closed.
    figure.ramp[[0, -1], :] = figure.ramp[:, [0, -1]] = 0
    image = figure.image()
    if figure.smeared:
        add_smear(image, figure)
    return image


def add_smear(image: Image, figure: Figure) -> None:
    """Put a bright crescent behind the figure, where its weapon has passed."""
    x = FRAME - figure.x if figure.flip else figure.x
    y = figure.y - max(figure.y[figure.face].min() - 7, 0)  # lower for a short fighter
    crescent = (np.hypot(x - 17, y - 19) < 14.5) & (np.hypot(x - 13, y - 20) > 15)
    smear = crescent & (y < 20) & (x > 17) & (image == 0)
    image[smear] = COLOUR_INDEX["wa4"]
    image[smear & shift(smear, -1 if figure.flip else 1, 0)] = COLOUR_INDEX["white"]


def draw_portrait(rig: Rig, flip: bool) -> Image:
    """The standing figure at twice the resolution, with a finer face, cropped round that face."""
    figure = Figure(rig, STAND, flip, zoom=2)
    rig.draw(figure, STAND)
    rows, columns = (figure.face[:, ::-1] if flip else figure.face).nonzero()
    left = (columns.min() + columns.max() + 1 - FRAME) // 2
    # A face near the ground sits lower in its portrait, rather than above empty space.
    top = np.clip(int(rows.mean()) - PORTRAIT_FACE_ROW, 0, 2 * (FRAME - 1) - PORTRAIT_HEIGHT)
    portrait = np.zeros((PORTRAIT_HEIGHT, FRAME), int)
    blit(portrait, figure.image(), -left, -top)
    return portrait
