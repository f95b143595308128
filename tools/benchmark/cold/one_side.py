"""One side of a battle over the network, on the real clock, in a real window if there is a display."""

import json
import os
import sys
import time
from collections.abc import Iterator

import pygame

from battlecry.cli import main
from battlecry.modes.arena.scenes.battle import BattleScene
from battlecry.ui.company.company import Company
from battlecry.ui.stage import Stage
from tools.benchmark.player import mashing
from tools.relay import LOOPBACK


def _play(stage: Stage, seconds: float) -> Iterator[None]:
    """It goes on once before each of the stage's ticks."""
    while not isinstance(company := stage.company, Company):
        yield
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        stage.handle(pygame.Event(kind, scancode=pygame.KSCAN_R, mod=0))
    while not (isinstance(scene := stage.scenes[0], BattleScene) and scene.battle.tick):
        yield
    began, first, frames, delays = time.perf_counter(), scene.battle.tick, 0, set()
    for frames in mashing(stage, scene):  # noqa: B007
        if scene.battle.result or scene.battle.tick >= seconds * 60:
            break
        delays.add(company.link.pulse.delay_ticks)
        yield
    figures = {"seconds": time.perf_counter() - began, "ticks": scene.battle.tick - first, "frames": frames}
    print(json.dumps(figures | {"ping_ms": company.link.pulse.ping_ms, "delays": [min(delays), max(delays)]}))
    yield from [None] * 30  # until the other side has finished too


def _watch(seconds: float) -> None:
    tick, scripts = Stage.tick, dict[Stage, Iterator[None]]()

    def played(stage: Stage) -> None:
        if next(scripts.setdefault(stage, _play(stage, seconds)), "over"):
            stage.quit()
        tick(stage)

    Stage.tick = played  # type: ignore[method-assign, assignment]


if __name__ == "__main__":
    role, port, seed, seconds = sys.argv[1:]
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    if sys.platform == "linux" and not os.environ.get("DISPLAY"):
        os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    _watch(float(seconds))
    if role == "host":
        command = ["host", "--bind", LOOPBACK, "--port", port, "--level", "tourney"]
    else:
        time.sleep(3)  # for the host to listen
        command = ["join", f"{LOOPBACK}:{port}"]
    sys.exit(main([*command, "--party", "random:6", "--seed", seed]))
