"""Finds the objects and tiles that stand for entities."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from tallgrass.model.problems import suggest
from tallgrass.packs.tiled.drawables import Drawable
from tallgrass.packs.tiled.kinds import KINDS, named_kind
from tallgrass.packs.tiled.layers import COLLISION_NAMES
from tallgrass.packs.tiled.properties import filled
from tallgrass.packs.tiled.sources import Sources

_MOVING = ("pushable", "wander", "follow")


class KnownPrefab(NamedTuple):
    fields: frozenset[str]
    """The keys that its record has."""
    is_near: bool
    """Whether it is of the map's pack, or one that this requires directly. Only then does a class name it."""


Prefabs = Mapping[str, KnownPrefab]
"""By every name that the map's pack can call them."""


def mark_entity(thing: Drawable, prefabs: Prefabs, fields: Collection[str], sources: Sources) -> None:
    """Sets `entity_fields`, and `prefab` if its class names one. `fields` are those of an entity's record."""
    properties, kind = filled(thing.all_properties), named_kind(thing)
    if kind not in (None, "entity") or thing.kind in COLLISION_NAMES:
        return
    written = properties.get("prefab")
    prefab = prefabs.get(str(written.value).strip().lower()) if written else None
    if not written and thing.kind not in KINDS and (named := prefabs.get(thing.kind)) and named.is_near:
        prefab, thing.prefab = named, thing.node.entry(thing.kind, "class" if thing.node.get("class") else "type")
    if not prefab and not kind:
        if written:
            message = f"the property 'prefab' is ignored, because there is no prefab '{written.value}'"
            sources.warn(
                written.place, message, suggest(str(written.value), [each for each in prefabs if ":" not in each])
            )
        return
    own = {name.partition(".")[0] for name in properties}
    if not prefab and fields and own.isdisjoint(fields):
        hint = "Give it a property such as 'prefab', 'picture' or 'sensor.script'."
        sources.warn(thing.node.place(), "this entity is ignored, because it has no prefab and no component", hint)
        return
    thing.entity_fields = frozenset(own) | (prefab.fields if prefab else frozenset())
    if thing.frames and "picture" not in thing.entity_fields and not thing.entity_fields.isdisjoint(_MOVING):
        hint = "Give it a 'picture'; its tile then shows only in the editor."
        sources.warn(thing.node.place(), "this entity moves, but its tile stays where it is painted", hint)
