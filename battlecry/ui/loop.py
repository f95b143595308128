"""The game in its window, from opening to closing."""

import time
from collections.abc import Callable

import pygame

from battlecry.content.language import Language
from battlecry.content.settings import Settings
from battlecry.ui.audio import start_mixer
from battlecry.ui.stage import Stage, new_screen
from battlecry.ui.window import Window, start_display

_MOUSE_EVENTS = pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP


def play(language: Language, settings: Settings, begin: Callable[[Stage], None]) -> None:
    """Open the window, let `begin` show the first scene, and run until the player leaves."""
    try:
        start_display()
        start_mixer()
        stage = Stage(language)
        stage.fullscreen = settings.fullscreen
        icon, cursor = stage.art.picture("logo/icon"), stage.art.picture("cursor")
        window = Window(language("game.title"), settings.scaling, icon, cursor)
        begin(stage)
        _run(stage, window)
    finally:
        pygame.quit()


def _run(stage: Stage, window: Window) -> None:
    screen, before = new_screen(), time.perf_counter_ns()
    while stage.scenes:
        for event in pygame.event.get():
            if event.type in _MOUSE_EVENTS:
                event.pos = window.on_picture(event.pos)
            stage.handle(event)
        now = time.perf_counter_ns()
        if stage.advance(now - before):
            stage.draw(screen)
            window.show(screen, stage.fullscreen, cursor=stage.devices.mouse.in_use)
        else:
            pygame.time.wait(1)
        before = now
