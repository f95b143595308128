"""Draws a contact sheet, for judging fighters on grass and on sand."""

import argparse
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from tools.art.fighters.figure import FRAME, Rig
from tools.art.fighters.poses import POSES, STAND
from tools.art.fighters.roster import read_roster
from tools.art.fighters.sheet import PORTRAIT_HEIGHT, draw_frame, draw_portrait
from tools.art.palette import COLOUR_INDEX
from tools.art.raster import Image, blit, save

CELL = FRAME + 2
LINEUP_COLUMNS = 19


def contact_sheet(rigs: Sequence[Rig]) -> Image:
    """A row for each fighter: its portrait, every pose on grass, and facing left on sand."""
    sheet = np.full((len(rigs) * PORTRAIT_HEIGHT, (len(POSES) + 2) * CELL), COLOUR_INDEX["gr4"])
    sheet[:, :FRAME] = COLOUR_INDEX["bl0"]
    sheet[:, -CELL:] = COLOUR_INDEX["sa2"]
    for row, rig in enumerate(rigs):
        top = row * PORTRAIT_HEIGHT
        blit(sheet, draw_portrait(rig, flip=False), 0, top)
        frames = [*(draw_frame(rig, pose, flip=False) for pose in POSES), draw_frame(rig, STAND, flip=True)]
        for column, frame in enumerate(frames, start=1):
            blit(sheet, frame, column * CELL, top + (PORTRAIT_HEIGHT - FRAME) // 2)
    return sheet


def lineup(rigs: Sequence[Rig]) -> Image:
    """Everyone standing: on grass, on sand, and as a silhouette."""
    frames = [draw_frame(rig, STAND, flip=False) for rig in rigs]
    columns = min(len(frames), LINEUP_COLUMNS)
    figures = np.zeros((-(-len(frames) // columns) * CELL, columns * CELL), int)
    for index, frame in enumerate(frames):
        blit(figures, frame, index % columns * CELL + 1, index // columns * CELL + 1)
    grounds = [np.where(figures, figures, COLOUR_INDEX[ground]) for ground in ("gr4", "sa2")]
    return np.vstack([*grounds, np.where(figures, COLOUR_INDEX["ink"], COLOUR_INDEX["st3"])])


def main() -> None:
    roster = read_roster()
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", type=Path, help="the PNG to write")
    parser.add_argument("stems", nargs="*", help="the fighters to show (default: all)")
    parser.add_argument("--zoom", type=int, default=4, choices=range(1, 9))
    parser.add_argument("--lineup", action="store_true", help="only standing, on two grounds and as silhouettes")
    arguments = parser.parse_args()
    if strangers := [stem for stem in arguments.stems if stem not in roster]:
        parser.error(f"not in families/: {', '.join(strangers)}")
    rigs = [roster[stem] for stem in arguments.stems or roster]
    save(lineup(rigs) if arguments.lineup else contact_sheet(rigs), arguments.output, arguments.zoom)


if __name__ == "__main__":
    main()
