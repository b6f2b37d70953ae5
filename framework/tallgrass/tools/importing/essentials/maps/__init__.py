"""RPG Maker's maps as Tiled maps, with what the PBS files say of them."""

from tallgrass.tools.importing.essentials.maps.names import map_id, map_source
from tallgrass.tools.importing.essentials.maps.passage import is_passable
from tallgrass.tools.importing.essentials.maps.pictures import tile_picture
from tallgrass.tools.importing.essentials.maps.stage import import_maps

__all__ = ["import_maps", "is_passable", "map_id", "map_source", "tile_picture"]
