"""The window and its loop."""

import os
import sys
import time
import warnings
from collections.abc import Callable

import pygame

from battlecry.content.language import Language
from battlecry.content.terrain import HEIGHT, WIDTH
from battlecry.core.errors import InputError
from battlecry.ui.stage import Scene, Stage

_UNSEEN_DRIVERS = ("offscreen", "dummy", "evdev")


def play(language: Language, first_scene: Callable[[Stage], Scene]) -> None:
    """Open the window and run scenes until the player leaves."""
    try:
        screen = _open(language("game.title"))
        stage = Stage(language)
        pygame.display.set_icon(stage.art.icon("hit", zoom=2))
        stage.show(first_scene(stage))
        _loop(stage, screen)
    finally:
        pygame.quit()


def _open(title: str) -> pygame.Surface:
    no_display = InputError("there is no display to play on", "`battlecry simulate` fights battles without one")
    asked_for = os.environ.get("SDL_VIDEODRIVER")
    if sys.platform == "linux" and not asked_for and not os.environ.get("WAYLAND_DISPLAY"):
        # Or SDL tries Wayland, which prints an error of its own beside ours.
        os.environ["SDL_VIDEODRIVER"] = "x11,kmsdrm"
    try:
        pygame.display.init()
    except pygame.error:
        raise no_display from None
    # Without a display SDL quietly draws to nowhere. That is right only for one who asked for it.
    if pygame.display.get_driver() in _UNSEEN_DRIVERS and not asked_for:
        raise no_display
    pygame.display.set_caption(title)
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # "no fast renderer available": the slow one is fast enough
        try:
            screen = pygame.display.set_mode((WIDTH, HEIGHT), pygame.SCALED | pygame.RESIZABLE, vsync=1)
        except pygame.error:
            screen = pygame.display.set_mode((WIDTH, HEIGHT), pygame.SCALED | pygame.RESIZABLE)
    # Or holding a letter key opens the accent picker on macOS.
    pygame.key.stop_text_input()
    return screen


def _loop(stage: Stage, screen: pygame.Surface) -> None:
    before = time.perf_counter_ns()
    while stage.scenes:
        for event in pygame.event.get():
            if event.type == pygame.QUIT:
                return
            stage.devices.handle(event)
        now = time.perf_counter_ns()
        if stage.advance(now - before):
            stage.draw(screen)
            pygame.display.flip()
        else:
            pygame.time.wait(1)
        before = now
