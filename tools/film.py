"""Films a real battle for the README: `python -m tools.film [--level NAME] [--seed N]`."""

import argparse
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pygame
from PIL import Image

from battlecry.battle.components import Phase
from battlecry.battle.engine import Battle
from battlecry.battle.targets import in_reach
from battlecry.content.catalogue import load_catalogue
from battlecry.content.language import load_language
from battlecry.content.level_file import find_level, load_level
from battlecry.core.command import TICKS_PER_SECOND
from battlecry.front.puppet import Puppet, unseen
from battlecry.front.screens.battles import begin_battle
from battlecry.modes.arena.rules.picks import TITLE_LEVEL, first_match

PATH = Path(__file__).parent.parent / "docs" / "battle.gif"
SECONDS = 8
TICKS_PER_FRAME = 3
_CARD_GONE_TICKS = 40


def wanted_keys(battle: Battle) -> set[int]:
    """A player who walks at the enemy and strikes with full force."""
    held = battle.fighters.get(battle.seats[0].held)
    if held is None or (enemy := battle.fighters.get(held.instinct.enemy)) is None:
        return set()
    if in_reach(battle, held, enemy):
        winding = held.action.phase is Phase.WINDUP
        charging = not winding or battle.tick - held.action.began_at < battle.tuning.blow.full_windup_ticks
        return {pygame.KSCAN_SPACE} if charging else set()
    dx, dy = (there - here for there, here in zip(enemy.body.pixel, held.body.pixel, strict=True))
    ways = {pygame.KSCAN_D: dx, pygame.KSCAN_A: -dx, pygame.KSCAN_S: dy, pygame.KSCAN_W: -dy}
    return {key for key, px in ways.items() if px > 8}


def frames(level: str, seed: int) -> Iterator[Image.Image]:
    puppet = Puppet(load_language())
    match = first_match(load_catalogue(), load_level(find_level(level)))
    scene = begin_battle(puppet, match, _CARD_GONE_TICKS, seed)
    down: set[int] = set()
    for _ in range(SECONDS * TICKS_PER_SECOND // TICKS_PER_FRAME):
        wanted = wanted_keys(scene.battle)
        for key in sorted(wanted ^ down):
            puppet.key(key, down=key in wanted)
        down = wanted
        puppet.wait(TICKS_PER_FRAME)
        screen = puppet.photograph()
        yield Image.frombytes("RGB", screen.size, pygame.image.tobytes(screen, "RGB"))


def save_gif(pictures: list[Image.Image], path: Path) -> None:
    """With one palette for all frames, so that nothing flickers: the game's, and what the clouds blend from it."""
    samples = Image.fromarray(np.vstack([np.asarray(picture) for picture in pictures[::10]]))
    palette = samples.quantize(255, Image.Quantize.MAXCOVERAGE)
    first, *rest = (picture.quantize(palette=palette, dither=Image.Dither.NONE) for picture in pictures)
    first.save(
        path,
        save_all=True,
        append_images=rest,
        duration=1000 * TICKS_PER_FRAME // TICKS_PER_SECOND,
        loop=0,
        optimize=True,
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--level", default=TITLE_LEVEL)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    with unseen():
        save_gif(list(frames(args.level, args.seed)), PATH)
