"""Which keys and buttons work which control. Keys are named for their place on a US keyboard."""

import re
import string
from collections.abc import Callable, Mapping
from enum import StrEnum


class Control(StrEnum):
    UP = "up"
    DOWN = "down"
    LEFT = "left"
    RIGHT = "right"
    ATTACK = "attack"
    MAGIC = "magic"
    CHARACTER = "character"
    CRY = "cry"
    PAUSE = "pause"


Layout = Mapping[Control, tuple[str, ...]]
Bindings = Mapping[str, Layout]
"""By device."""

KEYBOARDS = LEFT_KEYS, RIGHT_KEYS = "left_keys", "right_keys"
PADS = "pad1", "pad2", "pad3", "pad4"

_KEY_RUNS = {
    4: " ".join(string.ascii_lowercase + "1234567890") + " enter escape backspace tab space minus equals",
    47: "left_bracket right_bracket backslash hash semicolon apostrophe grave comma period slash caps_lock",
    58: " ".join(f"f{number}" for number in range(1, 13)),
    70: "print scroll_lock pause insert home page_up delete end page_down right left down up num_lock",
    84: "num_divide num_multiply num_minus num_plus num_enter " + " ".join(f"num_{digit}" for digit in "1234567890"),
    99: "num_period less menu",
    224: "left_ctrl left_shift left_alt left_logo right_ctrl right_shift right_alt right_logo",
}
KEY_NAMES = {code: name for first, run in _KEY_RUNS.items() for code, name in enumerate(run.split(), first)}
"""By scancode, which is the key's usage number in USB."""
RESERVED_KEYS = "escape", "f11"

_SIDES = "up", "down", "left", "right"
PAD_BUTTONS = (
    *("a", "b", "x", "y", "back", "guide", "start", "left_stick", "right_stick", "left_shoulder", "right_shoulder"),
    *(f"dpad_{side}" for side in _SIDES),
)
"""In the order of SDL's numbers for a pad that it knows."""
PAD_INPUTS = (
    *PAD_BUTTONS,
    "left_trigger",
    "right_trigger",
    *(f"{stick}_{side}" for stick in ("stick", "stick2") for side in _SIDES),
)


def _keys(names: str) -> Layout:
    return {control: tuple(name.split("/")) for control, name in zip(Control, names.split(), strict=False)}


_PAD: Layout = _keys(
    "stick_up/dpad_up stick_down/dpad_down stick_left/dpad_left stick_right/dpad_right"
    " a/button1 x/button3 b/button2 y/button4 start/button8/button10"
)

PRESETS: Mapping[str, Bindings] = {
    "letters": {
        LEFT_KEYS: _keys("w s a d space e q r"),
        RIGHT_KEYS: _keys("up down left right j/enter/num_enter k l i"),
    },
    "number_pad": {
        LEFT_KEYS: _keys("w s a d space h g j"),
        RIGHT_KEYS: _keys("up down left right num_0/num_enter num_2 num_1 num_3"),
    },
    "shift": {
        LEFT_KEYS: _keys("w s a d left_shift e q r"),
        RIGHT_KEYS: _keys("up down left right right_shift slash period comma"),
    },
}
"""For two on one keyboard. Each holds two directions and strike at most; the other keys are only tapped."""
USUAL_BINDINGS: Bindings = {**PRESETS["letters"], **dict.fromkeys(PADS, _PAD)}


def key_name(scancode: int) -> str:
    return KEY_NAMES.get(scancode, f"key{scancode}")


def is_key(name: str) -> bool:
    return name in KEY_NAMES.values() or bool(
        re.fullmatch("key[1-9][0-9]{0,2}", name) and int(name[3:]) not in KEY_NAMES
    )


def is_numbered(name: str) -> bool:
    """An input of a pad that SDL does not know."""
    return bool(re.fullmatch("button[1-9][0-9]{0,2}|axis[1-9][0-9]?[+-]", name))


def sharing_with(device: str) -> tuple[str, ...]:
    """The devices that an input of this one belongs to: both halves are one keyboard."""
    return KEYBOARDS if device in KEYBOARDS else (device,)


def rebound(bindings: Bindings, device: str, control: Control, name: str, has: Callable[[str], bool]) -> Bindings:
    """With `name` in place of those inputs that the device `has`. A control that is left with none gets those."""
    own = bindings[device][control]
    given_up = tuple(other for other in own if has(other) and other != name)
    changed = {section: dict(layout) for section, layout in bindings.items()}
    for section in sharing_with(device):
        for other_control, names in bindings[section].items():
            if name in names:
                rest = tuple(other for other in names if other != name)
                changed[section][other_control] = rest if any(map(has, rest)) else given_up + rest
    changed[device][control] = (name, *(other for other in own if not has(other)))
    return changed
