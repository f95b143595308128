"""Images, named and measured but not decoded, so that reading a map needs no pygame."""

import binascii
import struct
from io import BytesIO
from pathlib import Path
from typing import BinaryIO, NamedTuple
from xml.etree.ElementTree import Element

from battlecry.content.tiled import limits
from battlecry.content.tiled.attributes import colour, whole
from battlecry.content.tiled.document import fault, file_of, line_of
from battlecry.content.tiled.model import Picture
from battlecry.content.tiled.sources import Sources, referred_file
from battlecry.core.errors import InputError

Size = tuple[int, int]

_JPEG_FRAMES = set(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}
_MOST_JPEG_SEGMENTS = 2_000


class Image(NamedTuple):
    picture: Picture
    size: Size | None
    """Tiled goes by the image itself. The size that the XML states serves only for rarer formats."""


class Images:
    """Those of one map."""

    def __init__(self, sources: Sources, tally: limits.Tally) -> None:
        self._sources, self._tally = sources, tally
        self._sizes: dict[Picture, Size | None] = {}

    def read(self, node: Element) -> Image:
        plain = Picture(referred_file(node, "source")) if node.get("source") else _embedded(node)
        if plain not in self._sizes:
            self._sources.note(plain.path)
            size = measured(plain) or _stated(node)
            if size:
                limits.IMAGE_SIDE.check(max(size), plain.path)
                self._tally.add(limits.IMAGE_PIXELS, size[0] * size[1])
            self._sizes[plain] = size
        key = colour("#" + node.get("trans", "").lstrip("#"))
        return Image(plain._replace(colour_key=key), self._sizes[plain])


def image_in(parent: Element) -> Element | None:
    """Tiled leaves an empty one in a layer whose image has not been chosen yet."""
    return next((node for node in parent.iterfind("image") if node.get("source") or len(node)), None)


def unreadable(path: Path) -> InputError:
    return InputError("cannot be read as a picture", "save it again as a PNG", path)


def _embedded(node: Element) -> Picture:
    try:
        return Picture(file_of(node), embedded=binascii.a2b_base64(node.findtext("data", "")), line=line_of(node))
    except ValueError:
        raise fault(node, "an embedded image is damaged", "choose a PNG file for it in Tiled") from None


def _stated(node: Element) -> Size | None:
    width, height = whole(node, "width", 0), whole(node, "height", 0)
    return (width, height) if width and height else None


def measured(picture: Picture) -> Size | None:
    """Refuses one that is too large."""
    try:
        with picture.path.open("rb") if picture.embedded is None else BytesIO(picture.embedded) as file:
            limits.IMAGE_BYTES.check(file.seek(0, 2), picture.path)
            file.seek(0)
            size = _size_in_header(file)
    except (OSError, struct.error):
        raise unreadable(picture.path) from None
    if size and not all(size):
        raise unreadable(picture.path)
    if size:
        limits.IMAGE_SIDE.check(max(size), picture.path)
        limits.IMAGE_PIXELS.check(size[0] * size[1], picture.path)
    return size


def _size_in_header(file: BinaryIO) -> Size | None:
    """Of a PNG, GIF, BMP, QOI, WebP or JPEG."""
    head = file.read(30)
    if head.startswith(b"\x89PNG"):
        return struct.unpack_from(">II", head, 16)
    if head.startswith(b"GIF8"):
        return struct.unpack_from("<HH", head, 6)
    if head.startswith(b"qoif"):
        return struct.unpack_from(">II", head, 4)
    if head.startswith(b"BM"):
        width, height = struct.unpack_from("<HH" if head[14:15] == b"\x0c" else "<ii", head, 18)
        return abs(width), abs(height)
    if head[8:12] == b"WEBP":
        return _webp_size(head)
    return _jpeg_size(file) if head.startswith(b"\xff\xd8") else None


def _webp_size(head: bytes) -> Size:
    if head[12:16] == b"VP8X":
        return int.from_bytes(head[24:27], "little") + 1, int.from_bytes(head[27:30], "little") + 1
    if head[12:16] == b"VP8L":
        (bits,) = struct.unpack_from("<I", head, 21)
        return (bits & 0x3FFF) + 1, (bits >> 14 & 0x3FFF) + 1
    width, height = struct.unpack_from("<HH", head, 26)
    return width & 0x3FFF, height & 0x3FFF


def _jpeg_size(file: BinaryIO) -> Size | None:
    start = 2
    for _ in range(_MOST_JPEG_SEGMENTS):
        file.seek(start)
        mark, kind, length, _, height, width = struct.unpack(">BBHBHH", file.read(9))
        if mark == 0xFF and kind in _JPEG_FRAMES:
            return width, height
        start += 2 + length if mark == 0xFF and kind != 0xFF else 1
    return None
