"""The game in its window, from opening to closing."""

import time
from collections.abc import Callable, Iterable
from contextlib import suppress

import pygame

from battlecry.content.folders import user_folder
from battlecry.content.keeping import Mishap
from battlecry.core.errors import InputError
from battlecry.ui.audio import start_mixer
from battlecry.ui.clock import TICK_NS
from battlecry.ui.crash import CrashScene, write_report
from battlecry.ui.stage import Stage, new_screen
from battlecry.ui.system_language import system_language
from battlecry.ui.window import Window, start_display

_MOUSE_EVENTS = pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP


def play(language: str | None, begin: Callable[[Stage], None], skipped: Iterable[InputError] = ()) -> None:
    """Open the window, tell of any skipped files, let `begin` show a scene, and run until the player leaves."""
    try:
        start_display()
        start_mixer()
        stage = Stage(user_folder(), language, system_language())
        stage.notices.waiting.extend(Mishap("skipped", fault) for fault in skipped)
        icon, cursor = stage.art.picture("logo/icon"), stage.art.picture("cursor")
        window = Window(stage.say("game.title"), stage.settings, icon, cursor)
        stage.largest_zoom = window.largest_zoom
        try:
            _pass_on_events(stage, window)  # so that the pads are there to be seated
            stage.devices.tick()
            begin(stage)
            _run(stage, window)
        except InputError:
            raise
        except Exception as error:
            raise _apologise(stage, window, error) from None
        finally:
            stage.part()
    finally:
        pygame.quit()


def _apologise(stage: Stage, window: Window, error: Exception) -> InputError:
    report = write_report(stage, error)
    with suppress(Exception):  # the fault may lie in the window itself
        stage.part()
        stage.show(CrashScene(stage, report))
        _run(stage, window)
    problem = f"the game met an unexpected error ({type(error).__name__})"
    return InputError(problem, "please send this report, with any replay beside it, to the makers", report)


def _run(stage: Stage, window: Window) -> None:
    screen, before = new_screen(), time.perf_counter_ns() - TICK_NS  # the first frame is due at once
    while stage.scenes:
        _pass_on_events(stage, window)
        now = time.perf_counter_ns()
        if stage.advance(now - before):
            stage.draw(screen)
            window.show(screen, stage.settings, cursor=stage.devices.mouse.in_use)
        else:
            pygame.time.wait(1)
        before = now


def _pass_on_events(stage: Stage, window: Window) -> None:
    for event in pygame.event.get():
        if event.type in _MOUSE_EVENTS:
            event.pos = window.on_picture(event.pos)
        stage.handle(event)
