"""Binding keys and buttons, for each half of the keyboard and each pad."""

from functools import partial

import pygame
from pygame import Rect, Surface

from battlecry.content.bindings import KEYBOARDS, PRESETS, RESERVED_KEYS, USUAL_BINDINGS, Bindings, Control, rebound
from battlecry.content.terrain import WIDTH
from battlecry.core.command import TICKS_PER_SECOND
from battlecry.ui import colours
from battlecry.ui.battle.help_card import CONTROL_ICONS
from battlecry.ui.devices.pads import Pad
from battlecry.ui.options.key_test import KeyTestScene
from battlecry.ui.stage import Stage
from battlecry.ui.widgets.boxes import panel
from battlecry.ui.widgets.buttons import back_button
from battlecry.ui.widgets.menu import Menu
from battlecry.ui.widgets.page import draw_page
from battlecry.ui.widgets.rows import Row, next_of, row_boxes

LISTENING_TICKS = 5 * TICKS_PER_SECOND

_OWN = "own"
_ROWS, _ROW_PX = 12, 27
_BOX = Rect(90, 58, WIDTH - 180, _ROWS * _ROW_PX + 22)
_HELP = Rect(40, _BOX.bottom + 6, WIDTH - 80, 46)


class ControlsScene:
    def __init__(self, stage: Stage) -> None:
        self._stage, self._device = stage, stage.devices.latest
        self._listening: Control | None = None
        self._ticks_left = 0
        self._just_bound = ""
        """It must not go on to work the menu while it is still down."""
        self._presets = dict(PRESETS)
        self._menu = self._new_menu()

    def tick(self) -> None:
        if self._device not in self._stage.devices.all:
            self._device, self._listening = self._stage.devices.latest, None
            self._menu = self._new_menu()
        elif self._listening:
            self._listen(self._listening)
        elif self._just_bound not in self._device.inputs.down:
            self._just_bound = ""
            self._menu.tick()

    def draw(self, screen: Surface) -> None:
        stage, say = self._stage, self._stage.say
        draw_page(screen, stage, say("option.controls"))
        panel(screen, _BOX)
        self._menu.draw(screen)
        panel(screen, _HELP, colours.LIVERIES[2 if self._listening else 1])
        if isinstance(row := self._menu.focus, Row):
            seconds = self._ticks_left // TICKS_PER_SECOND + 1
            text = say("controls.listening", control=row.name(), seconds=seconds) if self._listening else row.help()
            stage.pen.paragraph(screen, text, _HELP.inflate(-24, -22).move(0, 5), align="centre")
        if not self._listening:
            self._menu.draw_hint(screen, text="options.hint")

    def _new_menu(self) -> Menu:
        stage, on_pad = self._stage, isinstance(self._device, Pad)
        boxes = iter(row_boxes(_BOX.inflate(-20, -22), _ROWS, _ROW_PX * _ROWS // (_ROWS - (not on_pad))))

        def row(key: str, icon: str) -> Row:
            texts = (partial(stage.say, f"controls.{name}") for name in (key, f"{key}_help"))
            return Row(next(boxes), lambda: None, icon, next(texts), next(texts))

        device = row("device", "pad" if on_pad else "keyboard")
        device.act, device.step, device.value = partial(self._turn_device, 1), self._turn_device, self._device_text
        rows = [device, *(self._control_row(next(boxes), control) for control in USUAL_BINDINGS[self._device.name])]
        if on_pad:
            preset = row("usual", "undo")
            preset.act = lambda: self._bind({self._device.name: USUAL_BINDINGS[self._device.name]})
        else:
            preset = row("preset", "keyboard")
            preset.act, preset.step = partial(self._turn_preset, 1), self._turn_preset
            preset.value = lambda: stage.say(f"preset.{self._preset()}")
        test = row("test", "ready")
        test.act = lambda: stage.open(KeyTestScene(stage))
        return Menu(stage, [*rows, preset, test, back_button(self._leave)], back=self._leave)

    def _control_row(self, box: Rect, control: Control) -> Row:
        stage = self._stage

        def listen() -> None:
            self._listening, self._ticks_left = control, LISTENING_TICKS - 1

        def bound() -> str:
            return "?" if self._listening is control else stage.say.listed(stage.labels.all_of(self._device, control))

        name, help_ = partial(stage.say, f"control.{control}"), partial(stage.say, "controls.bind_help")
        row = Row(box, listen, CONTROL_ICONS.get(control, "swift"), name, help_, bound)
        row.lit = lambda: control in self._device.held
        return row

    def _device_text(self) -> str:
        stage = self._stage
        name = stage.labels.name(self._device)
        numbers = [number for number, player in enumerate(stage.couch.fighting, 1) if player.device is self._device]
        return stage.say("controls.of_player", device=name, player=numbers[0]) if numbers else name

    def _turn_device(self, step: int) -> None:
        self._device = next_of(self._stage.devices.all, self._device, step)
        self._menu = self._new_menu()
        self._stage.audio.play("menu_move")

    def _preset(self) -> str:
        bindings = self._stage.devices.bindings
        return next((name for name, preset in PRESETS.items() if {**bindings, **preset} == bindings), _OWN)

    def _turn_preset(self, step: int) -> None:
        """The player's own keys stay among the presets for as long as this screen is open."""
        if self._preset() == _OWN:
            self._presets[_OWN] = {half: self._stage.devices.bindings[half] for half in KEYBOARDS}
        self._bind(dict(self._presets[next_of(list(self._presets), self._preset(), step)]))

    def _listen(self, control: Control) -> None:
        stage, device = self._stage, self._device
        self._ticks_left -= 1
        if names := sorted(device.inputs.pressed - set(RESERVED_KEYS)):
            self._listening = None
            self._bind(dict(rebound(stage.devices.bindings, device.name, control, names[0], device.has)))
            self._just_bound = names[0]
        elif not self._ticks_left or "escape" in stage.devices.keys.pressed or _right_clicked(stage):
            self._listening = None
            stage.audio.play("menu_back")

    def _bind(self, changes: Bindings) -> None:
        self._stage.rebind({**self._stage.devices.bindings, **changes})
        self._stage.audio.play("menu_choose")

    def _leave(self) -> None:
        self._stage.close(self)


def _right_clicked(stage: Stage) -> bool:
    return pygame.BUTTON_RIGHT in stage.devices.mouse.buttons.pressed
