"""Turns objects and marked tiles into the entries that a map's record would have in YAML."""

import re
from collections.abc import Iterable
from difflib import get_close_matches
from typing import Any

import numpy as np

from tallgrass.model.problems import suggest
from tallgrass.packs.merge.combine import LIKE
from tallgrass.packs.merge.shapes import PLAIN, Shape
from tallgrass.packs.read.documents import Entry
from tallgrass.packs.tiled.drawables import Drawable, Filled
from tallgrass.packs.tiled.geometry import Box, Cell
from tallgrass.packs.tiled.kinds import KIND_PROPERTIES, KINDS, record_kind
from tallgrass.packs.tiled.layers import COLLISION_NAMES, state_name
from tallgrass.packs.tiled.nesting import as_table, nested
from tallgrass.packs.tiled.nodes import Node, Refused
from tallgrass.packs.tiled.properties import ObjectId, Properties, Verbatim, filled, read_properties, warn_of_slips
from tallgrass.packs.tiled.sources import Sources
from tallgrass.packs.tiled.traits import TRAIT_PROPERTIES

MAX_RECORDS = 10_000
_AREAS = ("warp", "gate", "trigger")
_TILED_COLOUR = re.compile(r"#[0-9a-fA-F]{8}")


def _section(kind: str) -> str:
    return "entities" if kind == "entity" else f"{kind}s"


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
        self._conditions: tuple[Entry, ...] = ()
        """Those of the layer that is being read."""

    def entry(self) -> Entry:
        top = self._root.entry({})
        with self._sources.going_on():
            top.value |= self._record_fields(self._shape, read_properties(self._root), also=(LIKE,))
        self._add_layer_states(top)
        for content in self._layers:
            self._conditions = content.layer.conditions
            kinds = [self._kind(thing) for thing in content.things]
            for thing, kind, places in zip(content.things, kinds, content.places() if any(kinds) else (), strict=False):
                with self._sources.going_on():
                    if kind and content.grid is None:
                        self._add_object(thing, kind)
                    elif kind:
                        self._add_tiles(thing, kind, places.tolist())
        for kind, records in self._sections.items():
            if kind == "entity" and not records:
                continue
            if clash := top.value.get(section := _section(kind)):
                message = f"'{section}' cannot be a property of the map"
                raise Refused("bad-map", clash.key_place, message, f"Add objects of the class '{kind}'.")
            top.value[section] = _part(top, records, section)
        return top

    def _add_layer_states(self, top: Entry) -> None:
        """Gives the map a state for each condition of its layers, which is how those are compiled and tested."""
        for when in (each for content in self._layers for each in content.layer.conditions):
            states, name = top.value.setdefault("states", _part(when, {}, "states")), state_name(when)
            if isinstance(states.value, dict):
                states.value.setdefault(name, _part(when, {"when": when.holding(str(when.value))}, name))

    def _kind(self, thing: Drawable) -> str | None:
        kind, known = record_kind(thing), (*KINDS, *COLLISION_NAMES)
        # Unknown classes are ignored silently, unless they look like a typo.
        if not kind and thing.kind not in ("", *known) and get_close_matches(thing.kind, known, cutoff=0.75):
            self._sources.warn(thing.node.place(), f"the class '{thing.kind}' is ignored", suggest(thing.kind, known))
        return kind

    def _key(self, thing: Drawable, kind: str) -> Entry:
        return thing.name or _spot_name(thing, kind) or thing.node.entry(f"{kind}_{thing.node.get('id') or self._room}")

    def _add_tiles(self, thing: Drawable, kind: str, places: list[list[int]]) -> None:
        feet_x, feet_y = thing.feet()
        for x, y in ((x + feet_x, y + feet_y) for x, y in places):
            self._add(thing, kind, _spot_name(thing, kind) or thing.node.entry(f"{kind}_{x}_{y}"), (x, y))

    def _add_object(self, thing: Drawable, kind: str) -> None:
        key = self._key(thing, kind)
        is_area = kind in _AREAS or (kind == "entity" and not thing.flipped and not _is_path(thing))
        footprint = thing.outline.footprint(self._bounds) if is_area else None
        senses = footprint and footprint.mask.size > 1 and "sensor" in (thing.entity_fields or ())
        if not footprint or not footprint.mask.any():
            self._add(thing, kind, key, thing.feet())
        elif (kind == "trigger" or senses) and footprint.mask.all():
            box = footprint.box
            self._add(thing, kind, key, (box.left, box.top), (box.width, box.height))
        elif np.count_nonzero(footprint.mask) == 1:
            self._add(thing, kind, key, footprint.cells()[0])
        else:
            for number, cell in enumerate(footprint.cells(), 1):
                self._add(thing, kind, _part(key, f"{key.value}_{number}"), cell)

    def _add(self, thing: Drawable, kind: str, key: Entry, cell: Cell, size: Cell | None = None) -> None:
        self._room -= 1
        if self._room < 0:
            message = f"a map may have {MAX_RECORDS} spots, warps, people and the like"
            raise Refused("limit", self._root.place(), message, "Each tile under a warp or a gate is one.")
        if first := self._sections[kind].get(key.value):
            hint = f"The first is at {first.key_place}. Each needs a name of its own."
            raise Refused("duplicate", key.place, f"there are two {_section(kind)} named '{key.value}'", hint)
        where = thing.node.entry(None, "x")
        record = _pair(where, cell) if kind == "spot" else thing.node.entry(self._fields_of(thing, kind, cell, size))
        record.key = _part(key, key.value)
        self._sections[kind][key.value] = record

    def _fields_of(self, thing: Drawable, kind: str, cell: Cell, size: Cell | None) -> Properties:
        shape, where = self._shape.child(_section(kind)).child(""), thing.node.entry(None, "x")
        fields = self._record_fields(shape, *_own_fields(thing, kind))
        drawn: Properties = {"at": _pair(where, cell, "at")}
        if size:
            drawn["sensor.size" if kind == "entity" else "size"] = _pair(thing.node.entry(None, "width"), size, "size")
        if kind in ("npc", "entity") and _is_path(thing):
            drawn["at"] = _pair(where, thing.outline.corners()[0], "at")
            drawn["wander.route" if kind == "entity" else "route"] = _part(where, _route(thing), "route")
        if thing.prefab:
            drawn["prefab"] = _part(thing.prefab, thing.prefab.value, "prefab")
        fields.pop("at", None)
        fields = nested(shape, fields, drawn)
        if self._conditions:
            self._add_conditions(fields, thing, kind)
        return fields

    def _add_conditions(self, fields: Properties, thing: Drawable, kind: str) -> None:
        """Makes a record depend on the conditions of its layer."""
        if kind in ("warp", "pickup"):
            hint = "Cover it with solid ground instead, or use an entity."
            self._sources.warn(thing.node.place(), f"a {kind} is always there, whatever its layer's 'when'", hint)
            return
        field = "until" if kind == "gate" else "when"
        own, text = fields.get(field), _all_of([each.value for each in self._conditions])
        if kind == "gate":
            text = f"{own.value} or not ({text})" if own else f"not ({text})"
        elif own:
            text = _all_of([str(own.value), text])
        fields[field] = _part(own or self._conditions[-1], text, field)

    def _record_fields(self, shape: Shape, *layers: Properties, also: tuple[str, ...] = ()) -> Properties:
        properties, known = nested(shape, *layers), (*shape.fields, *also)
        if self._shape.fields:
            heads = {name.partition(".")[0]: entry for name, entry in properties.items()}
            warn_of_slips(heads, known, self._sources)
            properties = {name: entry for name, entry in properties.items() if name in known}
        return self._fields(properties, shape)

    def _fields(self, properties: Properties, shape: Shape) -> Properties:
        return {
            name: self._field(name.lower(), entry, shape.child(name.lower()))
            for name, entry in filled(properties).items()
        }

    def _field(self, name: str, entry: Entry, shape: Shape) -> Entry:
        """Copies a property as a field, since later stages change entries in place and records may share a tile."""
        value = entry.value
        if isinstance(value, dict):
            return entry.holding(self._fields(value, shape))
        if isinstance(value, list):
            return entry.holding([self._field("", item, shape.item or PLAIN) for item in value])
        if name == "talk" and isinstance(value, str) and value.lower() not in ("true", "false"):
            return (
                entry.holding(self._fields(as_table(entry, shape), shape)) if shape.lone else entry.holding(str(value))
            )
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
        elif isinstance(value, str) and shape.form == "list":
            value = [_part(entry, each.strip()) for each in re.split("[,\n]", value) if each.strip()]
        elif isinstance(value, str) and shape.is_colour and _TILED_COLOUR.fullmatch(value):
            # Tiled writes the alpha first.
            value = value[3:]
        return entry.holding(str(value) if isinstance(value, str) else value)


def _all_of(conditions: list[str]) -> str:
    """Adds no needless brackets, so that a mistake in the first condition is still found at its place."""
    needs_brackets = re.compile(r"\bor\b|\bwhere\b", re.IGNORECASE).search
    return " and ".join(f"({each})" if conditions[1:] and needs_brackets(each) else each for each in conditions)


def _spot_name(thing: Drawable, kind: str) -> Entry | None:
    name = thing.all_properties.get("spot")
    return name if kind == "spot" and name and isinstance(name.value, str) else None


def _own_fields(thing: Drawable, kind: str) -> list[Properties]:
    """The properties that are record fields, as opposed to ground traits or the class: its tile's, then its own."""
    dropped = {*KIND_PROPERTIES, *(TRAIT_PROPERTIES if thing.flipped else ())}
    if kind == "gate":
        dropped.discard("terrain")
    layers = (thing.flipped.tile.properties if thing.flipped else {}, thing.properties)
    return [{name: entry for name, entry in each.items() if name not in dropped} for each in layers]


def _is_path(thing: Drawable) -> bool:
    return bool(thing.node.first("polyline") or thing.node.first("polygon"))


def _route(path: Drawable) -> list[Entry]:
    return [_pair(path.node.entry(None), cell) for cell in path.outline.corners()]
