"""A tile layer's data, unpacked no further than its size allows. PyTMX knows neither such a bound nor Zstandard."""

import binascii
import struct
import sys
import zlib
from xml.etree.ElementTree import Element

from battlecry.content.tiled.attributes import LAST_GID, choice, whole
from battlecry.content.tiled.document import fault
from battlecry.core.errors import quoted

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

_ZLIB_OR_GZIP = 32 + zlib.MAX_WBITS


def unpacked_data(layer: Element, cells: int) -> bytes:
    """Four bytes for each cell."""
    data, name = layer.find("data"), quoted(layer.get("name", ""))
    try:
        raw = bytes(4 * cells) if data is None else _unpacked(data, 4 * cells + 1)
    except (ValueError, struct.error, zlib.error, zstd.ZstdError):
        raise fault(layer, f"the tiles of the layer {name} are damaged", "save the map again from Tiled") from None
    if len(raw) != 4 * cells:
        raise fault(layer, f"the layer {name} has too few or too many tiles", "save the map again from Tiled")
    return raw


def _unpacked(data: Element, most_bytes: int) -> bytes:
    encoding, text = choice(data, "encoding", ("xml", "csv", "base64")), data.text or ""
    if encoding == "xml":
        return _packed([whole(tile, "gid", 0, high=LAST_GID) for tile in data.iterfind("tile")])
    if encoding == "csv":
        return _packed(list(map(int, text.strip().removesuffix(",").split(","))))
    raw = binascii.a2b_base64(text)
    compression = choice(data, "compression", ("none", "zlib", "gzip", "zstd"))
    if compression == "none":
        return raw
    unpacker = zstd.ZstdDecompressor() if compression == "zstd" else zlib.decompressobj(_ZLIB_OR_GZIP)
    raw = unpacker.decompress(raw, most_bytes)
    if len(raw) < most_bytes and not unpacker.eof:
        raise ValueError("it is cut short")
    return raw


def _packed(gids: list[int]) -> bytes:
    return struct.pack(f"<{len(gids)}I", *gids)
