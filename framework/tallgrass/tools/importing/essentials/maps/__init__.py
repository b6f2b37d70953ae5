"""RPG Maker's maps as Tiled maps, with what the PBS files say of them."""

from tallgrass.tools.importing.essentials.maps.names import map_id, map_source

__all__ = ["map_id", "map_source"]
