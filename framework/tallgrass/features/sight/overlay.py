"""Tints what is watched, when the debug menu asks for that."""

import esper

from tallgrass.features.sight.watching import Sight, seen_by
from tallgrass.ui.debug.overlay import tint_tile
from tallgrass.ui.overworld.layers import MapView
from tallgrass.ui.toolkit.canvas import Canvas
from tallgrass.world.components import Identity, Position

_SIGHT = (255, 240, 40)


def draw_sight(canvas: Canvas, view: MapView) -> None:
    stage = view.world.stage
    watchers = esper.get_components(Position, Sight, Identity) if view.ui.overlay else ()
    for tile in {tile for _, parts in watchers for tile in seen_by(stage.board, stage.about(), *parts)}:
        tint_tile(canvas, view, tile, _SIGHT)
