"""Reads an object, with what it takes from its template and its tile."""

from dataclasses import replace

from tallgrass.packs.read.documents import Entry
from tallgrass.packs.tiled.drawables import Drawable
from tallgrass.packs.tiled.geometry import Affine
from tallgrass.packs.tiled.nodes import Node, Refused
from tallgrass.packs.tiled.properties import class_of, read_properties
from tallgrass.packs.tiled.shapes import outline_of, pose_of
from tallgrass.packs.tiled.sources import Sources, path_in
from tallgrass.packs.tiled.tilesets import MAX_GID, Flipped, TilesetCache

_SHAPES = ("polygon", "polyline", "ellipse", "capsule", "point", "text")
_SMALLEST = 0.01
# By alignment, a tile object's anchor point, as fractions across and up its picture.
_ANCHORS = {
    "topleft": (0, 1),
    "top": (0.5, 1),
    "topright": (1, 1),
    "left": (0, 0.5),
    "center": (0.5, 0.5),
    "right": (1, 0.5),
    "bottom": (0.5, 0),
    "bottomright": (1, 0),
}


def _name(node: Node, suffix: str = "") -> Entry | None:
    return node.entry(node.get("name").strip() + suffix, "name") if node.get("name").strip() else None


def _tile_pose(node: Node, flipped: Flipped) -> Affine:
    cutout = flipped.tile.cutout
    width = max(node.number("width", 0, least=0) or cutout.width, _SMALLEST)
    height = max(node.number("height", 0, least=0) or cutout.height, _SMALLEST)
    across, up = _ANCHORS.get(flipped.tile.tileset.alignment, (0, 0))
    return flipped.fitted(width, height).moved(-across * width, up * height).then(pose_of(node))


def read_object(node: Node, root: Node, to_cells: Affine, tilesets: TilesetCache, sources: Sources) -> Drawable:
    name, properties, kind = _name(node), read_properties(node), class_of(node)
    if path := node.get("template"):
        template = sources.tree(path_in(node, path), "template", node.place("template"))
        if not (model := template.first("object")):
            raise Refused("bad-map", template.place(), "this template has no object")
        # Every copy has the template's name, so that name alone cannot be a key.
        name = name or _name(model, f"_{node.get('id')}")
        properties, kind = read_properties(model) | properties, kind or class_of(model)
        root = root if "gid" in node.attributes else template
        shaped = node if any(map(node.first, _SHAPES)) else model
        node = replace(node, attributes=model.attributes | node.attributes, children=shaped.children)
    visible = node.flag("visible", True)
    if not (gid := node.whole("gid", 0, 0, MAX_GID)):
        if node.first("text") and visible and not kind:
            sources.warn(node.place(), "text objects are not drawn", "Hide it if it is a note, or make it a sign.")
        return Drawable(node, outline_of(node).through(to_cells), kind, name, properties)
    flipped = tilesets.find(root, gid, node.place("gid"))
    tile, pose = flipped.tile, _tile_pose(node, flipped).then(to_cells)
    frames, opacity = tile.frames if visible else [], node.number("opacity", 1, 0, 1)
    return Drawable(
        node, tile.outline.through(pose), kind or tile.kind, name, properties, flipped, frames, pose, opacity
    )
