"""Finds where a part of a record was written."""

from typing import Any

from tallgrass.model.ids import Id
from tallgrass.model.problems import Place
from tallgrass.packs.content import Content


def place_of(content: Content, kind: str, full: Id, *keys: Any) -> Place:
    entry = content.entries[kind][full]
    for key in keys:
        if isinstance(entry.value, dict):
            entry = entry.value.get(str(key), entry)
        elif isinstance(entry.value, list) and isinstance(key, int) and key < len(entry.value):
            entry = entry.value[key]
    return entry.key_place
