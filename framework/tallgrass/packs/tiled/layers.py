"""Flattens groups into a list of layers, each with what it inherits."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from hashlib import blake2b

from tallgrass.packs.read.documents import Entry
from tallgrass.packs.tiled.geometry import Point
from tallgrass.packs.tiled.nodes import Node, Refused
from tallgrass.packs.tiled.properties import Properties, class_of, filled, read_properties, truth
from tallgrass.packs.tiled.sources import Sources

Tint = tuple[float, ...]
"""What red, green, blue and alpha are multiplied by."""
UNTINTED: Tint = (1, 1, 1, 1)
COLLISION_NAMES = ("collision", "collisions")
_PEOPLE = r"(?:the )?(?:players?|characters?|chars?|hero(?:es)?|people|npcs?|sprites?|entit(?:y|ies)|actors?)"
# Names of layers drawn over characters. `Above Ground` and `Above Water` must not match.
_ABOVE = re.compile(
    rf"\b(?:over ?head|fore ?ground|(?:above|over|in front of|on top of) ?{_PEOPLE}|always front)\b"
    r"|\babove$|^above (?:all|everything)$|^(?:over|fg)$"
)
_FILLERS = ("layer", "layers", "tile", "tiles", "map", "mask", "objects")


@dataclass(frozen=True)
class MapLayer:
    node: Node
    visible: bool = True
    above: bool = False
    collision: bool = False
    offset: Point = (0, 0)
    tint: Tint = UNTINTED
    properties: Properties = field(default_factory=dict)
    conditions: tuple[Entry, ...] = ()
    """The `when` of its groups, and its own."""

    @property
    def states(self) -> frozenset[str]:
        return frozenset(map(state_name, self.conditions))


def state_name(condition: Entry) -> str:
    """The name of the map's state that stands for a layer's condition."""
    return f"layers_{blake2b(condition.value.strip().encode(), digest_size=6).hexdigest()}"


def _words(name: str) -> str:
    """Normalises a layer's name: `AbovePlayer_2` and `above-player layer` both give `above player`."""
    words = re.findall(r"[^\W\d_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).lower())
    return " ".join(word for word in words if word not in _FILLERS)


def _inside(group: MapLayer, node: Node) -> MapLayer:
    properties = filled(read_properties(node))
    names = {_words(node.get("name")), _words(class_of(node))}
    above = group.above or any(map(_ABOVE.search, names))
    red, green, blue, alpha = (part / 255 for part in node.colour("tintcolor") or (255,) * 4)
    tint = red, green, blue, alpha * min(max(node.number("opacity", 1), 0), 1)
    if (when := properties.get("when")) and not isinstance(when.value, str):
        raise Refused("bad-map", when.place, "'when' must be a condition", "Give it the type string.")
    return MapLayer(
        node,
        # A layer with a condition is often hidden in the editor, to see what it covers.
        visible=group.visible and (when is not None or node.flag("visible", True)),
        above=truth("above", properties["above"]) if "above" in properties else above,
        collision=group.collision or not names.isdisjoint(COLLISION_NAMES),
        offset=(group.offset[0] + node.number("offsetx", 0), group.offset[1] + node.number("offsety", 0)),
        tint=tuple(outer * own for outer, own in zip(group.tint, tint, strict=True)),
        properties=group.properties | properties,
        conditions=(*group.conditions, when) if when else group.conditions,
    )


def _warn_of_effects(node: Node, sources: Sources) -> None:
    for name in ("parallaxx", "parallaxy"):
        if node.number(name, 1) != 1:
            sources.warn(node.place(), "parallax is not supported", "This layer moves with the map.")
    if (mode := node.get("mode", "normal")) != "normal":
        sources.warn(node.place("mode"), f"the blend mode '{mode}' is not supported", "This layer is drawn as Normal.")


def flatten(group: MapLayer, sources: Sources) -> Iterator[MapLayer]:
    """Yields the layers under `group`, lowest first."""
    for node in group.node.children:
        if node.tag in ("layer", "objectgroup", "imagelayer", "group"):
            with sources.going_on():
                layer = _inside(group, node)
                _warn_of_effects(node, sources)
                yield from flatten(layer, sources) if node.tag == "group" else [layer]
