"""What the tiny buildings are made of."""

from tools.art.canvas import Canvas
from tools.art.terrain.tile import rectangle


def box(canvas: Canvas, material: str, tone: int, x: int, y: int, width: int, height: int) -> None:
    """A flat rectangle, with no contact line."""
    canvas.poly(material, tone, *rectangle(x, y, width, height), edge=0)


def wall(canvas: Canvas, material: str, x: int, y: int, width: int, height: int) -> None:
    """Lit, but for its right quarter."""
    canvas.poly(material, 3 - (canvas.x > x + width * 0.72), *rectangle(x, y, width, height))


def battlement(canvas: Canvas, x: int, y: int, width: int, height: int) -> None:
    """A wall of pale stone with merlons."""
    wall(canvas, "bone", x, y, width, height)
    for merlon in range(x, x + width, 3):
        box(canvas, "bone", 4, merlon, y - 2, 2, 2)
    box(canvas, "bone", 1, x, y + 2, width, 1)


def cone(canvas: Canvas, material: str, x: float, tip: int, reach: float, foot: int) -> None:
    """A pointed roof, a tent or a pyramid."""
    tone = 3 - (canvas.x > x - reach / 4) - (canvas.x > x + reach / 4)
    canvas.poly(material, tone, (x, tip - 1), (x + reach, foot), (x - reach, foot))


def turret(canvas: Canvas, stone: str, roof: str, x: int, top: int, width: int, foot: int) -> None:
    """With a pointed roof over `top`, and a lit window."""
    wall(canvas, stone, x, top, width, foot - top)
    cone(canvas, roof, x + width / 2, top - width - 2, width / 2 + 2, top)
    box(canvas, "gold", 3 if stone == "iron" else 0, x + width // 2 - 1, top + 3, 2, 3)


def house(canvas: Canvas, walls: str, roof: str, x: int, y: int, width: int) -> None:
    """Its eaves are at `y`."""
    wall(canvas, walls, x, y, width, 7)
    tone = 3 - (canvas.y > y - 4) - (canvas.y % 3 < 1)
    canvas.poly(roof, tone, (x + 1, y - 7), (x + width - 1, y - 7), (x + width + 2, y), (x - 2, y))
    box(canvas, "wood", 1, x + width - 6, y + 2, 3, 5)
    box(canvas, "sky", 1, x + 2, y + 2, 3, 2)


def flag(canvas: Canvas, material: str, x: int, y: int) -> None:
    """On a pole that ends five pixels below `y`."""
    box(canvas, "wood", 1, x, y, 1, 5)
    canvas.poly(material, 2, (x + 1, y), (x + 7, y + 1.5), (x + 1, y + 3), edge=0)
