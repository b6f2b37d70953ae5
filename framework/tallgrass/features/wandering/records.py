"""The `wander` component."""

from dataclasses import dataclass
from typing import Annotated

import esper
from pydantic import Field

from tallgrass.grid.board import Board
from tallgrass.model.entities import Component
from tallgrass.model.places import At, Tile
from tallgrass.packs.content import Content
from tallgrass.packs.link.entities import Placement
from tallgrass.world.components import Motion
from tallgrass.world.stage import Stage


class Wander(Component):
    """It moves about when left alone. The player can squeeze past it."""

    __shorthand__ = "range"

    range: Annotated[int, Field(ge=0, le=64)] = 2
    """How many steps from its place it goes. With 0 it only turns, and cannot be squeezed past."""
    route: list[At] = []
    """The tiles or spots that it patrols instead, round and round."""

    @property
    def roams(self) -> bool:
        return bool(self.range or self.route)

    def stops(self, content: Content, board: Board) -> list[Tile]:
        """Those of the route that the map has; a prefab may be spawned on any."""
        named = ([at] if isinstance(at, Tile) else content.scope.candidates(at, board.spots)[:1] for at in self.route)
        tiles = (each if isinstance(each, Tile) else board.spots[each] for found in named for each in found)
        return list(filter(board.contains, tiles))


@dataclass(slots=True)
class Stroll:
    wait: int = 0
    """Ticks until it next turns or steps."""
    stop: int = 0
    """The index of the patrol stop that it is heading for."""


def mark_roaming(_: Stage, entity: int, wander: Wander | None) -> None:
    esper.component_for_entity(entity, Motion).roams = bool(wander and wander.roams)


def check_route(wander: Wander, placement: Placement) -> None:
    written = placement.entry("route")
    if placement.board and written and len(written.value or ()) == len(wander.route):
        for at, entry in zip(wander.route, written.value or (), strict=True):
            placement.tiles.tile(placement.board, at, entry)
