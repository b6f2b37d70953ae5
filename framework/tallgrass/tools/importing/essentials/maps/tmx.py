"""Builds the elements of Tiled's XML files."""

from collections.abc import Mapping
from xml.etree.ElementTree import Element, indent, tostring

import numpy as np
from numpy.typing import NDArray

from tallgrass.tools.importing.essentials.maps.autotiles import TILE
from tallgrass.tools.importing.notes import one_line

Properties = Mapping[str, str | int | bool]
TILE_SIZE = {"tilewidth": TILE, "tileheight": TILE}


def element(tag: str, /, *children: Element | None, **attributes: object) -> Element:
    made = Element(tag, {name: one_line(str(value)) for name, value in attributes.items()})
    made.extend(each for each in children if each is not None)
    return made


def properties(values: Properties) -> Element | None:
    written = []
    for name, value in values.items():
        kind = {} if isinstance(value, str) else {"type": type(value).__name__}
        written.append(element("property", name=name, **kind, value=str(value).lower() if kind else value))
    return element("properties", *written) if written else None


def tile_layer(name: str, gids: NDArray[np.int64], values: Properties) -> Element:
    data = element("data", encoding="csv")
    data.text = "\n" + ",\n".join(",".join(map(str, row)) for row in gids.tolist()) + "\n"
    return element("layer", properties(values), data, name=name, width=gids.shape[1], height=gids.shape[0])


def file_of(root: Element) -> bytes:
    indent(root, " ")
    return bytes(tostring(root, "UTF-8", xml_declaration=True)) + b"\n"
