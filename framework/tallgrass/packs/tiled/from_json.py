"""Reads `.tmj`, `.tsj`, `.tj` and `.json` files, and gives them the shape of the XML."""

import json
import re
from collections.abc import Iterator
from typing import Any

from tallgrass.model.problems import Place
from tallgrass.packs.read.documents import MAX_DEPTH, Document
from tallgrass.packs.tiled.nodes import MAX_NODES, Lines, Node, Refused

_STRING_OR_BRACE = re.compile(r'"(?:[^"\\]++|\\.)*+"(\s*+:\s*+)?|[{}]')
_LAYER_TAGS = {"tilelayer": "layer", "objectgroup": "objectgroup", "imagelayer": "imagelayer", "group": "group"}
_LIST_TAGS = {"tilesets": "tileset", "tiles": "tile", "objects": "object", "layers": "layer"}
_CHILD_KEYS = ("tileoffset", "objectgroup", "tileset", "object", "text")


class _Object(dict[str, Any]):
    offset: int
    offsets: dict[str, int]


def _positions(text: str) -> Iterator[tuple[int, list[int]]]:
    """Where each object and each of its values start, in the order in which the objects close."""
    unclosed: list[tuple[int, list[int]]] = []
    for match in _STRING_OR_BRACE.finditer(text):
        if match[0] == "{":
            unclosed.append((match.start(), []))
        elif match[0] == "}":
            yield unclosed.pop()
        elif match[1]:
            unclosed[-1][1].append(match.end() + text.startswith('"', match.end()))


def _scalar(value: object) -> str:
    # JSON can spell half of a surrogate pair, which could not be printed.
    return value.encode(errors="replace").decode() if isinstance(value, str) else json.dumps(value)


class _Builder:
    def __init__(self, document: Document) -> None:
        self._lines = Lines(document)
        self._positions = _positions(document.text)
        self._objects = 0

    def root(self) -> Node:
        root = json.loads(self._lines.document.text, object_pairs_hook=self._object)
        if not isinstance(root, _Object):
            return Node("", self._lines, 0)
        tag = (
            "map" if "layers" in root else "template" if "object" in root else "tileset" if "tilewidth" in root else ""
        )
        return self._node(tag, root, 0)

    def _object(self, pairs: list[tuple[str, Any]]) -> _Object:
        made = _Object(pairs)
        made.offset, offsets = next(self._positions)
        made.offsets = {key: offset for (key, _), offset in zip(pairs, offsets, strict=True)}
        self._objects += 1
        if self._objects > MAX_NODES:
            raise Refused("limit", self._lines.place(made.offset), f"a file may have {MAX_NODES} objects", "")
        return made

    def _items(self, parent: _Object, key: str) -> list[_Object]:
        items = parent.get(key) or []
        if not isinstance(items, list) or not all(isinstance(item, _Object) for item in items):
            raise Refused("bad-map", self._lines.place(parent.offsets[key]), f"'{key}' must be a list of objects")
        return items

    def _bare(self, tag: str, written: _Object, depth: int = 0) -> Node:
        if depth > MAX_DEPTH:
            raise RecursionError
        scalars = {key: _scalar(value) for key, value in written.items() if isinstance(value, str | int | float)}
        return Node(tag, self._lines, written.offset, scalars, dict(written.offsets))

    def _node(self, tag: str, written: _Object, depth: int) -> Node:
        node = self._bare(tag, written, depth)
        if tag == "layer":
            node.tag = _LAYER_TAGS.get(node.get("type"), "")
            if not node.tag:
                raise Refused("bad-map", node.place("type"), f"layers of type '{node.get('type')}' are not supported")
        if tag == "tileset":
            _list_old_tiles(written)
        for key, child_tag in _LIST_TAGS.items():
            node.children += [self._node(child_tag, item, depth + 1) for item in self._items(written, key)]
        for key in _CHILD_KEYS:
            if isinstance(written.get(key), _Object):
                node.children.append(self._node(key, written[key], depth + 1))
        node.children += self._reshaped(node, written, depth)
        return node

    def _reshaped(self, node: Node, written: _Object, depth: int) -> Iterator[Node]:
        """Converts the children that Tiled's JSON structures differently from its XML."""

        def child(tag: str, key: str, **attributes: str) -> Node:
            return Node(tag, self._lines, written.offsets[key], attributes)

        if isinstance(written.get("properties"), _Object):
            yield self._members(written["properties"], depth + 1)
        elif items := self._items(written, "properties"):
            properties = child("properties", "properties")
            properties.children = [self._property("property", item, depth + 1) for item in items]
            yield properties
        if node.get("image"):
            yield child("image", "image", source=node.get("image"), trans=node.get("transparentcolor"))
        if frames := self._items(written, "animation"):
            animation = child("animation", "animation")
            animation.children = [self._bare("frame", frame) for frame in frames]
            yield animation
        for key in ("polygon", "polyline"):
            if key in written:
                points = (self._bare("point", point) for point in self._items(written, key))
                yield child(key, key, points=" ".join(f"{point.get('x')},{point.get('y')}" for point in points))
        yield from (child(key, key) for key in ("ellipse", "capsule", "point") if node.flag(key))
        for key in ("chunks", "data"):
            if key in written:
                data = child("data", key, encoding=node.get("encoding"), compression=node.get("compression"))
                data.offsets, data.text = node.offsets, _cells(written)
                for item in self._items(written, "chunks"):
                    data.children.append(chunk := self._bare("chunk", item))
                    chunk.text = _cells(item)
                yield data

    def _property(self, tag: str, written: _Object, depth: int) -> Node:
        node = self._bare(tag, written, depth)
        if isinstance(written.get("value"), _Object):
            node.children = [self._members(written["value"], depth + 1)]
        elif isinstance(written.get("value"), list):
            node.children = [self._property("item", item, depth + 1) for item in self._items(written, "value")]
        return node

    def _members(self, written: _Object, depth: int) -> Node:
        """Properties written as a plain mapping: the members of a class, or any before Tiled 1.2."""
        properties = self._bare("properties", written, depth)
        for name, value in written.items():
            member = _Object(name=name, value=value)
            member.offset = written.offsets[name]
            member.offsets = {"value": member.offset}
            properties.children.append(self._property("property", member, depth + 1))
        return properties


def _cells(written: _Object) -> str:
    cells = written.get("data", "")
    return json.dumps(cells)[1:-1] if isinstance(cells, list) else _scalar(cells)


def _list_old_tiles(tileset: _Object) -> None:
    """Converts the format before Tiled 1.2, where tiles and their properties were two mappings by tile id."""
    tiles: dict[str, _Object] = {}
    if isinstance(tileset.get("tiles"), _Object):
        tiles = {number: tile for number, tile in tileset.pop("tiles").items() if isinstance(tile, _Object)}
    if isinstance(old := tileset.get("tileproperties"), _Object):
        for number, properties in old.items():
            if number not in tiles:
                tiles[number] = tile = _Object()
                tile.offset, tile.offsets = old.offsets[number], {}
            tiles[number]["properties"] = properties
            tiles[number].offsets["properties"] = old.offsets[number]
    for number, tile in tiles.items():
        tile["id"] = number
    if tiles:
        tileset["tiles"] = list(tiles.values())


def read_json(document: Document) -> Node:
    """Raises `Refused`."""
    try:
        return _Builder(document).root()
    except json.JSONDecodeError as error:
        place = Place(document.file, error.lineno, error.colno)
        raise Refused("bad-file", place, f"this is not valid JSON: {error.msg}") from None
    except ValueError:
        raise Refused("bad-file", Place(document.file), "this file holds a number that is too long") from None
    except RecursionError:
        raise Refused("limit", Place(document.file), f"values may nest {MAX_DEPTH} deep at most", "") from None
