"""The values of attributes. A bad one is refused with its line."""

import re
from collections.abc import Sequence
from xml.etree.ElementTree import Element

from battlecry.content.tiled.document import fault
from battlecry.content.tiled.limits import FARTHEST_PX
from battlecry.core.errors import InputError, quoted, suggest

LAST_GID = 2**32 - 1

Rgba = tuple[int, int, int, int]


def number(node: Element, name: str, default: float = 0) -> float:
    if not (text := node.get(name)):
        return default
    if (value := parse_number(text)) is None:
        raise _bad(node, name, f"use a number from {-FARTHEST_PX:,} to {FARTHEST_PX:,}")
    return value


def parse_number(text: str) -> float | None:
    try:
        return value if abs(value := float(text)) <= FARTHEST_PX else None
    except ValueError:
        return None


def whole(node: Element, name: str, default: int | None = None, low: int = 0, high: int = FARTHEST_PX) -> int:
    """Without a default, the attribute must be there."""
    text = node.get(name, "")
    if not text and default is not None:
        return default
    if not (match := re.fullmatch(r"\s*(-?[0-9]{1,10})(\.0*)?\s*", text)) or not low <= int(match[1]) <= high:
        raise _bad(node, name, f"use a whole number from {low:,} to {high:,}")
    return int(match[1])


def flag(node: Element, name: str, default: bool = False) -> bool:
    return choice(node, name, ("0", "1", "false", "true"), str(int(default))) in ("1", "true")


def choice(node: Element, name: str, known: Sequence[str], default: str | None = None) -> str:
    """The default is the first, unless another is given."""
    text = node.get(name, "").strip().casefold() or default or known[0]
    if text not in known:
        raise _bad(node, name, suggest(text, known))
    return text


def colour(text: str) -> Rgba | None:
    """Tiled writes the alpha first, if at all, and takes what it cannot read for no colour."""
    if not re.fullmatch("#([0-9a-fA-F]{2}){3,4}", text):
        return None
    alpha, red, green, blue = bytes.fromhex(text[1:].rjust(8, "f"))
    return red, green, blue, alpha


def class_of(node: Element) -> str:
    """Tiled 1.9 writes `class` where the versions before and after it write `type`."""
    return (node.get("class") or node.get("type", "")).strip().casefold()


def _bad(node: Element, name: str, mend: str) -> InputError:
    stated = f"{name}={quoted(node.attrib[name])}" if name in node.attrib else f"no {name}"
    return fault(node, f"the <{node.tag}> has {stated}", mend)
