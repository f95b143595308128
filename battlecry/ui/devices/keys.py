"""The keyboard. Keys go by their position, and only their labels by the layout."""

import pygame

from battlecry.content.bindings import KEY_NAMES, Control, Layout

MENU_KEYS: Layout = {
    Control.UP: ("up",),
    Control.DOWN: ("down",),
    Control.LEFT: ("left",),
    Control.RIGHT: ("right",),
    Control.ATTACK: ("enter", "num_enter"),
    Control.PAUSE: ("escape",),
}
"""These work every menu, unless they are bound to something else, so that no binding can lock a player out."""

_ALPHABETS = range(0x21, 0x1100)
"""Latin, Greek, Cyrillic, Hebrew, Arabic, Thai and more."""
_SCANCODES = 512


def printed_on_keys() -> dict[str, str]:
    """For each key that types something, its label in the layout that is in use."""
    # pygame cannot say what a scancode types, but this wrapper looks up which scancode types a character.
    scancode_of = pygame.key.ScancodeWrapper(range(_SCANCODES))  # type: ignore[arg-type]
    typed = {scancode_of[code]: chr(code) for code in _ALPHABETS if chr(code).isprintable()}
    return {
        KEY_NAMES[scancode]: letter.upper() if len(letter.upper()) == 1 and letter != "µ" else letter
        for scancode, letter in typed.items()
        if scancode in KEY_NAMES
    }


def asks_for_fullscreen(event: pygame.Event) -> bool:
    """F11, or Alt and Enter."""
    if event.type != pygame.KEYDOWN:
        return False
    scancode = getattr(event, "scancode", 0)
    return scancode == pygame.KSCAN_F11 or bool(scancode == pygame.KSCAN_RETURN and event.mod & pygame.KMOD_ALT)


def asks_to_paste(event: pygame.Event) -> bool:
    """Ctrl and V, or on a Mac Cmd and V. By place too, for alphabets without a V."""
    is_v = getattr(event, "key", 0) == pygame.K_v or getattr(event, "scancode", 0) == pygame.KSCAN_V
    held = getattr(event, "mod", 0)
    # Windows reports AltGr as Ctrl and Alt.
    commanded = bool(held & (pygame.KMOD_CTRL | pygame.KMOD_GUI)) and not held & pygame.KMOD_ALT
    return event.type == pygame.KEYDOWN and is_v and commanded
