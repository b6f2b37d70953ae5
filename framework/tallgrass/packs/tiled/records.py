"""Turns objects and marked tiles into the entries that a map's record would have in YAML."""

from collections.abc import Collection, Iterable
from difflib import get_close_matches
from typing import Any

import numpy as np

from tallgrass.model.problems import suggest
from tallgrass.packs.merge.combine import LIKE
from tallgrass.packs.merge.shapes import Shape
from tallgrass.packs.read.documents import Entry
from tallgrass.packs.tiled.geometry import Box, Cell
from tallgrass.packs.tiled.kinds import KIND_PROPERTIES, KINDS, record_kind
from tallgrass.packs.tiled.layers import COLLISION_NAMES
from tallgrass.packs.tiled.nodes import Node, Refused
from tallgrass.packs.tiled.properties import ObjectId, Properties, Verbatim, filled, read_properties, warn_of_slips
from tallgrass.packs.tiled.sources import Sources
from tallgrass.packs.tiled.things import Filled, Thing
from tallgrass.packs.tiled.traits import TRAIT_PROPERTIES

MAX_RECORDS = 10_000
_AREAS = ("warp", "gate", "trigger")


def _part(whole: Entry, value: Any, key: str | None = None) -> Entry:
    """A new entry at the place of another."""
    part = Entry(value, whole.document, whole.line, whole.column)
    part.key = None if key is None else _part(whole, key)
    return part


def _pair(where: Entry, numbers: Iterable[int], key: str | None = None) -> Entry:
    return _part(where, [_part(where, str(number)) for number in numbers], key)


def _lines(entry: Entry) -> list[Entry]:
    lines = [_part(entry, line.strip()) for line in entry.value.split("\n")]
    if isinstance(entry.value, Verbatim):
        for number, line in enumerate(lines[1:], 1):
            line.line, line.column = entry.line + number, 0
    return [line for line in lines if line.value]


class Recorder:
    def __init__(self, root: Node, layers: list[Filled], bounds: Box, shape: Shape, sources: Sources) -> None:
        """`shape` is that of a map's record. With `PLAIN`, every property is kept."""
        self._shape = shape
        self._root = root
        self._layers = layers
        self._bounds = bounds
        self._sources = sources
        objects = [thing for content in layers for thing in content.things if thing.node.tag == "object"]
        self._by_id = {thing.node.get("id"): thing for thing in objects}
        self._paths = {thing.name.value.lower(): thing for thing in objects if thing.name and _is_path(thing)}
        self._sections: dict[str, Properties] = {kind: {} for kind in KINDS}
        self._room = MAX_RECORDS

    def entry(self) -> Entry:
        top = self._root.entry({})
        with self._sources.going_on():
            top.value |= self._record_fields(read_properties(self._root), (*self._shape.fields, LIKE))
        for content in self._layers:
            kinds = [self._kind(thing) for thing in content.things]
            for thing, kind, places in zip(content.things, kinds, content.places() if any(kinds) else (), strict=False):
                with self._sources.going_on():
                    if kind and content.grid is None:
                        self._add_object(thing, kind)
                    elif kind:
                        self._add_tiles(thing, kind, places.tolist())
        for kind, records in self._sections.items():
            if clash := top.value.get(f"{kind}s"):
                message = f"'{kind}s' cannot be a property of the map"
                raise Refused("bad-map", clash.key_place, message, f"Add objects of the class '{kind}'.")
            top.value[f"{kind}s"] = _part(top, records, f"{kind}s")
        return top

    def _kind(self, thing: Thing) -> str | None:
        kind, known = record_kind(thing), (*KINDS, *COLLISION_NAMES)
        # Unknown classes are ignored silently, unless they look like a typo.
        if not kind and thing.kind not in ("", *known) and get_close_matches(thing.kind, known, cutoff=0.75):
            self._sources.warn(thing.node.place(), f"the class '{thing.kind}' is ignored", suggest(thing.kind, known))
        return kind

    def _key(self, thing: Thing, kind: str) -> Entry:
        return thing.name or _spot_name(thing, kind) or thing.node.entry(f"{kind}_{thing.node.get('id') or self._room}")

    def _add_tiles(self, thing: Thing, kind: str, places: list[list[int]]) -> None:
        feet_x, feet_y = thing.feet()
        for x, y in ((x + feet_x, y + feet_y) for x, y in places):
            self._add(thing, kind, _spot_name(thing, kind) or thing.node.entry(f"{kind}_{x}_{y}"), (x, y))

    def _add_object(self, thing: Thing, kind: str) -> None:
        key = self._key(thing, kind)
        footprint = thing.outline.footprint(self._bounds) if kind in _AREAS else None
        if not footprint or not footprint.mask.any():
            self._add(thing, kind, key, thing.feet())
        elif kind == "trigger" and footprint.mask.all():
            box = footprint.box
            self._add(thing, kind, key, (box.left, box.top), (box.width, box.height))
        elif np.count_nonzero(footprint.mask) == 1:
            self._add(thing, kind, key, footprint.cells()[0])
        else:
            for number, cell in enumerate(footprint.cells(), 1):
                self._add(thing, kind, _part(key, f"{key.value}_{number}"), cell)

    def _add(self, thing: Thing, kind: str, key: Entry, cell: Cell, size: Cell | None = None) -> None:
        self._room -= 1
        if self._room < 0:
            message = f"a map may have {MAX_RECORDS} spots, warps, people and the like"
            raise Refused("limit", self._root.place(), message, "Each tile under a warp or a gate is one.")
        if first := self._sections[kind].get(key.value):
            hint = f"The first is at {first.key_place}. Each needs a name of its own."
            raise Refused("duplicate", key.place, f"there are two {kind}s named '{key.value}'", hint)
        where = thing.node.entry(None, "x")
        if kind == "spot":
            record = _pair(where, cell)
        else:
            record = thing.node.entry(
                self._record_fields(_own_fields(thing, kind), self._shape.child(f"{kind}s").child("").fields)
            )
            record.value["at"] = _pair(where, cell, "at")
        if size:
            record.value["size"] = _pair(thing.node.entry(None, "width"), size, "size")
        if kind == "npc" and _is_path(thing):
            record.value["at"] = _pair(where, thing.outline.corners()[0], "at")
            record.value["route"] = _part(where, _route(thing), "route")
        record.key = _part(key, key.value)
        self._sections[kind][key.value] = record

    def _record_fields(self, properties: Properties, known: Collection[str]) -> Properties:
        if not self._shape.fields:
            return self._fields(properties)
        warn_of_slips(properties, known, self._sources)
        return self._fields({name: entry for name, entry in properties.items() if name in known})

    def _fields(self, properties: Properties) -> Properties:
        return {name: self._field(name, entry) for name, entry in filled(properties).items()}

    def _field(self, name: str, entry: Entry) -> Entry:
        """Copies a property as a field, since later stages change entries in place and records may share a tile."""
        value = entry.value
        if isinstance(value, dict):
            return entry.holding(self._fields(value))
        if isinstance(value, list):
            return entry.holding([self._field("", item) for item in value])
        if isinstance(value, ObjectId):
            if not (target := self._by_id.get(value)):
                raise Refused("bad-map", entry.place, f"there is no object with the id {value}", "Choose it again.")
            key = self._key(target, record_kind(target) or "object").value
            value = _route(target) if name == "route" and _is_path(target) else key
        if name == "route" and isinstance(value, str):
            spots = [_part(entry, spot.strip()) for spot in value.replace("\n", ",").split(",") if spot.strip()]
            value = _route(self._paths[value.lower()]) if value.lower() in self._paths else spots
        elif name == "dialogue":
            value = _lines(entry.holding(value))
        return entry.holding(str(value) if isinstance(value, str) else value)


def _spot_name(thing: Thing, kind: str) -> Entry | None:
    name = thing.all_properties.get("spot")
    return name if kind == "spot" and name and isinstance(name.value, str) else None


def _own_fields(thing: Thing, kind: str) -> Properties:
    """The properties that are record fields, as opposed to ground traits or the class."""
    dropped = {*KIND_PROPERTIES, *(TRAIT_PROPERTIES if thing.flipped else ())}
    if kind == "gate":
        dropped.discard("terrain")
    return {name: entry for name, entry in thing.all_properties.items() if name not in dropped}


def _is_path(thing: Thing) -> bool:
    return bool(thing.node.first("polyline") or thing.node.first("polygon"))


def _route(path: Thing) -> list[Entry]:
    return [_pair(path.node.entry(None), cell) for cell in path.outline.corners()]
