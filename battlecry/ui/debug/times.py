"""The table of times, in place of the status bar, where it hides nobody."""

from pygame import Rect, Surface

from battlecry.content.terrain import HEIGHT, WIDTH
from battlecry.core.command import TICKS_PER_SECOND
from battlecry.ui import colours
from battlecry.ui.colours import Colour
from battlecry.ui.debug.inks import ROW_PX, plate
from battlecry.ui.debug.stopwatch import Stopwatch
from battlecry.ui.stage import Stage

_FRAME_US = 1_000_000 / TICKS_PER_SECOND
_COLUMNS = 5
_NAME_PX = 74
_COLUMN_PX = (WIDTH - 4) // _COLUMNS


def draw_times(screen: Surface, stage: Stage, watch: Stopwatch) -> None:
    """The totals as shares of a frame; then the systems, down each column in turn, against the slowest."""
    systems = {name: laps.mean_us for name, laps in watch.systems.items()}
    totals = {
        "systems": sum(systems.values()),
        "tick": watch.tick.mean_us,
        "drawing": watch.drawing.mean_us,
        "overlay": watch.overlay.mean_us,
    }
    rows = max(-(-len(systems) // (_COLUMNS - 1)), len(totals))
    box = Rect(0, HEIGHT - rows * ROW_PX - 4, WIDTH, rows * ROW_PX + 4)
    plate(screen, box)
    for first, times, full_us, colour in (
        (0, totals, _FRAME_US, colours.PURPLE),
        (rows, systems, max([*systems.values(), 1]), colours.FOREST),
    ):
        for index, (name, us) in enumerate(times.items(), first):
            column, row = divmod(index, rows)
            cell = Rect(4 + column * _COLUMN_PX, box.y + 2 + row * ROW_PX, _COLUMN_PX - 3, ROW_PX - 1)
            _draw_time(screen, stage, cell, name, us, us / full_us, colour)


def _draw_time(screen: Surface, stage: Stage, cell: Rect, name: str, us: float, share: float, colour: Colour) -> None:
    screen.fill(colours.NIGHT, cell)
    screen.fill(colour, (*cell.topleft, round(cell.width * min(share, 1)), cell.height))
    text = stage.say("debug.microseconds", number=f"{us:.0f}")
    stage.pen.write(screen, text, (cell.right - 2, cell.y - 1), align="right")
    stage.pen.write(screen, stage.say.name("debug_time", name), (cell.x + 2, cell.y - 1), most_px=_NAME_PX)
