"""A headline over the field."""

from pygame import Rect, Surface

from battlecry.content.terrain import WIDTH
from battlecry.ui.colours import Shades
from battlecry.ui.text.pen import Pen
from battlecry.ui.widgets.boxes import dim


def draw_plated(screen: Surface, pen: Pen, text: str, top_px: int, shades: Shades, darkness: float) -> None:
    """On a dark plate, since the top of a level is often its busiest part."""
    plate = Rect(0, top_px - 2, pen.width(text, zoom=2) + 16, 29).move_to(centerx=WIDTH // 2)
    dim(screen.subsurface(plate.clip(screen.get_rect())), darkness)
    pen.headline(screen, text, (WIDTH // 2, top_px), shades)
