"""From a Tiled file to what a map needs: its traits, its picture and its records."""

from dataclasses import dataclass

from tallgrass.grid.painting import Painting, Traits
from tallgrass.model.media.art import LARGEST_TILE, SMALLEST_TILE
from tallgrass.model.problems import Place, Problem
from tallgrass.packs.merge.shapes import Shape
from tallgrass.packs.read.documents import Entry, Report
from tallgrass.packs.read.pack import File, PackFiles
from tallgrass.packs.tiled.cutting import Cutter, loses_pixels
from tallgrass.packs.tiled.drawables import Filled
from tallgrass.packs.tiled.entities import Prefabs, mark_entity
from tallgrass.packs.tiled.filling import Filler
from tallgrass.packs.tiled.geometry import Box
from tallgrass.packs.tiled.nodes import Node, Refused
from tallgrass.packs.tiled.painter import TiledPainting
from tallgrass.packs.tiled.records import Recorder
from tallgrass.packs.tiled.sources import Shared, Sources
from tallgrass.packs.tiled.traits import TraitGrid
from tallgrass.packs.tiled.uprights import Footing

MAX_TILE_SIDE = 256


@dataclass(frozen=True, eq=False)
class TiledArt:
    """What a map shows. The game's tile size is known only once every patch is in, so it is painted later."""

    name: str
    file: File
    side: int
    side_place: Place
    order: str
    bounds: Box
    layers: list[tuple[Filled, Footing]]
    """The visible ones."""

    def painting(self, tile_size: int) -> Painting:
        return TiledPainting(self.layers, self.order, self.bounds, Cutter(self.name, self.file, self.side, tile_size))

    def scaling_problem(self, tile_size: int) -> Problem | None:
        """A warning, if scaling to the game's tiles harms the art."""
        if tile_size % self.side == 0:
            return None
        things = (thing for content, _ in self.layers for thing in content.things)
        cutouts = {(id(cutout.sheet), *cutout[1:]): cutout for thing in things for cutout, _ in thing.frames}
        if not any(loses_pixels(cutout.image(cutout.whole), self.side, tile_size) for cutout in cutouts.values()):
            return None
        harm = "loses pixels" if self.side > tile_size else "makes their pixels uneven"
        message = f"tiles of {self.side} pixels are scaled to {tile_size}, which {harm}"
        hint = f"Draw the tiles at {tile_size}×{tile_size}."
        if SMALLEST_TILE <= self.side <= LARGEST_TILE:
            hint += f" Or give the game 'tile_size: {self.side}'."
        return Problem("bad-map", self.side_place, message, hint, "warning")


@dataclass(frozen=True, eq=False)
class TiledMap:
    width: int
    height: int
    traits: list[list[Traits]]
    """Each cell's traits, in rows from the top."""
    art: TiledArt
    objects: Entry
    """The map's properties and the records of its objects, as if written in its record."""
    texts: dict[str, str]
    """The text of each file that was read, by the name that problems give it."""
    terrain_places: dict[str, Place]
    """Where each `terrain` was first written."""
    layer_states: frozenset[str] = frozenset()
    """The states in `objects` that stand for the conditions of layers."""


def _tile_side(root: Node) -> int:
    if (orientation := root.get("orientation", "orthogonal")) != "orthogonal":
        hint = "Make the map with the orientation Orthogonal."
        raise Refused("bad-map", root.place("orientation"), f"{orientation} maps are not supported", hint)
    width, height = (root.whole(name, least=1, most=MAX_TILE_SIDE) for name in ("tilewidth", "tileheight"))
    if width != height:
        message = f"a grid that is not square ({width}×{height} pixels) is not supported"
        raise Refused("bad-map", root.place("tilewidth"), message, "Make the map's tiles square.")
    return width


def _read(name: str, label: Place, sources: Sources, shape: Shape, prefabs: Prefabs) -> TiledMap:
    root = sources.tree(name, "map", label)
    side = _tile_side(root)
    filler = Filler(root, side, sources)
    layers, bounds = filler.fill(), filler.bounds
    for thing in (thing for content in layers for thing in content.things if thing.node.tag != "imagelayer"):
        mark_entity(thing, prefabs, shape.child("entities").child("").fields, sources)
    surveyor = TraitGrid(bounds, sources)
    for content in layers:
        with sources.going_on():
            surveyor.add(content)
    objects = Recorder(root, layers, bounds, shape, sources).entry()
    drawn = [each for each in layers if each.layer.visible and any(thing.frames for thing in each.things)]
    solid = surveyor.solid
    footed = [(each, Footing(each, each is drawn[0], solid, sources)) for each in drawn]
    file, order = sources.file(name, label), root.get("renderorder")
    art = TiledArt(name, file, side, root.place("tilewidth"), order, bounds, footed)
    states = frozenset(name for content in layers for name in content.layer.states)
    traits, places = surveyor.rows(), surveyor.terrain_places
    return TiledMap(bounds.width, bounds.height, traits, art, objects, sources.texts, places, states)


def read_tiled(
    files: PackFiles,
    name: str,
    pack: str,
    shape: Shape,
    report: Report,
    prefabs: Prefabs | None = None,
    shared: Shared | None = None,
) -> TiledMap | None:
    """`name` is the map's path in the pack. Returns None after reporting errors."""
    sources = Sources(files, pack, report, shared or Shared())
    with sources.going_on():
        tiled = _read(name, Place(str(files.path / name)), sources, shape, prefabs or {})
        return None if sources.failed else tiled
    return None
