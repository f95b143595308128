"""The overlay's keys and what its colours mean, in place of the strip of portraits."""

from collections.abc import Collection

from pygame import Rect, Surface

from battlecry.content.terrain import WIDTH
from battlecry.ui import colours
from battlecry.ui.colours import Colour
from battlecry.ui.debug.inks import FEAR, HATE, PLANS, ROW_PX, TERRAINS, plate
from battlecry.ui.debug.keys import LAYERS, Key, Keys
from battlecry.ui.stage import Stage

LEGEND = Rect(0, 0, WIDTH, 2 * ROW_PX + 7)

_ROWS = (
    (Key.SHOW, Key.FREEZE, Key.STEP, Key.INSPECT, Key.BODIES, Key.TERRAIN),
    (Key.PATHS, Key.FEELINGS, Key.TABLES),
)
_SWATCHES: dict[Key, dict[str, Colour]] = {
    Key.TERRAIN: {f"debug.{name}": colour for name, colour in TERRAINS.items()},
    Key.PATHS: {f"debug_plan.{name}": colour for name, colour in PLANS.items()},
    Key.FEELINGS: {"debug.hate": HATE, "debug.fear": FEAR},
}


def draw_legend(screen: Surface, stage: Stage, keys: Keys, layers: Collection[Key], tick: int, frozen: bool) -> None:
    say, write = stage.say, stage.pen.write
    plate(screen, LEGEND)
    for row, listed in enumerate(_ROWS):
        x, y = LEGEND.x + 5, LEGEND.y + 2 + row * (ROW_PX + 1)
        for key in listed:
            lit = key in layers or key not in LAYERS
            label = stage.labels.of_input(stage.devices.menu_keys, key if keys.works(key) else "none")
            text = say("debug.thaw" if key is Key.FREEZE and frozen else f"debug.{key.name.lower()}")
            x = write(screen, label, (x, y), colours.GOLD).right + 3
            x = write(screen, text, (x, y), colours.WHITE if lit else colours.SLATE).right + 4
            for name, colour in _SWATCHES.get(key, {}).items():
                screen.fill(colour if lit else colours.SLATE, (x, y + 4, 5, 5))
                x = write(screen, say(name), (x + 7, y), colours.SILVER if lit else colours.SLATE).right + 3
            x += 6
    text = say("debug.frozen" if frozen else "debug.running", tick=tick)
    write(screen, text, (LEGEND.right - 4, y), colours.SALMON if frozen else colours.SILVER, "right")
