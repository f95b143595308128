"""Shows what every device is sending. Many keyboards drop some sets of three keys, and here that can be seen."""

from itertools import zip_longest

import pygame
from pygame import Rect, Surface

from battlecry.content.bindings import Control
from battlecry.content.terrain import WIDTH
from battlecry.core.command import TICKS_PER_SECOND
from battlecry.ui import colours
from battlecry.ui.battle.help_card import CONTROL_ICONS
from battlecry.ui.devices.controls import BUTTONS, DIRECTIONS, Device
from battlecry.ui.stage import Stage
from battlecry.ui.widgets.boxes import panel
from battlecry.ui.widgets.menu import draw_hint
from battlecry.ui.widgets.page import draw_page

_CARD = 308, 104
_MOST_CARDS = 6
_LEAVING_TICKS = TICKS_PER_SECOND // 2


class KeyTestScene:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._pause_ticks = 0

    def tick(self) -> None:
        """A pad's pause has to be held, since it is one of the buttons to be tested."""
        devices = self._stage.devices
        self._pause_ticks = self._pause_ticks + 1 if Control.PAUSE in devices.anyone.held else 0
        at_once = "escape" in devices.keys.pressed or pygame.BUTTON_RIGHT in devices.mouse.buttons.pressed
        if at_once or self._pause_ticks >= _LEAVING_TICKS:
            self._stage.audio.play("menu_back")
            self._stage.close(self)

    def draw(self, screen: Surface) -> None:
        stage, say, devices = self._stage, self._stage.say, self._stage.devices
        draw_page(screen, stage, say("controls.test"))
        stage.pen.paragraph(screen, say("controls.test_how"), Rect(30, 58, WIDTH - 60, 24), align="centre")
        for index, device in zip_longest(range(_MOST_CARDS), devices.all[:_MOST_CARDS]):
            box = Rect((8 + index % 2 * 316, 92 + index // 2 * 110), _CARD)
            if device:
                self._draw_card(screen, device, box)
            else:
                panel(screen, box)
                screen.blit(stage.art.faded(stage.art.picture("menu/pad")), (box.centerx - 16, box.y + 26))
                stage.pen.write(screen, say("controls.no_pad"), (box.centerx, box.y + 64), colours.STEEL, "centre")
        down = [stage.labels.of_input(devices.halves[0], name) for name in sorted(devices.keys.down)]
        text = say("controls.keys_down", keys=say.listed(down)) if down else ""
        stage.pen.write(screen, text, (WIDTH // 2, 436), colours.MINT, "centre", outline=True)
        draw_hint(screen, stage, "controls.test_hint_pad" if devices.latest in devices.pads else "controls.test_hint")

    def _draw_card(self, screen: Surface, device: Device, box: Rect) -> None:
        stage = self._stage
        panel(screen, box, colours.LIVERIES[1])
        stage.pen.write(screen, stage.labels.name(device), (box.x + 8, box.y + 4), colours.GOLD, most_px=200)
        for control, (dx, dy) in DIRECTIONS.items():
            cap = Rect(box.x + 44 + 34 * dx, box.y + 48 + 24 * dy, 32, 22)
            self._draw_cap(screen, device, control, cap)
        for index, control in enumerate((*BUTTONS, Control.PAUSE)):
            cap = Rect(box.x + 142 + index % 2 * 88, box.y + 24 + index // 2 * 24, 68, 22)
            screen.blit(stage.art.icon(CONTROL_ICONS[control]), (cap.x - 18, cap.y + 3))
            self._draw_cap(screen, device, control, cap)

    def _draw_cap(self, screen: Surface, device: Device, control: Control, cap: Rect) -> None:
        held, label = control in device.held, self._stage.labels.of(device, control)
        if control in DIRECTIONS and self._stage.pen.width(label) > cap.width - 4:
            label = self._stage.say(f"key.{control}")
        screen.fill(colours.INK, cap)
        screen.fill(colours.MINT if held else colours.SLATE, cap.inflate(-2, -2))
        colour = colours.INK if held else colours.WHITE
        self._stage.pen.write(screen, label, (cap.centerx, cap.y + 5), colour, "centre", most_px=cap.width - 4)
