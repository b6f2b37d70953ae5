"""Custom properties, as the entries that the same values would be in YAML."""

import unicodedata
from collections.abc import Collection
from difflib import get_close_matches
from functools import lru_cache
from typing import Any

from tallgrass.packs.read.documents import Entry
from tallgrass.packs.tiled.nodes import Node, Refused
from tallgrass.packs.tiled.sources import Sources, path_in

Properties = dict[str, Entry]
_NOT_SET_IN_TILED = ("tiled", "grid", "like")
_TRUTHS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}


class ObjectId(str):
    """The value of a property that points at another object of the map."""


class Verbatim(str):
    """A text whose line breaks are those of the file, and not escapes."""


def _value(node: Node) -> Any:
    if node.first("properties"):
        return filled(_as_written(node))
    if items := node.all("item"):
        return [item.entry(_value(item), "value") for item in items]
    if node.get("type") == "class":
        return {}
    text = unicodedata.normalize("NFC", node.get("value", node.text))
    if not text.strip():
        return None
    if node.get("type") == "object":
        return None if text == "0" else ObjectId(text)
    if node.get("type") == "file":
        return path_in(node, text)
    # Check the line count, so that text with escaped line breaks cannot point past the file's end.
    breaks_left = len(node.lines.starts) - 1 - node.entry(None, "value").line
    return Verbatim(text) if "value" not in node.attributes and text.count("\n") <= breaks_left else text


def read_properties(owner: Node) -> Properties:
    """A node's properties by lower-case name. A blank one holds None, so that it can still override a template's."""
    properties: Properties = {}
    for name, entry in _as_written(owner).items():
        if (first := properties.setdefault(name.lower(), entry)).plain() != entry.plain():
            hint = f"The first is at {first.key_place}. Letter case does not tell properties apart."
            raise Refused("duplicate", entry.key_place, f"the property '{name}' is set twice", hint)
    return properties


def _as_written(owner: Node) -> Properties:
    properties = {}
    for group in owner.all("properties"):
        for node in group.all("property"):
            name = unicodedata.normalize("NFC", node.get("name").strip())
            properties[name] = node.entry(_value(node), "value")
            properties[name].key = node.entry(name, "name")
    return properties


def filled(properties: Properties) -> Properties:
    return {name: entry for name, entry in properties.items() if entry.value is not None}


def warn_of_slips(properties: Properties, known: Collection[str], sources: Sources) -> None:
    """Warns of unknown properties that look like typos of `known` ones. Others are ignored."""
    for name, entry in filled(properties).items():
        if name not in known and (
            meant := _slip_for(name, tuple(each for each in known if each not in (*properties, *_NOT_SET_IN_TILED)))
        ):
            sources.warn(
                entry.key_place, f"the property '{(entry.key or entry).value}' is ignored", f"Did you mean '{meant}'?"
            )


@lru_cache(maxsize=1024)
def _slip_for(name: str, known: tuple[str, ...]) -> str | None:
    return next(iter(get_close_matches(name[:100], known, n=1, cutoff=0.75)), None)


def truth(name: str, entry: Entry) -> bool:
    if isinstance(entry.value, str) and entry.value.lower() in _TRUTHS:
        return _TRUTHS[entry.value.lower()]
    raise Refused("bad-map", entry.place, f"'{name}' must be true or false", "Give the property the type bool.")


def class_of(node: Node) -> str:
    """Tiled 1.9 writes `class` where other versions write `type`."""
    return (node.get("class") or node.get("type")).strip().lower()
