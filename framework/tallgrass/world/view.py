"""Answers what scripts ask about the map that is being played."""

from collections.abc import Callable
from typing import Any

import esper

from tallgrass.model.entities import area
from tallgrass.model.ids import Id
from tallgrass.model.places import Location, Tile
from tallgrass.model.scripts import PLAYER
from tallgrass.world.components import Appearance, Identity, Position
from tallgrass.world.resources import CurrentMap, Player


class LiveView:
    """Screens ask too, so each answer switches to its own world."""

    def __init__(self, stage: Callable[[], Any], here: CurrentMap, player: Player, present: dict[Id, int]) -> None:
        self.stage = stage
        """A weak reference, so that a world that is dropped can be freed."""
        self._here, self._player, self._present = here, player, present

    def player(self) -> Location:
        return Location(self._here.id, self._player.position.tile, self._player.position.facing)

    def terrains_at(self, tile: Tile) -> list[Id]:
        return self._here.board.terrain_ids(tile)

    def entities_at(self, tile: Tile) -> list[Id]:
        with self.stage().entities:
            found = esper.get_components(Position, Identity, Appearance)
            there = {
                each: own.spec
                for each, (at, own, look) in found
                if tile in area(at.tile, own.spec.size) and not look.hidden
            }
        return [spec.name for _, spec in sorted(there.items()) if spec.name != PLAYER and spec.noun != "trigger"]

    def _number(self, entity: Id) -> int | None:
        return self._player.entity if entity == PLAYER else self._present.get(entity)

    def tile_of(self, entity: Id) -> Tile | None:
        with self.stage().entities:
            return esper.component_for_entity(number, Position).tile if (number := self._number(entity)) else None

    def is_prefab(self, entity: Id, prefab: Id) -> bool:
        with self.stage().entities:
            number = self._number(entity)
            return number is not None and esper.component_for_entity(number, Identity).spec.prefab == prefab
