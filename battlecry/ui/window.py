"""The window: the 640x480 picture, enlarged and letterboxed."""

import os
import sys

import pygame
from pygame import Rect, Surface
from pygame._sdl2.video import Renderer, Texture

from battlecry.content.settings import Scaling, Settings
from battlecry.content.terrain import HEIGHT, WIDTH
from battlecry.core.errors import InputError
from battlecry.core.geometry import Point

_UNSEEN_DRIVERS = ("offscreen", "dummy", "evdev")
_DESKTOP_SHARE = 0.92
"""The rest is left for the title bar and the task bar."""


def letterbox(size: Point, scaling: Scaling) -> Rect:
    """Where the picture lies in a window. One too small for it shrinks it, whatever the scaling."""
    factor = min(size[0] / WIDTH, size[1] / HEIGHT)
    if scaling is Scaling.WHOLE and factor > 1:
        factor = int(factor)
    width, height = max(round(WIDTH * factor), 1), max(round(HEIGHT * factor), 1)
    return Rect((size[0] - width) // 2, (size[1] - height) // 2, width, height)


def start_display() -> None:
    no_display = InputError("there is no display to play on", "`battlecry simulate` fights battles without one")
    asked_for = os.environ.get("SDL_VIDEODRIVER")
    if sys.platform == "linux" and not asked_for and not os.environ.get("WAYLAND_DISPLAY"):
        # Or SDL tries Wayland, which prints an error of its own beside ours.
        os.environ["SDL_VIDEODRIVER"] = "x11,kmsdrm"
    # Or Windows stretches the window on a dense screen, and blurs it.
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    try:
        pygame.display.init()
    except pygame.error:
        raise no_display from None
    # Without a display SDL quietly draws to nowhere. That is right only for one who asked for it.
    if pygame.display.get_driver() in _UNSEEN_DRIVERS and not asked_for:
        raise no_display


class Window:
    """pygame's SCALED mode would do most of this, but in full screen it never scales by whole numbers."""

    def __init__(self, title: str, settings: Settings, icon: Surface, cursor: Surface) -> None:
        desktop = pygame.display.get_desktop_sizes()[0]
        self._room = max(int(desktop[0] * _DESKTOP_SHARE), WIDTH), max(int(desktop[1] * _DESKTOP_SHARE), HEIGHT)
        self.largest_zoom = max(letterbox(desktop, Scaling.WHOLE).width // WIDTH, 1)
        self._sized_for = settings.zoom, settings.scaling
        self._window = pygame.Window(title, self._size(), resizable=True, allow_high_dpi=True)
        self._window.minimum_size = WIDTH, HEIGHT
        self._window.set_icon(icon)
        self._renderer = Renderer(self._window, vsync=True)
        self._renderer.draw_color = "black"
        self._texture = Texture(self._renderer, (WIDTH, HEIGHT), streaming=True, scale_quality=0)
        self._scaling, self._cursor = settings.scaling, cursor
        self._cursor_zoom = 0
        self._fullscreen = False
        # Or holding a letter key opens the accent picker on macOS.
        pygame.key.stop_text_input()

    def show(self, picture: Surface, settings: Settings, cursor: bool) -> None:
        self._scaling = settings.scaling
        if settings.fullscreen != self._fullscreen:
            self._fullscreen = settings.fullscreen
            if settings.fullscreen:
                self._window.set_fullscreen(desktop=True)
            else:
                self._window.set_windowed()
        if (settings.zoom, settings.scaling) != self._sized_for and not settings.fullscreen:
            self._sized_for = settings.zoom, settings.scaling
            self._window.restore()
            self._window.size = self._size()
            self._window.position = pygame.WINDOWPOS_CENTERED
        self._show_cursor(cursor)
        self._texture.update(picture)
        self._renderer.clear()
        self._texture.draw(dstrect=letterbox(self._pixels(), self._scaling))
        self._renderer.present()

    def on_picture(self, point: Point) -> Point:
        """From where the mouse is in the window to the pixel of the picture under it."""
        pixels, size = self._pixels(), self._window.size
        box = letterbox(pixels, self._scaling)
        x, y = point[0] * pixels[0] // size[0], point[1] * pixels[1] // size[1]
        return (x - box.x) * WIDTH // box.width, (y - box.y) * HEIGHT // box.height

    def _size(self) -> Point:
        zoom, scaling = min(self._sized_for[0], self.largest_zoom), self._sized_for[1]
        return (WIDTH * zoom, HEIGHT * zoom) if zoom else letterbox(self._room, scaling).size

    def _pixels(self) -> Point:
        """On a dense screen, more than the window's size."""
        return self._renderer.get_viewport().size

    def _show_cursor(self, shown: bool) -> None:
        if shown != pygame.mouse.get_visible():
            pygame.mouse.set_visible(shown)
        zoom = max(letterbox(self._window.size, Scaling.WHOLE).width // WIDTH, 1)
        if shown and zoom != self._cursor_zoom:
            self._cursor_zoom = zoom
            pygame.mouse.set_cursor((0, 0), pygame.transform.scale_by(self._cursor, zoom))
