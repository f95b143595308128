"""What every full-screen menu starts with."""

from pygame import Surface

from battlecry.content.terrain import WIDTH
from battlecry.ui import colours
from battlecry.ui.stage import Stage
from battlecry.ui.widgets.boxes import wallpaper


def draw_page(screen: Surface, stage: Stage, title: str) -> None:
    wallpaper(screen)
    stage.pen.headline(screen, title, (WIDTH // 2, 2), colours.GOLDEN, zoom=4, most_px=WIDTH - 130)
