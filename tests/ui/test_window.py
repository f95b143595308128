import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from battlecry.content.settings import Scaling, Settings
from battlecry.ui.window import Window, letterbox


@pytest.mark.parametrize(
    ("size", "scaling", "box"),
    [
        ((1920, 1080), Scaling.WHOLE, (320, 60, 1280, 960)),
        ((1920, 1080), Scaling.FIT, (240, 0, 1440, 1080)),
        ((1000, 700), Scaling.WHOLE, (180, 110, 640, 480)),
        ((320, 480), Scaling.WHOLE, (0, 120, 320, 240)),
    ],
)
def test_the_picture_is_letterboxed(size, scaling, box):
    assert letterbox(size, scaling) == pygame.Rect(box)


@given(st.integers(1, 8000), st.integers(1, 5000), st.sampled_from(Scaling))
def test_the_picture_always_fits_and_keeps_its_shape(width, height, scaling):
    box = letterbox((width, height), scaling)
    assert pygame.Rect(0, 0, width, height).contains(box)
    assert abs(box.width * 3 - box.height * 4) <= 4
    if scaling is Scaling.WHOLE and width >= 640 and height >= 480:
        assert box.width % 640 == 0


def test_a_resized_window_shows_sharp_pixels_and_finds_the_mouse(game):
    window = Window("test", Settings(), game.screen, game.screen)
    window._window.size = 1400, 1000
    pygame.event.pump()
    game.screen.fill("blue")
    game.screen.set_at((10, 20), "white")
    window.show(game.screen, Settings(), cursor=False)
    shown = window._renderer.to_surface()
    row = [shown.get_at((x, 61))[:3] for x in (59, 60, 79, 80, 81, 82)]
    assert row == [(0, 0, 0), *[(0, 0, 255)] * 2, *[(255, 255, 255)] * 2, (0, 0, 255)]
    assert window.on_picture((81, 61)) == (10, 20)


def test_the_window_takes_the_size_and_the_scaling_that_are_set(game, monkeypatch):
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [(2560, 1600)])
    window, sizes = Window("test", Settings(), game.screen, game.screen), []
    for zoom in (0, 2, 6):
        window.show(game.screen, Settings(zoom=zoom), cursor=False)
        sizes.append(window._window.size)
    assert sizes == [(1920, 1440), (1280, 960), (1920, 1440)]
    window.show(game.screen, Settings(scaling=Scaling.FIT), cursor=False)
    assert window._window.size == (1963, 1472)
    window._window.size = 960, 720
    pygame.event.pump()
    window.show(game.screen, Settings(scaling=Scaling.FIT), cursor=False)
    assert window.on_picture((30, 30)) == (20, 20)
