"""Which record an object or a tile stands for."""

from tallgrass.packs.tiled.drawables import Drawable
from tallgrass.packs.tiled.properties import filled

KINDS = ("spot", "warp", "npc", "gate", "pickup", "trigger", "entity")
KIND_PROPERTIES = ("class", "type")
# `to` comes before `spot`, because a warp has both.
_TELLING_PROPERTIES = {
    "to": "warp",
    "dialogue": "npc",
    "look": "npc",
    "trainer": "npc",
    "item": "pickup",
    "spot": "spot",
}


def named_kind(thing: Drawable) -> str | None:
    """The kind of record that its class names, or a property that stands in for its class."""
    if thing.kind in KINDS:
        return thing.kind
    properties = filled(thing.all_properties)
    for name in KIND_PROPERTIES:
        if name in properties and (kind := str(properties[name].value).lower()) in KINDS:
            return kind
    return None


def record_kind(thing: Drawable) -> str | None:
    if thing.entity_fields is not None:
        return "entity"
    if (kind := named_kind(thing)) and kind != "entity":
        return kind
    properties = filled(thing.all_properties)
    return (
        None if thing.kind else next((kind for name, kind in _TELLING_PROPERTIES.items() if name in properties), None)
    )


def is_marker(thing: Drawable) -> bool:
    """Whether the tile is only an editor placeholder for something that the game itself draws, moves and removes."""
    if thing.entity_fields is not None:
        return "picture" in thing.entity_fields
    kind = record_kind(thing)
    return kind in ("pickup", "gate") or (
        kind == "npc" and bool({"look", "trainer", "prop"} & {*filled(thing.all_properties)})
    )
