"""Reads `.tmx`, `.tsx` and `.tx` files."""

import re
from xml.parsers import expat

from tallgrass.model.problems import Place
from tallgrass.packs.read.documents import MAX_DEPTH, Document
from tallgrass.packs.tiled.nodes import MAX_NODES, Lines, Node, Refused

_ATTRIBUTE = re.compile(r"""\s+([^\s=<>]+)\s*=\s*("[^"]*"|'[^']*')""")


class _Builder:
    def __init__(self, document: Document) -> None:
        self._lines = Lines(document)
        self._open = [Node("", self._lines, 0)]
        self._texts: list[list[str]] = [[]]
        self._nodes = 0
        self._in_cell = False
        self._parser = expat.ParserCreate()
        self._parser.buffer_text = True
        self._parser.StartElementHandler = self._start
        self._parser.EndElementHandler = self._end
        self._parser.CharacterDataHandler = self._text
        self._parser.StartDoctypeDeclHandler = self._doctype

    def root(self) -> Node:
        self._parser.Parse(self._lines.document.text, True)
        return self._open[0].children[0]

    def _offset(self) -> int:
        return self._lines.starts[self._parser.CurrentLineNumber - 1] + self._parser.CurrentColumnNumber

    def _doctype(self, name: str, system: str | None, public: str | None, declares: int) -> None:
        # Old versions of Tiled name a DTD, which is harmless because it is never fetched.
        if declares:
            place = self._lines.place(self._offset())
            raise Refused("bad-file", place, "XML entities and other declarations are not read", "Remove the DOCTYPE.")

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        if self._in_cell:
            raise Refused("bad-map", self._lines.place(self._offset()), "a layer's tile must be empty")
        if tag == "tile" and self._open[-1].tag in ("data", "chunk"):
            # A node for each cell would be slow, so the cells are kept as CSV.
            self._texts[-1].append(attributes.get("gid", "0") + ",")
            self._in_cell = True
            return
        node = Node(tag, self._lines, self._offset(), attributes)
        self._nodes += 1
        if self._nodes > MAX_NODES or len(self._open) > MAX_DEPTH:
            raise Refused("limit", node.place(), f"a file may have {MAX_NODES} elements, {MAX_DEPTH} deep", "")
        at = node.offset + len(tag) + 1
        while match := _ATTRIBUTE.match(self._lines.document.text, at):
            node.offsets[match[1]], at = match.start(2) + 1, match.end()
        # A property of several lines is the element's text, which starts after the tag.
        node.offsets.setdefault("value", at + 1)
        self._open[-1].children.append(node)
        self._open.append(node)
        self._texts.append([])

    def _text(self, text: str) -> None:
        self._texts[-1].append(text)

    def _end(self, tag: str) -> None:
        if self._in_cell:
            self._in_cell = False
        else:
            self._open.pop().text = "".join(self._texts.pop())


def read_xml(document: Document) -> Node:
    """Raises `Refused`."""
    try:
        return _Builder(document).root()
    except expat.ExpatError as error:
        place = Place(document.file, error.lineno, error.offset + 1)
        raise Refused("bad-file", place, f"this is not valid XML: {expat.ErrorString(error.code)}") from None
