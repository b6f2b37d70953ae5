"""Decodes the tile numbers of a layer."""

import base64
import zlib
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tallgrass.model.places import MAX_MAP_SIDE
from tallgrass.packs.tiled.geometry import Box
from tallgrass.packs.tiled.nodes import Node, Refused

Gids = NDArray[np.uint32]
_FORMAT_HINT = "In Map Properties, set Tile Layer Format to CSV or to Base64 (zlib compressed)."
_ZLIB_OR_GZIP = zlib.MAX_WBITS | 32


class Patch(NamedTuple):
    """A whole layer, or one chunk of an infinite one."""

    box: Box
    gids: Gids

    def trimmed(self) -> "Patch | None":
        rows, columns = np.flatnonzero(self.gids.any(axis=1)), np.flatnonzero(self.gids.any(axis=0))
        if not rows.size:
            return None
        used = Box(int(columns[0]), int(rows[0]), int(columns[-1]) + 1, int(rows[-1]) + 1)
        return Patch(used.moved(self.box.left, self.box.top), self.gids[used.slices])


def size_of(node: Node) -> tuple[int, int]:
    width, height = node.whole("width", least=1), node.whole("height", least=1)
    check_size(node, width, height)
    return width, height


def check_size(node: Node, width: int, height: int) -> None:
    if max(width, height) > MAX_MAP_SIDE:
        message = f"this {node.tag} is {width}×{height} tiles, and a map has at most {MAX_MAP_SIDE} a side"
        raise Refused("limit", node.place("width"), message, "Split it into maps joined by warps.")


def _numbers(data: Node, text: str, count: int) -> Gids:
    encoding, compression = data.get("encoding"), data.get("compression")
    if encoding in ("", "csv"):
        return np.array(list(map(int, text.replace(",", " ").split())), np.uint32)
    if encoding != "base64":
        raise Refused("bad-map", data.place("encoding"), f"the encoding '{encoding}' is not supported", _FORMAT_HINT)
    if compression not in ("", "zlib", "gzip"):
        name = "Zstandard (zstd)" if compression == "zstd" else f"'{compression}'"
        raise Refused("bad-map", data.place("compression"), f"{name} compression is not supported", _FORMAT_HINT)
    raw = base64.b64decode("".join(text.split()), validate=True)
    if compression:
        # Unpack one cell more than expected: enough to detect excess data without unpacking it all.
        raw = zlib.decompressobj(_ZLIB_OR_GZIP).decompress(raw, 4 * (count + 1))
    return np.frombuffer(raw, "<u4")


def read_patch(data: Node, holder: Node, sized: Node) -> Patch:
    """`data` names the encoding, `holder` has the text, and `sized` has the position and the size."""
    width, height = size_of(sized)
    try:
        gids = _numbers(data, holder.text, width * height)
    except (ValueError, OverflowError, zlib.error):
        raise Refused("bad-map", holder.place(), "the tiles of this layer cannot be decoded") from None
    if gids.size != width * height:
        amount = "more" if gids.size > width * height else "fewer"
        raise Refused("bad-map", holder.place(), f"this {sized.tag} has {amount} tiles than its {width}×{height}")
    box = Box(0, 0, width, height).moved(sized.whole("x", 0), sized.whole("y", 0))
    return Patch(box, gids.reshape(height, width))
