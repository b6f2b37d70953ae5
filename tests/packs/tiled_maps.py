"""Makes Tiled maps and their tiles in a pack, reads them, and draws them both ways."""

import base64
import gzip
import os
import shutil
import subprocess
import zlib
from pathlib import Path
from xml.sax.saxutils import escape, quoteattr

import numpy as np
import pytest
from PIL import Image

from tallgrass.game.loading import stock_registry
from tallgrass.packs.merge.shapes import record_shape
from tallgrass.packs.read.pack import PackFiles
from tallgrass.packs.tiled import read_tiled

FLIP_X, FLIP_Y, FLIP_DIAGONAL = 1 << 31, 1 << 30, 1 << 29
MAP_SHAPE = record_shape(stock_registry().kinds["maps"].record)
MAP = "maps/field.tmx"


def tag(element, /, *children, **attributes):
    written = "".join(f" {name.rstrip('_')}={quoteattr(str(value))}" for name, value in attributes.items())
    return f"<{element}{written}>\n{''.join(children)}</{element}>\n" if children else f"<{element}{written}/>\n"


def properties(**values):
    def one(name, value):
        if isinstance(value, bool):
            return tag("property", name=name, type="bool", value=str(value).lower())
        if isinstance(value, int):
            return tag("property", name=name, type="int", value=value)
        if "\n" in value:
            return f'<property name="{name}">{escape(value)}</property>\n'
        return tag("property", name=name, value=value)

    return tag("properties", *(one(name, value) for name, value in values.items()))


def encoded(rows, encoding):
    gids = np.array(rows, "<u4")
    if encoding == "xml":
        return "".join(f'<tile gid="{gid}"/>' if gid else "<tile/>" for gid in gids.ravel().tolist()), {}
    if encoding == "csv":
        return ",\n".join(",".join(map(str, row)) for row in gids.tolist()), {"encoding": "csv"}
    raw = {"base64": bytes, "zlib": zlib.compress, "gzip": gzip.compress}[encoding](gids.tobytes())
    compression = {} if encoding == "base64" else {"compression": encoding}
    return base64.b64encode(raw).decode(), {"encoding": "base64", **compression}


def layer(rows, *children, encoding="csv", **attributes):
    text, how = encoded(rows, encoding)
    return tag("layer", *children, tag("data", text, **how), width=len(rows[0]), height=len(rows), **attributes)


def chunked(chunks, encoding="csv"):
    """A layer of an infinite map, from the rows at each x and y."""
    written = [
        tag("chunk", encoded(rows, encoding)[0], x=x, y=y, width=len(rows[0]), height=len(rows))
        for (x, y), rows in chunks.items()
    ]
    return tag("layer", tag("data", *written, **encoded([[0]], encoding)[1]), width=4, height=3)


def ground(width=4, height=3):
    return layer([[1] * width] * height, name="Ground")


def objects(*children, **attributes):
    return tag("objectgroup", *children, **attributes)


def thing(*children, **attributes):
    return tag("object", *children, **attributes)


def tile(number, *children, **attributes):
    return tag("tile", *children, id=number, **attributes)


def tileset(*children, source="../tiles/sheet.png", trans=None, **attributes):
    image = tag("image", source=source, **({"trans": trans} if trans else {})) if source else ""
    return tag(
        "tileset", image, *children, **{"firstgid": 1, "name": "land", "tilewidth": 16, "tileheight": 16} | attributes
    )


def noise(width, height, holes=False, seed=0):
    """Every pixel differs from its neighbours, so that any slip shows."""
    generator = np.random.default_rng([width, height, seed])
    pixels = generator.integers(0, 256, (height, width, 4), np.uint8)
    pixels[..., 3] = np.where(generator.random((height, width)) < 0.3, 0, 255) if holes else 255
    return Image.fromarray(pixels)


def run_tiled(program, *arguments):
    if not shutil.which(program):
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{program} is missing: install Debian's tiled")
    # Tiled keeps settings, which must not land in the home of whoever runs the tests.
    folders = dict.fromkeys(("HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"), str(arguments[-1].parent))
    environment = os.environ | folders | {"QT_QPA_PLATFORM": "offscreen"}
    subprocess.run([program, *arguments], env=environment, check=True, capture_output=True, timeout=60)


class Workshop:
    """A pack with a sheet of 4×4 tiles."""

    def __init__(self, folder):
        self.folder = folder
        self.write("pack.yaml", "id: mine\n")
        self.write("tiles/sheet.png", noise(64, 64))

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, Image.Image):
            content.save(path)
        else:
            path.write_text(content, encoding="utf-8")

    def map(self, *children, **attributes):
        usual = {"orientation": "orthogonal", "width": 4, "height": 3, "tilewidth": 16, "tileheight": 16}
        self.write(MAP, '<?xml version="1.0" encoding="UTF-8"?>\n' + tag("map", *children, **usual | attributes))
        return self

    def exported(self):
        """The name of the map as Tiled itself saves it in JSON."""
        run_tiled("tiled", "--export-map", "json", self.folder / MAP, self.folder / "maps/field.tmj")
        return "maps/field.tmj"

    def attempt(self, name=MAP):
        problems = []
        tiled = read_tiled(PackFiles(self.folder), name, "mine", MAP_SHAPE, problems.append)
        assert (tiled is None) == any(problem.severity == "error" for problem in problems)
        return tiled, problems

    def read(self, name=MAP):
        tiled, problems = self.attempt(name)
        assert problems == []
        return tiled

    def problem(self, name=MAP):
        [problem] = self.attempt(name)[1]
        return problem

    def reference(self, *options):
        run_tiled("tmxrasterizer", "--no-smoothing", *options, self.folder / MAP, self.folder / "reference.png")
        return Image.open(self.folder / "reference.png").convert("RGBA")


def text_at(place):
    """The rest of the line from a place."""
    return Path(place.file).read_text(encoding="utf-8").split("\n")[place.line - 1][place.column - 1 :]


def drawn(tiled, now=0, levels=(False, True), side=16):
    canvas, painting = Image.new("RGBA", (tiled.width * side, tiled.height * side)), tiled.art.painting(side)
    for above in levels:
        for y, x in np.ndindex(tiled.height, tiled.width):
            for each in painting.layers(x, y, above):
                left, top, width, height = each.frame_at(now)
                assert (width, height) == (side, side)
                canvas.alpha_composite(each.picture.image, (x * side, y * side), (left, top, left + side, top + side))
    return canvas


def difference(one, other):
    """The most by which any channel of any pixel differs."""
    assert one.size == other.size
    one, other = (np.asarray(image.convert("RGBa"), int) for image in (one, other))
    return np.abs(one - other).max()
