"""The controls, explained."""

from pygame import Rect, Surface

from battlecry.ui import colours
from battlecry.ui.battle.pointers import PLAYER_COLOURS
from battlecry.ui.stage import Stage

_ROWS = {"move": "swift", "attack": "hit", "magic": "magic", "character": "banner", "cry": "cry"}
"""Each control's icon."""
_ROW_PX = 17

HELP_PX = len(_ROWS) * _ROW_PX
"""The height of it."""


def draw_help(screen: Surface, stage: Stage, players: int, box: Rect) -> None:
    kits = stage.devices.kits(players)
    columns = [[stage.say(f"{kit.prompts}.{control}") for control in _ROWS] for kit in kits]
    x = box.x + 22
    for player, keys in enumerate(columns, 1):
        for row, key in enumerate(keys):
            stage.pen.write(screen, key, (x, box.y + row * _ROW_PX + 2), PLAYER_COLOURS[player])
        x += max(map(stage.pen.width, keys)) + 12
    for row, (control, icon) in enumerate(_ROWS.items()):
        y = box.y + row * _ROW_PX
        screen.blit(stage.art.icon(icon), (box.x, y))
        stage.pen.write(screen, stage.say(f"help.{control}"), (x, y + 2), colours.WHITE, most_px=box.right - x)
