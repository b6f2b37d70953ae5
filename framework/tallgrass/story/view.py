"""What scripts can ask of the map that is being played."""

from collections.abc import Collection
from typing import Protocol

from tallgrass.model.ids import Id
from tallgrass.model.places import Location, Tile


class View(Protocol):
    """The world implements this. Entities go by their names on the current map."""

    def player(self) -> Location: ...

    def terrains_at(self, tile: Tile) -> Collection[Id]:
        """Any prop on a tile, and then its ground; nothing outside the map."""

    def entities_at(self, tile: Tile) -> Collection[Id]: ...

    def tile_of(self, entity: Id) -> Tile | None:
        """None if the entity is not on the map."""

    def is_prefab(self, entity: Id, prefab: Id) -> bool: ...
