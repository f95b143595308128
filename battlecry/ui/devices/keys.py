"""The two halves of the keyboard. Keys go by their position, whatever the layout."""

import pygame

from battlecry.ui.devices.controls import Control

KeyMap = dict[int, Control]

LEFT_HALF: KeyMap = {
    pygame.KSCAN_W: Control.UP,
    pygame.KSCAN_S: Control.DOWN,
    pygame.KSCAN_A: Control.LEFT,
    pygame.KSCAN_D: Control.RIGHT,
    pygame.KSCAN_SPACE: Control.ATTACK,
    pygame.KSCAN_E: Control.MAGIC,
    pygame.KSCAN_Q: Control.CHARACTER,
    pygame.KSCAN_R: Control.CRY,
}
RIGHT_HALF: KeyMap = {
    pygame.KSCAN_UP: Control.UP,
    pygame.KSCAN_DOWN: Control.DOWN,
    pygame.KSCAN_LEFT: Control.LEFT,
    pygame.KSCAN_RIGHT: Control.RIGHT,
    pygame.KSCAN_J: Control.ATTACK,
    pygame.KSCAN_RETURN: Control.ATTACK,
    pygame.KSCAN_KP_ENTER: Control.ATTACK,
    pygame.KSCAN_K: Control.MAGIC,
    pygame.KSCAN_L: Control.CHARACTER,
    pygame.KSCAN_I: Control.CRY,
}
WHOLE: KeyMap = LEFT_HALF | RIGHT_HALF | {pygame.KSCAN_ESCAPE: Control.PAUSE}


def asks_for_fullscreen(event: pygame.Event) -> bool:
    """F11, or Alt and Enter."""
    if event.type != pygame.KEYDOWN:
        return False
    return event.scancode == pygame.KSCAN_F11 or bool(
        event.scancode == pygame.KSCAN_RETURN and event.mod & pygame.KMOD_ALT
    )
