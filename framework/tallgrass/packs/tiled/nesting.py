"""Turns dotted properties, such as `sensor.sets`, into the nested fields that they stand for."""

from tallgrass.model.ids import respelled
from tallgrass.packs.merge.shapes import Shape
from tallgrass.packs.read.documents import MAX_DEPTH, Entry
from tallgrass.packs.tiled.nodes import Refused
from tallgrass.packs.tiled.properties import Properties


def as_table(entry: Entry, shape: Shape) -> Properties:
    """An entry's fields, also if it is written in short, as `true` or as the value of its main field."""
    if isinstance(entry.value, dict):
        return dict(entry.value)
    field = shape.switch if str(entry.value).lower() in ("true", "false") else shape.lone
    if not field:
        name = (entry.key or entry).value
        raise Refused("bad-map", entry.place, f"'{name}' has both a value and fields", "Remove the one or the others.")
    return {field: entry}


def _put(table: Properties, name: str, entry: Entry, shape: Shape) -> None:
    """Adds a field. Two tables of one name are merged, and otherwise the later value counts."""
    name = respelled(name, table)
    old, inner = table.get(name), shape.child(name.lower())
    if old and (isinstance(old.value, dict) or isinstance(entry.value, dict)):
        merged = as_table(old, inner)
        for key, each in as_table(entry, inner).items():
            _put(merged, key, each, inner)
        entry = entry.holding(merged)
    table[name] = entry


def nested(shape: Shape, *layers: Properties) -> Properties:
    """Lays each set of properties over those before it, field by field. A blank one in the last set removes it."""
    table: Properties = {}
    blank = {name for name, entry in layers[-1].items() if entry.value is None}
    for name, entry in (each for layer in layers for each in layer.items()):
        head, *path = (part.strip() for part in name.split(".", MAX_DEPTH))
        if entry.value is None or name in blank:
            continue
        if shape.fields and shape.child(head).form not in ("record", "mapping"):
            head, path = name, []
        for part in reversed(path):
            inner = entry.holding(entry.value)
            inner.key = (entry.key or entry).holding(part)
            entry = entry.holding({part: inner})
        if path and entry.key:
            entry.key = entry.key.holding(head)
        _put(table, head, entry, shape)
    return table
