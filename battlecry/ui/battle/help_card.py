"""The controls, explained."""

from pygame import Rect, Surface

from battlecry.ui import colours
from battlecry.ui.battle.pointers import PLAYER_COLOURS
from battlecry.ui.stage import Stage

_ROWS = {"move": "swift", "attack": "hit", "magic": "magic", "character": "banner", "cry": "cry", "pause": "pause"}
"""Each control's icon."""
_ROW_PX = 17
_ICON_PX = 22
_GAP_PX = 10

HELP_PX = len(_ROWS) * _ROW_PX
"""The height of it."""


def help_width(stage: Stage, players: int) -> int:
    texts = [stage.say(f"help.{control}") for control in _ROWS]
    columns = [*_key_columns(stage, players), texts]
    return _ICON_PX + sum(max(map(stage.pen.width, column)) + _GAP_PX for column in columns) - _GAP_PX


def draw_help(screen: Surface, stage: Stage, players: int, box: Rect) -> None:
    x = box.x + _ICON_PX
    for player, keys in enumerate(_key_columns(stage, players), 1):
        for row, key in enumerate(keys):
            stage.pen.write(screen, key, (x, box.y + row * _ROW_PX + 2), PLAYER_COLOURS[player])
        x += max(map(stage.pen.width, keys)) + _GAP_PX
    for row, (control, icon) in enumerate(_ROWS.items()):
        y = box.y + row * _ROW_PX
        screen.blit(stage.art.icon(icon), (box.x, y))
        stage.pen.write(screen, stage.say(f"help.{control}"), (x, y + 2), colours.WHITE, most_px=box.right - x)


def _key_columns(stage: Stage, players: int) -> list[list[str]]:
    return [[stage.say(f"{kit.prompts}.{control}") for control in _ROWS] for kit in stage.devices.kits(players)]
