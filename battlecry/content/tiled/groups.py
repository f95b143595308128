"""Layers in the order in which they are drawn, with all that their groups pass down. PyTMX does neither."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from xml.etree.ElementTree import Element

from battlecry.content.tiled import limits
from battlecry.content.tiled.attributes import colour, flag, number
from battlecry.content.tiled.document import line_of, origin_of
from battlecry.content.tiled.model import WHITE, Rgb

_TAGS = "group", "layer", "objectgroup", "imagelayer"


@dataclass(frozen=True)
class Setting:
    """How a layer is shown."""

    nodes: tuple[Element, ...] = ()
    """Its groups, the outermost first, and then itself."""
    visible: bool = True
    x: float = 0
    y: float = 0
    opacity: float = 1
    tint: Rgb = WHITE

    @property
    def node(self) -> Element:
        return self.nodes[-1]

    @property
    def offset(self) -> tuple[int, int]:
        return math.floor(self.x + 0.5), math.floor(self.y + 0.5)

    def within(self, node: Element) -> "Setting":
        *rgb, alpha = colour(node.get("tintcolor", "")) or (*WHITE, 255)
        red, green, blue = (round(outer * own / 255) for outer, own in zip(self.tint, rgb, strict=True))
        # Before Tiled 0.15, an image layer's offset was its x and y.
        x, y = (number(node, name) if node.tag == "imagelayer" else 0 for name in "xy")
        return Setting(
            (*self.nodes, node),
            self.visible and flag(node, "visible", default=True),
            self.x + number(node, "offsetx", x),
            self.y + number(node, "offsety", y),
            self.opacity * opacity_of(node) * (alpha / 255),
            (red, green, blue),
        )


def opacity_of(node: Element) -> float:
    return min(max(number(node, "opacity", 1), 0), 1)


def settings_in(group: Element, outer: Setting, tally: limits.Tally) -> Iterator[Setting]:
    limits.GROUP_DEPTH.check(len(outer.nodes), *origin_of(group))
    for node in group:
        if node.tag in _TAGS:
            tally.add(limits.LAYERS, 1, line_of(node))
            setting = outer.within(node)
            yield from settings_in(node, setting, tally) if node.tag == "group" else [setting]
