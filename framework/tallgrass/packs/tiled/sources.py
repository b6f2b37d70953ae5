"""Opens the files that a map names, each once and only from inside the pack, and reports what goes wrong."""

import posixpath
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from io import BytesIO
from typing import TYPE_CHECKING

import numpy as np
from PIL import Image

from tallgrass.model.media.images import to_rgba
from tallgrass.model.problems import Place, Problem, TextError
from tallgrass.packs.read.documents import Report
from tallgrass.packs.read.pack import READ_ERRORS, File, PackFiles
from tallgrass.packs.tiled.from_json import read_json
from tallgrass.packs.tiled.from_xml import read_xml
from tallgrass.packs.tiled.nodes import Node, Refused, Rgba

if TYPE_CHECKING:
    from tallgrass.packs.tiled.tilesets import Tileset

MAX_SHEET_SIDE = 4096
MAX_PIXELS = 4 * MAX_SHEET_SIDE**2
MAX_PROBLEMS = 50


def path_in(node: Node, written: str) -> str:
    """Converts a path relative to its Tiled file into one relative to the pack's folder."""
    folder = posixpath.dirname(node.lines.document.name.replace("\\", "/"))
    return posixpath.normpath(posixpath.join(folder, written.replace("\\", "/")))


@dataclass
class Shared:
    """The tilesets and images that one pack's maps have read, since many maps use the same ones."""

    trees: dict[str, Node] = field(default_factory=dict)
    images: dict[tuple[str, Rgba | None], Image.Image] = field(default_factory=dict)
    tilesets: "dict[Node, Tileset]" = field(default_factory=dict)


class Sources:
    def __init__(self, files: PackFiles, pack: str, report: Report, shared: Shared) -> None:
        self.shared = shared
        self._files = files
        self._pack = pack
        self._report = report
        self._reported: set[Problem] = set()
        self._trees: dict[str, Node | Refused] = {}
        self._images: dict[tuple[str, Rgba | None], Image.Image | Refused] = {}
        self._pixels = 0
        self.texts: dict[str, str] = {}
        self.failed = False

    def __getstate__(self) -> dict[str, object]:
        """Drops the report callback when pickling. A painting keeps this object for its sheets, but reports nothing."""
        return vars(self) | {"_report": None, "shared": None}

    def report(self, problem: Problem) -> None:
        first_error = problem.severity == "error" and not self.failed
        self.failed |= first_error
        if problem not in self._reported and (first_error or len(self._reported) < MAX_PROBLEMS):
            self._reported.add(problem)
            self._report(problem)

    def warn(self, place: Place, message: str, hint: str) -> None:
        self.report(Problem("bad-map", place, message, hint, "warning"))

    @contextmanager
    def going_on(self) -> Iterator[None]:
        """Reports any `Refused` and continues after the block, so that one run finds every part's mistakes."""
        try:
            yield
        except Refused as refusal:
            self.report(refusal.with_traceback(None).problem)

    def file(self, name: str, named_at: Place) -> File:
        try:
            return self._files.file(name)
        except TextError as error:
            outside = name.startswith(("../", "/")) or ":" in name
            hint = "Copy it into the pack's folder, and choose that copy in Tiled." if outside else error.hint
            raise Refused(error.code, named_at, error.message, hint) from None

    def tree(self, name: str, tag: str, named_at: Place) -> Node:
        """The root of a file that should be a `map`, a `tileset` or a `template`."""
        if name not in self._trees:
            try:
                self._trees[name] = self.shared.trees.get(name) or self._parse(name, named_at)
            except Refused as refusal:
                self._trees[name] = refusal
        if isinstance(root := self._trees[name], Refused):
            raise root
        if root.tag != tag:
            raise Refused("bad-file", named_at, f"'{name}' is not a Tiled {tag}", f"Name a {tag} that Tiled saved.")
        if tag == "tileset":
            self.shared.trees[name] = root
        self.texts[root.lines.document.file] = root.lines.document.text
        return root

    def _parse(self, name: str, named_at: Place) -> Node:
        self.file(name, named_at)
        problems: list[Problem] = []
        if not (document := self._files.document(self._pack, name, problems.append)):
            raise Refused(problems[0].code, problems[0].place, problems[0].message, problems[0].hint)
        self.texts[document.file] = document.text
        return read_xml(document) if document.text.lstrip().startswith("<") else read_json(document)

    def image(self, node: Node) -> Image.Image:
        if not node.get("source"):
            hint = "Save the image as a PNG in the pack, and choose that file in Tiled."
            raise Refused("bad-map", node.place(), "images embedded in a Tiled file are not supported", hint)
        key = path_in(node, node.get("source")), node.colour("trans")
        if key not in self._images:
            try:
                if known := self.shared.images.get(key):
                    self._count(known, node.place("source"))
                self._images[key] = self.shared.images[key] = known or self._decode(*key, node.place("source"))
            except Refused as refusal:
                self._images[key] = refusal
        if isinstance(image := self._images[key], Refused):
            raise image
        return image

    def _count(self, image: Image.Image, named_at: Place) -> None:
        self._pixels += image.width * image.height
        if self._pixels > MAX_PIXELS:
            message = f"a map's images may have {MAX_PIXELS} pixels in all"
            raise Refused("limit", named_at, message, "Remove the tilesets that it does not use.")

    def _decode(self, name: str, transparent: Rgba | None, named_at: Place) -> Image.Image:
        file = self.file(name, named_at)
        try:
            with warnings.catch_warnings(action="ignore"):
                opened = Image.open(BytesIO(file.read_bytes()), formats=("PNG", "GIF", "BMP", "JPEG", "WEBP"))
                if max(opened.size) > MAX_SHEET_SIDE:
                    raise Image.DecompressionBombError
                self._count(opened, named_at)
                image = to_rgba(opened)
        except Image.DecompressionBombError:
            message = f"'{name}' is larger than {MAX_SHEET_SIDE} pixels a side"
            raise Refused("limit", named_at, message, "Split it into several images.") from None
        except (*READ_ERRORS, SyntaxError, ValueError):
            message = f"'{name}' is not an image that can be read"
            raise Refused("bad-file", named_at, message, "Save it as a PNG.") from None
        if not transparent:
            return image
        pixels = np.array(image)
        pixels[(pixels == transparent).all(axis=2)] = 0
        return Image.fromarray(pixels)
