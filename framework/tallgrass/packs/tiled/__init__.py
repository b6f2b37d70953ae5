"""Reads maps saved by the Tiled editor.

The standard library's readers are used rather than pytiled-parser, which opens files by itself and keeps no lines.
"""

from tallgrass.packs.tiled.reader import TiledMap, read_tiled

__all__ = ["TiledMap", "read_tiled"]
