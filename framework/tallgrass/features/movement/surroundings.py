"""Tells the traversal rules what is on the live map."""

from collections import defaultdict
from collections.abc import Container
from typing import NamedTuple

import esper

from tallgrass.features.movement.records import Carry, Pushable
from tallgrass.grid.board import Board
from tallgrass.grid.traversal import Occupant, Surroundings
from tallgrass.model.entities import Body, area
from tallgrass.model.ids import Id
from tallgrass.model.media.art import Carrying
from tallgrass.model.places import Tile
from tallgrass.story.conditions import allows
from tallgrass.story.context import ScriptContext
from tallgrass.world.components import Identity, Motion, Position
from tallgrass.world.neighbours import Figure, Neighbours


class LiveSurroundings:
    """Made afresh in each tick. Whoever moves a body meanwhile must call `moved`."""

    def __init__(self, context: ScriptContext, neighbours: Neighbours) -> None:
        self._context, self._neighbours = context, neighbours
        self.bag: Container[Id] = context.progress.bag
        self.bodies: dict[Tile, list[int]] = defaultdict(list)
        for entity, (at, body) in esper.get_components(Position, Body):
            for tile in area(at.tile, body.size):
                self.bodies[tile].append(entity)
        carriers = sorted(esper.get_components(Position, Carry), key=lambda each: each[0])
        self._carriers = {at.tile: carry.way for _, (at, carry) in carriers}

    def moved(self, entity: int, origin: Tile, goal: Tile) -> None:
        if entity in self.bodies.get(origin, ()):
            self.bodies[origin].remove(entity)
            self.bodies[goal].append(entity)

    def pushable_at(self, tile: Tile) -> tuple[int, Pushable] | None:
        """What is alone on a tile, at rest, and of a kind to be pushed."""
        if len(there := self.bodies.get(tile, [])) != 1 or not (pushable := esper.try_component(there[0], Pushable)):
            return None
        return None if esper.component_for_entity(there[0], Motion).origin else (there[0], pushable)

    def gives_way(self, entity: int, pushable: Pushable) -> bool:
        self._context.entity = esper.component_for_entity(entity, Identity).spec.name
        result, self._context.entity = allows(pushable.when, self._context), None
        return result

    def occupant(self, tile: Tile) -> Occupant:
        if not self.bodies.get(tile):
            return "none"
        if not any(esper.component_for_entity(each, Body).stops_loads for each in self.bodies[tile]):
            return "hollow"
        if not (found := self.pushable_at(tile)) or not self.gives_way(*found):
            return "fixed"
        return "sliding" if found[1].slides else "pushable"

    def carrying(self, tile: Tile) -> Carrying | None:
        return self._carriers.get(tile)

    def beyond(self, map_id: Id) -> tuple[Board, Surroundings] | None:
        return self._neighbours[map_id].board, _JoinedSurroundings(self.bag, self._neighbours[map_id].figures)

    def ignore_passers_by(self, player: int) -> None:
        """Leaves just what bars a way for good."""
        for there in self.bodies.values():
            there[:] = [each for each in there if each != player and not esper.component_for_entity(each, Motion).roams]


class _JoinedSurroundings(NamedTuple):
    """What is on a joined map. Whoever roams it makes way."""

    bag: Container[Id]
    figures: list[Figure]

    def occupant(self, tile: Tile) -> Occupant:
        standing = (each for each in self.figures if "body" in each.components and not each.roams)
        is_taken = any(tile in area(each.tile, each.size) for each in standing)
        return "fixed" if is_taken else "none"

    def carrying(self, tile: Tile) -> Carrying | None:
        there = (each.components for each in reversed(self.figures) if each.tile == tile)
        return next((each["carry"].way for each in there if "carry" in each), None)

    def beyond(self, map_id: Id) -> tuple[Board, Surroundings] | None:
        return None
