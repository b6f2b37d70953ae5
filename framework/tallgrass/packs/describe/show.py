"""Prints merged records in the pack format."""

import json
from collections.abc import Iterator
from typing import Any

from tallgrass.model.fields import Owned, Ref
from tallgrass.model.ids import Id, owner
from tallgrass.packs.content import Content
from tallgrass.packs.merge.shapes import PLAIN, Shape, record_shape
from tallgrass.packs.read.documents import Entry
from tallgrass.packs.tables.sheets import column_letters


def record_data(content: Content, kind: str, full: Id) -> Any:
    """One record as plain data, with its defaults filled in."""
    if kind == "scripts":
        return content.scripts[full].text

    def shorten(value: Any, shape: Shape) -> Any:
        if isinstance(value, dict):
            return {shorten(key, shape.key or PLAIN): shorten(item, shape.child(key)) for key, item in value.items()}
        if isinstance(value, list):
            return [shorten(item, shape.item or PLAIN) for item in value]
        if isinstance(value, str) and shape.mark(Owned) is not None:
            return content.short(value).removeprefix(f"{owner(full)}:")
        return content.short(value) if isinstance(value, str) and shape.mark(Ref) is not None else value

    record = content.records[kind][full]
    return shorten(record.model_dump(mode="json", exclude_none=True), record_shape(content.registry.kinds[kind].record))


def record_lines(content: Content, kind: str, full: Id) -> Iterator[tuple[str, str]]:
    """Lines of YAML for what the packs wrote, each with the pack, file and line that set it."""
    if kind == "scripts":
        yield from ((line, "") for line in content.scripts[full].text.split("\n"))
    else:
        yield from _lines(content.entries[kind][full], record_data(content, kind, full), content, full, "")


def _origin(entry: Entry) -> str:
    entries = [entry, *entry.value] if isinstance(entry.value, list) else [entry]
    first_of_pack: dict[str, Entry] = {}
    for each in entries:
        first_of_pack.setdefault(each.document.pack, each)
    return ", ".join(f"{pack} {each.document.name}:{_within(each)}" for pack, each in first_of_pack.items())


def _within(entry: Entry) -> str:
    """Its line, or its cell, such as `C5`."""
    return f"{column_letters(entry.place.column) * entry.document.is_table}{entry.place.line}"


def _lines(entry: Entry, data: dict[str, Any], content: Content, full: Id, indent: str) -> Iterator[tuple[str, str]]:
    for key, child in entry.value.items():
        name = next(
            (short for short in (key, content.short(key), key.removeprefix(f"{owner(full)}:")) if short in data), None
        )
        if name is None:
            continue
        value, label = (
            data[name],
            f"{indent}{name if name.replace(':', '').replace('_', '').isalnum() else json.dumps(name)}:",
        )
        if isinstance(value, dict) and value:
            yield label, ""
            yield from _lines(child, value, content, full, indent + "  ")
        elif isinstance(value, str) and "\n" in value.strip():
            yield f"{label} |", _origin(child)
            yield from ((f"{indent}  {line}", "") for line in value.strip("\n").split("\n"))
        else:
            yield f"{label} {json.dumps(value, ensure_ascii=False)}", _origin(child)
