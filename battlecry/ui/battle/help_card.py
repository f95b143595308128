"""The controls, explained."""

from pygame import Rect, Surface

from battlecry.content.bindings import Control
from battlecry.ui import colours
from battlecry.ui.stage import Stage

CONTROL_ICONS = {
    Control.ATTACK: "hit",
    Control.MAGIC: "magic",
    Control.CHARACTER: "banner",
    Control.CRY: "cry",
    Control.PAUSE: "pause",
}
_ROWS = {"move": "swift"} | {control.value: icon for control, icon in CONTROL_ICONS.items()}
_ROW_PX = 17
_ICON_PX = 22
_GAP_PX = 10

HELP_PX = len(_ROWS) * _ROW_PX
"""The height of it."""


def help_width(stage: Stage) -> int:
    texts = _texts(stage)
    columns = [*_key_columns(stage), texts]
    return _ICON_PX + sum(max(map(stage.pen.width, column)) + _GAP_PX for column in columns) - _GAP_PX


def draw_help(screen: Surface, stage: Stage, box: Rect) -> None:
    x = box.x + _ICON_PX
    for player, keys in enumerate(_key_columns(stage), stage.company.seat if stage.company else 1):
        for row, key in enumerate(keys):
            stage.pen.write(screen, key, (x, box.y + row * _ROW_PX + 2), colours.PLAYER_COLOURS[player])
        x += max(map(stage.pen.width, keys)) + _GAP_PX
    texts = _texts(stage)
    right = min(x + max(map(stage.pen.width, texts)), box.right)
    for row, (text, icon) in enumerate(zip(texts, _ROWS.values(), strict=True)):
        y, start = box.y + row * _ROW_PX, stage.pen.start_of(text)
        screen.blit(stage.art.icon(icon), (box.x, y))
        stage.pen.write(screen, text, (x if start == "left" else right, y + 2), align=start, most_px=box.right - x)


def walking_keys(stage: Stage, number: int) -> str:
    """One who has the whole keyboard may walk with either half."""
    couch, labels, halves = stage.couch, stage.labels, stage.devices.halves
    player = couch.fighting[number - 1]
    if couch.in_hand(player) in halves and set(halves) <= set(couch.devices_of(player)):
        return stage.say("input.either", one=labels.walking(halves[1]), other=labels.walking(halves[0]))
    return labels.walking(couch.in_hand(player))


def _texts(stage: Stage) -> list[str]:
    return [stage.say("help.leave" if stage.company and it == Control.PAUSE else f"help.{it}") for it in _ROWS]


def _key_columns(stage: Stage) -> list[list[str]]:
    return [
        [walking_keys(stage, number), *(stage.labels.of(stage.couch.in_hand(player), it) for it in CONTROL_ICONS)]
        for number, player in enumerate(stage.couch.fighting, 1)
    ]
